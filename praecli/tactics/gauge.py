"""What an attack can be expected to deal, quickly enough to weigh dozens in a turn.

Each side's numbers come from the rules' own functions, and are kept apart so that each is worked out once.
"""

from functools import lru_cache
from typing import NamedTuple

from praecli.core.terms import OVERRIDE, Total
from praecli.engine import position
from praecli.rules.attacks import blasts, scolds, strikes, weapons
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import derived, effects, health
from praecli.rules.character.effects import NOTHING, Situation, whether
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import remembered
from praecli.rules.rolls import checks, odds
from praecli.rules.rolls.checks import MOST_DICE, Adjustments, Check
from praecli.rules.rolls.odds import SIDES, chance_of
from praecli.rules.tables.words import AttackSkill, DamageType

# More Marks than this are rare, and each is taken to add 1.
_MOST_MARKS = 4
# In HP: a critical effect that does something besides damage.
_CRITICAL_EFFECT = 1.0


class Arm(NamedTuple):
    """One way of attacking. `name` is a weapon's, or that of a monster's own attack."""

    skill: AttackSkill
    name: str | None
    spaces: int
    kind: DamageType
    is_melee: bool = False
    momentum: int = 0
    ammunition: str | None = None

    @property
    def situation(self) -> Situation:
        if self.skill != "strike":
            return {self.skill: 1}
        return {"strike": 1, "melee" if self.is_melee else "ranged": 1}


class Punch(NamedTuple):
    """The attacker's side of a roll."""

    skill: AttackSkill
    # Before it is held between 1 and 10.
    pool: int
    modifier: int
    critical_from: int
    pair_marks: int
    extra_marks: int
    # For a Strike, by its Marks. For a Scold: each hit, each miss, and once. For a Blast, with no strings.
    amounts: tuple[float, ...]
    # A Blast's, with no strings; and whether it can have more.
    tn: int | None = None
    hardens: bool = False


class Cover(NamedTuple):
    """The target's side of it."""

    guard: int
    dice: int
    soak: int


class Blow(NamedTuple):
    damage: float
    chance: float
    marks: float


def _check(attacker: Character, arm: Arm, more: Situation) -> Check:
    own = attacker.build.attacks.get(arm.name or "")
    situation = {**arm.situation, "attack": 1, "fighting": 1, "own turn": 1, "targets": 1, **more}
    if arm.skill == "strike" and arm.name:
        situation |= weapons.weapon(attacker.build, arm.name).situation
    pool = None if own is None or own.pool is None else Total.of(OVERRIDE, own.pool)
    modifier = None if own is None or own.mod is None else Total().plus(OVERRIDE, own.mod)
    return checks.build(attacker, arm.skill, Adjustments(situation), pool, modifier)


def _by_marks(attacker: Character, name: str, check: Check) -> tuple[float, ...]:
    weapon, amounts = weapons.weapon(attacker.build, name), []
    for marks in range(_MOST_MARKS + 1):
        criticals = strikes.triggered(attacker.book, weapon, marks)
        amount = strikes.damage(attacker, weapon, check.situation, marks, criticals, Total()).value
        amounts.append(amount + _CRITICAL_EFFECT * len([row for row in criticals if row.after]))
    return tuple(amounts)


def punch(attacker: Character, arm: Arm, more: Situation = NOTHING) -> Punch:
    check, book = _check(attacker, arm, more), attacker.book
    pool = sum(term.amount for term in check.pool.terms if term.ruling != checks.HELD)
    modifier, tn = check.modifier.value, None
    amounts: tuple[float, ...]
    if arm.skill == "strike":
        amounts = _by_marks(attacker, arm.name or weapons.UNARMED, check)
    elif arm.skill == "scold":
        modifier += effects.total(attacker, "scold aim", check.situation).value
        one, two, with_a_miss = (
            scolds.amount(attacker, check.situation, *dice).value for dice in ((1, 0), (2, 0), (1, 1))
        )
        amounts = (two - one, with_a_miss - one, 2 * one - two)
    else:
        amounts = (blasts.damage(attacker, check, Pattern(), arm.name).value,)
        tn = attacker.build.attacks[arm.name].tn if arm.name else book.constants.blast_tn
    marks = (check.critical_from, check.pair_marks, check.extra_marks.value)
    return Punch(arm.skill, pool, modifier, *marks, amounts, tn, arm.skill == "blast" and not arm.name)


def cover_in(target: Character, arm: Arm, given: Situation) -> Cover:
    defence = position.defence(target, {**arm.situation, **whether(area=arm.skill == "blast"), **given}, True)
    dice = effects.total(target, "incoming dice", defence).value if arm.skill == "strike" else 0
    return Cover(derived.guard(target, defence).value, dice, health.soak(target, arm.kind, defence))


def cover(target: Character, arm: Arm, flanked: bool = False, protected: bool = False) -> Cover:
    def work() -> Cover:
        return cover_in(target, arm, whether(flanked=flanked, protected=protected))

    return remembered(target, (cover, arm.skill, arm.is_melee, arm.kind, flanked, protected), work)


def dice_now(attacker: Character, arm: Arm) -> int:
    """Those that their conditions and gear add."""

    def work() -> int:
        return effects.total(attacker, "dice", {**arm.situation, "attack": 1}).value

    return remembered(attacker, (dice_now, arm.skill, arm.is_melee), work)


def _scolded(hit: Punch, pool: int, lowest: int, soaked: int) -> float:
    each, missed, once = hit.amounts
    return sum(
        float(chance) * max(0, each * hits + missed * (pool - hits) + once - soaked)
        for hits, chance in enumerate(scolds.spread(pool, lowest))
        if hits or missed
    )


@lru_cache(maxsize=8192)
def blow(hit: Punch, against: Cover, dice: int = 0) -> Blow:
    """`dice` are any more that the attacker has."""
    pool = max(1, min(MOST_DICE, hit.pool + against.dice + dice))
    lowest, damage, marks = max(1, min(SIDES, against.guard - hit.modifier)), 0.0, 0.0
    for (highest, rolled), ways in odds.outcomes(pool, hit.critical_from, hit.pair_marks).items():
        scored, share = max(0, rolled + hit.extra_marks), ways / SIDES**pool
        marks += share * scored
        if hit.skill == "strike" and highest >= lowest:
            amount = hit.amounts[min(scored, _MOST_MARKS)] + max(0, scored - _MOST_MARKS)
            damage += share * max(0, amount - against.soak)
    if hit.skill == "strike":
        return Blow(damage, chance_of(pool, lowest), marks)
    if hit.skill == "scold":
        return Blow(_scolded(hit, pool, lowest, against.soak), chance_of(pool, lowest), marks)
    if hit.tn is None:
        return Blow(max(0, hit.amounts[0] - against.soak), 1, 0)
    least = hit.tn - hit.modifier
    hardenings = range(max(1, SIDES + 1 - least) if hit.hardens else 1)
    chances = {hard: chance_of(pool, least + hard) for hard in hardenings}
    return max(
        Blow(chance * max(0, hit.amounts[0] + hard - against.soak), chance, marks)
        for hard, chance in chances.items()
    )
