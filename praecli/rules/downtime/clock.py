"""The clock, and what is due on it (rulings 126 and 127). A moment is seconds since day 1 began."""

from bisect import bisect
from collections.abc import Callable, Collection, Sequence
from typing import Literal

from praecli.core.values import Value, replace
from praecli.rules.character import conditions
from praecli.rules.character.changes import StateChange
from praecli.rules.character.model import Character
from praecli.rules.character.records import ActiveRitual
from praecli.rules.tables.words import Duration

ROUND, MINUTE, HOUR, DAY = 6, 60, 3600, 86_400
FIRST_MORNING, DAWN = 8 * HOUR, 6 * HOUR
_MANA_RETURNS = 4 * HOUR
# How long a Combat condition lasts outside a fight (ruling 145). Its timer is a lull.
LULL = 10 * MINUTE
TimerKind = Literal["ritual", "portent", "condition", "lull", "light", "remnant", "reminder", "casting"]


class Casting(Value):
    """A ritual that was begun in a fight."""

    words: Sequence[str]
    pledges: Sequence[str] = ()
    targets: Sequence[str] = ()
    # The rounds for which it has been paused, and interrupted; and the last that has been counted.
    paused: int = 0
    interrupted: int = 0
    counted: int = 0


class Timer(Value):
    """`what` is a ritual's label, a condition, an item or a reminder's text."""

    kind: TimerKind
    due: int
    what: str
    who: str = ""
    keep: bool = False
    casting: Casting | None = None
    # Where in a fight's order it was begun, and so ends: in someone's turn, or just after it (ruling 147).
    turn: str = ""
    between: bool = False

    @property
    def fires(self) -> int:
        """A ritual may still be renewed at the moment of its end, so it is gone only after that."""
        return self.due + 1 if self.kind == "ritual" and not self.keep else self.due

    @property
    def order(self) -> tuple[int, str, str, str]:
        return self.fires, self.kind, self.who, self.what

    def concerns(self, holder: Character) -> bool:
        """Whether they still have what it would end."""
        if self.kind in ("condition", "lull"):
            timed = conditions.parse(holder.book, self.what)
            return any(held.is_like(timed) for held in holder.state.conditions)
        if self.kind == "ritual":
            return self.what in holder.records.rituals
        return self.kind != "portent" or holder.state.portent > 0


class Stretch(Value):
    """The time that passed last, which others may have spent too."""

    kind: str
    start: int
    end: int
    who: Sequence[str] = ()


class Sleep(Value):
    """A long rest."""

    who: str
    start: int


class RitualWas(Value):
    """A running ritual as it was, or None where there was none."""

    who: str
    label: str
    ritual: ActiveRitual | None


class ManaDrawn(Value):
    who: str
    tear: str
    mana: int


class PassedTime(Value):
    """What fell due as a turn was passed, kept so that the fight can go back over it."""

    round: int
    turn: str
    between: bool
    ended: Sequence[Timer]
    begun: Sequence[Timer]
    changes: Sequence[StateChange]
    rituals: Sequence[RitualWas]
    drawn: Sequence[ManaDrawn]


class Clock(Value):
    now: int = FIRST_MORNING
    timers: tuple[Timer, ...] = ()
    stretch: Stretch | None = None
    # Those of the present fight that have been counted.
    rounds: int = 0
    passed: tuple[PassedTime, ...] = ()
    # Those of the last 24 hours.
    sleeps: tuple[Sleep, ...] = ()

    def __str__(self) -> str:
        return spelt(self.now)

    def without(self, unwanted: Callable[[Timer], bool]) -> "Clock":
        return replace(self, timers=tuple(timer for timer in self.timers if not unwanted(timer)))

    def with_timer(self, timer: Timer) -> "Clock":
        place = bisect(self.timers, timer.order, key=lambda one: one.order)
        return replace(self, timers=(*self.timers[:place], timer, *self.timers[place:]))

    def find(self, kind: TimerKind, who: str, what: str | None = None) -> Timer | None:
        found = (
            one for one in self.timers if (one.kind, one.who) == (kind, who) and what in (None, one.what)
        )
        return next(found, None)

    def shared(self, kind: str, who: Collection[str], meanwhile: bool) -> Stretch | None:
        """The last stretch, if this is more of it: the same done by others, or anything meanwhile."""
        last = self.stretch
        if last is None or last.end != self.now:
            return None
        is_same = (
            bool(who)
            and kind == last.kind
            and kind not in ("casting", "visit")
            and set(last.who).isdisjoint(who)
        )
        return last if meanwhile or is_same else None


def day_of(moment: int) -> int:
    return moment // DAY + 1


def time_of(moment: int) -> str:
    return f"{moment % DAY // HOUR:02}:{moment % HOUR // MINUTE:02}"


def spelt(moment: int) -> str:
    return f"day {day_of(moment)} {time_of(moment)}"


def next_at(moment: int, time_of_day: int) -> int:
    """The first time after a moment that the clock shows this."""
    return moment + (time_of_day - moment - 1) % DAY + 1


def night(start: int, least: int) -> int:
    """How long a long rest lasts, if nobody says: until dawn, or its least length."""
    return max(least, next_at(start, DAWN) - start)


def mana_returns(start: int, end: int) -> int | None:
    """The moment, if a sleep covers the hour from 03:00 to 04:00."""
    moment = next_at(start + HOUR - 1, _MANA_RETURNS)
    return moment if moment <= end else None


def duration_for(seconds: int) -> Duration:
    """For a timed condition: the shortest that no rest would end before its time."""
    limits: dict[Duration, int] = {"combat": MINUTE, "rest": 30 * MINUTE, "day": 6 * HOUR}
    return next((duration for duration, most in limits.items() if seconds <= most), "chronic")
