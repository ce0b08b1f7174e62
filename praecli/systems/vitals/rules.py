"""Checks, damage and rests. Each rule gives the sheet afterwards, and its result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product

from praecli.core.dice import Dice, sums
from praecli.core.errors import Refusal
from praecli.core.names import match, title
from praecli.core.terms import Total
from praecli.core.values import Flat, Sparse, Value, replace
from praecli.systems.games import Goal, Opposable, Side, Spread, chance_to_beat, chance_to_meet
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
    # What a natural 1 or 10 hurts.
    vital: Sparse[Vital] = None
    # What has come of a vital that a natural, theirs or an opponent's, took to 0.
    collapses: Sequence[str] = ()


class Damaged(Value):
    left: Flat[Mapping[Vital, int]]
    collapse: str | None


class Rested(Value):
    rest: str
    after_conflict: bool
    vitals: Flat[Mapping[Vital, int]]


def _traits(sheet: VitalsSheet, texts: Sequence[str]) -> Total:
    """A name that stands under several kinds, as a knowledge and a skill may, counts for each."""
    known = dict.fromkeys(name for kind in TRAITS for name in sheet[kind])
    names = dict.fromkeys(match(text, known, f"trait of {sheet['name']} called") for text in texts)
    total, used = Total(), set()
    for name, kind in product(names, TRAITS):
        if name not in sheet[kind]:
            continue
        if kind in used and kind != "disadvantages":
            raise Refusal(
                f"A check takes one each of advantages, knowledges and skills, and that is two {kind}. "
                "Leave one out."
            )
        used.add(kind)
        rating = sheet[kind][name]
        total = total.plus(title(name), -abs(rating) if kind == "disadvantages" else rating)
    return total


def _spread(check: Check, modifier: Total) -> Spread:
    """Of the kept d10, the edge dice and the modifier together."""
    spread, edge_totals = Counter[int](), sums(check.edges, 6)
    for face in range(1, 11):
        ways_to_keep = 2 * face - 1 if check.superiority else 1
        for total, ways in edge_totals.items():
            spread[face + total + modifier.value] += ways_to_keep * ways
    return spread


def _hurt(side: Side[VitalsSheet, Rolled], vital: Vital) -> Side[VitalsSheet, Rolled]:
    """By the 1 damage of a natural."""
    sheet, damaged = damage(side.sheet, vital, 1)
    if damaged.collapse and side.sheet["state"][vital] > 0:
        return Side(sheet, replace(side.roll, collapses=[*side.roll.collapses, damaged.collapse]))
    return Side(sheet, side.roll)


def _rolled(sheet: VitalsSheet, dice: Dice, check: Check) -> Side[VitalsSheet, Rolled]:
    stat, goal = match(check.stat, stats(sheet), "stat"), check.goal
    modifier = Total.of(title(stat), stats(sheet)[stat]) + _traits(sheet, check.traits)
    modifier = modifier.plus("modifier", check.modifier)
    odds = None if goal.needed is None else chance_to_meet(_spread(check, modifier), goal.needed)
    unrolled = Rolled(skill=stat, modifier=modifier, dc=goal.dc, against=goal.against, chance=odds)
    if check.preview:
        return Side(sheet, unrolled)
    tens, sixes = dice.roll(2 if check.superiority else 1), dice.roll(check.edges, 6)
    natural = max(tens)
    result = (Total.of("on the d10", natural) + modifier).plus("edge", sum(sixes))
    vital = next(vital for vital, group in VITALS.items() if stat in (group, *GROUPS[group]))
    outcome = goal.outcome(result.value)
    rolled = replace(
        unrolled, dice=tens + sixes, natural=natural, result=result, outcome=outcome, vital=vital
    )
    return _hurt(Side(sheet, rolled), vital) if natural == 1 else Side(sheet, rolled)


def roll(sheet: VitalsSheet, dice: Dice, check: Check) -> tuple[VitalsSheet, Rolled]:
    side = _rolled(sheet, dice, check)
    return side.sheet, side.roll


def _opposed_by(side: Side[VitalsSheet, Rolled], other: Rolled) -> Side[VitalsSheet, Rolled]:
    """The other's natural 10 does its damage whoever wins."""
    judged = Side(side.sheet, side.roll.judged(other))
    return _hurt(judged, other.vital) if other.natural == 10 and other.vital else judged


def contest(
    sheet: VitalsSheet, their_sheet: VitalsSheet, dice: Dice, check: Check, their_check: Check
) -> tuple[Side[VitalsSheet, Rolled], Side[VitalsSheet, Rolled]]:
    own, other = _rolled(sheet, dice, check), _rolled(their_sheet, dice, their_check)
    if check.preview:
        odds = chance_to_beat(_spread(check, own.roll.modifier), _spread(their_check, other.roll.modifier))
        return Side(sheet, replace(own.roll, chance=odds)), other
    return _opposed_by(own, other.roll), _opposed_by(other, own.roll)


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
