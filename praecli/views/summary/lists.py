"""The labelled lists of a sheet, for the screen and for print alike."""

from typing import Any

from praecli.core.names import title
from praecli.core.terms import Report, Total

ABILITY_KINDS = {"talent": "Talents", "trick": "Tricks", "arcana": "Arcana", "ritual": "Rituals"}


def heading(report: Report) -> list[str]:
    xp = not report["npc"] and f"XP {report['xp']}/{report['xp_to_level']}"
    return [
        part
        for part in (
            f"level {report['level']} {title(report['way'] or '')}".strip(),
            xp,
            report["npc"] and "NPC",
        )
        if part
    ]


def derived_values(report: Report) -> dict[str, int]:
    return {
        title(name): report[name].value
        for name in ("guard", "armor", "pace", "initiative", "initial_momentum", "conversion")
    }


def ability_name(ability: Report) -> str:
    return title(ability["name"]) + (f" ({'/'.join(map(str, ability['costs']))})" if ability["costs"] else "")


def belongings(report: Report) -> dict[str, list[str]]:
    """The labelled lists at the foot of a sheet, without the empty ones."""
    load = [
        f"{report['slots']}/{report['free_slots']} slots",
        *[f"Encumbrance {report['encumbrance']}"] * bool(report["encumbrance"]),
    ]
    lists = {
        **{title(kind): list(map(title, report[kind])) for kind in ("styles", "elements", "tones")},
        "Sustaining": list(map(title, report["rituals"])),
        "Strike": [f"{title(report['weapon']['name'])} for {report['weapon']['damage']} + Marks"],
        "Equipped": report["equipped"],
        "Gear": [
            name if count == 1 else f"{name} x{count}"
            for name, count in report["gear"].items()
            if count > report["equipped"].count(name)
        ],
        "Load": [*load, f"purse {report['purse']}"],
    }
    return {label: parts for label, parts in lists.items() if parts}


def afflictions(report: Report) -> dict[str, list[str]]:
    lists = {
        "Conditions": [
            *report["holding"],
            *(f"{title(skill)} {dice:+}d this scene" for skill, dice in report["scene"].items()),
        ],
        "Injuries": [f"{title(name)} ({cost} Recovery)" for name, cost in report["injuries"].items()],
        "Counters": [
            f"{name} {c['value']}" + ("" if c["max"] is None else f"/{c['max']}")
            for name, c in report["counters"].items()
        ],
    }
    return {label: parts for label, parts in lists.items() if parts}


def guest_lists(report: Report) -> dict[str, list[str]]:
    """A small system's summary, as labelled lists."""

    def spelt(value: Any) -> str:
        return (
            " ".join(map(spelt, value.values()))
            if isinstance(value, dict)
            else str(value.value if isinstance(value, Total) else value)
        )

    lists: dict[str, list[str]] = {"Now": []}
    for key, value in report.items():
        if isinstance(value, dict) and key != "player_notes":
            lists[title(key)] = [f"{title(name)} {spelt(item)}" for name, item in value.items()]
        elif value is True and key == "dying":
            lists["Now"].append("Dying")
        elif type(value) in (int, Total) and not key.startswith("max_"):
            lists["Now"].append(
                f"{title(key)} {spelt(value)}"
                + (f"/{spelt(report[f'max_{key}'])}" if f"max_{key}" in report else "")
            )
    return {label: parts for label, parts in lists.items() if parts}
