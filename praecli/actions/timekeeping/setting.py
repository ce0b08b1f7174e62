"""The time command: starting the clock, moving it, and reminders."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Unpack

from praecli.actions.parameters import Common, Meanwhile, Texts
from praecli.actions.rituals import running
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import passing, spans, timers
from praecli.core.errors import Refusal, Usage
from praecli.core.names import match, title
from praecli.core.numbers import ceil_div
from praecli.core.shapes import MOST_ENTRIES
from praecli.core.values import fields, replace, with_entry
from praecli.results import clock as results
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import FIRST_MORNING, MINUTE, Clock, Timer, TimerKind, spelt
from praecli.store import paths

_LONGEST_REMINDER = 2000

# So that a script of many reminders does not list them all on every line.
_LISTED_AFTER_A_CHANGE = 20


def _start_timers(session: Session, holder: Character) -> None:
    """Rituals that are running already are taken to have been cast just now. Lights burn on."""
    for name, minutes in holder.state.lit.items():
        timers.start(session, "light", holder.key, name, minutes * MINUTE)
    if holder.state.lit:
        session.save(holder.with_state(lit={}))
    for label in holder.records.rituals:
        _, priced = running.priced(holder, label)
        timers.start(session, "ritual", holder.key, label, priced.duration)
    if holder.state.portent:
        timers.start(session, "portent", holder.key, "portent", session.book.rituals["portent"].duration)


def _begin(session: Session, moment: int) -> Clock:
    fight = session.encounter.fight
    session.time.keep(Clock(moment, rounds=fight.round if fight else 0))
    for key in session.roster.sheets():
        with suppress(Refusal):
            if re.search(rb"rituals|portent|\blit\b", session.roster.contents(key).lower()):
                _start_timers(session, session.open(key))
    session.notes.clear()
    assert session.time.clock
    return session.time.clock


def _running(session: Session) -> Clock:
    return session.time.clock or _begin(session, FIRST_MORNING)


def _start(session: Session, text: str) -> None:
    if session.time.clock:
        raise Refusal(
            f"The clock is running, at {spelt(session.time.clock.now)}. "
            "Move it on with `prae time until HH:MM`."
        )
    moment = spans.dated(text)
    if moment is None:
        moment = spans.time_of_day(text) if text else FIRST_MORNING
    _begin(session, moment)


def _dropped(moment: int, kind: TimerKind, name: str, what: str) -> str:
    """What would have fallen due, had the clock not been stopped."""
    if kind == "reminder":
        return f"The reminder for {spelt(moment)} is dropped: {what}"
    return f"{name}'s {title(what)} is no longer timed. It was due at {spelt(moment)}."


def _burn_on(session: Session, light: Timer, now: int) -> None:
    """With no clock, the sheet counts a light's minutes."""
    with suppress(Refusal):
        bearer = session.open(light.who)
        minutes = ceil_div(light.due - now, MINUTE)
        session.save(bearer.with_state(lit=with_entry(bearer.state.lit, light.what, minutes or None)))


def _stop(session: Session) -> None:
    clock = session.time.clock
    if clock and clock.timers:
        session.notes += [
            _dropped(timer.due, timer.kind, session.name(timer.who) if timer.who else "", timer.what)
            for timer in clock.timers
        ]
        for timer in clock.timers:
            if timer.kind == "light":
                _burn_on(session, timer, clock.now)
        session.set_aside(paths.CLOCK)
    session.time.keep(None)


def _remind(session: Session, words: Sequence[str]) -> None:
    clock = _running(session)
    due, text = spans.when_and_what(words, clock.now)
    if not text.strip() or len(text) > _LONGEST_REMINDER:
        raise Usage(f"A reminder is some text of up to {_LONGEST_REMINDER:,} characters. Type it again.")
    if len(clock.timers) >= MOST_ENTRIES:
        raise Usage(f"The clock holds at most {MOST_ENTRIES:,} reminders and timers. Forget some first.")
    session.time.keep(clock.with_timer(timers.from_here(session, Timer("reminder", due, text.strip()))))


def _forget(session: Session, text: str) -> None:
    clock = _running(session)
    said = match(text, [timer.what for timer in clock.timers if timer.kind == "reminder"], "reminder")
    session.time.keep(clock.without(lambda timer: (timer.kind, timer.what) == ("reminder", said)))


def _wait(session: Session, seconds: int, meanwhile: bool) -> None:
    _running(session)
    start = passing.beginning(session, "wait", (), meanwhile)
    assert start is not None
    passing.spend(session, "wait", (), start, seconds)


def time(
    session: Session,
    *words: Annotated[str, Texts("start|until|remind|forget|stop")],
    meanwhile: Meanwhile = False,
    **_common: Unpack[Common],
) -> results.Time:
    """The clock: see it, move it on, or set a reminder.

    Once it is started, travel, rests, castings and rounds move it too. `wait` is the same command.

    prae time
    prae time start 9:30
    prae time 1h30m
    prae time until 6:00
    prae time remind "day 3 12:00" The caravan leaves
    """
    verb, rest = words[0].lower() if words else "", words[1:]
    if verb == "start":
        _start(session, " ".join(rest))
    elif verb == "stop" and not rest:
        _stop(session)
    elif verb == "remind":
        _remind(session, rest)
    elif verb == "forget":
        _forget(session, " ".join(rest))
    elif verb in ("until", "till"):
        now = _running(session).now
        _wait(session, spans.moment_to_come(" ".join(rest), now) - now, meanwhile=False)
    elif words:
        _wait(session, spans.length(words), meanwhile)
    clock = session.time.clock
    if clock is None:
        return results.Time(**fields(results.Moment()))
    listed = clock.timers[:_LISTED_AFTER_A_CHANGE] if words else clock.timers
    return replace(timers.shown(session, clock, listed), more=len(clock.timers) - len(listed) or None)
