"""A served table, apart from HTTP. One thread calls it."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from praecli.actions.players.imagining import Imagined
from praecli.core.errors import BadFile, Refusal
from praecli.game.game import Game
from praecli.results.saying import say
from praecli.serve.doing import Doing
from praecli.serve.happenings import Happenings
from praecli.serve.links import GM, Holder, Links
from praecli.serve.moments import Moment
from praecli.serve.telling import Answer
from praecli.views.layout.markup import tag
from praecli.views.served import frames
from praecli.views.served.frames import Parts

# In a burst of acts, a page that made none of them is drawn no more often than this.
_SECONDS_BETWEEN_DRAWINGS = 0.3


class Drawn(NamedTuple):
    parts: Parts
    moment: Moment | None = None
    at: float = 0.0
    # The parts as JSON, and a tag that changes with them.
    body: bytes = b""
    tag: str = ""


class Table:
    def __init__(self, game: Game, address: str, echo: Callable[[Sequence[str]], None]) -> None:
        self._game, self._address = game, address
        self.links = Links(game.campaign.home.folder)
        self._happenings = Happenings(echo)
        self._doing = Doing(game, self._happenings)
        self._moment: Moment | None = None
        self._drawn: dict[Holder, Drawn] = {}

    def _now(self, holder: Holder) -> Moment:
        """A save that cannot be finished is named by its command, which may be a secret."""
        if self._moment is None or self._moment.has_passed():
            try:
                self._moment = Moment(self._game.campaign, self._happenings, self._doing.last)
            except Refusal:
                if holder == GM:
                    raise
                raise BadFile("The game cannot be read. The GM's page says why.") from None
        return self._moment

    def addresses(self, party: Sequence[str]) -> dict[Holder, str]:
        return {
            holder: f"{self._address}/{secret}" for holder, secret in self.links.secrets_of(party).items()
        }

    def _hand_outs(self, imagined: Imagined) -> dict[str, str]:
        found = self.addresses(list(imagined.party)).items()
        return {imagined.names.get(one.key, "The table"): link for one, link in found if one != GM}

    def do(self, holder: Holder, line: str) -> Answer:
        return self._doing.line(holder, line)

    def state(self, holder: Holder) -> dict[str, Any]:
        return self._now(holder).state(holder)

    def drawn(self, holder: Holder, at_once: bool = False) -> Drawn:
        """While a file does not open, the last picture stands."""
        last = self._drawn.get(holder, Drawn({}))
        if not at_once and last.moment and time.monotonic() - last.at < _SECONDS_BETWEEN_DRAWINGS:
            return last
        moment: Moment | None
        try:
            moment = self._now(holder)
            if moment is last.moment:
                return last
            parts = {**moment.parts(holder, self._hand_outs), "trouble": ""}
        except Refusal as refusal:
            parts, moment = {**last.parts, "trouble": tag("p", say(refusal.reason))}, None
        body = json.dumps(parts).encode()
        self._drawn[holder] = Drawn(
            parts, moment, time.monotonic(), body, f'"{crc32(body):08x}{len(body):x}"'
        )
        return self._drawn[holder]

    def page(self, holder: Holder) -> str:
        parts = self.drawn(holder, at_once=True).parts
        if holder.role == "player":
            return frames.player(parts)
        return frames.gm(parts) if holder.role == "gm" else frames.table(parts)
