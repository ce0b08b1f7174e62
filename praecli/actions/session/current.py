"""What an action works on. It resolves names, loads and saves, over one draft of the files."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from praecli.actions.session.clock_file import ClockFile
from praecli.actions.session.fight_file import FightFile
from praecli.actions.session.roster import Roster
from praecli.core.dice import Dice
from praecli.core.errors import AmbiguousName, BadFile, Reason, Refusal, UnknownName
from praecli.core.fields import Place
from praecli.core.names import for_shell, listed, title
from praecli.core.numbers import setting
from praecli.core.values import Message, Value, replace
from praecli.formats import characters
from praecli.results import session as messages
from praecli.results.report import Differences, Document, Sequel
from praecli.results.saying import say
from praecli.rules.character import derived
from praecli.rules.character.model import FRIEND, Character
from praecli.rules.refusals import dead
from praecli.rules.tables.book import Book
from praecli.store import documents, paths
from praecli.store.draft import Draft

if TYPE_CHECKING:
    from praecli.actions.players.naming import Player
    from praecli.engine.commands import Command
    from praecli.engine.events import Event

Deed = tuple["Command", Sequence["Event"]]


class Manner(Value):
    """How a command is asked for, whichever it is."""

    chosen: str | None = None
    # Whom PRAE_CHARACTER names.
    preferred: str | None = None
    overruled: bool = False
    # Nothing of it is for the players.
    secret: bool = False
    dry_run: bool = False
    # Hears how many of how many fights have been played.
    progress: Callable[[int, int], None] | None = None
    # It comes from a player's own link.
    player: "Player | None" = None

    @property
    def is_rehearsal(self) -> bool:
        return self.player is not None and self.player.is_rehearsing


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


class Session:
    def __init__(self, draft: Draft, dice: Dice, manner: Manner) -> None:
        self.draft, self.dice, self.manner = draft, dice, manner
        self.chosen, self.overruled, self.secret = manner.chosen, manner.overruled, manner.secret
        # What the engine has been asked, and what came of it.
        self.deeds: list[Deed] = []
        self.over_budget = False
        self.warnings: list[Reason] = []
        # What the table should hear besides the answer.
        self.notes: list[Reason] = []
        # Why a map made the numbers what they are.
        self.causes: list[Reason] = []
        self.differences: list[Differences] = []
        self.document: Document | None = None
        self.sequel: Sequel | None = None
        self.encounter = FightFile(draft, self.warnings)
        self.time = ClockFile(draft, self.warnings)
        self.roster = Roster(draft, self.encounter, self.warnings)
        self.used_sample = False
        # Everyone who has been opened: as they were found, as they are now, and as they were last written.
        self.found: dict[str, Character] = {}
        self.opened: dict[str, Character] = {}
        self._written: dict[str, Character] = {}
        # The sheet that was named, for each copy that has stood in for one; and the sheets that have several.
        self._stood_for: dict[str, str] = {}
        self._outnumbered: dict[str, HasCopies] = {}

    def afresh(self, chosen: str | None = None, dice: Dice | None = None) -> "Session":
        """Another on the same draft, as for a command of its own."""
        return Session(self.draft, dice or self.dice, Manner(chosen, self.manner.preferred))

    @cached_property
    def book(self) -> Book:
        version = self.draft.version(paths.HOMEBREW)

        def read(warnings: list[Reason]) -> Book:
            book, found = read_book(version.data, self.draft.path(paths.HOMEBREW))
            warnings += found
            return book

        return version.reading("book", read, self.warnings)

    def in_fight(self, key: str) -> bool:
        return key in self.encounter.keys

    def key(self, name: str | None = None) -> str:
        """As `anyone`, for a command that needs their sheet."""
        return self._with_sheet(self.anyone(name))

    def with_sheet(self, character: Character) -> Character:
        return self.open(self._with_sheet(character.key))

    def _with_sheet(self, key: str) -> str:
        if key.startswith(FRIEND):
            raise Refusal(
                f"{self.name(key)} is a friend whose sheet is elsewhere, and that needs its numbers. "
                "Ask them."
            )
        return key

    def anyone(self, name: str | None = None) -> str:
        """As `_meant`, but a monster's name means its copy in the fight. A path always means the sheet."""
        if player := self.manner.player:
            return player.key if name is None else player.find(name)
        key, typed = self._meant(name)
        copies = [] if typed.lower().endswith(".toml") else self.roster.copies_of(key)
        if len(copies) == 1:
            self._stood_for[copies[0]] = key
            return copies[0]
        if copies:
            self._outnumbered[key] = HasCopies(self.name(key), sorted(map(self.name, copies)), key)
        return key

    def sheet(self, key: str) -> str:
        """For a command that is about sheets and not play: the one that was named, and never its copy."""
        self._outnumbered.pop(key, None)
        return self._stood_for.get(key, key)

    def _meant(self, name: str | None) -> tuple[str, str]:
        """The one named, else the one chosen: for this command, by PRAE_CHARACTER, or in the config.

        With their key comes whatever was typed for them.
        """
        if name is None:
            name = self.chosen
        if name is None:
            name = self.manner.preferred
        if name is not None:
            return self.roster.find(name), name
        config = self.roster.config()
        is_followed = config.follow_turn or self.encounter.is_followed
        if is_followed and (fight := self.encounter.fight) and not fight.turn.startswith(FRIEND):
            return fight.turn, ""
        if config.character is None:
            return self.roster.only(), ""
        if not (found := self.roster.in_use(config.character)):
            raise UnknownName(
                f"The character in use, {config.character}, is gone. "
                "`prae list` shows those whom `prae use` can choose."
            )
        return found, ""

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
            raise WrongSystem(messages.plays_another_game(self.roster.name(key), system, "Prae"))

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

    def character(self, name: str | None = None) -> Character:
        return self.open(self.key(name))

    def target(self, name: str) -> Character:
        """As `character`, for a friend too. A monster of whom the fight has several needs its number."""
        try:
            key = self.anyone(name)
        except UnknownName as unknown:
            if self.manner.player or not name[:1].isalpha() or any(map(str.isdecimal, name)):
                raise
            raise UnknownName(
                f"{say(unknown.reason)} If their sheet is elsewhere: "
                f"prae friend add {for_shell(title(name[:60]))}"
            ) from None
        # A fight that does not open might hold copies, and says so here.
        if self.encounter.fight and key in self._outnumbered:
            raise AmbiguousName(self._outnumbered[key])
        return self.open(key)

    def targets(self, names: Sequence[str]) -> list[Character]:
        return list({found.key: found for found in map(self.target, self.roster.rejoined(names))}.values())

    def keys(self, names: Sequence[str]) -> list[str]:
        return [target.key for target in self.targets(names)]

    def settings(self, words: Sequence[str]) -> list[tuple[str, str | None]]:
        """The halves of each NAME=VALUE, from a list that was cut at its commas."""
        return [setting(word) for word in self.roster.rejoined(words)]

    def onlooker(self) -> Character | None:
        """The character whose numbers a lookup shows, if there is one to hand."""
        try:
            return self.character()
        except Refusal as refusal:
            if self.chosen is not None and not isinstance(refusal, WrongSystem):
                raise
            if isinstance(refusal, BadFile):
                self.warnings.append(refusal.reason)
            return None

    def party(self, changing: bool = False) -> list[Character]:
        """Every Prae character but the NPCs. Leaving out a broken one is news if the rest will change."""
        members = []
        for key in self.roster.everyone():
            try:
                members.append(self.open(key))
            except WrongSystem:
                continue
            except BadFile as error:
                told = self.notes if changing else self.warnings
                told.append(messages.LeftOutOfParty(error.reason))
        self.used_sample = False
        party = [member for member in members if not member.npc and not member.build.sample]
        if not party:
            raise Refusal(messages.NoParty())
        return party

    def selected(
        self, party: bool, names: Sequence[str] | None = None, changing: bool = False
    ) -> list[Character]:
        """A command that takes `names` is done to them, and so can be done to a friend."""
        if party:
            return self.party(changing)
        if names:
            return self.targets(names)
        try:
            return [self.open(self.key() if names is None else self.anyone())]
        except UnknownName:
            if self.chosen is None or "," not in self.chosen:
                raise
            people = self.targets([name.strip() for name in self.chosen.split(",")])
            return list(map(self.with_sheet, people)) if names is None else people

    def living(self, people: Sequence[Character], passing_over: bool) -> list[Character]:
        """The dead are refused or, so long as someone is left, passed over (ruling 133)."""
        alive = [one for one in people if not derived.is_dead(one)]
        for one in people:
            if derived.is_dead(one):
                if not passing_over or not alive:
                    raise Refusal(dead(one.name))
                self.notes.append(f"{one.name} is dead, and is passed over.")
        return alive

    def save(self, character: Character) -> Character:
        self.opened[character.key] = derived.within_capacity(character)
        return self.opened[character.key]

    def touched(self) -> list[tuple[Character, Character]]:
        """Each whom the command may have changed, as they were found and as they are. Friends aside."""
        pairs = ((self.found[key], now) for key, now in self.opened.items())
        return [(before, now) for before, now in pairs if before is not now and not now.is_friend]

    def as_document(self, output: str | None = None) -> None:
        """The result is a file, to be written there or, with none or with -, printed."""
        self.document = Document(None if output == "-" else output)
        if self.document.output:
            self.draft.home.check_destination(self.document.output)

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
