"""A vitals sheet."""

from collections.abc import Mapping
from itertools import product
from random import Random
from typing import Literal, TypedDict, get_args

from praecli.core.fields import Choice, Place, Whole, Word
from praecli.core.header import Problem, header
from praecli.core.names import title
from praecli.core.numbers import ceil_div
from praecli.core.shapes import MapOf, Record
from praecli.core.terms import Total
from praecli.systems.games import Figures, Game, Header, Tables

Vital = Literal["health", "focus", "confidence"]
TraitKind = Literal["advantages", "knowledges", "skills", "disadvantages"]

# The last substat of each group feeds its vital.
GROUPS = {
    "physical": ("strength", "agility", "vitality"),
    "mental": ("intellect", "recognition", "wisdom"),
    "spiritual": ("dominion", "communion", "passion"),
}
VITALS: dict[Vital, str] = {"health": "physical", "focus": "mental", "confidence": "spiritual"}
SUBSTATS = [name for names in GROUPS.values() for name in names]
TRAITS: tuple[TraitKind, ...] = get_args(TraitKind)
_HELPFUL_TRAITS = TRAITS[:3]
_POINTS, _STARTING_MOST, _TRAIT_MOST = (14, 10, 8), 6, 5

_STATE = Record(
    {
        **{vital: (Whole(), None) for vital in VITALS},
        "before_conflict": (MapOf(Choice("vital", VITALS), Whole()), {}),
    },
    fleeting=("before_conflict",),
)
_TOP, _NOTES = header("vitals")
_SHAPE = Record(
    {
        **_TOP,
        "stats": (MapOf(Choice("substat", SUBSTATS), Whole(0, 100)), {}),
        **{kind: (MapOf(Word(), Whole(0, 100)), {}) for kind in _HELPFUL_TRAITS},
        "disadvantages": (MapOf(Word(), Whole(-100, 100)), {}),
        "state": (_STATE, _STATE.blank),
        **_NOTES,
    }
)


class VitalsState(TypedDict):
    health: int
    focus: int
    confidence: int
    before_conflict: Mapping[Vital, int]


class VitalsSheet(Header):
    stats: Mapping[str, int]
    advantages: Mapping[str, int]
    knowledges: Mapping[str, int]
    skills: Mapping[str, int]
    disadvantages: Mapping[str, int]
    state: VitalsState


def stats(sheet: VitalsSheet) -> dict[str, int]:
    values: dict[str, int] = {}
    for group, names in GROUPS.items():
        substats = {name: sheet["stats"].get(name, 1) for name in names}
        values |= {group: sum(substats.values()) // 3, **substats}
    return values


def most(sheet: VitalsSheet, vital: Vital) -> Total:
    group, values = VITALS[vital], stats(sheet)
    feeding = GROUPS[group][-1]
    return Total.of(f"half of {title(group)}", ceil_div(values[group], 2)).plus(
        title(feeding), values[feeding]
    )


def _unconscious(sheet: VitalsSheet) -> bool:
    return sheet["state"]["health"] == 0


def _settle(sheet: VitalsSheet, at: Place) -> VitalsSheet:
    state = sheet["state"].copy()
    for vital in VITALS:
        held, top = state[vital], most(sheet, vital).value
        state[vital] = top if held is None else at.into("state").into(vital).at_most(held, top)
    return {**sheet, "state": state}


def _figures(sheet: VitalsSheet) -> Figures:
    vitals: dict[str, int | Total] = {}
    for vital in VITALS:
        vitals |= {vital: sheet["state"][vital], f"max_{vital}": most(sheet, vital)}
    return {
        **vitals,
        "unconscious": _unconscious(sheet),
        "stats": stats(sheet),
        **{kind: sheet[kind] for kind in TRAITS},
    }


def _problems(sheet: VitalsSheet) -> list[Problem]:
    values, found = stats(sheet), []
    spent = sorted((sum(values[name] for name in names) for names in GROUPS.values()), reverse=True)
    if tuple(spent) != _POINTS:
        message = f"The groups hold {spent[0]}, {spent[1]} and {spent[2]} points."
        found.append(Problem("stat points", message, "Make them 14, 10 and 8."))
    for name in SUBSTATS:
        if not 1 <= values[name] <= _STARTING_MOST:
            fix = f"Start it from 1 to {_STARTING_MOST}."
            found.append(Problem("substat range", f"{title(name)} is {values[name]}.", fix))
    for kind in _HELPFUL_TRAITS:
        for name, value in sheet[kind].items():
            if value > _TRAIT_MOST:
                found.append(
                    Problem("trait cap", f"{title(name)} is {value}.", f"Lower it to {_TRAIT_MOST}.")
                )
    return found


def _create(random: Random | None) -> Tables:
    values: dict[str, int] = {}
    budgets = random.sample(_POINTS, 3) if random else _POINTS
    for names, points in zip(GROUPS.values(), budgets, strict=True):
        spreads = [
            spread for spread in product(range(1, _STARTING_MOST + 1), repeat=3) if sum(spread) == points
        ]
        values |= zip(names, random.choice(spreads) if random else min(spreads, key=max), strict=True)
    return {"stats": values}


GAME = Game("vitals", _SHAPE, _settle, _figures, _problems, _create, _unconscious, attribute_table="stats")
