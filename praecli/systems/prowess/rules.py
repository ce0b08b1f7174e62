"""Checks, Prowess and wounds. Each rule gives the sheet afterwards, and its result."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.core.dice import Dice, sums
from praecli.core.errors import Refusal
from praecli.core.names import match, title
from praecli.core.numbers import clamp
from praecli.core.terms import Total
from praecli.core.values import Sparse, Value, replace
from praecli.systems.games import Goal, Opposable
from praecli.systems.prowess.character import (
    ALIASES,
    ATTRIBUTES,
    RESISTANCES,
    SKILLS,
    WOUND_SLOTS,
    ProwessSheet,
    bonus,
    with_prowess,
)

# The attribute that each uses unless another is named.
DEEDS = {"attack": "strength", "spell": "mind", "maneuver": "strength"}
_DICE = 3


class Check(Value):
    what: str
    attribute: str | None
    advantage: int
    disadvantage: int
    prowess: int
    modifier: int
    goal: Goal
    preview: bool


class Rolled(Opposable, kw_only=True):
    skill: str
    modifier: Total
    dc: int | None
    pool: Total
    chance: Fraction | None = None
    dice: Sparse[Sequence[int]] = None


class Recovered(Value):
    dice: Sequence[int]
    regained: int
    prowess: int


class Wounded(Value):
    wounds: int
    dying: bool


def _require_prowess(sheet: ProwessSheet, what: str, attribute: str, wanted: int) -> None:
    held, score = sheet["state"]["prowess"], max(0, sheet["attributes"].get(attribute, 0))
    if wanted and what not in (*RESISTANCES, *DEEDS):
        raise Refusal(
            "Prowess goes on attacks, spells, maneuvers and resistances, not on skill checks. Leave it out."
        )
    if wanted > min(held, score):
        raise Refusal(
            f"{sheet['name']} has {held} Prowess and {title(attribute)} {score}, "
            f"so can add {min(held, score)} at most, not {wanted}. Add fewer."
        )


def _chance(dice: int, needed: int) -> Fraction:
    return Fraction(sum(ways for total, ways in sums(dice, 6).items() if total >= needed), 6**dice)


def roll(sheet: ProwessSheet, dice: Dice, check: Check) -> tuple[ProwessSheet, Rolled]:
    rolls = SKILLS | RESISTANCES | DEEDS | {name: name for name in ATTRIBUTES}
    what = match(check.what, rolls, "skill, resistance or attack", ALIASES)
    attribute = match(check.attribute, ATTRIBUTES, "attribute", ALIASES) if check.attribute else rolls[what]
    _require_prowess(sheet, what, attribute, check.prowess)
    pool = (
        Total.of("base", _DICE).plus("Advantage", check.advantage).plus("Disadvantage", -check.disadvantage)
    )
    modifier, goal = bonus(sheet, attribute, what).plus("modifier", check.modifier), check.goal
    unrolled = Rolled(skill=what, modifier=modifier, dc=goal.dc, against=goal.against, pool=pool.at_least(0))
    if pool.value <= 0:
        return sheet, replace(unrolled, chance=Fraction(0), dice=[], outcome="failure")
    pool = pool.plus("Prowess", check.prowess)
    chance = None if goal.needed is None else _chance(pool.value, goal.needed - modifier.value)
    odds = replace(unrolled, pool=pool, chance=chance)
    if check.preview:
        return sheet, odds
    faces = dice.roll(pool.value, 6)
    result = Total.of(f"on {pool.value}d6", sum(faces)) + modifier
    rolled = replace(odds, dice=faces, result=result, outcome=goal.outcome(result.value))
    return with_prowess(sheet, sheet["state"]["prowess"] - check.prowess), rolled


def recover(sheet: ProwessSheet, dice: Dice, everything: bool) -> tuple[ProwessSheet, Recovered]:
    held, most = sheet["state"]["prowess"], sheet["max_prowess"]
    if everything or held == most:
        return with_prowess(sheet, most), Recovered([], most - held, most)
    faces = dice.roll(most, 6)
    successes = [face for face in faces if face >= sheet["recovery_score"]]
    now = min(most, held + len(successes) + sheet["bonus_score"])
    return with_prowess(sheet, now), Recovered(faces, now - held, now)


def wound(sheet: ProwessSheet, wounds: int) -> tuple[ProwessSheet, Wounded]:
    now = clamp(sheet["state"]["wounds"] + wounds, 0, WOUND_SLOTS)
    return {**sheet, "state": {**sheet["state"], "wounds": now}}, Wounded(now, dying=now == WOUND_SLOTS)
