"""The map. Spaces are given by name, but in a Picture by number."""

from collections.abc import Collection, Mapping, Sequence
from shlex import quote
from typing import TYPE_CHECKING, Literal

from praecli.core.values import Flat, ForText, Message, Sparse, Value
from praecli.results.report import Mixed, Result
from praecli.rules.character.turn import Left

if TYPE_CHECKING:
    from praecli.engine.board.walls import Walls

Highlight = Literal["safe", "punished", "area"]


class Token(Value):
    name: str
    at: int
    spaces: Sequence[int]
    npc: bool
    current: bool
    flanked: bool
    # A site's monster that lies hidden.
    lurks: bool = False


class Patch(Value):
    name: str
    sign: str
    spaces: Sequence[int]


class Spot(Value):
    """A trap, or the middle of a room."""

    name: str
    at: int
    # As in "sprung".
    state: str = ""


class Doorway(Value):
    """A door fills its space, unless it has `edges`: the pairs of spaces that it lies between."""

    at: int
    open: bool
    bars: bool
    locked: bool
    # Its TNs, where the viewer knows them.
    lock: int
    force: int
    spot: int
    edges: Sequence[Sequence[int]] = ()


class Picture(Value):
    """All that a drawing needs. One too large for the screen shows the part around `focus`."""

    width: int
    height: int
    square: bool
    ground: str
    tokens: Sequence[Token]
    patches: Sequence[Patch]
    focus: int
    highlights: Mapping[int, Highlight] = {}
    whole: bool = False
    doors: Sequence[Doorway] = ()
    traps: Sequence[Spot] = ()
    rooms: Sequence[Spot] = ()
    heights: Mapping[int, int] = {}
    walls: "Walls | None" = None
    unlit: Collection[int] = ()


class Creature(Value):
    name: str
    at: str
    size: int
    flanked: bool
    protected: bool
    threats: int


class ZoneShown(Value):
    kind: str
    spaces: Sequence[str]


class DoorShown(Value):
    open: bool
    locked: bool
    bars: bool
    secret: bool


class TrapShown(Value):
    name: str
    found: bool
    sprung: bool


class Destination(Value):
    cost: int
    punished_by: Sequence[str]


class MapResult(Result):
    grid: Literal["hex", "square"]
    width: int
    height: int
    rows: Sequence[str]
    creatures: Mapping[str, Creature]
    zones: Sequence[ZoneShown]
    unplaced: Sequence[str]
    picture: ForText[Picture]
    # The round and whose turn it is. Between a site's fights, the round is 0.
    heading: ForText[tuple[int, str | None]]
    doors: Mapping[str, DoorShown]
    traps: Mapping[str, TrapShown]
    heights: Mapping[str, int]
    # The spaces that the players know.
    known: Sequence[str]
    site: Sparse[str] = None
    # Where the first of the party is.
    room: Sparse[str] = None
    # Where someone can move to, and who that is.
    moves: Sparse[Mapping[str, Destination]] = None
    name: Sparse[str] = None


class MapCleared(Result):
    grid: None = None


class Distance(Result):
    ends: ForText[tuple[str, str]]
    distance: int
    sight: bool
    wall: bool
    interposing: int


class MoveResult(Result):
    name: str
    # `from` and `to`.
    ends: Flat[Mapping[str, str]]
    cost: int
    kind: str
    path: Sequence[str]
    punished_by: Sequence[str]
    may_punish: Sequence[str]
    # A collision's, before Armor.
    damage: int
    left: Left
    stopped: str | None = None


class Walked(Mixed):
    """A walk between a site's fights."""

    move: Flat[MoveResult]
    # Where each of the walkers stands.
    party: Mapping[str, str]
    room: str | None
    seconds: int
    picture: ForText[Picture]


class ForTheGm(Message):
    """What is not to be read aloud."""

    text: str

    def __str__(self) -> str:
        return f"GM: {self.text}"


class MayPunish(Message):
    name: str
    mover: str

    def __str__(self) -> str:
        return f"{self.name} may Punish: prae punish {quote(self.mover)} -c {quote(self.name)}"


class MayMove(Message):
    """Movement that has been granted, with the command that makes it."""

    offer: str

    def __str__(self) -> str:
        return self.offer
