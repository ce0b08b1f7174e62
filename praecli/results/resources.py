"""What a sheet counts."""

from collections.abc import Sequence

from praecli.core.terms import Total
from praecli.core.values import Value


class Counted(Value):
    name: str
    what: str
    # None for a friend.
    value: int | None


class Purse(Value):
    name: str
    toks: int


class Split(Value):
    share: int
    remainder: int
    remainder_to: str
    party: Sequence[Purse]


class Given(Value):
    name: str
    target: str


class Boosted(Value):
    name: str
    skill: str
    mana: int


class Converted(Value):
    name: str
    conversion: Total
    momentum: int


class SceneEnded(Value):
    names: Sequence[str]
