"""Playing a monster's turn in the real fight."""

from collections.abc import Sequence
from typing import Unpack

from praecli.actions.attacks import reporting
from praecli.actions.board import moves
from praecli.actions.parameters import Common
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sheets.natures import unknown_subject, unknown_subjects
from praecli.core.dice import TypedDice
from praecli.core.errors import Refusal
from praecli.engine import commands, events, ledger
from praecli.engine.play import Play
from praecli.engine.refusals import NoFight, not_fighting
from praecli.results import encounters as results
from praecli.results.attacks import AnyAttack
from praecli.results.board import MoveResult
from praecli.rules.character import turn
from praecli.tactics import monsters
from praecli.tactics.arsenal import Arsenal


class _RealTable:
    """It stops at the attack, which the players may then answer."""

    dying_fight_on = True

    def __init__(self, session: Session) -> None:
        self._session, self.world = session, worlds.load(session)
        self.move: MoveResult | None = None
        self.attack: AnyAttack | None = None

    def attempt(self, command: commands.Command) -> Sequence[events.Event] | None:
        session = self._session
        # A dry run suggests, so its attack shows the odds and no roll that will never stand.
        suggests = session.manner.dry_run and not isinstance(session.dice, TypedDice)
        if suggests and isinstance(command, commands.Strike | commands.Scold | commands.Blast):
            command = commands.Preview(command)
        if not worlds.allows(session, command):
            return None
        happened = worlds.run(session, command)
        self.world = worlds.load(session)
        if isinstance(command, commands.Walk):
            self.move = moves.reported(session, happened)
        self.attack = self.attack or reporting.of_events(session, happened)
        return happened


def play(session: Session, **_common: Unpack[Common]) -> results.AutoTurn:
    """Play the monster's turn, by its tactic.

    It moves and attacks, and does not pass the turn, so that players can react. --dry-run only suggests.

    prae auto
    """
    # Whoever's turn it is, or whoever is chosen for this command.
    fight = session.encounter.fight
    if fight is None:
        raise Refusal(NoFight())
    monster = session.target(session.chosen) if session.chosen else session.open(fight.turn)
    key = monster.key
    if not session.in_fight(key):
        raise Refusal(not_fighting(monster.name))
    if not monster.npc and not session.is_throwaway(key):
        raise Refusal(
            f"{monster.name} is a player's character, and `auto` plays monsters. `prae next` passes the turn."
        )
    for other in fight.keys:
        session.open(other)
    session.warnings += map(unknown_subject, unknown_subjects(session, monster.build))
    table = _RealTable(session)
    ledger.require_standing(Play(table.world, session.dice), key)
    if turn.taken(monster, "action") and not turn.left_of(monster, "action"):
        raise Refusal(
            f"{monster.name} has used its Action. Players may react, and then `prae next` passes the turn."
        )
    intent = monsters.take_turn(table, Arsenal(table.world.characters), key)
    board = table.world.fight.board if table.world.fight else None
    return results.AutoTurn(
        monster.name,
        intent.tactic,
        intent.purpose,
        board.grid.name(board.places[key].at) if board and key in board.places else None,
        intent.target,
        session.name(intent.target) if intent.target else None,
        str(intent.because) if intent.because else None,
        table.move,
        table.attack,
    )
