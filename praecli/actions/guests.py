"""Sheets of the four small systems: opening, changing and making them."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from praecli.actions.session.current import Session, WrongSystem
from praecli.actions.session.differences import compare
from praecli.core.dice import Dice
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.fields import Place
from praecli.core.header import FORMAT
from praecli.core.names import fold, match
from praecli.core.numbers import exact, setting
from praecli.core.shapes import Doc
from praecli.core.terms import Report, Total
from praecli.store import documents


class Guest(NamedTuple):
    key: str
    system: str
    doc: Doc


def game(system: str) -> ModuleType:
    return import_module(f"praecli.systems.{system}.character")


def _read(system: str, raw: Mapping[str, Any], at: Place) -> Doc:
    doc: Doc = game(system).settle(game(system).SHAPE.read(raw, at), at)
    return doc


def load(session: Session, key: str) -> Guest:
    system = session.system(key)
    return Guest(key, system, _read(system, session.roster.raw(key), session.roster.place(key)))


def summary(session: Session, key: str) -> Report:
    _, system, doc = load(session, key)
    notes = {label: text.splitlines() for label, text in doc["notes"].items()}
    return {"name": doc["name"], "system": system, **game(system).summary(doc), "player_notes": notes}


def _flat(values: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in values.items():
        if isinstance(value, Mapping):
            flat |= _flat(value, f"{prefix}{key} ")
        else:
            flat[prefix + key] = value.value if isinstance(value, Total) else value
    return flat


def save(session: Session, guest: Guest, doc: Doc) -> None:
    if doc == guest.doc:
        return
    from praecli.store.editing import rewrite

    path, sheet = session.roster.path(guest.key), game(guest.system)

    def read(contents: bytes) -> Doc:
        return _read(guest.system, documents.parse(contents, path), Place(path, []))

    session.draft.write(
        session.roster.file(guest.key),
        rewrite(session.roster.contents(guest.key), path, sheet.SHAPE, read, doc),
    )
    before, after = ({"name": one["name"]} | _flat(sheet.summary(one)) for one in (guest.doc, doc))
    session.changes += compare(doc["name"], before, after)


def play(session: Session, system: str, rule: Callable[[Doc, Dice], tuple[Doc, Report]]) -> Report:
    key = session.key()
    if session.system(key) != system:
        raise WrongSystem(session.roster.name(key), session.system(key), system)
    guest = load(session, key)
    doc, report = rule(guest.doc, session.dice)
    save(session, guest, doc)
    return {"name": doc["name"]} | report


def create(
    session: Session,
    system: str,
    name: str,
    npc: bool,
    attributes: Sequence[str],
    skills: Sequence[str],
    random: bool,
) -> Doc:
    sheet = game(system)
    table: Doc = {"format": FORMAT, "system": system, "name": name} | ({"npc": True} if npc else {})
    table |= sheet.create(session.dice.random if random else None)
    if attributes and not random and sheet.STARTS_BLANK:
        table[sheet.ATTRIBUTE_TABLE] = {}
    for heading, words in ((sheet.ATTRIBUTE_TABLE, attributes), (sheet.SKILL_TABLE, skills)):
        names = sheet.SHAPE.field(heading).names
        for text, value in map(setting, words):
            known = hasattr(names, "names") and (names.known(text) or match(text, names.names, names.kind))
            number = exact(value or 1)
            table.setdefault(heading, {})[known or fold(text)] = (
                int(number) if number and number.denominator == 1 else value
            )
    try:
        problems = sheet.problems(_read(system, table, Place(name, [])))
    except BadFile as error:
        raise Usage(error) from None
    for problem in () if npc else problems:
        raise Refusal(f"That breaks the rule on {problem.rule}. {problem.message} {problem.fix}")
    return table
