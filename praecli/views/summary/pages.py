"""What goes on a printed character sheet."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from praecli.core.names import title
from praecli.results.guests import GuestSummary
from praecli.results.summary import AnySummary, Entry, Export, Summary
from praecli.rules.tables.words import ATTRIBUTES, CATEGORIES, RANKS, UNTRAINED
from praecli.views.layout.markup import FORMATS, Page, Section
from praecli.views.summary import gauges, lists, monsters

_MOST_BOXES = 60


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
    now = [
        ("HP", gauges.hp_of(summary)),
        *((name, f"{held}/{most}") for name, held, most in gauges.pools(summary)),
    ]
    if holding := gauges.held(summary):
        now.append(("Holding", ", ".join(holding)))
    limits = pairwise([0, *summary.category_tops.values()])
    bands = [
        (f"{title(name)}, {high} to {low + 1}", min(high - low, _MOST_BOXES))
        for name, (low, high) in zip(summary.category_tops, limits, strict=True)
    ]
    boxes = [*reversed(bands), (f"Dying, 0 to {summary.death_threshold}", 1 - summary.death_threshold)]
    return Section("Health", now + _joined(lists.afflictions(summary)), boxes=boxes)


def _resources(summary: Summary) -> Section:
    boxes = [(name, min(most, _MOST_BOXES)) for name, _, most in gauges.pools(summary)]
    boxes += [("Momentum", 15), ("Power", 15), ("Fatigue", 6)]
    return Section("Resources", boxes=boxes, blanks=("Conditions and injuries", "Money and finds", "XP"))


def _rules(heading: str, entries: Sequence[Entry]) -> Section:
    return Section(
        heading, [(one.name, f"({one.terms}) {one.text}" if one.terms else one.text) for one in entries]
    )


def _stat_block(summary: Summary, references: Mapping[str, Sequence[Entry]], notes: list[Section]) -> Page:
    entries = {label: parts for label, parts in monsters.entries(summary).items() if label != "About"}
    sections = [
        Section("In a fight", table=[("Value", ""), *monsters.numbers(summary).items()]),
        Section("Attacks and tactics", _joined(entries)),
        _health(summary),
        *(_rules(kind, references[kind]) for kind in lists.ABILITY_KINDS.values() if kind in references),
    ]
    return Page(summary.name, ", ".join(lists.heading(summary)), sections + notes)


def _page(summary: AnySummary, references: Mapping[str, Sequence[Entry]]) -> Page:
    notes = _notes(summary.player_notes)
    if isinstance(summary, GuestSummary):
        return Page(
            summary.name,
            summary.system,
            [Section("Sheet", _joined(lists.guest_lists(summary.figures))), *notes],
        )
    if summary.is_monster:
        return _stat_block(summary, references, notes)
    sections = [
        _health(summary),
        _resources(summary),
        Section("In a fight", table=[("Value", ""), *lists.derived_values(summary).items()]),
        *(_skills(summary, parent) for parent in ATTRIBUTES),
        Section("Arms and gear", _joined(lists.belongings(summary))),
    ]
    sections += [_rules(heading, entries) for heading, entries in references.items()]
    return Page(summary.name, ", ".join(lists.heading(summary)), sections + notes)


def sheets(result: Export) -> list[str]:
    return FORMATS[result.form](list(map(_page, result.sheets, result.references)))
