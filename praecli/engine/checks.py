"""Skill checks in a fight, where they take a part of the turn and may leave conditions."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, hinted
from praecli.core.names import counted, listed
from praecli.core.terms import Total
from praecli.engine import commands, damage, events, exertion, ledger
from praecli.engine.abilities import refusals as misuses
from praecli.engine.play import Play
from praecli.engine.position import Needs
from praecli.engine.steps import inflict
from praecli.rules.character import brace, conditions, derived, gaits, health, turn
from praecli.rules.character.model import Character, Condition
from praecli.rules.rolls import attempts, checks, tasks
from praecli.rules.rolls.attempts import Attempt, Attempted
from praecli.rules.tables.words import PartOfTurn


def roll(play: Play, key: str, attempt: Attempt) -> Attempted:
    """Roll, whatever part of the turn it takes."""
    character = play[key]
    attempted = attempts.roll(attempt, play.dice)
    play.tell(events.CheckMade(character, attempted))
    play.put(attempts.afterwards(character, attempted))
    return attempted


def hide(play: Play, key: str, attempt: Attempt, only_from: Sequence[str] = ()) -> None:
    """Roll to hide. Success is Round Hidden and failure Round Breached; with no TN it is only a roll."""
    outcome = roll(play, key, attempt).outcome
    if outcome == "success":
        for enemy in only_from or [""]:
            inflict(play, key, Condition("round", "hidden", against=enemy), key)
    elif outcome is not None:
        inflict(play, key, Condition("round", "breached"), key)


def chance_to_slip_away(character: Character, versus: str | None = None) -> Condition | None:
    """What lets them Hide for nothing from someone, such as a Shadowed Strike leaves."""
    chances = (
        held for held in character.state.conditions if conditions.row(character.book, held.name).free_hide
    )
    return next((held for held in chances if versus is None or held.against in ("", versus)), None)


def _hide_in_turn(play: Play, command: commands.MakeCheck) -> None:
    """On a map, nobody is hidden from an enemy whose combat sense they are in (line 2808)."""
    key, chance = command.actor, chance_to_slip_away(play[command.actor], command.versus)
    enemies = [
        other for other in play.characters if not play[other].is_ally_of(play[key]) and not play.is_out(other)
    ]
    declared = (chance.against if chance else "") or command.versus
    require_unsensed(play, key, [declared] if declared in enemies else enemies)
    unaware = [enemy for enemy in enemies if not play.position.senses(enemy, key)]
    only_from = unaware if len(unaware) < len(enemies) and not play.overruled else []
    play.put(conditions.end(play[key], lambda held: held == chance))
    hide(play, key, command.attempt, [chance.against] if chance and chance.against else only_from)


def _part_taken(play: Play, key: str, attempt: Attempt, versus: str | None) -> PartOfTurn:
    if attempt.task == "hide" and chance_to_slip_away(play[key], versus):
        return "nothing"
    if attempt.task == "hide" or attempt.check.attack:
        return "action"
    if play.fight and play.fight.acting != key and attempt.exertion is None:
        # The GM may have called for it, so it costs nothing unless it is declared as a Reaction.
        play.say(hinted(f"It is not {play[key].name}'s turn.", "rolled out of turn"))
        return "nothing"
    return "focus"


def require_unsensed(play: Play, key: str, enemies: Sequence[str]) -> None:
    """Refuse to hide where a map shows that every one of them has the hider in their combat sense."""
    watching = [enemy for enemy in enemies if not play.is_out(enemy)]
    if watching and all(play.position.senses(enemy, key) for enemy in watching):
        play.forbid(
            f"{play[key].name} is in the combat sense of "
            f"{listed([play[enemy].name for enemy in watching])}. "
            "Get out of sight, or 4 spaces from the threatened."
        )


def _keep_stride(play: Play, key: str, attempt: Attempt, succeeded: bool) -> None:
    """On a map the Move is still to be made, as far as the TN that was met allows."""
    play.put(gaits.having_rolled(play[key], attempt, succeeded))
    gait = attempt.task or "run"
    spaces = turn.taken(play[key], gait)
    verb = "move" if gait in ("run", "sprint") else gait
    play.say(hinted(f"Now {verb} up to {counted(spaces, 'space')}.", "stride rolled", gait))


def _is_for_the_map(play: Play, key: str, task: str | None) -> bool:
    """Whether it is a movement that is made on the map afterwards."""
    if not play.in_fight(key) or not play.position.knows(key) or play.board is None:
        return False
    return task in ("run", "sprint", "jump") or (task in ("climb", "swim") and play.board.terrain.is_rough)


def make(play: Play, command: commands.MakeCheck) -> None:
    """Roll a skill. It is the Focus, but hiding is the Action, and a special movement takes the Move too."""
    key, attempt = command.actor, command.attempt
    part = "nothing" if command.as_reaction else _part_taken(play, key, attempt, command.versus)
    ledger.require_standing(play, key)
    # A condition does not bar a plain roll, which may be the very one that resists it.
    if part == "action":
        ledger.require_able(play, key, "Hide" if attempt.task == "hide" else "an attack", part)
    if attempt.exertion is not None and not command.as_reaction:
        ledger.require_able(play, key, "that movement", "move")
        exertion.require_able(play, key, attempt.task or "")
    outcome = None
    with ledger.act(play, key, part):
        if attempt.task == "hide":
            _hide_in_turn(play, command)
        else:
            outcome = roll(play, key, attempt).outcome
    if attempt.task == "brace" and outcome == "success" and attempt.needed is not None:
        spaces = brace.reached_by(play[key].book, attempt.needed)
        if spaces:
            inflict(play, key, Condition("round", brace.ROLLED, spaces), key)
    if _is_for_the_map(play, key, attempt.task):
        _keep_stride(play, key, attempt, outcome == "success")
    elif attempt.exertion is not None and not command.as_reaction:
        with ledger.act(play, key, "move"):
            exertion.exert(play, key, attempt.task or "", attempt.exertion)


def skilled_reaction(play: Play, key: str) -> None:
    """Spend a Reaction and become Round Impaired, in order to roll a skill."""
    ledger.require_able(play, key, "a Skilled Reaction", "reaction")
    ledger.take(play, key, "reaction")
    inflict(play, key, Condition("round", "impaired"), key)


def require_dying(patient: Character) -> None:
    """Refuse to stabilize someone who has no need of it."""
    health.require_alive(patient)
    if not derived.needs_stabilizing(patient):
        raise Refusal(misuses.not_dying(patient.name, patient.state.hp, patient.state.stabilized))


def stabilize(play: Play, command: commands.Stabilize) -> None:
    """A Dangerous Survival check, as the Focus. A Blunder deals the patient 1."""
    patient, healer = play[command.patient], play[command.actor]
    health.require_alive(patient)
    part: PartOfTurn = "focus" if play.in_fight(healer.key) else "nothing"
    ledger.require_able(play, healer.key, "Stabilizing", part)
    require_dying(patient)
    play.require_way(healer.key, patient.key, Needs("Stabilizing", 1, in_melee=True))
    check = checks.build(
        healer, "survival", play.for_check(healer.key, command.adjust).given({"stabilize": 1, "task": 1})
    )
    attempt = Attempt(check, tasks.stabilize_tn(patient), "dangerous", "stabilize")
    with ledger.act(play, healer.key, part):
        if roll(play, healer.key, attempt).outcome == "success":
            play.put(play[patient.key].with_state(stabilized=True))
        else:
            damage.deal_aside(play, patient.key, Total.of("Blunder", 1), "pure")
