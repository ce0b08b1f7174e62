"""What Strikes, Scolds and Blasts share after the dice: the damage, and the aftermath."""

from collections.abc import Mapping, Sequence

from praecli.core.terms import Total
from praecli.engine import costs, damage, steps
from praecli.engine.abilities import registry
from praecli.engine.abilities.hooks import SpentMarks
from praecli.engine.attacks.aims import Declared
from praecli.engine.play import Play
from praecli.engine.steps import Reach
from praecli.rules.character import conditions, effects
from praecli.rules.character.effects import Situation, whether
from praecli.rules.character.model import Character
from praecli.rules.character.sources import Source, profile
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Check, Roll
from praecli.rules.tables.words import DamageType


def spend_attack(play: Play, key: str, check: Check) -> None:
    """Use up the attacker's Action, their hiding, and whatever lasts for one attack."""
    for hook in registry.ON_ROLL:
        hook(play, key, check.situation)
    attacker = checks.after_rolling(play[key], check)
    # What adds damage for each Mark is spent whether or not any fall.
    attacker = effects.use_up(attacker, {**check.situation, "marks": 1}, "damage")
    play.put(conditions.end(attacker, lambda held: held.name == "hidden"))
    costs.take_part_of_turn(play, key, "action")


def spend_marks(play: Play, declared: Declared, marks: int) -> SpentMarks:
    """After a hit, give its Marks to the first ability declared with it that has a use for them."""
    for use in declared.uses:
        if hook := registry.coded(use).spend_marks:
            return hook(play, use, declared.attacker, marks)
    return SpentMarks()


def hit(
    play: Play, declared: Declared, key: str, amount: Total, kind: DamageType, defence: Situation, roll: Roll
) -> Total:
    """Bring the attack down on one target, and give what it dealt. With no damage, it missed them."""
    target = play[key]
    if declared.skill != "blast":
        play.put(effects.use_up(target, defence, "incoming dice", "incoming critical range", "guard"))
    if amount.value > 0:
        for more_damage in registry.ON_HIT:
            amount += more_damage(target, roll.dice)
    dealt = damage.deal(play, key, amount, kind, defence)
    for hook in registry.ON_ATTACKED:
        hook(play, declared.attacker, target)
    return dealt


def aftermath(
    play: Play,
    declared: Declared,
    attacker: Character,
    situation: Situation,
    targets: Sequence[str],
    hits: Mapping[str, int],
    dealt: Mapping[str, Total],
    criticals: Sequence[Source] = (),
) -> None:
    """Do the steps that follow: of critical effects, of declared abilities, and of all the attacker had."""
    following = [(source.label, source.row.after) for source in criticals]
    following += [(use.label, use.tier.after) for use in declared.uses]
    following += [
        (source.label, source.row.after) for source in profile(attacker).sources if source.row.after
    ]
    if not following:
        return
    damaged = [key for key, total in dealt.items() if total.value > 0]
    situation = {**situation, **whether(targeted=bool(targets))}
    reach = Reach(attacker.key, situation, targets, declared.allies, hits, damaged)
    for label, after in following:
        steps.carry_out(play, label, after, reach)
