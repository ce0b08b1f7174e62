"""The character file, format 1: the way from its values to a Character, and back."""

from collections.abc import Mapping
from typing import Any

from praecli.core.fields import Place
from praecli.core.header import FORMAT
from praecli.core.names import listed, nearest, quoted
from praecli.core.shapes import Doc, Record
from praecli.core.values import Value, fields
from praecli.formats.character_shape import shape
from praecli.rules.character import derived
from praecli.rules.character.model import Build, Character, GearEntry, State
from praecli.rules.character.monsters import NaturalAttack
from praecli.rules.character.records import ActiveRitual, Counter, Records, Relationship, SavedPattern
from praecli.rules.gear import load
from praecli.rules.tables.book import Book

_LONGEST_ROUTINE = 10
# The tables whose entries are records of their own.
_ENTRIES: dict[str, type[Value]] = {
    "gear": GearEntry,
    "attacks": NaturalAttack,
    "counters": Counter,
    "patterns": SavedPattern,
    "rituals": ActiveRitual,
    "social": Relationship,
}


def read(raw: Mapping[str, Any], key: str, book: Book, at: Place) -> Character:
    doc = shape(book).read(raw, at)
    character = _from_doc(doc, key, book)
    _warn_of_unknown_items(character.build, at)
    check_attacks(character.build, at)
    for resource, most in fields(derived.capacities(character)).items():
        at.into("state").into(resource).at_most(getattr(character.state, resource), most)
    slots, most = load.slots(character.build), book.constants.max_slots
    if slots > most:
        at.into("gear").warn(f"fills {slots} slots, and {most} is the most. Drop something.")
    if acts := doc["state"]["acts"]:
        from praecli.formats.migrations import bled_for

        return bled_for(character, acts)
    return character


def as_written(raw: Mapping[str, Any], book: Book, at: Place) -> Doc:
    """As `to_doc`, but before any migration, so that the next edit brings the file up to date."""
    doc = shape(book).read(raw, at)
    written = to_doc(_from_doc(doc, "", book))
    written["state"]["acts"] = doc["state"]["acts"]
    return written


def check_change(before: Character, now: Character, at: Place) -> None:
    """Refuse, or warn of, whatever reading the changed sheet would. Most changes are to a few numbers."""
    state = shape(now.book).field("state")
    assert isinstance(state, Record)
    old = fields(before.state)
    changed = {name: value for name, value in fields(now.state).items() if value != old[name]}
    if now.build is not before.build or now.records != before.records or "injuries" in changed:
        read(to_table(now), now.key, now.book, at)
        return
    for name, value in changed.items():
        state.field(name).read(state.field(name).write(value), at)


def _rested(character: Character) -> Doc:
    return fields(derived.capacities(character)) | {"hp": derived.max_hp(character).value}


def _from_doc(doc: Doc, key: str, book: Book) -> Character:
    """Missing state is fully rested."""
    values: Doc = doc | {"book": book}
    for table, kind in _ENTRIES.items():
        values[table] = {name: kind(**entry) for name, entry in doc[table].items()}
    state = doc["state"] | {"injuries": doc["injuries"]}
    del state["acts"]
    unknown = [resource for resource in ("hp", "mana", "recovery") if state[resource] is None]
    character = Character(
        key,
        Build(**{name: values[name] for name in Build.FIELDS}),
        State(**state | dict.fromkeys(unknown, 1)),
        Records(**{name: values[name] for name in Records.FIELDS}),
    )
    if not unknown:
        return character
    rested = _rested(character)
    return character.with_state(**{resource: rested[resource] for resource in unknown})


def to_doc(character: Character) -> Doc:
    """Every value of the file, as reading it would give them."""
    state = fields(character.state)
    values = fields(character.build) | fields(character.records) | {"injuries": state.pop("injuries")}
    for table in _ENTRIES:
        values[table] = {name: fields(entry) for name, entry in values[table].items()}
    values["state"] = state | {"acts": 0}
    return {key: values.get(key, default) for key, default in shape(character.book).blank.items()}


def to_table(character: Character) -> Doc:
    """The character as a new file, which leaves out whatever goes without saying."""
    doc = to_doc(character)
    for resource, most in _rested(character).items():
        if doc["state"][resource] == most:
            doc["state"][resource] = None
    table: Doc = shape(character.book).write(doc)
    return {"format": FORMAT, "name": character.name, "level": character.build.level} | table


def check_attacks(build: Build, at: Place) -> None:
    """What the shape alone cannot tell of a monster's attacks and defences."""
    for name in build.routine:
        if name not in build.attacks:
            way_out = f"Choose {listed(build.attacks, 'or')}" if build.attacks else "Add it under [attacks]"
            raise at.into("routine").refuse(f"has {quoted(name)}, which is none of its attacks. {way_out}.")
    if len(build.routine) > _LONGEST_ROUTINE:
        raise at.into("routine").refuse(f"has more than {_LONGEST_ROUTINE} attacks. Remove some.")
    for name, attack in build.attacks.items():
        if attack.shape and attack.diameter:
            raise at.into("attacks").into(name).refuse("has both a shape and a diameter. Keep one.")
    if "pure" in build.resist:
        at.into("resist").warn("has pure, which is never resisted, so it is ignored.")


def _warn_of_unknown_items(build: Build, at: Place) -> None:
    for name, entry in build.gear.items():
        if name not in build.book.gear and entry.load is None:
            near = nearest(name, build.book.gear, 0.75)
            way_out = f"Did you mean {near}?" if near else 'Write { count = 1, load = "1/2" }, or load = 0.'
            at.into("gear").into(name).warn(
                f"is not in the book and has no load, so it weighs nothing. {way_out}"
            )
