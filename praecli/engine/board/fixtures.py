"""What a site has besides its ground: doors, traps, rooms, heights and drawn walls (rulings 136 to 142)."""

from collections.abc import Mapping
from typing import NamedTuple

from praecli.engine.board.grid import Space
from praecli.engine.board.walls import Point, Segment
from praecli.rules.character.model import Condition
from praecli.rules.tables.words import DamageType

_HARDER_TO_FORCE = 3


class Door(NamedTuple):
    """It fills its space or, with a `line`, lies beside it. A TN of 0 is none."""

    at: Space
    open: bool = False
    bars: bool = False
    lock: int = 0
    force: int = 0
    spot: int = 0
    line: Segment | None = None
    # The players have found it locked. On their own map, that is all that it has of a lock.
    tried: bool = False

    @property
    def is_locked(self) -> bool:
        """One with no lock to pick may still need forcing."""
        return not self.open and bool(self.lock or self.force or self.tried)

    @property
    def is_secret(self) -> bool:
        """Whether it is still to be found."""
        return not self.open and bool(self.spot)

    @property
    def force_tn(self) -> int:
        """As given, or else by its lock."""
        return self.force or self.lock + _HARDER_TO_FORCE

    def unlocked(self) -> "Door":
        """It stays so."""
        return self._replace(lock=0, force=0, tried=False)

    def swung(self, is_open: bool) -> "Door":
        """Opened or closed, and so neither locked nor secret any more."""
        return self.unlocked()._replace(open=is_open, spot=0)


class Trap(NamedTuple):
    """With no TN to `spot`, nobody finds it."""

    name: str
    at: Space
    spot: int = 0
    damage: int = 0
    type: DamageType = "bludgeoning"
    condition: Condition | None = None


class Room(NamedTuple):
    """Its `text` is to be read aloud, and its `notes` are the GM's."""

    name: str
    spaces: tuple[Space, ...]
    text: str = ""
    notes: str = ""
    dark: bool = False


class Fixtures(NamedTuple):
    """`dark` is for the whole map."""

    doors: tuple[Door, ...] = ()
    traps: tuple[Trap, ...] = ()
    rooms: tuple[Room, ...] = ()
    heights: Mapping[Space, int] = {}
    lines: tuple[tuple[Point, ...], ...] = ()
    dark: bool = False


NO_FIXTURES = Fixtures()
