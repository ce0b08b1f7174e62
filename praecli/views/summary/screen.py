"""A character on one screen, and the party a line each."""

from collections.abc import Mapping
from itertools import zip_longest

from praecli.core.names import title
from praecli.core.terms import Report
from praecli.rules.tables.book import ATTRIBUTES, CATEGORIES
from praecli.views.layout.tables import table
from praecli.views.layout.text import YELLOW, bold, dim, dotted, flowed, padded, styled, width, wrapped
from praecli.views.summary.gauges import category, health_bar, held, hp_of, small_bar
from praecli.views.summary.lists import (
    ABILITY_KINDS,
    ability_name,
    afflictions,
    belongings,
    derived_values,
    guest_lists,
    heading,
)

_SKILL_WIDTH, _LABEL_WIDTH = 22, 12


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
    known = {
        label: [ability_name(one) for one in report["abilities"] if one["kind"] == kind]
        for kind, label in ABILITY_KINDS.items()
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
