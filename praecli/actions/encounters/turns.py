"""Playing one turn in the real fight, by the policy that a rating uses."""

from collections.abc import Sequence

from praecli.actions.attacks import reporting
from praecli.actions.board import moves, spaces
from praecli.actions.fights import tracking
from praecli.actions.fights.typist import Typist, handle, line
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.sheets.natures import unknown_subject, unknown_subjects
from praecli.core.dice import TypedDice
from praecli.core.errors import Hinted, Reason, Refusal
from praecli.core.names import listed, title
from praecli.core.numbers import ceil_div
from praecli.core.values import replace
from praecli.engine import commands, events, ledger
from praecli.engine.play import Play
from praecli.engine.refusals import not_fighting
from praecli.engine.world import World
from praecli.results import encounters as results
from praecli.results.attacks import AnyAttack
from praecli.results.board import MayMove, MoveResult
from praecli.rules.character import derived, routines, turn
from praecli.rules.character.model import Character
from praecli.tactics.monsters import Monster
from praecli.tactics.party import Plan, Player
from praecli.tactics.repertoire import Knowledge

_REASONS: dict[Plan, str] = {
    "attack": "attacks {target}, which deals the most from where it is safest",
    "flank": "attacks {target}, who is Flanked",
    "threat": "attacks {target}, who does the most harm for the HP that they have left",
    "finish": "attacks {target}, whom a hit should drop",
    "praise": "Praises {target}: the healing is worth more than any attack",
    "cleanse": "Cleanses, for the condition would cost more than an attack would gain",
    "defend": "can reach nobody, and Defends",
    "hide": "can reach nobody, and Hides from {target}",
    "close in": "can reach nobody, and closes on {target}",
    "wait": "has nothing worth doing with the Action",
    "lie still": "is dying, and lies still, for every act would Bleed",
}


def _deed(session: Session, command: commands.Command) -> str | None:
    match command:
        case commands.UseAbility():
            whom = listed(map(session.name, [*command.targets, *command.allies]))
            return f"uses {command.use.label} on {whom}" if whom else f"uses {command.use.label}"
        case commands.Attack() if command.uses:
            return f"uses {listed(use.label for use in command.uses)}"
        case commands.Stabilize():
            return f"tries to stabilize {session.name(command.patient)}"
        case commands.Cleanse():
            return f"Cleanses {title(command.condition)}"
        case commands.SwingDoor(at=int(at)):
            return f"opens the door at {spaces.board_of(session).grid.name(at)}"
        case commands.Quit():
            return "gets away" if command.how == "fled" else "yields"
    plain = {
        commands.Convert: "converts 1 mana",
        commands.Defend: "Defends",
        commands.StandUp: "stands up",
        commands.MakeCheck: "tries to Hide",
        commands.SetOffSigil: "sets off the Sigil",
    }
    return plain.get(type(command))


class _RealTable:
    """Reactions are left to the people at it."""

    def __init__(self, session: Session) -> None:
        self._session, self.world = session, self._loaded(session)
        self.deeds: list[MoveResult | AnyAttack | results.Deed] = []
        self.commands: list[commands.Command] = []
        self._has_advised = False

    @staticmethod
    def _loaded(session: Session) -> World:
        """A friend's Guard and HP are on their own sheet, so they are no target. Nor is a bystander."""
        world = worlds.load(session)
        assert world.fight
        return replace(
            world,
            characters={
                key: one
                for key, one in world.characters.items()
                if not one.is_friend and not world.fight.bystander(key)
            },
        )

    def attempt(self, command: commands.Command) -> Sequence[events.Event] | None:
        session, asked = self._session, command
        if self._has_advised or not worlds.allows(session, command):
            return None
        # A dry run advises, so it ends at the attack, with the odds and no roll that will never stand.
        if (
            session.manner.dry_run
            and not isinstance(session.dice, TypedDice)
            and isinstance(command, commands.Attack)
        ):
            asked, self._has_advised = commands.Preview(command), True
        happened = worlds.run(session, asked)
        self.world = self._loaded(session)
        self.commands.append(command)
        if did := _deed(session, command):
            self.deeds.append(results.Deed(did))
        if isinstance(command, commands.Walk | commands.Force):
            self.deeds.append(moves.reported(session, happened))
        if attack := reporting.of_events(session, happened):
            self.deeds.append(attack)
        return happened


def _is_a_prompt(note: Reason) -> bool:
    return isinstance(note, MayMove) or (isinstance(note, Hinted) and note.hint == "lone arcana")


def is_untouched(session: Session, key: str) -> bool:
    """Whether someone's turn is still to be played."""
    actor = session.open(key)
    return actor.is_fighting and not turn.taken(actor, "action") and not turn.taken(actor, "move")


def _as_typed(session: Session, table: _RealTable) -> list[str]:
    fight = tracking.running_fight(session)
    handles = {key: handle(session, session.open(key)) for key in fight.keys}
    typist = Typist(handles, fight.board.grid.name if fight.board else str)
    return [line(typist.words(command)) for command in table.commands]


def play(session: Session, actor: Character) -> results.AutoTurn:
    key = actor.key
    if not session.in_fight(key):
        raise Refusal(not_fighting(actor.name))
    session.with_sheet(actor)
    tracking.open_combatants(session)
    session.warnings += map(unknown_subject, unknown_subjects(session, actor.build))
    table = _RealTable(session)
    ledger.require_standing(Play(table.world, session.dice), key)
    if turn.taken(actor, "action") and not turn.left_of(actor, "action") and not routines.left(actor):
        raise Refusal(
            f"{actor.name} has used the Action. Players may react, and then `prae next` passes the turn."
        )
    knowledge = Knowledge(
        [table.world.characters[one] for one in session.encounter.keys if one in table.world.characters]
    )
    tactic = attitude = reason = typed = None
    purpose: str
    if not tracking.is_player(session, actor):
        tactic, purpose, target, because = Monster(table, knowledge, key, actor.state.mana).take_turn()
        attitude = str(because) if because else None
    else:
        # An absent friend is left at least half of their mana.
        least_mana = ceil_div(derived.max_mana(actor).value, 2)
        plan, target = Player(table, knowledge, key, least_mana).take_turn()
        purpose = plan
        reason = _REASONS[plan].format(target=session.name(target) if target else "")
        typed = _as_typed(session, table) if session.manner.dry_run else None
    # What a player would be told to type next has been seen to.
    session.notes[:] = [note for note in session.notes if not _is_a_prompt(note)]
    board = table.world.fight.board if table.world.fight else None
    return results.AutoTurn(
        actor.name,
        tactic,
        purpose,
        board.grid.name(board.places[key].at) if board and key in board.places else None,
        target,
        session.name(target) if target else None,
        attitude,
        next((deed for deed in table.deeds if isinstance(deed, MoveResult)), None),
        next((deed for deed in table.deeds if isinstance(deed, AnyAttack)), None),
        table.deeds,
        reason,
        typed,
    )
