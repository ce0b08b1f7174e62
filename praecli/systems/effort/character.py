"""An effort sheet."""

from random import Random

from praecli.core.fields import Choice, Place, Whole, Word
from praecli.core.header import Problem, header
from praecli.core.shapes import Doc, MapOf, Record
from praecli.core.terms import Report

PRACTICES = ("creation", "destruction", "knowledge", "resilience", "mobility", "control")
ATTRIBUTE_TABLE, SKILL_TABLE = "practices", "domains"
STARTS_BLANK = False

_RANK = Whole(0, 100)
_TOP, _NOTES = header("effort")
SHAPE = Record(
    _TOP
    | {"domains": (MapOf(Word(), _RANK), {}), "practices": (MapOf(Choice("Practice", PRACTICES), _RANK), {})}
    | _NOTES
)


def settle(doc: Doc, at: Place) -> Doc:
    return doc


def summary(doc: Doc) -> Report:
    return {
        "domains": doc["domains"],
        "practices": {name: doc["practices"].get(name, 0) for name in PRACTICES},
    }


def problems(doc: Doc) -> list[Problem]:
    """The text has no creation rules."""
    return []


def create(random: Random | None) -> Doc:
    domains = (
        {random.choice(("fire", "water", "stone", "wind", "shadow")): random.randint(2, 3)} if random else {}
    )
    return {
        "domains": domains,
        "practices": {name: random.randint(1, 3) if random else 1 for name in PRACTICES},
    }
