"""The labelled lists of a sheet, for the screen and for print alike."""

from collections.abc import Mapping

from praecli.core.names import title, with_count
from praecli.core.numbers import dice_code
from praecli.core.terms import Total
from praecli.results.summary import KnownAbility, Summary, Vitals
from praecli.rules.character.records import Counter
from praecli.systems.games import Figures
from praecli.views.layout.text import dim, flowed, padded, styled, width

ABILITY_KINDS = {"talent": "Talents", "trick": "Tricks", "arcana": "Arcana", "ritual": "Rituals"}
_LABEL_WIDTH, _WIDEST = 12, 100
Lists = dict[str, list[str]]


def without_empty(lists: Lists) -> Lists:
    return {label: parts for label, parts in lists.items() if parts}


def sheet_width() -> int:
    return min(width(), _WIDEST)


def calling(level: int, way: str | None) -> str:
    return f"level {level} {title(way)}" if way else f"level {level}"


def heading(summary: Summary) -> list[str]:
    xp = f"XP {summary.resources['xp']}/{summary.xp_to_level}"
    return [calling(summary.level, summary.way), "NPC" if summary.npc else xp]


def derived_totals(vitals: Vitals) -> dict[str, Total]:
    return {
        "guard": vitals.guard,
        "armor": vitals.armor,
        "pace": vitals.pace,
        "initiative": vitals.initiative,
        "initial momentum": vitals.initial_momentum,
        "conversion": vitals.conversion,
    }


def derived_values(vitals: Vitals) -> dict[str, int]:
    return {title(name): total.value for name, total in derived_totals(vitals).items()}


def dice_of(summary: Summary, skill: str) -> str:
    value = summary.skills[skill].value
    return dice_code(value.pool.value, value.modifier.value)


def ability_name(ability: KnownAbility) -> str:
    name = title(ability.name)
    return f"{name} ({'/'.join(map(str, ability.costs))})" if ability.costs else name


def burden(summary: Summary) -> list[str]:
    slots = f"{summary.slots}/{summary.free_slots} slots"
    return [slots, f"Encumbrance {summary.encumbrance}"] if summary.encumbrance else [slots]


def belongings(summary: Summary) -> Lists:
    """The labelled lists at the foot of a sheet."""
    packed = {name: count for name, count in summary.gear.items() if count > summary.equipped.count(name)}
    lists = {
        "Styles": list(map(title, summary.styles)),
        "Elements": list(map(title, summary.elements)),
        "Tones": list(map(title, summary.tones)),
        "Sustaining": list(map(title, summary.rituals)),
        "Strike": [f"{title(summary.weapon.name)} for {summary.weapon.damage} + Marks"],
        "Equipped": list(summary.equipped),
        "Gear": [with_count(name, count) for name, count in packed.items()],
        "Load": [*burden(summary), f"purse {summary.purse}"],
    }
    return without_empty(lists)


def counter(name: str, held: Counter) -> str:
    return f"{name} {held.value}" if held.max is None else f"{name} {held.value}/{held.max}"


def afflictions(summary: Summary) -> Lists:
    scene = [f"{title(skill)} {dice:+}d this scene" for skill, dice in summary.scene.items()]
    lists = {
        "Conditions": [*summary.holding, *scene],
        "Injuries": [f"{title(name)} ({cost} Recovery)" for name, cost in summary.injuries.items()],
        "Counters": [counter(name, held) for name, held in summary.counters.items()],
    }
    return without_empty(lists)


def _figure(value: int | str | Total | Figures) -> str:
    if isinstance(value, Mapping):
        return " ".join(map(_figure, value.values()))
    return str(value.value if isinstance(value, Total) else value)


def guest_lists(figures: Figures) -> Lists:
    """A small system's numbers: each group is a list, and the single ones are how things stand now."""
    lists: Lists = {"Now": []}
    for key, value in figures.items():
        if isinstance(value, Mapping):
            lists[title(key)] = [f"{title(name)} {_figure(item)}" for name, item in value.items()]
        elif isinstance(value, bool):
            if value:
                lists["Now"].append(title(key))
        elif f"max_{key}" in figures:
            lists["Now"].append(f"{title(key)} {_figure(value)}/{_figure(figures[f'max_{key}'])}")
        elif not key.startswith("max_"):
            lists["Now"].append(f"{title(key)} {_figure(value)}")
    return without_empty(lists)


def labelled(lists: Lists, columns: int, *codes: str) -> list[str]:
    lines = []
    for label, parts in lists.items():
        lines += flowed(
            dim(padded(label + " ", _LABEL_WIDTH)), [styled(part, *codes) for part in parts], columns, ", "
        )
    return lines
