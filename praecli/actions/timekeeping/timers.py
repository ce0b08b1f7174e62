"""Setting timers, and listing them. With no clock, none is set."""

from collections.abc import Iterable

from praecli.actions.session.current import Session
from praecli.core.values import fields, replace
from praecli.results.clock import Moment, Time, Upcoming, ends_at
from praecli.rules.downtime.clock import Clock, Timer, TimerKind, day_of, time_of


def from_here(session: Session, timer: Timer) -> Timer:
    """A span that is begun in a fight ends at the same place in the order (ruling 147)."""
    fight = session.encounter.fight
    return replace(timer, turn=fight.turn, between=fight.between) if fight else timer


def start(
    session: Session, kind: TimerKind, who: str, what: str, seconds: int, since: int | None = None
) -> None:
    """Someone has one Portent, and one ritual of each label."""
    if clock := session.time.clock:
        if kind in ("ritual", "portent"):
            clock = clock.without(lambda old: (old.kind, old.who, old.what) == (kind, who, what))
        timer = from_here(session, Timer(kind, (clock.now if since is None else since) + seconds, what, who))
        session.time.keep(clock.with_timer(timer))
        session.notes.append(ends_at(what, timer.due))


def change(session: Session, old: Timer, new: Timer | None) -> None:
    assert session.time.clock
    clock = session.time.clock.without(lambda timer: timer is old)
    session.time.keep(clock.with_timer(new) if new else clock)


def follow_rename(session: Session, key: str, moved: str) -> None:
    clock = session.time.clock
    if clock is None:
        return
    timers = [replace(timer, who=moved) if timer.who == key else timer for timer in clock.timers]
    timers.sort(key=lambda timer: timer.order)
    sleeps = tuple(replace(sleep, who=moved) if sleep.who == key else sleep for sleep in clock.sleeps)
    stretch = clock.stretch
    if stretch and key in stretch.who:
        stretch = replace(stretch, who=tuple(moved if who == key else who for who in stretch.who))
    renamed = replace(clock, timers=tuple(timers), sleeps=sleeps, stretch=stretch)
    if renamed != clock:
        session.time.keep(renamed)


def moment(seconds: int) -> Moment:
    return Moment(day_of(seconds), time_of(seconds), seconds)


def shown(session: Session, clock: Clock, listed: Iterable[Timer]) -> Time:
    upcoming = [
        Upcoming(
            moment(timer.due),
            timer.kind,
            timer.what,
            session.name(timer.who) if timer.who else None,
            # A casting's `keep` is for the ritual that it will become.
            timer.keep and timer.kind == "ritual",
            max(0, timer.due - clock.now),
        )
        for timer in listed
    ]
    return Time(**fields(moment(clock.now)), upcoming=upcoming)
