"""Checks, damage and rests. Each rule gives the sheet afterwards, and a report."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from praecli.core.dice import Dice, sums
from praecli.core.errors import Refusal
from praecli.core.names import match, title
from praecli.core.shapes import Doc
from praecli.core.terms import Report, Total
from praecli.systems.goals import Goal
from praecli.systems.vitals.character import GROUPS, TRAITS, VITALS, most, stats

_AT_ZERO = {
    "health": "unconscious",
    "focus": "unable to think straight",
    "confidence": "ready to agree to anything",
}


class Check(NamedTuple):
    stat: str
    traits: Sequence[str] = ()
    edges: int = 0
    superiority: bool = False
    modifier: int = 0
    goal: Goal = Goal()
    preview: bool = False


def _traits(doc: Doc, texts: Sequence[str]) -> Total:
    kinds = {name: kind for kind in TRAITS for name in doc[kind]}
    total, used = Total(), set()
    for name in dict.fromkeys(match(text, kinds, f"trait of {doc['name']} called") for text in texts):
        kind = kinds[name]
        if kind in used and kind != "disadvantages":
            raise Refusal(
                f"A check takes one each of advantages, knowledges and skills, and that is two {kind}. "
                f"Leave one out."
            )
        used.add(kind)
        total = total.plus(title(name), -abs(doc[kind][name]) if kind == "disadvantages" else doc[kind][name])
    return total


def chance(needed: int, edges: int, superiority: bool) -> Fraction:
    """That the kept d10 and the edge dice come to `needed` or more."""
    naturals = {face: 2 * face - 1 if superiority else 1 for face in range(1, 11)}
    ways = sum(
        a * b for face, a in naturals.items() for total, b in sums(edges, 6).items() if face + total >= needed
    )
    return Fraction(ways, sum(naturals.values()) * 6**edges)


def roll(doc: Doc, dice: Dice, check: Check) -> tuple[Doc, Report]:
    stat = match(check.stat, stats(doc), "stat")
    modifier = (Total.of(title(stat), stats(doc)[stat]) + _traits(doc, check.traits)).plus(
        "modifier", check.modifier
    )
    needed = check.goal.needed
    odds = None if needed is None else chance(needed - modifier.value, check.edges, check.superiority)
    report = {"skill": stat, "modifier": modifier, **check.goal._asdict(), "chance": odds}
    if check.preview:
        return doc, report | {"result": None, "outcome": None}
    tens, sixes = dice.roll(1 + check.superiority), dice.roll(check.edges, 6)
    natural, result = max(tens), (Total.of("on the d10", max(tens)) + modifier).plus("edge", sum(sixes))
    vital = next(vital for vital, group in VITALS.items() if stat in (group, *GROUPS[group]))
    outcome = check.goal.outcome(result.value)
    report |= {"dice": tens + sixes, "natural": natural, "result": result, "outcome": outcome, "vital": vital}
    return damage(doc, vital, 1)[0] if natural == 1 else doc, report


def damage(doc: Doc, text: str, amount: int) -> tuple[Doc, Report]:
    """The first damage since a rest opens a conflict, and a short rest cannot heal past where it began."""
    vital, state = match(text, VITALS, "vital"), doc["state"]
    left = max(0, state[vital] - amount)
    state = state | {vital: left, "before_conflict": {vital: state[vital]} | state["before_conflict"]}
    return doc | {"state": state}, {vital: left, "collapse": None if left else _AT_ZERO[vital]}


def rest(doc: Doc, text: str) -> tuple[Doc, Report]:
    kind, state = match(text, ("short", "long", "complete"), "kind of rest"), dict(doc["state"])
    for vital in VITALS:
        top, held = most(doc, vital).value, state[vital]
        regained = {
            "short": int(state["before_conflict"].get(vital, held) > held),
            "long": top // 2,
            "complete": top,
        }
        state[vital] = min(top, held + regained[kind])
    report = {"rest": kind, "after_conflict": bool(state["before_conflict"])} | {
        vital: state[vital] for vital in VITALS
    }
    return doc | {"state": state | {"before_conflict": {}}}, report
