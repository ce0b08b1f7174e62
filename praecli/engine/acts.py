"""What a combatant does besides attacking and using abilities, and what the GM does to them."""

from typing import assert_never

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import (
    checks,
    commands,
    damage,
    events,
    exertion,
    grudges,
    hands,
    ledger,
    position,
    targeting,
)
from praecli.engine.abilities import ways
from praecli.engine.attacks import landing
from praecli.engine.play import Play
from praecli.engine.steps import inflict
from praecli.rules.character import conditions, derived, effects, health, resources
from praecli.rules.character.effects import Situation, whether
from praecli.rules.character.model import Character, Condition
from praecli.rules.tables.words import DamageType, PartOfTurn


def perform(play: Play, command: commands.Act) -> None:
    """Carry out one of the simple commands."""
    match command:
        case commands.DealDamage():
            for victim in command.victims:
                amount = Total.of("damage", command.amount)
                _hurt(play, victim, amount, command.damage_type, whether(area=command.area))
        case commands.Incoming():
            _meet(play, command)
        case commands.TakeInHand():
            hands.take_up(play, command.actor, command.item)
        case commands.Punish():
            punish(play, command)
        case commands.Heal():
            for key in command.keys:
                damage.heal(play, key, command.amount)
        case commands.SetHp():
            play.watch_health(play[command.key])
            play.put(health.set_hp(play[command.key], command.hp))
        case commands.AddCondition():
            whose_turn = play.fight.acting if play.fight else None
            for key in command.keys:
                inflict(play, key, command.condition, command.creator or whose_turn, command.rounds)
        case commands.Cleanse():
            _cleanse(play, command)
        case commands.Defend():
            ledger.require_able(play, command.actor, "Defend", "action")
            with ledger.act(play, command.actor, "action"):
                inflict(play, command.actor, Condition("round", "covered"), command.actor)
        case commands.Move():
            ledger.require_able(play, command.actor, "Moving", "move")
            with ledger.act(play, command.actor, "move"):
                if command.gait:
                    exertion.require_able(play, command.actor, command.gait)
                    exertion.exert(play, command.actor, command.gait)
        case commands.StandUp():
            _stand_up(play, command.actor)
        case commands.Convert():
            _convert(play, command)
        case commands.MakeCheck():
            checks.make(play, command)
        case commands.SkilledReaction():
            checks.skilled_reaction(play, command.actor)
        case commands.Stabilize():
            checks.stabilize(play, command)
        case commands.BeStabilized():
            checks.require_dying(play[command.patient])
            play.put(play[command.patient].with_state(stabilized=True))
        case _:
            assert_never(command)


def _hurt(
    play: Play, victim: str, amount: Total, damage_type: DamageType, given: Situation, by: str | None = None
) -> Total:
    situation = play.defence(play[victim], {**play.position.of_target(victim), **given})
    return damage.deal(play, victim, amount, damage_type, situation, by)


def _meet(play: Play, command: commands.Incoming) -> None:
    """The attacker has no sheet, so what befalls them is only told."""
    victim = play[command.victim]
    defence = play.defence(victim, {**play.position.of_target(victim.key), command.skill: 1})
    guard = derived.guard(victim, defence)
    hit = command.result >= guard.value
    play.tell(events.AttackMet(guard, effects.total(victim, "incoming dice", defence), hit))
    if command.amount is None:
        return
    landing.spend_defence(play, victim, defence)
    if (spikes := ways.retaliation(victim)) and spikes.value > 0:
        play.say(f"The attacker takes {spikes.value} Pure damage {spikes.terms[0].source}.")
    play.stir(victim.key, "attacked")
    if hit:
        damage.deal(play, victim.key, Total.of("damage", command.amount), command.damage_type, defence)
    elif play.trigger and play.trigger.attack is None:
        # An earlier blow is no longer the one to answer.
        play.trigger = None


def _require_provoked(play: Play, punisher: Character, target: Character) -> None:
    """Someone next to them who has not moved yet is taken to be about to."""

    fight = play.running_fight()
    if (punisher.key, target.key) in fight.provoked:
        return
    kind = dict(fight.moved).get(target.key)
    if kind in ("step", "slide", "push", "pull"):
        play.forbid(f"{target.name} moved by a {title(kind)}, which nobody can Punish.")
    elif kind or target.key not in play.position.within(punisher.key, 1):
        play.forbid(
            f"{target.name} is not next to {punisher.name}, and has not left their threat this turn. "
            "Save the Reaction."
        )


def _stand_up(play: Play, key: str) -> None:
    if not conditions.has(play[key], "prone"):
        raise Refusal(f"{play[key].name} is not Prone, and has no need to stand. Save the Move.")
    ledger.require_able(play, key, "Standing up", "move")
    with ledger.act(play, key, "move"):
        play.put(conditions.end(play[key], lambda held: held.is_named("prone")))


def punish(play: Play, command: commands.Punish) -> Total:
    """Spend the Reaction, and give what it dealt."""
    punisher = play[command.actor]
    ledger.require_able(play, punisher.key, "Punish", "reaction")
    ledger.require_threatening(play, punisher.key)
    if command.target == punisher.key:
        raise Usage(hinted(f"{punisher.name} cannot Punish themselves.", "punishing self"))
    ledger.take(play, punisher.key, "reaction")
    if command.target is None:
        return Total()
    target = play[command.target]
    targeting.require_alive(play, [target.key])
    targeting.require_in_sight(play, punisher, target)
    on_map = play.position.knows(punisher.key, target.key)
    if on_map:
        _require_provoked(play, punisher, target)
    if play.fight and play.in_fight(punisher.key):
        if (punisher.key, target.key) in play.fight.punished:
            play.forbid(
                f"{punisher.name} has Punished {target.name} this turn, and once is the limit. "
                "Wait for the next turn."
            )
        play.fight = replace(play.fight, punished=(*play.fight.punished, (punisher.key, target.key)))
    amount = derived.punish(punisher)
    if not amount.value:
        play.say(hinted(f"{punisher.name} has no Body to Punish with.", "nothing to punish with"))
    # Whoever Punishes is adjacent, so their auras count.
    beside = position.auras(target, [] if on_map else [punisher])
    dealt = _hurt(
        play, target.key, amount + effects.total(target, "punish taken"), "pure", beside, punisher.key
    )
    grudges.after_damage(play, punisher.key, target.key)
    return dealt


def _cleanse(play: Play, command: commands.Cleanse) -> None:
    key = command.actor
    part: PartOfTurn = "focus" if command.focus else "action"
    ledger.require_able(play, key, "Cleanse", part)
    if command.focus:
        play.put(play[key].spend("recovery", 1, "Cleansing with a Focus"))
    with ledger.act(play, key, part):
        play.put(conditions.cleanse(play[key], command.condition))


def _convert(play: Play, command: commands.Convert) -> None:
    character = play[command.actor]
    health.require_alive(character)
    gained = derived.conversion(character).value * command.mana
    play.put(resources.gain(character.spend("mana", command.mana, "Converting"), "momentum", gained))
    if not play.in_fight(command.actor):
        play.say(hinted("Momentum lasts until the fight ends.", "momentum outside fight"))
