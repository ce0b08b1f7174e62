"""The time, and what has happened in it."""

from collections.abc import Sequence
from typing import Literal

from praecli.core.errors import Reason
from praecli.core.names import quoted, title
from praecli.core.values import Flat, Message, Sparse, Value
from praecli.results.report import Mixed, Result
from praecli.results.saying import say
from praecli.rules.downtime.clock import spelt


class Moment(Value):
    day: int | None = None
    clock: str | None = None
    seconds: int | None = None


class Upcoming(Mixed):
    at: Flat[Moment]
    kind: str
    what: str
    name: str | None
    kept: bool
    in_seconds: int


class Time(Moment, Result, kw_only=True):
    upcoming: Sequence[Upcoming] = ()
    # How many later ones are left out.
    more: Sparse[int] = None


def ends_at(what: str, moment: int) -> str:
    return f"{title(what)} lasts until {spelt(moment)}."


_FAULTS = {
    "negative": "is negative, and the clock only goes forward. `prae undo` takes time back.",
    "unreadable": "is not a length of time. Write one as 3h, 2 days or 1h30m.",
    "too long": "is more than 100 years. Give less.",
    "no time of day": "is not a time of day. Write one as 6:00, 18:30 or 'day 3 14:00'.",
    "past": "has gone by already. `prae time` says when it is.",
}


class BadSpan(Message):
    typed: str
    fault: Literal["negative", "unreadable", "too long", "no time of day", "past"]

    def __str__(self) -> str:
        return f"{quoted(self.typed)} {_FAULTS[self.fault]}"


def casting_failed(name: str, label: str, reason: Reason | None = None) -> str:
    why = say(reason) if reason else "It was interrupted for too long."
    return f"{name}'s {title(label)} fails, and the mana paid up front is lost. {why}"
