"""What a fight does to the clock, and to a casting that is under way (lines 1319 to 1323)."""

from praecli.actions.session.current import Session
from praecli.actions.session.fight_file import under_way
from praecli.actions.timekeeping import going_back, passing, timers
from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.world import World
from praecli.results import clock as results
from praecli.results.report import Named
from praecli.rules.character import turn
from praecli.rules.character.model import Character
from praecli.rules.downtime.clock import MINUTE, ROUND
from praecli.rules.rituals import pricing
from praecli.rules.tables.words import OWN_PARTS

_PAUSING = "pausing"


def _tend(session: Session, caster: Character, fought: int) -> None:
    """A turn spent on nothing else goes on with the casting. Any other holds it up, by a pause or worse."""
    timer = session.time.clock.find("casting", caster.key) if session.time.clock else None
    if timer is None or timer.casting is None or timer.casting.counted >= fought:
        return
    casting = replace(timer.casting, counted=fought)
    rank = pricing.rank_for(caster.build, caster.book.rituals[timer.what])
    is_able = caster.state.hp > 0 and turn.left_of(caster, "action") > 0
    if is_able and not any(turn.taken(caster, part) for part in OWN_PARTS):
        timers.change(session, timer, replace(timer, casting=casting))
        return
    if turn.taken(caster, _PAUSING) and casting.paused < rank * MINUTE // ROUND:
        casting = replace(casting, paused=casting.paused + 1)
    elif casting.interrupted < rank:
        casting = replace(casting, interrupted=casting.interrupted + 1)
        session.notes.append(
            f"{caster.name}'s {title(timer.what)} is interrupted, "
            f"for {casting.interrupted} of the {rank} rounds that it can bear."
        )
    else:
        session.notes.append(results.casting_failed(caster.name, timer.what))
        timers.change(session, timer, None)
        return
    timers.change(session, timer, replace(timer, due=timer.due + ROUND, casting=casting))


def _begin_or_end(session: Session) -> None:
    """Nothing of the last fight's count is kept."""
    clock = session.time.clock
    assert clock
    afresh = (
        replace(
            timer,
            turn="",
            between=False,
            casting=replace(timer.casting, counted=0) if timer.casting else None,
        )
        for timer in clock.timers
    )
    session.time.keep(replace(clock, timers=tuple(afresh), rounds=0, passed=()))


def follow(session: Session, command: commands.Command, before: World, after: World) -> None:
    fight, later = under_way(before.fight), under_way(after.fight)
    clock = session.time.clock
    assert clock
    if isinstance(command, commands.LoneTurn):
        passing.until(session, clock.now + ROUND)
    elif fight and later and isinstance(command, commands.GoBack):
        going_back.go_back(session, fight, later)
    elif fight and later and isinstance(command, commands.EndTurn | commands.FinishTurn):
        with going_back.remembered(session, fight):
            if not fight.between:
                _tend(session, before.characters[fight.turn], fight.round)
            passing.count_rounds(session, later.round)
    else:
        # The Combat conditions of those who are in a fight stop wearing off.
        session.time.keep(clock.without(lambda timer: timer.kind == "lull" and session.in_fight(timer.who)))
        if fight is None or later is None:
            _begin_or_end(session)
        passing.count_rounds(session, later.round if later else 0)


def pause(session: Session) -> Named:
    """For the Focus, and the Move or else the Action."""
    caster = session.character()
    clock = session.time.clock
    if clock is None or not session.in_fight(caster.key) or not clock.find("casting", caster.key):
        raise Refusal(
            f"{caster.name} is not casting in a fight, so there is nothing to pause. Begin with --cast."
        )
    paused = None
    if focused := turn.take(caster, "focus"):
        paused = turn.take(focused, "move") or turn.take(focused, "action")
    if paused is None:
        raise Refusal(
            f"A pause takes the Focus, and the Move or the Action. {caster.name} has too little left."
        )
    session.save(turn.count(paused, _PAUSING))
    session.notes.append(f"{caster.name} holds the casting for this round.")
    return Named(caster.name)
