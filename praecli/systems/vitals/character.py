"""A vitals sheet."""

from itertools import product
from random import Random

from praecli.core.fields import Choice, Place, Whole, Word
from praecli.core.header import Problem, header
from praecli.core.names import title
from praecli.core.numbers import ceil_div
from praecli.core.shapes import Doc, MapOf, Record
from praecli.core.terms import Report, Total

# The last substat of each group feeds its vital.
GROUPS = {
    "physical": ("strength", "agility", "vitality"),
    "mental": ("intellect", "recognition", "wisdom"),
    "spiritual": ("dominion", "communion", "passion"),
}
VITALS = {"health": "physical", "focus": "mental", "confidence": "spiritual"}
SUBSTATS = [name for names in GROUPS.values() for name in names]
TRAITS = ("advantages", "knowledges", "skills", "disadvantages")
ATTRIBUTE_TABLE, SKILL_TABLE = "stats", "skills"
STARTS_BLANK = False
_POINTS, _STARTING_MOST, _TRAIT_MOST = (14, 10, 8), 6, 5

_STATE = Record(
    {
        **dict.fromkeys(VITALS, (Whole(), None)),
        "before_conflict": (MapOf(Choice("vital", VITALS), Whole()), {}),
    },
    fleeting=("before_conflict",),
)
_TOP, _NOTES = header("vitals")
SHAPE = Record(
    _TOP
    | {"stats": (MapOf(Choice("substat", SUBSTATS), Whole(0, 100)), {})}
    | dict.fromkeys(TRAITS[:3], (MapOf(Word(), Whole(0, 100)), {}))
    | {"disadvantages": (MapOf(Word(), Whole(-100, 100)), {}), "state": (_STATE, _STATE.blank)}
    | _NOTES
)


def stats(doc: Doc) -> dict[str, int]:
    values: dict[str, int] = {}
    for group, names in GROUPS.items():
        substats = {name: doc["stats"].get(name, 1) for name in names}
        values |= {group: sum(substats.values()) // 3, **substats}
    return values


def most(doc: Doc, vital: str) -> Total:
    group, values = VITALS[vital], stats(doc)
    return Total.of(f"half of {title(group)}", ceil_div(values[group], 2)).plus(
        title(GROUPS[group][-1]), values[GROUPS[group][-1]]
    )


def settle(doc: Doc, at: Place) -> Doc:
    state = dict(doc["state"])
    for vital in VITALS:
        held, top = state[vital], most(doc, vital).value
        state[vital] = top if held is None else at.into("state").into(vital).at_most(held, top)
    return doc | {"state": state}


def summary(doc: Doc) -> Report:
    vitals: Report = {}
    for vital in VITALS:
        vitals |= {vital: doc["state"][vital], f"max_{vital}": most(doc, vital)}
    return vitals | {"stats": stats(doc)} | {kind: doc[kind] for kind in TRAITS}


def problems(doc: Doc) -> list[Problem]:
    values, found = stats(doc), []
    spent = tuple(sorted((sum(values[name] for name in names) for names in GROUPS.values()), reverse=True))
    if spent != _POINTS:
        found.append(
            Problem(
                "stat points",
                f"The groups hold {spent[0]}, {spent[1]} and {spent[2]} points.",
                "Make them 14, 10 and 8.",
            )
        )
    for name in SUBSTATS:
        if not 1 <= values[name] <= _STARTING_MOST:
            found.append(
                Problem(
                    "substat range",
                    f"{title(name)} is {values[name]}.",
                    f"Start it from 1 to {_STARTING_MOST}.",
                )
            )
    for kind in TRAITS[:3]:
        for name, value in doc[kind].items():
            if value > _TRAIT_MOST:
                found.append(
                    Problem("trait cap", f"{title(name)} is {value}.", f"Lower it to {_TRAIT_MOST}.")
                )
    return found


def create(random: Random | None) -> Doc:
    values: dict[str, int] = {}
    for names, points in zip(GROUPS.values(), random.sample(_POINTS, 3) if random else _POINTS, strict=True):
        spreads = [
            spread for spread in product(range(1, _STARTING_MOST + 1), repeat=3) if sum(spread) == points
        ]
        values |= zip(names, random.choice(spreads) if random else min(spreads, key=max), strict=True)
    return {"stats": values}
