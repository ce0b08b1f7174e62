"""The coded abilities that Ways teach."""

from praecli.core.errors import Refusal, hinted
from praecli.core.terms import Total
from praecli.core.values import replace
from praecli.engine import costs, damage
from praecli.engine.abilities import refusals as misuses
from praecli.engine.abilities.hooks import SpentMarks
from praecli.engine.attacks.aims import BlastAim, Declared, RolledAttack, StrikeAim
from praecli.engine.commands import Attack, Blast, Strike
from praecli.engine.play import Play
from praecli.engine.steps import Reach, inflict
from praecli.rules.attacks import blasts
from praecli.rules.character import abilities, derived, effects, resources
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character, Condition
from praecli.rules.tables.words import Own


def retaliation(target: Character) -> Total | None:
    """Spikey: an enemy who attacks takes the target's Punish damage, less 1."""
    if not effects.total(target, "retaliation").value:
        return None
    return Total.of(f"from Spikey {target.name}", derived.punish(target).value - 1)


def retaliate(play: Play, attacker: str, target: Character) -> None:
    """Deal that damage."""
    if not target.is_ally_of(play[attacker]) and (amount := retaliation(target)) is not None:
        damage.deal_aside(play, attacker, amount, "pure", by=target.key)


def burst_spikes(play: Play, attack: RolledAttack, attacker: Character) -> None:
    """Battle Stance: the first attack after leaving Spikey hurts everyone adjacent, on either side."""
    aim = attack.aim
    if not effects.total(attacker, "spikes", aim.check.situation).value:
        return
    in_reach = [aim.target] if isinstance(aim, StrikeAim) and aim.target and aim.weapon.ranges is None else []
    amount = derived.punish(attacker)
    play.say(hinted(f"Spikes: everyone next to you takes {amount.value} Pure damage.", "spikes burst"))
    for key in dict.fromkeys([*in_reach, *attack.declared.near]):
        if key != attacker.key:
            damage.deal_aside(play, key, Total.of("Spikes", amount.value), "pure", by=attacker.key)


def gain_alacrity(play: Play, key: str, initiative: int) -> None:
    """Quick Draw: 1 Alacrity as the fight begins, or 2 for an initiative above 10."""
    if effects.total(play[key], "alacrity").value:
        play.put(resources.gain(play[key], "alacrity", 2 if initiative > 10 else 1))


def quick_draw(play: Play, use: Use, reach: Reach) -> None:
    """A Reaction to being missed, for 1 Alacrity, with the right weapons in hand."""
    key, trigger = reach.actor, play.trigger
    if not effects.total(play[key], "alacrity").value:
        raise Refusal(
            "Quick Draw needs a large weapon or two weapons in hand, and no heavy armor. Equip them first."
        )
    if trigger is None or trigger.outcome is None or key not in trigger.outcome.spared:
        # With no tracker, the attack was rolled where prae cannot see it.
        if play.in_fight(key):
            play.forbid(
                f"{use.label} answers a miss on {play[key].name}, and the last blow was not that. Save it."
            )
    else:
        others = [other for other in trigger.outcome.spared if other != key]
        play.trigger = replace(trigger, outcome=replace(trigger.outcome, spared=others))
    play.put(resources.gain(play[key], "alacrity", 1))


def spend_qi(play: Play, attack: Attack, declared: Declared) -> Declared:
    """Qi Strike: a Strike with the Focus, whose pool is a die for each Qi spent."""
    if not isinstance(attack, Strike) or not attack.qi:
        return declared
    character = play[attack.attacker]
    costs.require_known(character, "qi strike")
    with play.overrulable():
        abilities.require_allowed(character, abilities.choose(character.book, "qi strike"))
    play.put(character.spend("qi", attack.qi, "That Qi Strike"))
    situation = {**declared.situation, "qi dice": attack.qi}
    return replace(declared, situation=situation, pool=Total.of("Qi", attack.qi), takes="focus")


def store_marks(use: Use, marks: int) -> SpentMarks:
    """Empowering Strikes: Marks store Power instead of dealing damage; all of them, unless some are named."""
    stored = min(marks, use.spent or marks)
    return SpentMarks(stored, Total().plus("stored as Power", -stored), power=stored)


def weave_element(play: Play, attack: Attack, declared: Declared) -> Declared:
    """Blade Weaving before a Strike: a basic element takes the place of the critical effect."""
    if not isinstance(attack, Strike) or attack.element is None:
        return declared
    character = play[attack.attacker]
    blasts.require_element(character.build, attack.element)
    if not effects.facts(character).get("blade weaving") or character.book.elements[attack.element].parents:
        raise Refusal(
            hinted(
                "Only Blade Weaving puts an element on a Strike, and only a basic one.", "element not woven"
            )
        )
    return replace(declared, element=attack.element)


def weave_after_blast(play: Play, use: Use, reach: Reach) -> None:
    """Blade Weaving after your own Blast: Critical Range on Strikes, for each 2 TN of its strings."""
    if play.trigger is None:
        raise Refusal(misuses.NothingToAnswer("That use of Blade Weaving"))
    attack = play.trigger.attack
    if attack is None or not isinstance(attack.aim, BlastAim) or play.trigger.attacker != reach.actor:
        raise Refusal("That use of Blade Weaving follows your own Blast. Cast one first.")
    if stacks := (attack.aim.tn.value - play[reach.actor].book.constants.blast_tn) // 2:
        inflict(play, reach.actor, Condition("short", Own("woven blade"), stacks), reach.actor)


def _conduits(play: Play, declared: Declared) -> list[str]:
    caster = play[declared.attacker]
    allies = (play[key] for key in declared.near if key != caster.key and play[key].is_ally_of(caster))
    return [ally.key for ally in allies if effects.total(ally, "conduit").value]


def lend_power(play: Play, attack: Attack, declared: Declared) -> Declared:
    """Conduit: an ally nearby covers the Power that a Blast's caster lacks."""
    if isinstance(attack, Blast):
        for key in _conduits(play, declared):
            caster = play[attack.attacker]
            lent = min(max(0, attack.power - caster.state.power), play[key].state.power)
            play.put(play[key].spend("power", lent))
            play.put(resources.gain(caster, "power", lent))
    return declared


def share_power(play: Play, declared: Declared) -> None:
    """Conduit: gain 1 Power when the Marks of an ally's Blast store some."""
    for key in _conduits(play, declared):
        play.put(resources.gain(play[key], "power", 1))


def shatter(use: Use, marks: int) -> SpentMarks:
    """A Scold's Marks deal damage instead of giving Momentum; all of them, unless some are named."""
    spent = min(marks, use.spent or marks)
    return SpentMarks(spent, Total().plus("Shatter", spent))
