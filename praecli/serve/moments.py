"""The table at one moment, as each holder may know it. Nothing is worked out until someone asks."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

from praecli.actions.chronicle import recaps, watching
from praecli.actions.players import hands, imagining, showing
from praecli.actions.players.imagining import Imagined
from praecli.core.errors import BadFile, Refusal
from praecli.core.values import replace
from praecli.game.campaign import Campaign
from praecli.results.hands import Hand
from praecli.results.report import as_data
from praecli.results.watching import Scene
from praecli.serve.acting import LastChange
from praecli.serve.happenings import Happenings, journal_top
from praecli.serve.links import Holder
from praecli.store import log
from praecli.store.home import Folder
from praecli.views import story
from praecli.views.served import overview, player
from praecli.views.served.frames import Parts

# The address of each link that is to be handed out, by whose it is.
HandOuts = Callable[[Imagined], dict[str, str]]


class Moment:
    def __init__(self, campaign: Campaign, happenings: Happenings, last: LastChange) -> None:
        self._campaign, self._happenings, self._last = campaign, happenings, last
        self._signs = self._signs_now()
        self._hands: dict[str, Hand] = {}

    def _signs_now(self) -> tuple[int, int]:
        """What may change a page besides the files that it was drawn from."""
        return log.size(self._campaign.home.folder), self._happenings.count

    def has_passed(self) -> bool:
        home = self._campaign.home
        return self._signs != self._signs_now() or (isinstance(home, Folder) and home.is_out_of_date())

    @cached_property
    def imagined(self) -> Imagined:
        return imagining.imagined(self._campaign.session())

    @cached_property
    def _for_players(self) -> Scene:
        """With no fight to give an account of, its events are the last lines of the recap."""
        scene = showing.scene_of(self.imagined.known)
        if not self.imagined.known.is_fighting:
            with suppress(BadFile):
                return replace(scene, events=story.last_lines(recaps.recap(self._campaign.session())))
        return scene

    @cached_property
    def _from_players(self) -> list[str]:
        self._happenings.forget_after(journal_top(self._campaign))
        return self._happenings.for_all(self.imagined.known.is_fighting)

    @cached_property
    def _for_the_gm(self) -> Scene:
        return watching.for_the_gm(self._campaign.session(), party=True)

    def _hand(self, key: str) -> Hand:
        if key not in self._hands:
            self.imagined.player(key)
            try:
                own = Campaign(self.imagined.home).session(preferred=key)
                self._hands[key] = hands.hand(own, self._campaign.session(), key)
            except Refusal:
                raise BadFile("One of the game's files does not open. The GM's page says which.") from None
        return self._hands[key]

    def state(self, holder: Holder) -> dict[str, Any]:
        """The keys of `watch --once`, and for a player their own sheet and what they can do."""
        if holder.role == "gm":
            return {**as_data(self._for_the_gm), "from_players": list(self._happenings.for_the_gm)}
        state = {**as_data(self._for_players), "from_players": self._from_players}
        if holder.role == "table":
            return state
        can_undo = self._last.can_be_undone(holder.key, self._campaign)
        return {**state, **as_data(self._hand(holder.key)), "can_undo": can_undo}

    def parts(self, holder: Holder, hand_outs: HandOuts) -> Parts:
        if holder.role == "gm":
            return overview.gm(self._for_the_gm, self._happenings.for_the_gm, hand_outs(self.imagined))
        if holder.role == "table":
            return overview.table(self._for_players, self._from_players)
        can_undo = self._last.can_be_undone(holder.key, self._campaign)
        return player.player(self._hand(holder.key), self._for_players, self._from_players, can_undo)
