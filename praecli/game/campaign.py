"""Everything at one table at one moment, and the way from one moment to the next."""

import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from praecli.actions import closing
from praecli.actions.session.current import Manner, Session
from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.values import Value, replace
from praecli.game.calls import Call
from praecli.game.outcomes import Outcome
from praecli.rules.character.model import Character
from praecli.rules.tables.book import Book
from praecli.store.draft import Draft
from praecli.store.home import Home
from praecli.store.versions import Written

if TYPE_CHECKING:
    from praecli.actions.players.naming import Player
    from praecli.engine.fights import Fight
    from praecli.rules.downtime.clock import Clock


class Campaign(Value):
    """It never changes. Each part is read when it is first asked for, and later campaigns share it."""

    home: Home
    # What commands have made of its files, and the journal's entries that they reverse, until that is saved.
    written: Mapping[str, Written] = {}
    reverses: Sequence[str] = ()

    def draft(self) -> Draft:
        return Draft(self.home, self.written, self.reverses)

    def session(self, chosen: str | None = None, preferred: str | None = None) -> Session:
        """To ask questions of. Whatever is done to it is dropped."""
        return Session(self.draft(), Dice(0), Manner(chosen, preferred))

    @property
    def book(self) -> Book:
        return self.session().book

    @property
    def characters(self) -> dict[str, Character]:
        """Every Prae sheet and every copy in the fight, by key."""
        session = self.session()
        keys = [*session.roster.everyone(), *session.encounter.sheets]
        return {key: session.open(key) for key in keys if session.system(key) == "prae"}

    @property
    def fight(self) -> "Fight | None":
        return self.session().encounter.fight

    @property
    def clock(self) -> "Clock | None":
        return self.session().time.clock

    def after(self, call: Call, dice: Dice, manner: Manner) -> tuple["Campaign", Outcome]:
        """The next campaign and what came of the command, or a refusal."""
        session = Session(self.draft(), dice, manner)
        try:
            result = call.command.function(session, *call.arguments, **call.options)
        except Refusal:
            dice.check_enough()
            raise
        dice.check_all_used()
        report = closing.close(session, result)
        following = Campaign(self.home, session.draft.written, session.draft.reverses)
        return following, Outcome(call, report, time.time())


class Batch:
    """Commands that are saved together, or not at all."""

    def __init__(self, campaign: Campaign, usual: Manner) -> None:
        self.campaign, self._usual = campaign, usual
        self.outcomes: list[Outcome] = []

    def session(self, chosen: str | None = None) -> Session:
        return self.campaign.session(chosen, self._usual.preferred)

    def scratch(self) -> "Batch":
        """For trying commands out. Nothing that is done to it reaches this one."""
        return Batch(self.campaign, self._usual)

    def do(self, call: Call, dice: Dice, player: "Player | None" = None) -> Outcome:
        """A refusal leaves the campaign as it was, and so does a dry run."""
        common = call.common
        manner = replace(
            self._usual,
            chosen=common.get("character"),
            overruled=common.get("anyway", False),
            secret=common.get("secret", False),
            dry_run=common.get("dry_run", False),
            player=player,
        )
        following, outcome = self.campaign.after(call, dice, manner)
        if manner.dry_run:
            # What could not be saved is refused in a dry run too.
            following.draft().changes()
        else:
            self.campaign = following
        self.outcomes.append(outcome)
        return outcome
