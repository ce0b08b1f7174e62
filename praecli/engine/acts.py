"""What a combatant does besides attacking and using abilities, and what the GM does to them."""

from typing import assert_never

from praecli.core.errors import Refusal, Usage
from praecli.core.terms import Total
from praecli.engine import commands, costs, damage, events, refusals
from praecli.engine.play import Play
from praecli.engine.steps import inflict
from praecli.rules.character import abilities, conditions, derived, effects, health, resources
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Condition
from praecli.rules.rolls import attempts, checks
from praecli.rules.rolls.attempts import Attempt, CheckOutcome
from praecli.rules.tables.words import DamageType, PartOfTurn

_THREATENING_NOBODY = ("prone", "blind", "dizzy", "gagged")


def perform(play: Play, command: commands.Act) -> None:
    """Carry out one of the simple commands."""
    match command:
        case commands.DealDamage():
            for victim in command.victims:
                _hurt(play, victim, Total.of("damage", command.amount), command.damage_type, command.area)
        case commands.Punish():
            _punish(play, command)
        case commands.Heal():
            for key in command.keys:
                damage.heal(play, key, command.amount)
        case commands.Stabilize():
            _stabilize(play, command)
        case commands.AddCondition():
            whose_turn = play.fight.turn if play.fight else None
            for key in command.keys:
                inflict(play, key, command.condition, command.creator or whose_turn)
        case commands.Cleanse():
            _cleanse(play, command)
        case commands.Defend():
            abilities.require_able(play[command.actor], "Defend", {"action"})
            costs.take_part_of_turn(play, command.actor, "action")
            inflict(play, command.actor, Condition("round", "covered"), command.actor)
        case commands.Convert():
            _convert(play, command)
        case commands.Hide():
            hide(play, command.actor, command.attempt)
        case _:
            assert_never(command)


def _hurt(play: Play, victim: str, amount: Total, damage_type: DamageType, area: bool) -> None:
    given = {**play.position.of_target(victim), **whether(area=area)}
    damage.deal(play, victim, amount, damage_type, play.defence(play[victim], given))


def _punish(play: Play, command: commands.Punish) -> None:
    punisher = play[command.actor]
    abilities.require_able(punisher, "Punish", {"reaction"})
    for name in _THREATENING_NOBODY:
        if effects.facts(punisher).get(name):
            raise Refusal(refusals.ThreatensNobody(punisher.name, name))
    if command.target == command.actor:
        raise Usage(refusals.PunishingSelf(punisher.name))
    costs.take_part_of_turn(play, command.actor, "reaction")
    amount = derived.punish(punisher)
    if not amount.value:
        play.tell(events.NothingToPunishWith(punisher.name))
    _hurt(play, command.target, amount + effects.total(play[command.target], "punish taken"), "pure", False)


def _roll_check(play: Play, key: str, attempt: Attempt) -> CheckOutcome | None:
    character = play[key]
    attempted = attempts.roll(attempt, play.dice)
    play.tell(events.CheckMade(character, attempted))
    play.put(checks.after_rolling(character, attempt.check))
    return attempted.outcome


def hide(play: Play, key: str, attempt: Attempt) -> None:
    """Roll to hide. Success is Round Hidden and failure Round Breached; with no TN it is only a roll."""
    outcome = _roll_check(play, key, attempt)
    if outcome is not None:
        inflict(play, key, Condition("round", "hidden" if outcome == "success" else "breached"), key)


def _stabilize(play: Play, command: commands.Stabilize) -> None:
    patient, healer = play[command.patient], play[command.actor]
    health.require_alive(patient)
    health.require_alive(healer)
    if patient.state.hp > 0 or patient.state.stabilized:
        raise Refusal(refusals.NotDying(patient.name, patient.state.hp, patient.state.stabilized))
    check = checks.build(healer, "survival", command.adjust.given({"stabilize": 1, "task": 1}))
    attempt = Attempt(check, health.stabilize_tn(patient), "dangerous", "stabilize")
    if _roll_check(play, healer.key, attempt) == "success":
        play.put(play[patient.key].with_state(stabilized=True))
    else:
        damage.deal(play, patient.key, Total.of("Blunder", 1), "pure")


def _cleanse(play: Play, command: commands.Cleanse) -> None:
    character = play[command.actor]
    part: PartOfTurn = "focus" if command.focus else "action"
    abilities.require_able(character, "Cleanse", {part})
    if command.focus:
        character = character.spend("recovery", 1, "Cleansing with a Focus")
    play.put(conditions.cleanse(character, command.condition))
    costs.take_part_of_turn(play, command.actor, part)


def _convert(play: Play, command: commands.Convert) -> None:
    character = play[command.actor]
    gained = derived.conversion(character).value * command.mana
    play.put(resources.gain(character.spend("mana", command.mana, "Converting"), "momentum", gained))
    if not play.in_fight(command.actor):
        play.tell(events.MomentumOutsideFight())
