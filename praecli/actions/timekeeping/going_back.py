"""Going back a turn takes back the clock, and all that it ended (ruling 147)."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.engine.fights import Fight
from praecli.engine.turns import HISTORY
from praecli.rules.character.changes import StateChange, shift
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import ROUND, ManaDrawn, PassedTime, RitualWas
from praecli.rules.gear import inventory


def _rituals(before: Character, now: Character) -> Iterator[RitualWas]:
    old, new = before.records.rituals, now.records.rituals
    return (
        RitualWas(now.key, label, old.get(label))
        for label in {**old, **new}
        if old.get(label) != new.get(label)
    )


def _drawn(before: Character, now: Character) -> Iterator[ManaDrawn]:
    for tear in before.build.gear:
        if (mana := inventory.stored_mana(before.build, tear) - inventory.stored_mana(now.build, tear)) > 0:
            yield ManaDrawn(now.key, tear, mana)


@contextmanager
def remembered(session: Session, passed: Fight) -> Iterator[None]:
    """Keep whatever falls due inside. `passed` is the fight before its turn was passed."""
    assert session.time.clock
    old, opened = session.time.clock.timers, dict(session.opened)
    yield
    clock = session.time.clock
    if clock.timers == old:
        return
    pairs = [
        (opened.get(key, session.found[key]), now) for key, now in session.opened.items() if not now.is_friend
    ]
    # Two timers may be equal, so they are told apart by identity.
    were, are = set(map(id, old)), set(map(id, clock.timers))
    record = PassedTime(
        passed.round,
        passed.turn,
        passed.between,
        [timer for timer in old if id(timer) not in are],
        [timer for timer in clock.timers if id(timer) not in were],
        [StateChange(now.key, before.state, now.state) for before, now in pairs if before.state != now.state],
        [was for pair in pairs for was in _rituals(*pair)],
        [drawn for pair in pairs for drawn in _drawn(*pair)],
    )
    session.time.keep(replace(clock, passed=(*clock.passed, record)[-HISTORY:]))


def _restore(session: Session, record: PassedTime) -> None:
    """Someone who has since left the game, or whose sheet does not open, stays as they are."""
    for change in record.changes:
        with suppress(Refusal):
            session.save(shift(session.open(change.key), change.after, change.before))
    for was in record.rituals:
        with suppress(Refusal):
            caster = session.open(was.who)
            session.save(caster.with_records(caster.records.with_ritual(was.label, was.ritual)))
    for drawn in record.drawn:
        with suppress(Refusal):
            holder = session.open(drawn.who)
            if drawn.tear in holder.build.gear:
                mana = inventory.stored_mana(holder.build, drawn.tear) + drawn.mana
                session.save(holder.with_build(inventory.with_stored_mana(holder.build, drawn.tear, mana)))


def go_back(session: Session, left: Fight, fight: Fight) -> None:
    """From the fight that was `left` to the turn before it."""
    clock = session.time.clock
    assert clock
    rounds = left.round - fight.round
    clock = replace(clock, now=max(0, clock.now - ROUND * rounds), rounds=max(0, clock.rounds - rounds))
    last = clock.passed[-1] if clock.passed else None
    if last and (last.round, last.turn, last.between) == (fight.round, fight.turn, fight.between):
        clock = replace(clock, passed=clock.passed[:-1]).without(lambda timer: timer in last.begun)
        for timer in last.ended:
            clock = clock.with_timer(timer)
        _restore(session, last)
    session.time.keep(clock)
