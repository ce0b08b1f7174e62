"""Outside a fight, time wears off Short, Round and Combat conditions (rulings 145 and 147)."""

import re
from collections import Counter
from collections.abc import Sequence

from praecli.actions.people import npcs
from praecli.actions.session.current import Session
from praecli.rules.character import conditions
from praecli.rules.character.model import Character, Condition
from praecli.rules.downtime.clock import LULL, MINUTE, ROUND, Clock, Timer
from praecli.rules.gear import lights
from praecli.rules.tables.words import ConditionName


def _after_rounds(session: Session, holder: Character, rounds: int) -> None:
    if rounds:
        session.save(
            conditions.rounds_later(holder, rounds, lambda held: conditions.row(holder.book, held.name).waits)
        )


def burn_lights(session: Session, key: str, minutes: int) -> None:
    """With no clock, a sheet counts its own lights down."""
    bearer = session.open(key)
    later = session.save(lights.burn_down(bearer, minutes))
    spent = sorted(light for light in bearer.state.lit if light not in later.state.lit)
    session.notes += [f"{bearer.name}'s {light} burns out." for light in spent]


def without_a_clock(session: Session, keys: Sequence[str], seconds: int, minutes: int | None = None) -> None:
    """With no clock, time passes only for those who spend it. Lights burn for `minutes`, if that is given."""
    for key in keys:
        burn_lights(session, key, seconds // MINUTE if minutes is None else minutes)
        if not session.in_fight(key):
            _after_rounds(session, session.open(key), seconds // ROUND)
            if seconds >= LULL:
                session.save(conditions.end(session.open(key), lambda held: held.duration == "combat"))


def _with_lulls(clock: Clock, holder: Character) -> Clock:
    """With a timer for each stack of a Combat condition that has none."""
    untimed = Counter[ConditionName]()
    for held in holder.state.conditions:
        if held.duration == "combat":
            untimed[held.name] += held.stacks
    for timer in clock.timers:
        if timer.who == holder.key and timer.kind in ("condition", "lull"):
            timed = conditions.parse(holder.book, timer.what)
            if timed.duration == "combat":
                untimed[timed.name] -= timed.stacks
    for name, stacks in untimed.items():
        if stacks > 0:
            clock = clock.with_timer(
                Timer("lull", clock.now + LULL, str(Condition("combat", name, stacks)), holder.key)
            )
    return clock


def _may_hold_some(contents: bytes) -> bool:
    return re.search(rb"(?i)conditions\W*=(?!\s*\[\s*\])", contents) is not None


def before_passing(session: Session, moment: int) -> None:
    """For everyone who is not in a fight, as the clock is about to move on to a moment."""
    clock = session.time.clock
    assert clock
    if moment <= clock.now:
        return
    # This opens their sheets, and so puts them among those that are gone through below.
    npcs.others(session, but="", holding=_may_hold_some)
    for holder in list(session.opened.values()):
        if holder.state.conditions and not session.in_fight(holder.key) and not holder.is_friend:
            _after_rounds(session, holder, moment // ROUND - clock.now // ROUND)
            clock = _with_lulls(clock, holder)
    session.time.keep(clock)
