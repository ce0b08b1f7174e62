"""Checks, Prowess and wounds. Each rule gives the sheet afterwards, and a report."""

from fractions import Fraction
from typing import NamedTuple

from praecli.core.dice import Dice, sums
from praecli.core.errors import Refusal
from praecli.core.names import match, title
from praecli.core.numbers import clamp
from praecli.core.shapes import Doc
from praecli.core.terms import Report, Total
from praecli.systems.goals import Goal
from praecli.systems.prowess.character import ALIASES, ATTRIBUTES, RESISTANCES, SKILLS, WOUND_SLOTS, bonus

# The attribute that each uses unless another is named.
DEEDS = {"attack": "strength", "spell": "mind", "maneuver": "strength"}
_DICE = 3


class Check(NamedTuple):
    what: str
    attribute: str | None = None
    advantage: int = 0
    disadvantage: int = 0
    prowess: int = 0
    modifier: int = 0
    goal: Goal = Goal()
    preview: bool = False


def _with(doc: Doc, **state: int) -> Doc:
    return doc | {"state": doc["state"] | state}


def _require_prowess(doc: Doc, what: str, attribute: str, wanted: int) -> None:
    held, score = doc["state"]["prowess"], max(0, doc["attributes"].get(attribute, 0))
    if wanted and what not in (*RESISTANCES, *DEEDS):
        raise Refusal(
            "Prowess goes on attacks, spells, maneuvers and resistances, not on skill checks. Leave it out."
        )
    if wanted > min(held, score):
        raise Refusal(
            f"{doc['name']} has {held} Prowess and {title(attribute)} {score}, "
            f"so can add {min(held, score)} at most, not {wanted}. Add fewer."
        )


def roll(doc: Doc, dice: Dice, check: Check) -> tuple[Doc, Report]:
    rolls = SKILLS | RESISTANCES | DEEDS | {name: name for name in ATTRIBUTES}
    what = match(check.what, rolls, "skill, resistance or attack", ALIASES)
    attribute = match(check.attribute, ATTRIBUTES, "attribute", ALIASES) if check.attribute else rolls[what]
    _require_prowess(doc, what, attribute, check.prowess)
    pool = (
        Total.of("base", _DICE).plus("Advantage", check.advantage).plus("Disadvantage", -check.disadvantage)
    )
    modifier = bonus(doc, attribute, what).plus("modifier", check.modifier)
    report: Report = {"skill": what, "modifier": modifier, **check.goal._asdict()}
    if pool.value <= 0:
        return doc, report | {
            "pool": pool.at_least(0),
            "dice": [],
            "result": None,
            "chance": 0,
            "outcome": "failure",
        }
    pool = pool.plus("Prowess", check.prowess)
    needed = check.goal.needed
    report |= {"pool": pool, "chance": None}
    if needed is not None:
        ways = sum(count for total, count in sums(pool.value, 6).items() if total + modifier.value >= needed)
        report["chance"] = Fraction(ways, 6**pool.value)
    if check.preview:
        return doc, report | {"result": None, "outcome": None}
    faces = dice.roll(pool.value, 6)
    result = Total.of(f"on {pool.value}d6", sum(faces)) + modifier
    outcome = check.goal.outcome(result.value)
    return _with(doc, prowess=doc["state"]["prowess"] - check.prowess), report | {
        "dice": faces,
        "result": result,
        "outcome": outcome,
    }


def recover(doc: Doc, dice: Dice, everything: bool) -> tuple[Doc, Report]:
    held, most = doc["state"]["prowess"], doc["max_prowess"]
    faces = [] if everything or held == most else dice.roll(most, 6)
    regained = (
        most if everything else sum(face >= doc["recovery_score"] for face in faces) + doc["bonus_score"]
    )
    now = min(most, held + regained)
    return _with(doc, prowess=now), {"dice": faces, "regained": now - held, "prowess": now}


def wound(doc: Doc, wounds: int) -> tuple[Doc, Report]:
    now = clamp(doc["state"]["wounds"] + wounds, 0, WOUND_SLOTS)
    return _with(doc, wounds=now), {"wounds": now, "dying": now == WOUND_SLOTS}
