"""The folder of sheets: listing, choosing and removing."""

from collections.abc import Sequence
from contextlib import suppress
from shlex import quote
from typing import Annotated, Unpack

from praecli.actions.guests import sheets as guests
from praecli.actions.parameters import Choice, Common, Flag, Phrase, Text
from praecli.actions.session.current import Session
from praecli.actions.session.roster import SAMPLE
from praecli.core.errors import Reason, Refusal, Usage
from praecli.core.fields import Place, Schema
from praecli.core.header import NAME, SYSTEMS
from praecli.core.names import exactly, fold, is_printable, listed, overlaps
from praecli.core.values import Flat, Sparse, Value, replace
from praecli.formats.character_shape import shape
from praecli.results.report import Document, Mixed, Result
from praecli.store import paths


class Calling(Value):
    level: int
    way: str | None


class ListedSheet(Mixed):
    name: str
    file: str
    current: bool
    problem: Reason | None = None
    system: Sparse[str] = None
    npc: Sparse[bool] = None
    calling: Flat[Calling | None] = None


class Listing(Result):
    characters: Sequence[ListedSheet]


class InUse(Result):
    name: str | None
    follow_turn: bool


class Location(Result):
    path: str
    home: str


class ToEdit(Result):
    path: str
    # None is the homebrew.
    key: str | None


class Verified(Result):
    path: str
    tables: Sparse[Sequence[str]] = None


class Filed(Result):
    name: str
    path: str


class SheetSchema(Result):
    schema: Flat[Schema]


def still_fighting(name: str) -> str:
    return f"{name} is in the fight. Take them out first: prae combat remove {quote(name)}"


def clean_name(name: str) -> str:
    try:
        cleaned = NAME.read(name, Place("The name", []))
    except Refusal as refusal:
        raise Usage(f"{refusal}".replace(" in quotes", "")) from None
    if not is_printable(cleaned) or not fold(cleaned):
        raise Usage("A name needs some letters, and cannot hold control characters. Type it again.")
    return cleaned


def holder_of(session: Session, name: str) -> str | None:
    """The sheet that already has exactly this name."""
    return next(
        (key for key, held in session.roster.originals().items() if exactly(held) == exactly(name)), None
    )


def tell_of_namesakes(session: Session, name: str, key: str) -> None:
    """Of those whom a new name takes words from, since what was typed for them may now mean another."""
    if fold(name) in session.roster.built_in():
        session.notes.append(f"{name} now means this sheet, in encounters too, and no longer the bestiary's.")
    others = [known for other, known in session.roster.names().items() if other not in (key, SAMPLE)]
    if overlapping := [known for known in others if overlaps(name, known)]:
        session.notes.append(
            f"There is also {listed(overlapping)}, so type the whole of a name to tell {name} apart."
        )


def _listed(session: Session, key: str, current: bool) -> ListedSheet:
    row = ListedSheet(session.roster.name(key), key, current)
    try:
        row = replace(row, system=session.system(key))
        if row.system != "prae":
            return replace(row, npc=guests.header(session, key)["npc"])
        build = session.open(key).build
    except Refusal as refusal:
        return replace(row, problem=refusal.reason)
    return replace(row, npc=build.npc, calling=Calling(build.level, build.way))


def listing(session: Session, **_common: Unpack[Common]) -> Listing:
    """Every character, the current one starred.

    prae list
    """
    current = None
    with suppress(Refusal):
        current = session.sheet(session.key())
    return Listing([_listed(session, key, key == current) for key in session.roster.everyone()])


def use(
    session: Session,
    name: Annotated[str | None, Phrase("NAME")] = None,
    *,
    turn: Annotated[bool, Flag("In a fight, follow whoever's turn it is.")] = False,
    **_common: Unpack[Common],
) -> InUse:
    """Choose the current character.

    prae use bram
    prae use --turn
    """
    if name is None and not turn:
        following = session.roster.config.settings().follow_turn or session.encounter.is_followed
        return InUse(session.name(session.key()), following)
    if session.encounter.is_followed and session.encounter.fight:
        session.encounter.keep(replace(session.encounter.fight, is_followed=False))
    session.roster.config.follow_turn(turn)
    key = None if name is None else file_key(session, name)
    if key:
        session.draft.write(session.roster.file(key), session.roster.contents(key))
        session.roster.config.choose(key)
    if overriding := session.manner.preferred:
        session.warnings.append(
            f"PRAE_CHARACTER is set to {overriding}, and wins over this until you unset it."
        )
    return InUse(session.name(key) if key else None, turn)


def file_key(session: Session, name: str | None) -> str:
    key = session.sheet(session.key(name))
    if session.is_throwaway(key):
        raise Refusal(
            f"{session.name(key)} has no sheet, and lives only in this fight. Use -c, or `prae combat`."
        )
    session.roster.require_own(key)
    return key


def path(
    session: Session,
    name: Annotated[str | None, Text("NAME")] = None,
    *,
    home: Annotated[bool, Flag("The folder that holds everything.")] = False,
    **_common: Unpack[Common],
) -> Location:
    """Where a sheet is kept.

    prae path
    prae path --home
    """
    session.as_document()
    folder = session.draft.home.folder
    return Location(folder if home else session.roster.path(file_key(session, name)), folder)


def materialise(session: Session, name: str | None, homebrew: bool) -> ToEdit:
    """The file to edit, written first if it is the sample or new homebrew."""
    key = None if homebrew else file_key(session, name)
    file = session.roster.file(key) if key else paths.HOMEBREW
    if not session.draft.exists(file):
        session.draft.write(
            file, session.roster.contents(key) if key else b"# Your table's own rules.\nformat = 1\n"
        )
    return ToEdit(session.draft.path(file), key)


def verify(session: Session, key: str | None) -> Verified:
    if key is None:
        return Verified(session.draft.path(paths.HOMEBREW), list(session.book.homebrew))
    if session.system(key) == "prae":
        session.open(key)
    else:
        guests.header(session, key)
    return Verified(session.roster.path(key))


def remove(session: Session, name: Annotated[str, Text("NAME")], **_common: Unpack[Common]) -> Filed:
    """Remove a sheet. `undo` brings it back.

    prae remove bram
    """
    from praecli.actions.encounters import editing

    key, roster = file_key(session, name), session.roster
    stem = name.removesuffix(".toml")
    if (
        stem in session.draft.stems()
        and session.draft.is_link(paths.sheet(stem))
        and session.draft.home.is_same(roster.path(stem), roster.path(key))
    ):
        # Of a sheet's two names, the link is the one that was asked for.
        key = stem
    shown, was_chosen = roster.name(key), roster.is_chosen(key)
    if session.in_fight(key):
        raise Refusal(still_fighting(shown))
    if not roster.exists(key):
        raise Refusal(f"{shown} has no file to remove. `prae list` shows those that do.")
    if named := editing.naming(session, key):
        session.notes.append(
            f"{shown} is still named in {listed(list(named))}. `prae encounter list` shows what each holds."
        )
    session.set_aside(roster.file(key))
    session.draft.write(roster.file(key), None)
    if was_chosen:
        roster.config.choose(None)
    return Filed(shown, roster.path(key))


def schema(
    session: Session,
    *,
    system: Annotated[str, Choice(SYSTEMS, "The game whose sheets it describes.")] = "prae",
    **_common: Unpack[Common],
) -> SheetSchema:
    """A JSON Schema for sheets, so that editors complete and check them.

    prae schema
    """
    session.document = Document(is_json=True)
    record = shape(session.book) if system == "prae" else guests.game(system).shape
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A {system} sheet"}
    return SheetSchema(heading | record.schema())
