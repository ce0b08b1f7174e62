"""Notes and the recap."""

from collections.abc import Mapping, Sequence

from praecli.core.values import ForText, Sparse, Value


class Noted(Value):
    note: str
    secret: bool


class Fought(Value):
    rounds: int
    against: str
    enemies: int
    beaten: int
    fallen: Sequence[str]
    unseen: Sparse[str] = None


class Journey(Value):
    names: Sequence[str]
    distance: str
    seconds: int


class Gift(Value):
    giver: str
    taker: str
    what: str


class Happening(Value):
    clock: str | None
    note: Sparse[str] = None
    fight: Sparse[Fought] = None
    journey: Sparse[Journey] = None
    gift: Sparse[Gift] = None
    # Each a name.
    death: Sparse[str] = None
    revival: Sparse[str] = None
    secret: Sparse[bool] = None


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
    for_gm: ForText[bool]
