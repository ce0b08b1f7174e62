"""What goes on a printed character sheet."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from praecli.core.names import title
from praecli.results.guests import GuestSummary
from praecli.results.summary import AnySummary, Export, Summary
from praecli.rules.tables.words import ATTRIBUTES, CATEGORIES, RANKS, UNTRAINED
from praecli.views.layout.markup import FORMATS, Page, Section
from praecli.views.summary import gauges, lists


def _joined(labelled: lists.Lists) -> list[tuple[str, str]]:
    return [(label, ", ".join(parts)) for label, parts in labelled.items()]


def _notes(notes: Mapping[str, Sequence[str]]) -> list[Section]:
    lines = [(title(label), " / ".join(filter(None, text))) for label, text in notes.items()]
    return [Section("Notes", lines)] if lines else []


def _skills(summary: Summary, parent: str) -> Section:
    rows: list[Sequence[object]] = [("Skill", "Rank", "Dice", "Mod", "Passive")]
    for name, line in summary.skills.items():
        if line.category == CATEGORIES[parent]:
            value = line.value
            rank = title(RANKS[value.rank - 1]) if value.rank > UNTRAINED else ""
            rows.append(
                (title(name), rank, value.pool.value, f"{value.modifier.value:+}", value.passive.value)
            )
    subs = ", ".join(f"{title(sub)} {summary.attributes[sub]}" for sub in ATTRIBUTES[parent])
    return Section(f"{title(parent)} {summary.attributes[parent]}", [("", subs)], rows)


def _health(summary: Summary) -> Section:
    vitals = summary.vitals
    now = [
        ("HP", gauges.hp_of(vitals)),
        *((name, f"{held}/{most}") for name, held, most in gauges.pools(vitals)),
    ]
    if holding := gauges.held(vitals):
        now.append(("Holding", ", ".join(holding)))
    limits = pairwise([0, *vitals.category_tops.values()])
    bands = [
        (title(name), f"{low + 1} to {high}")
        for name, (low, high) in zip(vitals.category_tops, limits, strict=True)
    ]
    rows = [("Category", "HP"), *reversed(bands), ("Dying", f"{summary.death_threshold} to 0")]
    return Section("Health", now + _joined(lists.afflictions(summary)), rows)


def _page(summary: AnySummary) -> Page:
    notes = _notes(summary.player_notes)
    if isinstance(summary, GuestSummary):
        return Page(
            summary.name,
            summary.system,
            [Section("Sheet", _joined(lists.guest_lists(summary.figures))), *notes],
        )
    sections = [
        _health(summary),
        Section("In a fight", table=[("Value", ""), *lists.derived_values(summary.vitals).items()]),
        *(_skills(summary, parent) for parent in ATTRIBUTES),
        Section("Arms and gear", _joined(lists.belongings(summary))),
    ]
    for kind, label in lists.ABILITY_KINDS.items():
        if known := [(lists.ability_name(one), one.text) for one in summary.abilities if one.kind == kind]:
            sections.append(Section(label, known))
    return Page(summary.vitals.name, ", ".join(lists.heading(summary)), sections + notes)


def sheets(form: str, result: Export) -> list[str]:
    return FORMATS[form]([_page(summary) for summary in result.sheets])
