"""The folder of sheets."""

from collections.abc import Sequence
from shlex import quote

from praecli.core.errors import Reason
from praecli.core.fields import Schema
from praecli.core.values import Flat, Message, Sparse, Value


class Calling(Value):
    level: int
    way: str | None


class ListedSheet(Value):
    name: str
    file: str
    current: bool
    problem: Reason | None = None
    system: Sparse[str] = None
    npc: Sparse[bool] = None
    calling: Flat[Calling | None] = None


class Listing(Value):
    characters: Sequence[ListedSheet]


class InUse(Value):
    name: str | None
    follow_turn: bool


class Location(Value):
    path: str
    home: str


class ToEdit(Value):
    path: str
    # None is the homebrew.
    key: str | None


class Verified(Value):
    path: str
    tables: Sparse[Sequence[str]] = None


class Filed(Value):
    name: str
    path: str


class SheetSchema(Value):
    schema: Flat[Schema]


class StillFighting(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} is in the fight. Take them out first: prae combat remove {quote(self.name)}"
