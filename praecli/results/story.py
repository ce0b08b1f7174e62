"""Notes and the recap."""

from collections.abc import Mapping, Sequence

from praecli.core.values import Sparse, Value


class Noted(Value):
    note: str


class Fought(Value):
    rounds: int
    against: str
    enemies: int
    beaten: int
    fallen: Sequence[str]


class Happening(Value):
    clock: str | None
    note: Sparse[str]
    fight: Sparse[Fought]


class Day(Value):
    # None where no clock was running.
    day: int | None
    happenings: Sequence[Happening]
    toks: int
    items: Mapping[str, int]
    xp: Mapping[str, int]
    levels: Mapping[str, int]
    relationships: Sequence[str]


class Recap(Value):
    days: Sequence[Day]
    closed: bool
