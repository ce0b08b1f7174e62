"""What an action works on. To a desk it adds how the command was asked for, and whom its names mean."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from praecli.actions.session.desk import Desk, HasCopies, WrongSystem
from praecli.core.dice import Dice
from praecli.core.errors import AmbiguousName, BadFile, Reason, Refusal, UnknownName
from praecli.core.names import for_shell, title
from praecli.core.numbers import setting
from praecli.core.values import Value
from praecli.results.report import Document, Sequel
from praecli.results.saying import say
from praecli.rules.character import derived
from praecli.rules.character.model import FRIEND, Character
from praecli.rules.refusals import dead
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


class Session(Desk):
    def __init__(self, draft: Draft, dice: Dice, manner: Manner) -> None:
        super().__init__(draft)
        self.dice, self.manner = dice, manner
        self.chosen, self.overruled, self.secret = manner.chosen, manner.overruled, manner.secret
        # What the engine has been asked, and what came of it.
        self.deeds: list[Deed] = []
        self.over_budget = False
        # Why a map made the numbers what they are.
        self.causes: list[Reason] = []
        self.document: Document | None = None
        self.sequel: Sequel | None = None
        # The sheet that was named, for each copy that has stood in for one.
        self._stood_for: dict[str, str] = {}

    def afresh(self, chosen: str | None = None, dice: Dice | None = None) -> "Session":
        """Another on the same draft, as for a command of its own."""
        return Session(self.draft, dice or self.dice, Manner(chosen, self.manner.preferred))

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
        config = self.roster.config.settings()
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
        from praecli.results import session as messages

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

    def as_document(self, output: str | None = None) -> None:
        """The result is a file, to be written there or, with none or with -, printed."""
        self.document = Document(None if output == "-" else output)
        if self.document.output:
            self.draft.home.check_destination(self.document.output)
