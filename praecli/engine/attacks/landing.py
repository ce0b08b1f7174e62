"""What Strikes, Scolds and Blasts share after the dice: the damage, and the aftermath."""

from collections.abc import Iterator, Mapping, Sequence

from praecli.core.terms import Total
from praecli.engine import damage, steps
from praecli.engine.abilities import registry
from praecli.engine.abilities.hooks import UNSPENT, SpentMarks
from praecli.engine.attacks.aims import Declared
from praecli.engine.play import Play
from praecli.engine.steps import Reach
from praecli.rules.character import conditions, effects, health
from praecli.rules.character.effects import Situation, whether
from praecli.rules.character.model import Character, Condition
from praecli.rules.character.profiles import profile
from praecli.rules.character.sources import Source
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Check, Roll
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.words import DamageType


def spend_attack(play: Play, key: str, check: Check) -> None:
    """Use up the attacker's hiding, the Short conditions that changed the roll, and what lasts one attack."""
    attacker = checks.after_rolling(play[key], check)

    def _ends(held: Condition) -> bool:
        return held.is_named("hidden") or conditions.row(attacker.book, held.name).one_attack

    play.put(conditions.end(attacker, _ends))


def spend_damage(play: Play, key: str, situation: Situation) -> None:
    """Use up the Short conditions that changed an attack's damage. One that dealt none has not used them."""
    play.put(effects.use_up(play[key], situation, "damage"))


def spend_defence(play: Play, target: Character, defence: Situation) -> None:
    """Use up the Short conditions that changed a roll against someone's Guard."""
    play.put(effects.use_up(target, defence, "incoming dice", "incoming critical range", "guard"))


def spend_marks(declared: Declared, marks: int) -> SpentMarks:
    """What a hit's Marks come to, under the first ability declared with it that has a use for them."""
    for use in declared.uses:
        if hook := registry.coded(use).spend_marks:
            return hook(use, marks)
    return UNSPENT


def _with_more(target: Character, amount: Total, dice: Sequence[int]) -> Total:
    if amount.value > 0:
        for more_damage in registry.ON_HIT:
            amount += more_damage(target, dice)
    return amount


def watched_faces(play: Play, key: str | None) -> frozenset[int]:
    """The faces that would make an attack deal this target more, which a preview must tell apart."""
    if key is None:
        return frozenset()
    one = Total.of("damage", 1)
    return frozenset(face for face in range(1, SIDES + 1) if _with_more(play[key], one, [face]) != one)


def would_deal(
    target: Character, amount: Total, kind: DamageType, defence: Situation, dice: Sequence[int]
) -> int:
    """What `hit` would deal, with dice that show these faces."""
    return health.through(target, _with_more(target, amount, dice), kind, defence).value


def rolls_by_face(check: Check, watched: frozenset[int]) -> Iterator[tuple[int, int, Sequence[int], int]]:
    """Each (highest die, Marks, watched faces shown, number of rolls)."""
    if watched:
        # Those with no watched face are counted as showing one, then taken away and counted as they are.
        for highest, marks, ways in check.outcomes(watched):
            yield highest, marks, list(watched), -ways
            yield highest, marks, [], ways
    for highest, marks, ways in check.outcomes():
        yield highest, marks, list(watched), ways


def hit(
    play: Play, declared: Declared, key: str, amount: Total, kind: DamageType, defence: Situation, roll: Roll
) -> Total:
    """Bring the attack down on one target, and give what it dealt. With no damage, it missed them."""
    target, standing = play[key], not play.is_out(key)
    if declared.skill != "blast":
        spend_defence(play, target, defence)
    if target.build.traits and target.is_fighting:
        play.stir(key, "attacked", declared.attacker)
    dealt = damage.deal(play, key, _with_more(target, amount, roll.dice), kind, defence, declared.attacker)
    for hook in registry.ON_ATTACKED if standing else ():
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
    given: Mapping[str, int] = {},
) -> None:
    """Do the steps that follow: of critical effects, of declared abilities, and of all the attacker had."""
    following = [(source.label, source.row.after) for source in criticals]
    following += [(use.label, use.tier.after) for use in declared.uses]
    following += [(source.label, source.row.after) for source in profile(attacker).following]
    if not play.board:
        # With no map to make it on, the table is told of a monster's Push.
        following += [(use.label, [step for step in use.tier.moves if step.at_once]) for use in declared.uses]
    else:
        rows = [*criticals, *profile(attacker).moving]
        following += [(source.label, source.row.moves) for source in rows]
        following += [(use.label, use.tier.moves) for use in declared.uses]
    following = [(label, after) for label, after in following if after]
    if not following:
        return
    damaged = [key for key, total in dealt.items() if total.value > 0]
    situation = {**situation, **whether(targeted=bool(targets))}
    reach = Reach(
        attacker.key, situation, targets, declared.allies, hits, damaged, around=declared.around, given=given
    )
    for label, after in following:
        steps.carry_out(play, label, after, reach)
