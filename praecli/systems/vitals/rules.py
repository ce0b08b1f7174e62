"""Checks, damage and rests. Each rule gives the sheet afterwards, and its result."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from praecli.core.dice import Dice, sums
from praecli.core.errors import Refusal
from praecli.core.names import match, title
from praecli.core.terms import Total
from praecli.core.values import Flat, Sparse, Value, replace
from praecli.systems.games import Goal, Opposable
from praecli.systems.vitals.character import GROUPS, TRAITS, VITALS, Vital, VitalsSheet, most, stats

_AT_ZERO = {
    "health": "unconscious",
    "focus": "unable to think straight",
    "confidence": "ready to agree to anything",
}


class Check(Value):
    stat: str
    traits: Sequence[str]
    edges: int
    superiority: bool
    modifier: int
    goal: Goal
    preview: bool


class Rolled(Opposable, kw_only=True):
    skill: str
    modifier: Total
    dc: int | None
    chance: Fraction | None
    dice: Sparse[Sequence[int]] = None
    natural: Sparse[int] = None
    vital: Sparse[Vital] = None


class Damaged(Value):
    left: Flat[Mapping[Vital, int]]
    collapse: str | None


class Rested(Value):
    rest: str
    after_conflict: bool
    vitals: Flat[Mapping[Vital, int]]


def _traits(sheet: VitalsSheet, texts: Sequence[str]) -> Total:
    kinds = {name: kind for kind in TRAITS for name in sheet[kind]}
    total, used = Total(), set()
    for name in dict.fromkeys(match(text, kinds, f"trait of {sheet['name']} called") for text in texts):
        kind = kinds[name]
        if kind in used and kind != "disadvantages":
            raise Refusal(
                f"A check takes one each of advantages, knowledges and skills, and that is two {kind}. "
                "Leave one out."
            )
        used.add(kind)
        rating = sheet[kind][name]
        total = total.plus(title(name), -abs(rating) if kind == "disadvantages" else rating)
    return total


def chance(needed: int, edges: int, superiority: bool) -> Fraction:
    """That the kept d10 and the edge dice come to `needed` or more."""
    naturals = {face: 2 * face - 1 if superiority else 1 for face in range(1, 11)}
    edge_totals, ways = sums(edges, 6), 0
    for face, face_ways in naturals.items():
        ways += face_ways * sum(count for total, count in edge_totals.items() if face + total >= needed)
    return Fraction(ways, sum(naturals.values()) * 6**edges)


def roll(sheet: VitalsSheet, dice: Dice, check: Check) -> tuple[VitalsSheet, Rolled]:
    stat, goal = match(check.stat, stats(sheet), "stat"), check.goal
    modifier = Total.of(title(stat), stats(sheet)[stat]) + _traits(sheet, check.traits)
    modifier = modifier.plus("modifier", check.modifier)
    odds = (
        None if goal.needed is None else chance(goal.needed - modifier.value, check.edges, check.superiority)
    )
    unrolled = Rolled(skill=stat, modifier=modifier, dc=goal.dc, against=goal.against, chance=odds)
    if check.preview:
        return sheet, unrolled
    tens, sixes = dice.roll(2 if check.superiority else 1), dice.roll(check.edges, 6)
    natural = max(tens)
    result = (Total.of("on the d10", natural) + modifier).plus("edge", sum(sixes))
    vital = next(vital for vital, group in VITALS.items() if stat in (group, *GROUPS[group]))
    if natural == 1:
        sheet, _ = damage(sheet, vital, 1)
    outcome = goal.outcome(result.value)
    return sheet, replace(
        unrolled, dice=tens + sixes, natural=natural, result=result, outcome=outcome, vital=vital
    )


def damage(sheet: VitalsSheet, text: str, amount: int) -> tuple[VitalsSheet, Damaged]:
    """The first damage since a rest opens a conflict, and a short rest cannot heal past where it began."""
    vital, state = match(text, VITALS, "vital"), sheet["state"].copy()
    state["before_conflict"] = {vital: state[vital], **state["before_conflict"]}
    state[vital] = left = max(0, state[vital] - amount)
    return {**sheet, "state": state}, Damaged({vital: left}, None if left else _AT_ZERO[vital])


def rest(sheet: VitalsSheet, text: str) -> tuple[VitalsSheet, Rested]:
    kind, state = match(text, ("short", "long", "complete"), "kind of rest"), sheet["state"].copy()
    before_conflict, state["before_conflict"] = state["before_conflict"], {}
    for vital in VITALS:
        top, held = most(sheet, vital).value, state[vital]
        hurt_in_conflict = before_conflict.get(vital, held) > held
        regained = {"short": 1 if hurt_in_conflict else 0, "long": top // 2, "complete": top}
        state[vital] = min(top, held + regained[kind])
    return {**sheet, "state": state}, Rested(
        kind, bool(before_conflict), {vital: state[vital] for vital in VITALS}
    )
