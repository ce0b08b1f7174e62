"""The monsters' turns, one after another, until a player is needed."""

from collections.abc import Callable
from typing import Literal

from praecli.actions import closing
from praecli.actions.chronicle import rewinding
from praecli.actions.encounters import turns
from praecli.actions.fights import tracking
from praecli.actions.players import sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.values import fields, replace
from praecli.engine import commands, options
from praecli.engine.notices import HealedShort
from praecli.results.board import MayPunish
from praecli.results.combat import Decided
from praecli.results.encounters import AutoRound, AutoTurn, Told
from praecli.results.report import Named

Stop = Literal["player", "reaction", "decided", "round"]
# These come and go in every round, and nobody would read them out.
_UNSPOKEN = ("Momentum", "Guard", "Armor", "Pace")
# The report's last line says these, or they are of no interest to the table.
_UNTOLD = (worlds.CouldReact, Decided, MayPunish, HealedShort)


def _afresh(session: Session) -> Session:
    """Each turn is a command of its own on the same draft, so the players see each as it happens."""
    # A dry run is rolled too, since what comes next depends on it. It is dropped as a whole.
    step = Session(session.draft, session.dice, replace(session.manner, chosen=None, dry_run=False))
    tracking.running_fight(step)
    tracking.open_combatants(step)
    return step


def _answers(session: Session) -> dict[str, list[str]]:
    """The Reactions that players could make now, by their names."""
    world, fight, found = worlds.load(session), tracking.running_fight(session), {}
    for key in fight.keys:
        if tracking.is_player(session, session.open(key)):
            ways = [use.name for use in options.answers(world, key)]
            punishes = (commands.Punish(key, mover) for enemy, mover in fight.provoked if enemy == key)
            if any(worlds.allows(session, punish) for punish in punishes):
                ways.append("punish")
            if ways:
                found[session.name(key)] = ways
    return found


def _done(session: Session, work: Callable[[Session], AutoTurn | None]) -> Told:
    step = _afresh(session)
    before = tracking.running_fight(step)
    was_seen = sight.in_sight(before, step.opened)
    turn = work(step)
    report = closing.close(step, turn or Named(""))
    session.differences += report.differences
    session.warnings += report.warnings
    fight = tracking.running_fight(step)
    if fight.round != before.round:
        rewinding.mark_round(session.draft, fight.round)
    called = sight.as_called(fight, step.opened, [*was_seen, *sight.in_sight(fight, step.opened)])
    party = [step.name(key) for key in fight.keys if tracking.is_player(step, step.open(key))]
    masked = [seat.key for seat in fight.seats if seat.key not in called or seat.shown_as]
    traits = [trait.name for key in masked if key in step.opened for trait in step.opened[key].build.traits]
    return Told(
        turn,
        [change for change in report.changes if change.name in party and change.what not in _UNSPOKEN],
        [note for note in report.notes if not isinstance(note, _UNTOLD)],
        {step.name(key): name for key, name in called.items()},
        [*(step.name(key) for key in fight.keys if key not in called), *traits],
    )


def _pass(session: Session, command: commands.EndTurn) -> list[Told]:
    """Nothing, unless the upkeep is worth telling."""

    def work(step: Session) -> None:
        worlds.run(step, command)

    told = _done(session, work)
    return [told] if told.changes or told.notes else []


def _play_turn(step: Session) -> AutoTurn:
    return turns.play(step, step.open(tracking.running_fight(step).turn))


def _play_on(session: Session, told: list[Told]) -> Stop:
    played: set[str] = set()
    while True:
        step = _afresh(session)
        fight = tracking.running_fight(step)
        if tracking.decided_now(step, fight):
            return "decided"
        if not fight.between and tracking.is_player(step, step.open(fight.turn)):
            return "player"
        if fight.turn in played:
            return "round"
        played.add(fight.turn)
        if not fight.between and turns.is_untouched(step, fight.turn):
            told.append(_done(session, _play_turn))
            step = _afresh(session)
            if _answers(step):
                return "reaction"
            if tracking.decided_now(step, tracking.running_fight(step)):
                return "decided"
        told += _pass(session, commands.EndTurn())


def until_player(session: Session, first: commands.EndTurn | None = None) -> AutoRound:
    """`first` passes the turn that is under way, whoever's it is. No monster has two turns in one command."""
    told = [] if first is None else _pass(session, first)
    stopped = _play_on(session, told)
    last = _afresh(session)
    if stopped == "player" and first is None and not session.draft.written:
        session.notes.append("That is a player's turn. `prae next --auto` passes it, and plays the monsters.")
    return AutoRound(**fields(tracking.tracker(last)), turns=told, stopped=stopped, answers=_answers(last))
