"""A prowess sheet."""

from collections.abc import Mapping
from itertools import product
from random import Random
from typing import TypedDict

from praecli.core.fields import Choice, Place, Whole
from praecli.core.header import Problem, header
from praecli.core.names import title
from praecli.core.shapes import MapOf, Record
from praecli.core.terms import Total
from praecli.systems.games import Figures, Game, Header, Tables

ATTRIBUTES = ("charisma", "mind", "reflex", "strength")
ALIASES = {"social": "charisma"}
SKILLS = {
    **dict.fromkeys(("deception", "intimidation", "leadership", "performance", "persuasion"), "charisma"),
    **dict.fromkeys(("animal handling", "history", "insight", "investigation", "magic"), "mind"),
    **dict.fromkeys(("medicine", "nature", "perception", "survival", "technology"), "mind"),
    **dict.fromkeys(("acrobatics", "stealth", "sleight of hand"), "reflex"),
    "athletics": "strength",
}
RESISTANCES = {"resolve": "charisma", "focus": "mind", "endurance": "strength", "evasion": "reflex"}
WOUND_SLOTS = 3
_POINTS, _STARTING_MOST, _STARTING_PROWESS, _STARTING_MAX_PROWESS = 4, 3, 2, 3

_STATE = Record({"prowess": (Whole(), None), "wounds": (Whole(0, WOUND_SLOTS), 0)})
_TOP, _NOTES = header("prowess")
_SHAPE = Record(
    _TOP
    | {
        "level": (Whole(1, 100), 1),
        "max_prowess": (Whole(0, 100), _STARTING_MAX_PROWESS),
        "recovery_score": (Whole(1, 7), 5),
        "bonus_score": (Whole(0, 100), 0),
        "attributes": (MapOf(Choice("attribute", ATTRIBUTES, lambda: ALIASES), Whole(-1, 6)), {}),
        "skills": (MapOf(Choice("skill", (*SKILLS, *RESISTANCES)), Whole(0, 6)), {}),
        "state": (_STATE, _STATE.blank),
    }
    | _NOTES
)


class ProwessState(TypedDict):
    prowess: int
    wounds: int


class ProwessSheet(Header):
    level: int
    max_prowess: int
    recovery_score: int
    bonus_score: int
    attributes: Mapping[str, int]
    skills: Mapping[str, int]
    state: ProwessState


def with_prowess(sheet: ProwessSheet, prowess: int) -> ProwessSheet:
    return {**sheet, "state": {**sheet["state"], "prowess": prowess}}


def is_dying(sheet: ProwessSheet) -> bool:
    return sheet["state"]["wounds"] >= WOUND_SLOTS


def _settle(sheet: ProwessSheet, at: Place) -> ProwessSheet:
    held, most = sheet["state"]["prowess"], sheet["max_prowess"]
    if held is None:
        return with_prowess(sheet, min(_STARTING_PROWESS, most))
    at.into("state").into("prowess").at_most(held, most)
    return sheet


def bonus(sheet: ProwessSheet, attribute: str, skill: str = "") -> Total:
    total = Total().plus(title(attribute), sheet["attributes"].get(attribute, 0))
    return total.plus(title(skill), sheet["skills"].get(skill, 0))


def _figures(sheet: ProwessSheet) -> Figures:
    attributes = {name: sheet["attributes"].get(name, 0) for name in ATTRIBUTES}
    return {
        "prowess": sheet["state"]["prowess"],
        "max_prowess": sheet["max_prowess"],
        "wounds": sheet["state"]["wounds"],
        "dying": is_dying(sheet),
        "speed": Total.of("base", 20).plus("Strength", 5 * (max(0, attributes["strength"]) // 2)),
        "initiative": bonus(sheet, "reflex"),
        "level": sheet["level"],
        "recovery_score": sheet["recovery_score"],
        "bonus_score": sheet["bonus_score"],
        "attributes": attributes,
        "resistances": {name: bonus(sheet, attribute, name) for name, attribute in RESISTANCES.items()},
        "skills": {name: bonus(sheet, attribute, name) for name, attribute in SKILLS.items()},
    }


def _problems(sheet: ProwessSheet) -> list[Problem]:
    """The text gives no rules beyond the first level."""
    if sheet["level"] > 1:
        return []
    spent, found = sum(sheet["attributes"].values()), []
    if spent != _POINTS:
        found.append(
            Problem("attribute points", f"The attributes add to {spent}.", f"Make them add to {_POINTS}.")
        )
    for name, value in sheet["attributes"].items():
        if value > _STARTING_MOST:
            fix = f"Start it at {_STARTING_MOST} or less."
            found.append(Problem("attribute cap", f"{title(name)} is {value}.", fix))
    if sheet["max_prowess"] != _STARTING_MAX_PROWESS:
        message = f"Maximum Prowess is {sheet['max_prowess']} at level 1."
        fix = f"Make it {_STARTING_MAX_PROWESS}, or raise the level."
        found.append(Problem("prowess maximum", message, fix))
    if sheet["bonus_score"]:
        message = f"The Bonus Score is {sheet['bonus_score']} at level 1."
        found.append(Problem("bonus score", message, "Make it 0, or raise the level."))
    return found


def _create(random: Random | None) -> Tables:
    spreads = [
        spread for spread in product(range(-1, _STARTING_MOST + 1), repeat=4) if sum(spread) == _POINTS
    ]
    chosen = random.choice(spreads) if random else (1, 1, 1, 1)
    return {"attributes": dict(zip(ATTRIBUTES, chosen, strict=True))}


GAME = Game("prowess", _SHAPE, _settle, _figures, _problems, _create, is_dying, starts_blank=True)
