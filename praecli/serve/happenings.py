"""What has been done through the links since the server started."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from praecli.game.campaign import Campaign
from praecli.store import journal
from praecli.views.changes import harmless

_KEPT = 6


class Headline(NamedTuple):
    text: str
    in_a_fight: bool
    # The journal's name for its change, if it made one.
    entry: str


def journal_top(campaign: Campaign) -> str:
    """The name of the last change that stands. A later one's sorts after it."""
    return max(campaign.home.journal(journal.DONE), default="")


class Happenings:
    def __init__(self, echo: Callable[[Sequence[str]], None]) -> None:
        """`echo` tells the GM, who may have only the terminal open."""
        self._echo, self.count = echo, 0
        self._headlines: list[Headline] = []
        self.for_the_gm: deque[Sequence[str]] = deque(maxlen=_KEPT)

    def for_all(self, in_a_fight: bool) -> list[str]:
        """Those since the last fight began or ended."""
        self._headlines = [one for one in self._headlines if one.in_a_fight == in_a_fight]
        return [one.text for one in self._headlines]

    def tell_all(self, headline: Headline) -> None:
        self._headlines = [*self._headlines, headline][-_KEPT:]
        self.count += 1

    def forget_after(self, entry: str) -> None:
        """What is undone is taken out."""
        self._headlines = [one for one in self._headlines if one.entry <= entry]

    def tell_the_gm(self, lines: Sequence[str]) -> None:
        """In full, for a player's act may set off a reminder, a trap, or a room's text."""
        shown = list(map(harmless, lines))
        self.for_the_gm.append(shown)
        self.count += 1
        self._echo(shown)
