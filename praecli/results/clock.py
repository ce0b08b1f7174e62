"""The time, and what has happened in it."""

from collections.abc import Sequence
from typing import Literal

from praecli.core.errors import Reason
from praecli.core.values import Flat, Message, Sparse, Value
from praecli.rules.downtime.clock import TimerKind


class Moment(Value):
    day: int | None = None
    clock: str | None = None
    seconds: int | None = None


class Upcoming(Value):
    at: Flat[Moment]
    kind: str
    what: str
    name: str | None
    kept: bool
    in_seconds: int


class Time(Value):
    now: Flat[Moment]
    upcoming: Sequence[Upcoming] = ()
    # How many later ones are left out.
    more: Sparse[int] = None


class Befell(Message):
    """Something fell due."""

    moment: int
    kind: TimerKind
    name: str
    what: str


class Dropped(Message):
    """What would have fallen due, had the clock not been stopped."""

    moment: int
    kind: TimerKind
    name: str
    what: str


class ThirdLongRest(Message):
    name: str
    # When the first of the two began.
    since: int


class Renewed(Message):
    """`moment` is that of the last of them."""

    moment: int
    name: str
    label: str
    times: int
    mana: int


class CannotKeep(Message):
    moment: int
    name: str
    label: str
    cost: int


class WillLapse(Message):
    """With `is_over`, the time has passed already. With no cost, it cannot be sustained."""

    name: str
    label: str
    due: int
    during: str
    cost: int | None
    is_over: bool


class StillRunning(Message):
    name: str
    labels: Sequence[str]


class ItIsNow(Message):
    moment: int
    passed: int


class EndsAt(Message):
    what: str
    moment: int


class Kept(Message):
    name: str
    label: str
    due: int
    cost: int | None


class AwakeForMana(Message):
    pass


class NoClock(Message):
    what: str


class ClockIsRunning(Message):
    moment: int


class BadSpan(Message):
    typed: str
    fault: Literal["negative", "unreadable", "too long", "no time of day", "past"]


class NeedsWhenAndWhat(Message):
    pass


class CastingBegun(Message):
    label: str
    rounds: int


class CastingBroken(Message):
    name: str
    label: str
    rounds: int
    most: int


class CastingFailed(Message):
    name: str
    label: str
    reason: Reason | None = None


class AlreadyCasting(Message):
    name: str
    label: str


class NotCasting(Message):
    name: str
