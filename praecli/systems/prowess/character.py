"""A prowess sheet."""

from itertools import product
from random import Random

from praecli.core.fields import Choice, Place, Whole
from praecli.core.header import Problem, header
from praecli.core.names import title
from praecli.core.shapes import Doc, MapOf, Record
from praecli.core.terms import Report, Total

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
ATTRIBUTE_TABLE, SKILL_TABLE = "attributes", "skills"
# Attributes that `new` is not given are 0, not the even spread of `create`.
STARTS_BLANK = True
_POINTS, _STARTING_MOST, _STARTING_PROWESS = 4, 3, 2

_STATE = Record({"prowess": (Whole(), None), "wounds": (Whole(0, WOUND_SLOTS), 0)})
_TOP, _NOTES = header("prowess")
SHAPE = Record(
    _TOP
    | {
        "level": (Whole(1, 100), 1),
        "max_prowess": (Whole(0, 100), 3),
        "recovery_score": (Whole(1, 7), 5),
        "bonus_score": (Whole(0, 100), 0),
        "attributes": (MapOf(Choice("attribute", ATTRIBUTES, lambda: ALIASES), Whole(-1, 6)), {}),
        "skills": (MapOf(Choice("skill", (*SKILLS, *RESISTANCES)), Whole(0, 6)), {}),
        "state": (_STATE, _STATE.blank),
    }
    | _NOTES
)


def settle(doc: Doc, at: Place) -> Doc:
    held, most = doc["state"]["prowess"], doc["max_prowess"]
    held = (
        min(_STARTING_PROWESS, most) if held is None else at.into("state").into("prowess").at_most(held, most)
    )
    return doc | {"state": doc["state"] | {"prowess": held}}


def bonus(doc: Doc, attribute: str, skill: str = "") -> Total:
    return (
        Total()
        .plus(title(attribute), doc["attributes"].get(attribute, 0))
        .plus(title(skill), doc["skills"].get(skill, 0))
    )


def summary(doc: Doc) -> Report:
    attributes = {name: doc["attributes"].get(name, 0) for name in ATTRIBUTES}
    return {
        "prowess": doc["state"]["prowess"],
        "max_prowess": doc["max_prowess"],
        "wounds": doc["state"]["wounds"],
        "dying": doc["state"]["wounds"] >= WOUND_SLOTS,
        "speed": Total.of("base", 20).plus("Strength", 5 * (max(0, attributes["strength"]) // 2)),
        "initiative": bonus(doc, "reflex"),
        "attributes": attributes,
        "resistances": {name: bonus(doc, attribute, name) for name, attribute in RESISTANCES.items()},
        "skills": {name: bonus(doc, attribute, name) for name, attribute in SKILLS.items()},
    }


def problems(doc: Doc) -> list[Problem]:
    """The text gives no rules beyond the first level."""
    spent, found = sum(doc["attributes"].values()), []
    if doc["level"] == 1 and spent != _POINTS:
        found.append(
            Problem("attribute points", f"The attributes add to {spent}.", f"Make them add to {_POINTS}.")
        )
    for name, value in doc["attributes"].items():
        if doc["level"] == 1 and value > _STARTING_MOST:
            found.append(
                Problem(
                    "attribute cap", f"{title(name)} is {value}.", f"Start it at {_STARTING_MOST} or less."
                )
            )
    return found


def create(random: Random | None) -> Doc:
    spreads = [
        spread for spread in product(range(-1, _STARTING_MOST + 1), repeat=4) if sum(spread) == _POINTS
    ]
    return {
        "attributes": dict(zip(ATTRIBUTES, random.choice(spreads) if random else (1, 1, 1, 1), strict=True))
    }
