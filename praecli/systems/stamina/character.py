"""A stamina sheet."""

from random import Random

from praecli.core.fields import Choice, Ladder, Place, Whole, Word
from praecli.core.header import Problem, header
from praecli.core.numbers import LIMIT
from praecli.core.shapes import Doc, MapOf, Record
from praecli.core.terms import Report, Total

ATTRIBUTES = ("health", "coordination", "attention", "discipline", "education", "reputation")
LEVELS = ("untrained", "apprentice", "journeyer", "master")
NEEDS = ("hunger", "thirst", "exhaustion")
ATTRIBUTE_TABLE, SKILL_TABLE = "attributes", "skills"
STARTS_BLANK = False

_COUNT, _SIGNED = Whole(), Whole(-LIMIT)
_SKILL = Record(
    {"level": (Ladder(LEVELS), 1), "progress": (_SIGNED, 0), "idle": (_COUNT, 0)},
    short="level",
    fleeting=("idle",),
)
_STATE = Record(
    {
        "stamina": (_SIGNED, None),
        **dict.fromkeys(("injuries", *NEEDS), (_COUNT, 0)),
        "breaks": (MapOf(Word(), _COUNT, none=0), {}),
        "due": (MapOf(Word(), Record({"dc": (_COUNT, 0), "penalty": (_COUNT, 0)})), {}),
    },
    fleeting=("due",),
)
_TOP, _NOTES = header("stamina")
SHAPE = Record(
    _TOP
    | {
        "attributes": (MapOf(Choice("attribute", ATTRIBUTES), Whole(1, 4)), {}),
        "skills": (MapOf(Word(), _SKILL), {}),
        "equipment": (MapOf(Word(), _SIGNED), {}),
        "state": (_STATE, _STATE.blank),
    }
    | _NOTES
)


def max_stamina(doc: Doc) -> Total:
    return Total.of("Health", doc["attributes"].get("health", 1)).plus(
        "Discipline", doc["attributes"].get("discipline", 1)
    )


def fatigue_of(doc: Doc) -> int:
    return max(0, -int(doc["state"]["stamina"]))


def settle(doc: Doc, at: Place) -> Doc:
    held, most = doc["state"]["stamina"], max_stamina(doc).value
    held = most if held is None else at.into("state").into("stamina").at_most(held, most)
    return doc | {"state": doc["state"] | {"stamina": held}}


def summary(doc: Doc) -> Report:
    state = doc["state"]
    return {
        "stamina": state["stamina"],
        "max_stamina": max_stamina(doc),
        "fatigue": fatigue_of(doc),
        "injuries": state["injuries"],
        "attributes": {name: doc["attributes"].get(name, 1) for name in ATTRIBUTES},
        "skills": {
            name: {"level": LEVELS[skill["level"] - 1], "progress": skill["progress"]}
            for name, skill in doc["skills"].items()
        },
        "equipment": doc["equipment"],
        "breaks": state["breaks"],
        "needs": {need: state[need] for need in NEEDS},
    }


def problems(doc: Doc) -> list[Problem]:
    missing = (name for name in ATTRIBUTES if name not in doc["attributes"])
    return [
        Problem("attributes", f"There is no {name}, so it counts as 1.", "Give it a value from 1 to 4.")
        for name in missing
    ]


def create(random: Random | None) -> Doc:
    return {"attributes": {name: random.randint(1, 4) if random else 2 for name in ATTRIBUTES}}
