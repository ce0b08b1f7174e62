"""A sheet as a Character and back, whether it is a file or a throwaway's table in the fight's."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from praecli.actions.session.reading_back import read_back
from praecli.core.errors import Reason, Refusal
from praecli.core.fields import Place
from praecli.core.shapes import Doc
from praecli.core.values import replace
from praecli.formats import characters
from praecli.formats.character_shape import shape
from praecli.rules.character.model import Character
from praecli.rules.tables.book import Book
from praecli.store import documents
from praecli.store.draft import Draft
from praecli.store.versions import Readable, Reading, Version


def _rewritten(character: Character, path: str, old: bytes | None) -> bytes:
    from praecli.store.editing import rewrite

    def read(contents: bytes) -> Doc:
        return characters.as_written(documents.parse(contents, path), character.book, Place(path, []))

    return rewrite(old or b"", path, shape(character.book), read, characters.to_doc(character))


def _reading_after(earlier: Readable, before: Character, now: Character) -> Reading | None:
    """What reading a changed sheet would give, where that is sure without writing it. Else None."""
    if now.book not in earlier.readings:
        return None
    warnings, at = earlier.warnings(now.book), Place("", [])
    try:
        characters.check_change(before, now, at)
    except Refusal:
        return None
    is_same_build = now.build is before.build and now.records == before.records
    return None if at.warnings or (warnings and not is_same_build) else (now, warnings)


def readings_of(character: Character, warnings: Sequence[Reason] = ()) -> dict[Hashable, Reading]:
    """What each reader would make of their sheet."""
    return {character.book: (character, warnings), "name": (character.name, ()), "system": ("prae", ())}


def save(draft: Draft, file: str, version: Version, before: Character, now: Character) -> None:
    """`version` is the one that `before` was read from."""
    path = draft.path(file)
    if draft.exists(file) and (reading := _reading_after(version, before, now)):
        draft.defer(file, partial(_rewritten, now, path), readings_of(*reading))
        return
    contents = _rewritten(now, path, version.data)
    characters.read(documents.parse(contents, path), now.key, now.book, Place(path, []))
    draft.write(file, contents)


class Throwaway(Readable):
    """The sheet of a copy, which lives only in the fight."""

    def __init__(self, table: Mapping[str, Any], changed: Character | None = None) -> None:
        super().__init__()
        self._table, self._changed = table, changed

    @classmethod
    def of(cls, character: Character) -> "Throwaway":
        sheet = cls({}, character)
        sheet.readings = readings_of(character)
        return sheet

    def name(self, key: str) -> str:
        return self._changed.name if self._changed else str(self._table.get("name", key))

    @property
    def table(self) -> Mapping[str, Any]:
        if self._changed is None:
            return self._table
        table: Doc = shape(self._changed.book).with_strays(characters.to_table(self._changed), self._table)
        return table

    def character(self, key: str, book: Book, at: Place) -> Character:
        def read(warnings: list[Reason]) -> Character:
            return characters.read(self.table, key, book, replace(at, warnings=warnings))

        return self.reading(book, read, at.warnings)

    def after(self, before: Character, now: Character) -> "Throwaway":
        later = Throwaway(self._table, now)
        if reading := _reading_after(self, before, now):
            later.readings[now.book] = reading
        else:
            with read_back():
                characters.read(characters.to_table(now), now.key, now.book, Place(now.name, []))
        return later
