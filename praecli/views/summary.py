"""A character on one screen, and the party a line each."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from praecli.core.names import counted, title
from praecli.core.terms import Report, Total
from praecli.rules.book import ATTRIBUTES, CATEGORIES
from praecli.views.tables import table
from praecli.views.text import (
    BOLD,
    GREEN,
    RED,
    YELLOW,
    bar,
    bold,
    dim,
    dotted,
    flowed,
    padded,
    styled,
    width,
    wrapped,
)

_COLOURS = {"unscathed": GREEN, "marred": YELLOW}
_WHEN_HELD = (
    "momentum",
    "power",
    "reinforce",
    "fatigue",
    "exhaustion",
    "persistent",
    "portent",
    "qi",
    "alacrity",
    "flourish",
)
_SKILL_WIDTH, _LABEL_WIDTH = 22, 12


def category(report: Report) -> str:
    stable = ", stable" * bool(report.get("stabilized"))
    return styled(title(report["category"]) + stable, BOLD, _COLOURS.get(report["category"], RED))


def health_bar(report: Report, cells: int) -> str:
    """A stretch for each Health Category."""
    tops, colour = list(report["category_tops"].values()), _COLOURS.get(report["category"], RED)
    shares = (
        Fraction(report["hp"] - low, max(1, high - low)) for low, high in zip([0, *tops], tops, strict=False)
    )
    return dim("│").join(bar(share, cells, colour) for share in shares)


def small_bar(report: Report) -> str:
    """For a line of a table, where there is room."""
    return health_bar(report, 3) if width() >= 70 else ""


def hp_of(report: Report) -> str:
    return f"{report['hp']}/{report['max_hp'].value}" + (
        f"+{report['reinforce']}" if report["reinforce"] else ""
    )


def held(report: Report, *skipped: str) -> list[str]:
    return [f"{title(name)} {report[name]}" for name in _WHEN_HELD if report[name] and name not in skipped]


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


def _skills(report: Report, columns: int) -> list[str]:
    blocks = []
    for parent, kind in CATEGORIES.items():
        attribute = f"{title(parent)} {report['attributes'][parent]}"
        block = [bold(padded(attribute, 9)) + dim("dice mod pas.")]
        for name, row in report["skills"].items():
            if row["category"] == kind:
                pool, modifier, passive = (row[key].value for key in ("pool", "modifier", "passive"))
                line = f"{title(name):<11}{pool:>2}{modifier:>+4}{passive:>5}"
                block.append(line if row["rank"] > 1 else dim(line))
        blocks.append(block)
    across, lines = max(1, min(len(blocks), (columns + 4) // (_SKILL_WIDTH + 4))), []
    for start in range(0, len(blocks), across):
        rows = zip_longest(*blocks[start : start + across], fillvalue="")
        lines += ["", *("    ".join(padded(cell, _SKILL_WIDTH) for cell in row).rstrip() for row in rows)]
    return lines


def _labelled(lists: Mapping[str, list[str]], columns: int, *codes: str) -> list[str]:
    return [
        line
        for label, parts in lists.items()
        for line in flowed(
            dim(padded(label + " ", _LABEL_WIDTH)), [styled(part, *codes) for part in parts], columns, ", "
        )
    ]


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


def show(report: Report) -> list[str]:
    columns = min(width(), 100)
    if report["system"] != "prae":
        return [dotted(bold(report["name"]), report["system"]), *_labelled(guest_lists(report), columns)]
    lines = flowed("", [bold(report["name"]), *heading(report)], columns)
    lines += wrapped(
        f"HP {health_bar(report, 10 if columns >= 60 else 6)} {bold(hp_of(report))} {category(report)}",
        columns,
    )
    pools = [
        f"{title(name)} {bold(report[name])}/{report[f'max_{name}'].value}" for name in ("mana", "recovery")
    ]
    dying = [f"dead below {report['death_threshold']}"] * (report["category"] == "dying")
    lines += flowed("", [*dying, *pools, *held(report)], columns)
    lines += flowed("", [f"{name} {bold(value)}" for name, value in derived_values(report).items()], columns)
    lines += _labelled(afflictions(report), columns, YELLOW) + _skills(report, columns) + [""]
    points = [
        f"{title(sub)} {report['attributes'][sub]}"
        for subs in ATTRIBUTES.values()
        for sub in subs
        if report["attributes"][sub]
    ]
    kinds = {"talent": "Talents", "trick": "Tricks", "arcana": "Arcana", "ritual": "Rituals"}
    known = {
        label: [ability_name(one) for one in report["abilities"] if one["kind"] == kind]
        for kind, label in kinds.items()
    }
    return lines + _labelled({"Attributes": points} | known | belongings(report), columns)


def party(report: Report) -> list[str]:
    rows = (
        (
            bold(row["name"]),
            small_bar(row),
            hp_of(row),
            *(
                row["guard"].value,
                row["armor"].value,
                row["mana"],
                row["recovery"],
                row["skills"]["awareness"]["passive"].value,
            ),
            ", ".join(
                [
                    *[category(row)] * (row["category"] != "unscathed"),
                    *held(row, "reinforce"),
                    *row["holding"],
                ]
            ),
        )
        for row in report["party"]
    )
    return table(("", "", ">HP", ">Guard", ">Armor", ">mana", ">Rec.", ">Aware", ""), rows, 0)


def status(report: Report) -> str:
    """One plain line, for the foot of the prompt."""
    if report["system"] != "prae":
        return dotted(report["name"], *guest_lists(report).get("Now", ()))
    numbers = (f"HP {hp_of(report)}", f"mana {report['mana']}", f"Momentum {report['momentum']}")
    return dotted(report["name"], *numbers, *held(report, "momentum", "reinforce"), *report["holding"])


def created(report: Report) -> list[str]:
    return [*show(report), "", f"Written to {report['path']}"]


def check(report: Report) -> list[str]:
    lines = []
    for row in report.get("party", [report]):
        verdict = (
            styled("legal", BOLD, GREEN)
            if row["legal"]
            else styled(counted(len(row["problems"]), "problem"), BOLD, RED)
        )
        lines.append(dotted(bold(row["name"]), verdict))
        lines += [
            f"  {bold(title(problem['rule']))}: {problem['message']} {problem['fix']}"
            for problem in row["problems"]
        ]
        if row["unspent"]:
            lines.append(
                f"  Unspent: {', '.join(f'{what} {count}' for what, count in row['unspent'].items())}. "
                f"Use `prae choose`."
            )
    return lines
