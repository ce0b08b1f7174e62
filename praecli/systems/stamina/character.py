"""A stamina sheet."""

from collections.abc import Mapping
from random import Random
from typing import Literal, TypedDict, get_args

from praecli.core.fields import Choice, Ladder, Place, Whole, Word
from praecli.core.header import Problem, header
from praecli.core.names import listed, match
from praecli.core.numbers import LIMIT
from praecli.core.shapes import MapOf, Record
from praecli.core.terms import Total
from praecli.systems.games import Figures, Game, Header, Tables

ATTRIBUTES = ("health", "coordination", "attention", "discipline", "education", "reputation")
TOP_ATTRIBUTE = 4
LEVELS = ("untrained", "apprentice", "journeyer", "master")
Need = Literal["hunger", "thirst", "exhaustion"]
NEEDS: tuple[Need, ...] = get_args(Need)

_COUNT, _SIGNED = Whole(), Whole(-LIMIT)
_SKILL = Record(
    {"level": (Ladder(LEVELS), 1), "progress": (_SIGNED, 0), "idle": (_COUNT, 0)},
    short="level",
    fleeting=("idle",),
)
_DUE = Record({"dc": (_COUNT, 0), "penalty": (_COUNT, 0), "of": (Word(), None)})
_STATE = Record(
    {
        "stamina": (_SIGNED, None),
        **dict.fromkeys(("injuries", *NEEDS), (_COUNT, 0)),
        "breaks": (MapOf(Word(), _COUNT, none=0), {}),
        "due": (MapOf(Word(), _DUE), {}),
    },
    fleeting=("due",),
)
_TOP, _NOTES = header("stamina")
_SHAPE = Record(
    _TOP
    | {
        "attributes": (MapOf(Choice("attribute", ATTRIBUTES), Whole(1, TOP_ATTRIBUTE)), {}),
        "skills": (MapOf(Word(), _SKILL), {}),
        "equipment": (MapOf(Word(), _SIGNED), {}),
        "state": (_STATE, _STATE.blank),
    }
    | _NOTES
)


class Skill(TypedDict):
    level: int
    progress: int
    # Days of disuse that have not yet cost a point.
    idle: int


class DueCheck(TypedDict):
    dc: int
    # The Fatigue when it was forced.
    penalty: int
    # What it is a check of, where its key does not say: a second for the net is under "net 2".
    of: str | None


class StaminaState(TypedDict):
    stamina: int
    injuries: int
    hunger: int
    thirst: int
    exhaustion: int
    breaks: Mapping[str, int]
    due: Mapping[str, DueCheck]


class StaminaSheet(Header):
    attributes: Mapping[str, int]
    skills: Mapping[str, Skill]
    # Each item's Durability.
    equipment: Mapping[str, int]
    state: StaminaState


def item_called(sheet: StaminaSheet, text: str) -> str:
    return match(text, sheet["equipment"], f"equipment of {sheet['name']} called")


def with_stamina(sheet: StaminaSheet, stamina: int) -> StaminaSheet:
    return {**sheet, "state": {**sheet["state"], "stamina": stamina}}


def with_durability(sheet: StaminaSheet, item: str, durability: int) -> StaminaSheet:
    return {**sheet, "equipment": {**sheet["equipment"], item: durability}}


def with_skill(sheet: StaminaSheet, name: str, skill: Skill) -> StaminaSheet:
    return {**sheet, "skills": {**sheet["skills"], name: skill}}


def max_stamina(sheet: StaminaSheet) -> Total:
    attributes = sheet["attributes"]
    return Total.of("Health", attributes.get("health", 1)).plus("Discipline", attributes.get("discipline", 1))


def fatigue_of(sheet: StaminaSheet) -> int:
    return max(0, -sheet["state"]["stamina"])


def wear_of(sheet: StaminaSheet, item: str) -> int:
    return max(0, -sheet["equipment"][item])


def due_subjects(sheet: StaminaSheet) -> dict[str, str]:
    """What each entry of `due` is a check of: Fatigue, or an item."""
    return {key: entry["of"] or key for key, entry in sheet["state"]["due"].items()}


def _due_dcs(sheet: StaminaSheet) -> dict[str, str]:
    dcs: dict[str, list[str]] = {}
    for key, subject in due_subjects(sheet).items():
        dcs.setdefault(subject, []).append(str(sheet["state"]["due"][key]["dc"]))
    return {subject: f"DC {listed(numbers)}" for subject, numbers in dcs.items()}


def _settle(sheet: StaminaSheet, at: Place) -> StaminaSheet:
    held, most = sheet["state"]["stamina"], max_stamina(sheet).value
    return with_stamina(sheet, most if held is None else at.into("state").into("stamina").at_most(held, most))


def _figures(sheet: StaminaSheet) -> Figures:
    state = sheet["state"]
    return {
        "stamina": state["stamina"],
        "max_stamina": max_stamina(sheet),
        "fatigue": fatigue_of(sheet),
        "injuries": state["injuries"],
        "attributes": {name: sheet["attributes"].get(name, 1) for name in ATTRIBUTES},
        "skills": {
            name: {"level": LEVELS[skill["level"] - 1], "progress": skill["progress"]}
            for name, skill in sheet["skills"].items()
        },
        "equipment": sheet["equipment"],
        "breaks": state["breaks"],
        "needs": {need: state[need] for need in NEEDS},
        "due": _due_dcs(sheet),
    }


def _problems(sheet: StaminaSheet) -> list[Problem]:
    return [
        Problem("attributes", f"There is no {name}, so it counts as 1.", "Give it a value from 1 to 4.")
        for name in ATTRIBUTES
        if name not in sheet["attributes"]
    ]


def _create(random: Random | None) -> Tables:
    return {"attributes": {name: random.randint(1, TOP_ATTRIBUTE) if random else 2 for name in ATTRIBUTES}}


GAME = Game("stamina", _SHAPE, _settle, _figures, _problems, _create, unconscious=lambda _: False)
