"""The map. Spaces are given by name, but in a Picture by number."""

from collections.abc import Mapping, Sequence
from shlex import quote
from typing import Literal

from praecli.core.values import Flat, ForText, Message, Sparse, Value
from praecli.results.report import Result
from praecli.rules.character.turn import Left

Highlight = Literal["safe", "punished", "area"]
Circumstance = Literal["flanked", "threatened", "protected", "difficult ground", "dim light", "concealed"]


class Token(Value):
    name: str
    at: int
    spaces: Sequence[int]
    npc: bool
    current: bool
    flanked: bool


class Patch(Value):
    name: str
    sign: str
    spaces: Sequence[int]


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
    heading: ForText[tuple[int, str | None]]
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
