"""An effort sheet."""

from collections.abc import Mapping
from random import Random

from praecli.core.fields import Choice, Whole, Word
from praecli.core.header import header
from praecli.core.shapes import MapOf, Record
from praecli.systems.games import Figures, Game, Header, Tables

PRACTICES = ("creation", "destruction", "knowledge", "resilience", "mobility", "control")
_DOMAINS = ("fire", "water", "stone", "wind", "shadow")

_RANK = Whole(0, 100)
_TOP, _NOTES = header("effort")
_SHAPE = Record(
    _TOP
    | {"domains": (MapOf(Word(), _RANK), {}), "practices": (MapOf(Choice("Practice", PRACTICES), _RANK), {})}
    | _NOTES
)


class EffortSheet(Header):
    domains: Mapping[str, int]
    practices: Mapping[str, int]


def _figures(sheet: EffortSheet) -> Figures:
    practices = {name: sheet["practices"].get(name, 0) for name in PRACTICES}
    return {"domains": sheet["domains"], "practices": practices}


def _create(random: Random | None) -> Tables:
    if random is None:
        return {"domains": {}, "practices": dict.fromkeys(PRACTICES, 1)}
    domains = {random.choice(_DOMAINS): random.randint(2, 3)}
    return {"domains": domains, "practices": {name: random.randint(1, 3) for name in PRACTICES}}


# The text has no state to settle, and no creation rules.
GAME: Game[EffortSheet] = Game(
    "effort",
    _SHAPE,
    settle=lambda sheet, _: sheet,
    figures=_figures,
    problems=lambda _: [],
    create=_create,
    unconscious=lambda _: False,
    attribute_table="practices",
    skill_table="domains",
)
