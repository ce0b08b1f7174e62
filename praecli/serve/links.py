"""Who holds which link."""

import secrets
from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple

from praecli.store import links
from praecli.store.links import Secrets

# 192 bits, in 32 characters.
_BYTES = 24


class Holder(NamedTuple):
    role: Literal["gm", "table", "player"]
    # Of a player's character.
    key: str = ""

    def __str__(self) -> str:
        return f"player {self.key}" if self.key else self.role


GM, TABLE = Holder("gm"), Holder("table")


def _holder(name: str) -> Holder | None:
    if name.startswith("player "):
        return Holder("player", name.removeprefix("player "))
    return next((one for one in (GM, TABLE) if str(one) == name), None)


class Links:
    """The file is read for each request, so that a link dies as soon as it is renewed."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def holder_of(self, secret: str) -> Holder | None:
        given = secret.encode(errors="replace")
        for name, own in links.read(self._folder).items():
            if secrets.compare_digest(own.encode(errors="replace"), given):
                return _holder(name)
        return None

    def withdraw(self, is_unwanted: Callable[[Holder], bool]) -> None:
        def kept(stored: Secrets) -> Secrets:
            return {
                name: one for name, one in stored.items() if (who := _holder(name)) and not is_unwanted(who)
            }

        links.change(self._folder, kept)

    def secrets_of(self, party: Iterable[str]) -> dict[Holder, str]:
        """Whoever has none yet is given one."""
        holders: Collection[Holder] = [*(Holder("player", key) for key in party), TABLE, GM]
        new = {str(holder): secrets.token_urlsafe(_BYTES) for holder in holders}
        stored = links.change(self._folder, lambda old: new | dict(old))
        return {holder: stored[str(holder)] for holder in holders}
