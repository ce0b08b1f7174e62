"""What an action works on: sheets, encounter, tables and dice, over one draft of the files."""

import os
import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from praecli.actions.session.roster import Roster
from praecli.core.dice import Dice
from praecli.core.errors import AmbiguousName, BadFile, Refusal, UnknownName
from praecli.core.fields import Place
from praecli.core.header import system_of
from praecli.core.names import fold, listed
from praecli.core.shapes import Doc
from praecli.core.terms import Report
from praecli.formats import characters as sheet
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.tables.book import Book
from praecli.store import documents, paths
from praecli.store.draft import Draft
from praecli.systems import COMMANDS

if TYPE_CHECKING:
    from praecli.formats.fights import Encounter


class WrongSystem(Refusal):
    def __init__(self, name: str, system: str, wanted: str) -> None:

        super().__init__(
            f"{name} plays {system}, and this command is for {wanted}. "
            f"Use {COMMANDS[system]}, or name another character with -c."
        )


@lru_cache(maxsize=2)
def _book(contents: bytes | None, path: str) -> tuple[Book, list[str]]:
    if contents is None:
        return Book(), []
    from praecli.formats import homebrew

    at = Place(path, [])
    return homebrew.read(documents.parse(contents, path), at), at.warnings


class Session:
    def __init__(self, draft: Draft, dice: Dice, chosen: str | None = None) -> None:
        self.draft, self.dice, self.chosen = draft, dice, chosen
        self.warnings: list[str] = []
        # What the table should hear besides the answer.
        self.notes: list[str] = []
        self.changes: list[Report] = []
        self.roster = Roster(draft, self.warnings)
        self.used_sample = False
        self._first: dict[str, Character] = {}
        self._now: dict[str, Character] = {}
        self._encounter_changed = False

    @cached_property
    def book(self) -> Book:
        book, warnings = _book(self.draft.read(paths.HOMEBREW), self.draft.path(paths.HOMEBREW))
        self.warnings += warnings
        return book

    @property
    def encounter_place(self) -> Place:
        return Place(self.draft.path(paths.ENCOUNTER), self.warnings)

    @cached_property
    def encounter(self) -> "Encounter | None":
        contents = self.draft.read(paths.ENCOUNTER)
        if contents is None:
            return None
        from praecli.formats.fights import read

        try:
            return read(documents.parse(contents, self.encounter_place.file), self.encounter_place)
        except BadFile as error:
            raise BadFile(f"{error} Or drop the fight with `prae combat end`.") from None

    def set_encounter(self, encounter: "Encounter | None") -> None:
        self.encounter, self._encounter_changed = encounter, True

    def in_fight(self, key: str) -> bool:
        return self.encounter is not None and key in self.encounter.keys

    def throwaways(self) -> dict[str, str]:
        seats = self.encounter.seats if self.encounter else ()
        return {seat.key: str(seat.sheet.get("name", seat.key)) for seat in seats if seat.sheet is not None}

    def key(self, name: str | None = None) -> str:
        """The one named, else -c, PRAE_CHARACTER, the one in use, or the only one there is."""
        if name is None:
            name = os.environ.get("PRAE_CHARACTER") or None if self.chosen is None else self.chosen
        if name is not None:
            if found := self.roster.direct(name):
                return found
            return self.roster.search(name, self.throwaways(), self.encounter.keys if self.encounter else [])
        config = self.roster.config()
        if config["follow_turn"] and self.encounter:
            return self.encounter.turn
        if config["character"] is None:
            return self.roster.only()
        if not (found := self.roster.direct(config["character"])):
            raise UnknownName(
                f"The character in use, {config['character']}, is gone. Choose again: prae use NAME"
            )
        return found

    def is_throwaway(self, key: str) -> bool:
        return not self.roster.exists(key) and key in self.throwaways()

    def system(self, key: str) -> str:
        return "prae" if self.is_throwaway(key) else system_of(self.roster.raw(key), self.roster.place(key))

    def open(self, key: str) -> Character:
        if key not in self._now:
            self._first[key] = self._now[key] = self._read(key)
            self.used_sample |= self._now[key].sample
        return self._now[key]

    def _read(self, key: str) -> Character:
        if self.is_throwaway(key) and self.encounter and (seat := self.encounter.seat(key)):
            return sheet.read(seat.sheet or {}, key, self.book, self.encounter_place.into(key))
        raw, at = self.roster.raw(key), self.roster.place(key)
        if (system := system_of(raw, at)) != "prae":
            raise WrongSystem(self.roster.name(key), system, "Prae")
        return sheet.read(raw, key, self.book, at)

    def character(self, name: str | None = None) -> Character:
        return self.open(self.key(name))

    def target(self, name: str) -> Character:
        """As `character`, but a monster's name means its copies in the fight, never their sheet."""
        key = self.key(name)
        if self.encounter and not self.in_fight(key):
            pattern = re.escape(fold(self.roster.name(key))) + r" \d+"
            copies = {
                other: shown for other, shown in self.throwaways().items() if re.fullmatch(pattern, other)
            }
            if len(copies) > 1:
                raise AmbiguousName(
                    f"'{name}' could be {listed(sorted(copies.values()), 'or')}. Add the number."
                )
            key = next(iter(copies), key)
        return self.open(key)

    def targets(self, names: Sequence[str]) -> list[Character]:
        return list({found.key: found for found in map(self.target, names)}.values())

    def onlooker(self) -> Character | None:
        """The character whose numbers a lookup shows, if there is one to hand."""
        try:
            return self.character()
        except Refusal as refusal:
            if self.chosen is not None and not isinstance(refusal, WrongSystem):
                raise
            if isinstance(refusal, BadFile):
                self.warnings.append(str(refusal))
            return None

    def party(self, changing: bool = False) -> list[Character]:
        members = []
        for key in self.roster.keys():  # noqa: SIM118
            try:
                members.append(self.open(key))
            except WrongSystem:
                continue
            except BadFile as error:
                (self.notes if changing else self.warnings).append(f"Left out of the party: {error}")
        self.used_sample = False
        party = [member for member in members if not member.npc and not member.sample]
        if not party:
            raise Refusal(
                "There is no party yet: it is every Prae character not marked npc. Make one: prae new"
            )
        return party

    def selected(self, party: bool, names: Sequence[str] = (), changing: bool = False) -> list[Character]:
        if party or names:
            return self.party(changing) if party else self.targets(names)
        try:
            return [self.character()]
        except UnknownName:
            if "," not in (self.chosen or ""):
                raise
            return self.targets((self.chosen or "").split(","))

    def save(self, character: Character) -> Character:
        self._now[character.key] = derived.within_capacity(character)
        return self._now[character.key]

    def snapshot(self) -> dict[str, Character]:
        return dict(self._now)

    def since(self, snapshot: dict[str, Character]) -> list[tuple[Character, Character]]:
        """Everyone who has changed, before and after."""
        pairs = ((snapshot.get(key, self._first[key]), now) for key, now in self._now.items())
        return [(before, now) for before, now in pairs if before is not now]

    def restore(self, snapshot: dict[str, Character]) -> None:
        self._now = self._first | snapshot

    def flush(self) -> None:
        """Put what the action saved into the draft."""
        for before, now in self.since({}):
            from praecli.actions.session.differences import between

            if sheet.to_doc(before) != sheet.to_doc(now):
                self.changes += between(before, now)
                self._write(now)
        self._first = dict(self._now)
        if self._encounter_changed:
            from praecli.formats.fights import to_table

            self.draft.write(
                paths.ENCOUNTER, documents.dump(to_table(self.encounter)) if self.encounter else None
            )

    def _write(self, character: Character) -> None:
        key = character.key
        if self.is_throwaway(key) and self.encounter and (seat := self.encounter.seat(key)):
            table = sheet.to_table(character)
            # Whatever is saved must open again.
            sheet.read(table, key, self.book, Place(character.name, []))
            self.set_encounter(self.encounter.with_seat(seat._replace(sheet=table)))
            return
        from praecli.store.editing import rewrite

        path = self.roster.path(key)

        def read(contents: bytes) -> Doc:
            return sheet.to_doc(sheet.read(documents.parse(contents, path), key, self.book, Place(path, [])))

        edited = rewrite(
            self.roster.contents(key), path, sheet.shape(self.book), read, sheet.to_doc(character)
        )
        self.draft.write(self.roster.file(key), edited)
