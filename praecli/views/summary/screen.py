"""A character on one screen, and the party a line each."""

import sys
from itertools import zip_longest

from praecli.core.names import title
from praecli.core.numbers import clamp
from praecli.results.guests import GuestSummary
from praecli.results.report import Party
from praecli.results.summary import AnySummary, Summary
from praecli.rules.tables.words import CATEGORIES, PARENT, UNTRAINED
from praecli.views import clock
from praecli.views.layout.tables import table
from praecli.views.layout.text import (
    YELLOW,
    bold,
    dim,
    dotted,
    fitted,
    flowed,
    height,
    padded,
    width,
    wrapped,
)
from praecli.views.summary import lists
from praecli.views.summary.gauges import category, health_bar, held, hp_of, pools, small_bar
from praecli.views.summary.monsters import stat_block

_SKILL_WIDTH = 22


def _skill_block(summary: Summary, parent: str) -> list[str]:
    block = [bold(padded(f"{title(parent)} {summary.attributes[parent]}", 9)) + dim("dice mod pas.")]
    for name, skill in summary.skills.items():
        if skill.category == CATEGORIES[parent]:
            value = skill.value
            line = f"{title(name):<11}{value.pool.value:>2}{value.modifier.value:>+4}{value.passive.value:>5}"
            block.append(line if value.rank > UNTRAINED else dim(line))
    return block


def _skills(summary: Summary, columns: int) -> list[str]:
    blocks = [_skill_block(summary, parent) for parent in CATEGORIES]
    across = clamp((columns + 4) // (_SKILL_WIDTH + 4), 1, len(blocks))
    lines = []
    for start in range(0, len(blocks), across):
        rows = zip_longest(*blocks[start : start + across], fillvalue="")
        lines += ["", *("    ".join(padded(cell, _SKILL_WIDTH) for cell in row).rstrip() for row in rows)]
    return lines


def _top(summary: Summary, columns: int) -> list[str]:
    health = f"{health_bar(summary, 10 if columns >= 60 else 6)} {bold(hp_of(summary))}"
    counts = [*(f"{name} {bold(count)}/{most}" for name, count, most in pools(summary)), *held(summary)]
    if summary.category == "dying":
        counts.insert(0, f"dead below {summary.death_threshold}")
    return [
        *flowed("", [bold(summary.name), *lists.heading(summary)], columns),
        *wrapped(f"HP {health} {category(summary.category, summary.stabilized)}", columns),
        *flowed("", [*counts, *clock.glance(summary.time)], columns),
        *flowed(
            "", [f"{name} {bold(value)}" for name, value in lists.derived_values(summary).items()], columns
        ),
    ]


def show(summary: AnySummary) -> list[str]:
    columns = lists.sheet_width()
    if isinstance(summary, GuestSummary):
        return [
            dotted(bold(summary.name), summary.system),
            *lists.labelled(lists.guest_lists(summary.figures), columns),
        ]
    if summary.only:
        from praecli.views.summary.answers import answer

        return [answer(summary, summary.only)]
    if summary.is_monster:
        return stat_block(summary)
    lines = _sheet(summary, columns)
    # The prompt takes the last row.
    if sys.stdout.isatty() and len(lines) >= height():
        lines = [line for line in lines if line]
        if len(lines) >= height():
            lines += flowed("", [bold(part) for _, part in _status_parts(summary)], columns)
    return lines


def _sheet(summary: Summary, columns: int) -> list[str]:
    points = [f"{title(sub)} {summary.attributes[sub]}" for sub in PARENT if summary.attributes[sub]]
    known = {
        label: [lists.ability_name(one) for one in summary.abilities if one.kind == kind]
        for kind, label in lists.ABILITY_KINDS.items()
    }
    return [
        *_top(summary, columns),
        *lists.labelled(lists.afflictions(summary), columns, YELLOW),
        *_skills(summary, columns),
        "",
        *lists.labelled({"Attributes": points} | known | lists.belongings(summary), columns),
    ]


def _member(summary: Summary) -> list[object]:
    labels = [*held(summary, "reinforce"), *summary.holding, *lists.afflictions(summary).get("Injuries", ())]
    if summary.category != "unscathed":
        labels.insert(0, category(summary.category, summary.stabilized))
    return [
        bold(summary.name),
        small_bar(summary),
        hp_of(summary),
        summary.guard.value,
        summary.armor.value,
        summary.resources["mana"],
        summary.resources["recovery"],
        summary.skills["awareness"].value.passive.value,
        ", ".join(labels),
    ]


def party(result: Party[Summary]) -> list[str]:
    return table(
        ("", "", ">HP", ">Guard", ">Armor", ">mana", ">Rec.", ">Aware", ""), map(_member, result.party), 0
    )


def _status_parts(summary: Summary) -> list[tuple[int, str]]:
    """Each with how much it matters."""
    momentum = summary.resources["momentum"]
    return [
        (1, summary.name),
        (6, f"HP {hp_of(summary)}"),
        (4, f"mana {summary.resources['mana']}"),
        (3 if momentum else 0, f"Momentum {momentum}"),
        *((2, part) for part in held(summary, "momentum", "reinforce")),
        *((5, part) for part in summary.holding),
        *((1, part) for part in clock.glance(summary.time)),
    ]


def status(summary: AnySummary) -> str:
    """One plain line, for the foot of the prompt."""
    if isinstance(summary, GuestSummary):
        now = lists.guest_lists(summary.figures).get("Now", ())
        return fitted([(0, summary.name), *((1, part) for part in now)], width() - 1)
    return fitted(_status_parts(summary), width() - 1)
