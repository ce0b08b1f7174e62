"""What has been done through the links since the server started."""

from collections import deque
from collections.abc import Callable, Sequence

from praecli.views.changes import harmless

_KEPT = 8


class Happenings:
    def __init__(self, echo: Callable[[Sequence[str]], None]) -> None:
        """`echo` tells the GM, who may have only the terminal open."""
        self._echo, self.count = echo, 0
        self.for_all: deque[str] = deque(maxlen=_KEPT)
        self.for_the_gm: deque[Sequence[str]] = deque(maxlen=_KEPT)

    def tell_all(self, line: str) -> None:
        self.for_all.append(line)
        self.count += 1

    def tell_the_gm(self, lines: Sequence[str]) -> None:
        """In full, for a player's act may set off a reminder, a trap, or a room's text."""
        shown = list(map(harmless, lines))
        self.for_the_gm.append(shown)
        self.count += 1
        self._echo(shown)
