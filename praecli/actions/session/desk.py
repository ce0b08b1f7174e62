"""The sheets and files that one command has open, and their way back into its draft."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

from praecli.actions.session.clock_file import ClockFile
from praecli.actions.session.fight_file import FightFile
from praecli.actions.session.roster import Roster
from praecli.core.errors import AmbiguousName, Reason, Refusal
from praecli.core.fields import Place
from praecli.core.names import for_shell, listed
from praecli.core.values import Message, replace
from praecli.formats import characters
from praecli.results.report import Differences
from praecli.rules.character import derived
from praecli.rules.character.model import FRIEND, Character
from praecli.rules.tables.book import Book
from praecli.store import documents, paths
from praecli.store.draft import Draft


class WrongSystem(Refusal):
    """The character plays another game."""


@lru_cache(maxsize=2)
def read_book(contents: bytes | None, path: str) -> tuple[Book, list[Reason]]:
    if contents is None:
        return Book(), []
    from praecli.formats import homebrew

    at = Place(path, [])
    return homebrew.read(documents.parse(contents, path), at), at.warnings


class HasCopies(Message):
    name: str
    copies: Sequence[str]
    key: str

    def __str__(self) -> str:
        return (
            f"{self.name} could be {listed(self.copies, 'or')}. "
            "Add the number or, to change the sheet that they were copied from, "
            f"give {for_shell(self.key + '.toml')}."
        )


class Desk:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.warnings: list[Reason] = []
        # What the table should hear besides the answer.
        self.notes: list[Reason] = []
        self.differences: list[Differences] = []
        self.encounter = FightFile(draft, self.warnings)
        self.time = ClockFile(draft, self.warnings)
        self.roster = Roster(draft, self.encounter, self.warnings)
        self.used_sample = False
        # Everyone who has been opened: as they were found, as they are now, and as they were last written.
        self.found: dict[str, Character] = {}
        self.opened: dict[str, Character] = {}
        self._written: dict[str, Character] = {}
        # Sheets that were named while the fight has several copies of them. They may only be read.
        self._outnumbered: dict[str, HasCopies] = {}

    @cached_property
    def book(self) -> Book:
        version = self.draft.version(paths.HOMEBREW)

        def read(warnings: list[Reason]) -> Book:
            book, found = read_book(version.data, self.draft.path(paths.HOMEBREW))
            warnings += found
            return book

        return version.reading("book", read, self.warnings)

    def is_throwaway(self, key: str) -> bool:
        return key in self.encounter.seated.throwaways

    def name(self, key: str) -> str:
        """Someone's name, found without opening their sheet, which may be broken or gone."""
        return self.encounter.seated.throwaways[key] if self.is_throwaway(key) else self.roster.name(key)

    def system(self, key: str) -> str:
        return "prae" if self.is_throwaway(key) else self.roster.system(key)

    def open(self, key: str) -> Character:
        if key not in self.opened:
            self.found[key] = self._written[key] = self.opened[key] = self._read(key)
            self.used_sample |= self.opened[key].build.sample
        return self.opened[key]

    def assume(self, friend: Character) -> Character:
        """Take a friend's stand-in to have been like this all along, so that it is not told to them."""
        self.found[friend.key] = self._written[friend.key] = self.opened[friend.key] = friend
        return friend

    def _read(self, key: str) -> Character:
        if key.startswith(FRIEND):
            from praecli.rules.character.friends import stand_in

            return stand_in(self.book, key)
        if self.is_throwaway(key):
            return self.encounter.sheets[key].character(key, self.book, self.encounter.place.into(key))
        if (system := self.roster.system(key)) != "prae":
            from praecli.results.session import plays_another_game

            raise WrongSystem(plays_another_game(self.roster.name(key), system, "Prae"))

        def read(warnings: list[Reason]) -> Character:
            return characters.read(
                self.roster.raw(key), key, self.book, Place(self.roster.path(key), warnings)
            )

        found = self.roster.version(key).reading(self.book, read, self.warnings)
        if found.build.traits:
            from praecli.actions.session import monster_names

            monster_names.require_summoned(self.roster, found.build, self.roster.place(key))
        # One file may be reached under two keys.
        return found if found.key == key else replace(found, key=key)

    def save(self, character: Character) -> Character:
        self.opened[character.key] = derived.within_capacity(character)
        return self.opened[character.key]

    def touched(self) -> list[tuple[Character, Character]]:
        """Each whom the command may have changed, as they were found and as they are. Friends aside."""
        pairs = ((self.found[key], now) for key, now in self.opened.items())
        return [(before, now) for before, now in pairs if before is not now and not now.is_friend]

    def set_aside(self, file: str) -> None:
        """Keep a file that is about to be removed or replaced, and say where."""
        from praecli.store import removed

        self.notes += removed.keep(self.draft, file)

    def put_file(self, file: str, contents: bytes) -> None:
        """Write a new sheet or encounter. One that was there is set aside."""
        if self.draft.exists(file):
            self.set_aside(file)
            self.draft.supplant(file, contents)
        else:
            self.draft.write(file, contents)

    def flush(self) -> None:
        """Put what the action saved into the draft."""
        for key, now in self.opened.items():
            before = self._written[key]
            if before is not now and before != now:
                from praecli.actions.session import differences

                if now.is_friend:
                    self.notes += differences.to_tell(before, now)
                else:
                    self.differences.append(partial(differences.between, before, now))
                    self._write(before, now)
                    self._drop_spent_timers(now)
        self._written = dict(self.opened)
        self.encounter.flush()
        self.time.flush()

    def _drop_spent_timers(self, holder: Character) -> None:
        """What has been ended by hand must not end its successor early."""
        if clock := self.time.clock:
            kept = clock.without(lambda timer: timer.who == holder.key and not timer.concerns(holder))
            if kept.timers != clock.timers:
                self.time.keep(kept)

    def _write(self, before: Character, now: Character) -> None:
        key = now.key
        if self.is_throwaway(key):
            self.encounter.keep_sheet(key, self.encounter.sheets[key].after(before, now))
            return
        file = self.roster.file(key)
        if key in self._outnumbered:
            raise AmbiguousName(self._outnumbered[key])
        from praecli.actions.session import sheet_files

        sheet_files.save(self.draft, file, self.roster.version(key), before, now)
