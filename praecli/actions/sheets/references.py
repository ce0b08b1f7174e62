"""The rules that someone needs on a printed sheet, so as to play without the book."""

import re
from collections.abc import Iterable

from praecli.core.names import title, with_count
from praecli.results.summary import Entry
from praecli.rules.attacks import strikes, weapons
from praecli.rules.character import briefs, texts
from praecli.rules.character.model import Character
from praecli.rules.gear import items
from praecli.rules.rituals import requirements
from praecli.rules.rolls import checks
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import STRINGS

_HEADINGS = {"talent": "Talents", "trick": "Tricks", "arcana": "Arcana"}
# Everyone needs these entries of the glossary.
_BASICS = {
    "Rolling": ("skill check", "to hit", "marks", "critical range", "passive", "common", "dangerous"),
    "A turn": (
        *("initiative", "turn", "action", "move", "focus", "reaction"),
        *("defend", "cleanse", "step", "punish", "skilled reaction", "forced movement", "momentum"),
    ),
    "Wounds": ("armor", "health category", "dying", "stabilizing", "injury", "persistent"),
    "Rests and costs": ("breather", "short rest", "long rest", "recovery", "mana", "money"),
    "Durations": ("short", "round", "combat", "rest", "day"),
}
_ALWAYS_MET = "Boosted, Impaired, Threats, Flanked, Protected, Prone, Hidden and Fatigue"
# These are printed only for those whose other rules name them.
_RARER = ("reinforce", "brace")


def _weapons(character: Character) -> list[Entry]:
    build, entries = character.build, []
    for name in weapons.usable(build):
        weapon = weapons.weapon(build, name)
        reach = "melee" if name == weapons.UNARMED else briefs.reach_of(items.item(build, name))
        terms = f"{strikes.base_damage(build, weapon).value} + Marks {title(weapon.damage_type)}, {reach}"
        entries.append(Entry(title(name), terms, briefs.critical_effects(build.book, weapon.type)))
    return entries


def _ability(book: Book, name: str) -> Entry:
    """Its keywords say which conditions bar it."""
    row = book.abilities[name]
    terms = "; ".join([briefs.of_ability(book, name), *map(title, row.keywords)])
    return Entry(book.abilities.label(name), terms, row.text)


def _ritual(character: Character, name: str) -> list[Entry]:
    row = character.book.rituals[name]
    entries = [Entry("Casting", briefs.of_ritual(row), row.text)]
    if row.measures:
        entries.append(Entry("Before enhancements", "", briefs.measures_of(row)))
    for key, option in row.options.items():
        if requirements.are_met(option, [character.build]):
            entries.append(Entry(title(key), briefs.of_option(option), option.text))
    return entries


def _kits(character: Character) -> list[Entry]:
    entries = []
    for kit in character.build.gear:
        inside = items.inside(character.build, kit)
        parts = [with_count(title(part), count) for part, count in inside.items()]
        if parts:
            entries.append(Entry(title(kit), "", ", ".join(parts)))
    return entries


def _from_glossary(book: Book, names: Iterable[str]) -> list[Entry]:
    return [Entry(title(name), "", book.glossary[name].text) for name in names]


def _conditions(book: Book, printed: str) -> list[Entry]:
    """Each that the sheet names, and each that those name in turn."""
    unprinted = {title(name): row.text for name, row in (*book.conditions.items(), *book.states.items())}
    unprinted |= {title(name): book.glossary[name].text for name in _RARER}
    entries = []
    while named := [name for name, text in unprinted.items() if text and _is_named(name, printed)]:
        found = [Entry(name, "", unprinted.pop(name)) for name in named]
        printed = " ".join(one.text for one in found)
        entries += found
    return sorted(entries, key=lambda one: one.name)


def _is_named(name: str, text: str) -> bool:
    return re.search(rf"\b{re.escape(name)}\b", text) is not None


def of(character: Character) -> dict[str, list[Entry]]:
    book, build = character.book, character.build
    found: dict[str, list[Entry]] = {"Weapons": _weapons(character), "Kits": _kits(character)}
    for kind, heading in _HEADINGS.items():
        found[heading] = [_ability(book, name) for name in build.known if book.kind_of(name) == kind]
    if checks.has_rank_for(character, "blast"):
        found["Blast strings"] = _from_glossary(book, (*STRINGS, "power"))
    if checks.has_rank_for(character, "scold"):
        found["Scolds"] = _from_glossary(book, ("scold dice", "praise"))
    for specialty in ("elements", "styles", "tones"):
        rows = book.specialties(specialty)
        found[title(specialty)] = [
            Entry(title(name), "", rows[name].text) for name in build.specialties(specialty)
        ]
    for name, row in book.rituals.items():
        if requirements.knows(build, name) and not row.unfinished:
            found[f"Ritual: {title(name)}"] = _ritual(character, name)
    found |= {heading: _from_glossary(book, names) for heading, names in _BASICS.items()}
    printed = [one.text for entries in found.values() for one in entries]
    held = [title(one.name) for one in character.state.conditions]
    found["Conditions"] = _conditions(book, " ".join([_ALWAYS_MET, *printed, *held]))
    return {
        heading: [Entry(one.name, one.terms, texts.fill_in(one.text, character)) for one in entries]
        for heading, entries in found.items()
        if entries
    }
