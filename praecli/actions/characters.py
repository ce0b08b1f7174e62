"""The folder of sheets: listing, choosing, renaming and removing."""

import os
from contextlib import suppress

from praecli.actions import guests
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
from praecli.core.fields import Place
from praecli.core.header import NAME
from praecli.core.names import fold, slug
from praecli.core.terms import Report
from praecli.formats import characters as sheet
from praecli.store import paths


def clean_name(name: str) -> str:
    try:
        cleaned = NAME.read(name, Place("The name", []))
    except Refusal as refusal:
        raise Usage(f"{refusal}".replace(" in quotes", "")) from None
    if not cleaned.isprintable() or not fold(cleaned):
        raise Usage("A name needs some letters, and cannot hold control characters. Type it again.")
    return cleaned


def holder_of(session: Session, name: str) -> str | None:
    """The sheet that already has exactly this name."""
    return next((key for key in session.draft.stems() if fold(session.roster.name(key)) == fold(name)), None)


def listing(session: Session) -> Report:
    current = None
    with suppress(Refusal):
        current = session.key()
    rows = []
    for key in session.roster.keys():  # noqa: SIM118
        row: Report = {
            "name": session.roster.name(key),
            "file": key,
            "current": key == current,
            "problem": None,
        }
        try:
            row["system"] = session.system(key)
            if row["system"] == "prae":
                character = session.open(key)
                row |= {"npc": character.npc, "level": character.level, "way": character.way}
            else:
                row["npc"] = guests.load(session, key).doc["npc"]
        except Refusal as refusal:
            row["problem"] = str(refusal)
        rows.append(row)
    return {"characters": rows}


def use(session: Session, name: str | None, follow_turn: bool) -> Report:
    if name is None and not follow_turn:
        return {"name": _name(session, session.key()), "follow_turn": session.roster.config()["follow_turn"]}
    session.roster.configure(follow_turn=follow_turn)
    key = None if name is None else file_key(session, name)
    if key:
        session.draft.write(session.roster.file(key), session.roster.contents(key))
        session.roster.configure(character=key)
    if overriding := os.environ.get("PRAE_CHARACTER"):
        session.warnings.append(
            f"PRAE_CHARACTER is set to {overriding}, and wins over this until you unset it."
        )
    return {"name": key and _name(session, key), "follow_turn": follow_turn}


def _name(session: Session, key: str) -> str:
    return session.open(key).name if session.is_throwaway(key) else session.roster.name(key)


def file_key(session: Session, name: str | None) -> str:
    key = session.key(name)
    if session.is_throwaway(key):
        raise Refusal(
            f"{_name(session, key)} has no sheet, and lives only in this fight. Use -c, or `prae combat`."
        )
    return key


def path(session: Session, name: str | None, home: bool) -> Report:
    key = None if home else file_key(session, name)
    return {"path": session.roster.path(key) if key else session.draft.home, "home": session.draft.home}


def materialise(session: Session, name: str | None, homebrew: bool) -> Report:
    """The file to edit, written first if it is the sample or new homebrew."""
    key = None if homebrew else file_key(session, name)
    file = session.roster.file(key) if key else paths.HOMEBREW
    if not session.draft.exists(file):
        session.draft.write(
            file, session.roster.contents(key) if key else b"# Your table's own rules.\nformat = 1\n"
        )
    return {"path": session.draft.path(file), "key": key}


def verify(session: Session, key: str | None) -> Report:
    if key is None:
        return {"path": session.draft.path(paths.HOMEBREW), "tables": list(session.book.homebrew)}
    if session.system(key) == "prae":
        session.open(key)
    else:
        guests.load(session, key)
    return {"path": session.roster.path(key)}


def rename(session: Session, old: str | None, new: str) -> Report:
    key, new, roster = file_key(session, old), clean_name(new), session.roster
    if holder_of(session, new) not in (None, key):
        raise Refusal(f"There is already a character called {new}. Choose another name, or remove that one.")
    if session.system(key) == "prae":
        session.save(session.open(key).but(name=new))
        session.flush()
    else:
        guest = guests.load(session, key)
        guests.save(session, guest, guest.doc | {"name": new})
    # Something else points at a linked, outside or fighting sheet, so its file stays where it is.
    pinned = os.path.isabs(key) or session.draft.is_link(roster.file(key)) or session.in_fight(key)
    if not pinned and slug(new) != key:
        moved = roster.free_key(new)
        session.draft.write(roster.file(moved), roster.contents(key))
        session.draft.write(roster.file(key), None)
        if roster.config()["character"] == key:
            roster.configure(character=moved)
        key = moved
    return {"name": new, "path": roster.path(key)}


def remove(session: Session, name: str) -> Report:
    key, roster = file_key(session, name), session.roster
    shown = roster.name(key)
    if session.in_fight(key):
        raise Refusal(f"{shown} is in the fight. Take them out first with `prae combat remove`.")
    if not roster.exists(key):
        raise Refusal(f"{shown} has no file to remove. `prae list` shows those that do.")
    session.draft.write(roster.file(key), None)
    if roster.config()["character"] == key:
        roster.configure(character=None)
    return {"name": shown, "path": roster.path(key)}


def schema(session: Session, system: str) -> Report:
    shape = sheet.shape(session.book) if system == "prae" else guests.game(system).SHAPE
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A {system} sheet",
        **shape.schema(),
    }
