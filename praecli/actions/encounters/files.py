"""Finding and reading a prepared encounter, or making one from some monsters' names."""

import os
import re
from collections.abc import Sequence
from typing import Unpack

from praecli import data
from praecli.actions.parameters import Common
from praecli.actions.session import monster_names
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal, UnknownName
from praecli.core.fields import Place
from praecli.core.names import advice, candidates, fold, listed, match, quoted, slug
from praecli.core.numbers import name_and_count
from praecli.engine.fights import MOST_COMBATANTS
from praecli.formats import characters, prepared
from praecli.formats.prepared import Band, Prepared
from praecli.results import encounters as results
from praecli.results.saying import say
from praecli.rules.character.model import Character
from praecli.store import documents, paths


def read(session: Session, file: str) -> Prepared:
    at, contents = Place(session.draft.path(file), session.warnings), session.draft.read(file)
    if contents is None:
        raise BadFile(f"There is no encounter at {at.file}. Check the path.")
    stem, _ = os.path.splitext(os.path.basename(file))
    return prepared.read(documents.parse(contents, at.file), stem, at)


def as_typed(band: Band) -> str:
    return f"{band.name}:{band.count}" if band.count else band.name


def _listed(session: Session, stem: str) -> results.Listed:
    try:
        found = read(session, paths.prepared(stem))
    except BadFile as error:
        return results.Listed(stem, stem, problem=error.reason)
    bands = [as_typed(band) for band in found.monsters]
    return results.Listed(found.name, stem, bands, found.terrain is not None, " ".join(found.notes.split()))


def listing(session: Session, **_common: Unpack[Common]) -> results.Listing:
    """The encounters prepared in your home.

    prae encounter list
    """
    rows = [_listed(session, stem) for stem in session.draft.stems(paths.ENCOUNTERS)]
    return results.Listing(rows, session.draft.path(paths.ENCOUNTERS))


def _no_such_monster(session: Session, typed: str) -> str:
    encounters = session.draft.stems(paths.ENCOUNTERS)
    also = f" The prepared encounters are {listed(encounters)}." if encounters else ""
    return f"There is no monster {quoted(typed)}. {monster_names.choices(session.roster, typed)}{also}"


def model(session: Session, band: Band) -> Character:
    """The sheet that a band's copies are made from."""
    if band.sheet is not None:
        at = Place(f"The sheet of {band.name}", session.warnings)
        monster = characters.read({"name": band.name, **band.sheet}, fold(band.name), session.book, at)
        monster_names.require_summoned(session.roster, monster.build, at)
        return monster
    try:
        return session.open(session.roster.find(band.name, with_throwaways=False))
    except UnknownName:
        raise UnknownName(_no_such_monster(session, band.name[:60])) from None


def _file_called(session: Session, text: str) -> str | None:
    path = os.path.abspath(os.path.expanduser(text)) if text.lower().endswith(".toml") else None
    if path and session.draft.exists(path):
        return path
    text, stems = text.removesuffix(".toml"), session.draft.stems(paths.ENCOUNTERS)
    if same := [stem for stem in stems if fold(stem) == fold(text)]:
        return paths.prepared(same[0])
    # Of two with one title, the copy has the longer stem.
    rows = sorted(listing(session).encounters, key=lambda row: len(row.file), reverse=True)
    names = {row.name: row.file for row in rows}
    if candidates(text, [*((stem, stem) for stem in stems), *names.items()]):
        return paths.prepared(match(text, stems, "encounter", {fold(name): names[name] for name in names}))
    return None


def checked(session: Session, file: str) -> Prepared:
    """An encounter, all of whose monsters open."""
    found = read(session, file)
    for side, bands in (("monsters", found.monsters), ("allies", found.allies)):
        for band in bands:
            _require_model(session, band, Place(session.draft.path(file), []).into(side).into("name"))
    return found


def find(session: Session, words: Sequence[str]) -> tuple[Prepared, str | None]:
    """The encounter that some words name, with its file; or else each word is MONSTER or MONSTER:COUNT."""
    has_counts = any(re.search(r":-?\d+$", word) for word in words)
    if not has_counts and (file := _file_called(session, " ".join(words))):
        return checked(session, file), file
    bands = bands_of(session, words)
    return Prepared(called(session, bands), bands), None


def bands_of(session: Session, words: Sequence[str]) -> list[Band]:
    names = whole_names(session.roster.rejoined(words))
    return [Band(*name_and_count(text, MOST_COMBATANTS)) for text in names]


def require_file(session: Session, name: str) -> str:
    """The file of a prepared encounter, which need not open."""
    file = _file_called(session, name)
    if file is None:
        stems = session.draft.stems(paths.ENCOUNTERS)
        way_out = advice(name, stems) if stems else "Make one with `prae encounter new`."
        raise UnknownName(f"There is no encounter {quoted(name)}. {way_out}")
    return file


def free_file(session: Session, name: str, replacing: bool) -> str:
    """Where an encounter of that name is to be written."""
    stems = (stem for stem in session.draft.stems(paths.ENCOUNTERS) if fold(stem) == fold(name))
    file = paths.prepared(next(stems, slug(name)))
    if session.draft.exists(file) and not replacing:
        raise Refusal(
            f"There is already an encounter at {session.draft.path(file)}. "
            "Choose another name, or add --replace."
        )
    return file


def whole_names(words: Sequence[str]) -> list[str]:
    """A built-in monster's name needs no quotes."""
    names: list[str] = []
    for word in words:
        if names and fold(f"{names[-1]} {word.partition(':')[0]}") in data.table("bestiary"):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return names


def called(session: Session, bands: Sequence[Band]) -> str:
    return ", ".join(f"{model(session, band).name} x{band.count or 1}" for band in bands)


def _require_model(session: Session, band: Band, at: Place) -> None:
    try:
        model(session, band)
    except UnknownName as unknown:
        raise BadFile(f"{at}: {say(unknown.reason)}") from None
