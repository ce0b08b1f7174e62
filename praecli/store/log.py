"""What has been rolled and changed, a line each. Appending costs the same however long the game has run."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from praecli.core.values import Value
from praecli.store import paths
from praecli.store.documents import LARGEST

_FILE = f"{paths.PRIVATE}/log.tsv"
_LEAST_COLUMNS = 3
_LONGEST = 400


class Line(Value):
    time: str
    command: str
    summary: str
    # In the game: the clock, and the round.
    game_time: str | None = None


def shortened(cell: str) -> str:
    """As the log keeps it."""
    return " ".join(cell.split())[:_LONGEST]


def line(moment: float, *cells: str) -> str:
    stamp = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(moment))
    return "\t".join(map(shortened, (stamp, *cells))).rstrip("\t")


def append(home: str, lines: Sequence[str]) -> None:
    """Best effort: a roll must work in a read-only folder, and makes no home where there is none."""
    path = os.path.join(home, _FILE)
    with suppress(OSError):
        if not lines or not os.path.isdir(home):
            return
        paths.make_private(home)
        with open(path, "a", encoding="utf-8", errors="replace") as file:
            file.write("\n".join(lines) + "\n")
            full = file.tell() > LARGEST
        if full:
            os.replace(path, f"{path}.old")


def size(home: str) -> int:
    with suppress(OSError):
        return os.path.getsize(os.path.join(home, _FILE))
    return 0


def latest_first(home: str) -> Iterator[str]:
    path = os.path.join(home, _FILE)
    for name in (path, f"{path}.old"):
        lines = []
        with suppress(OSError), open(name, encoding="utf-8", errors="replace") as file:
            lines = file.read().splitlines()
        yield from reversed(lines)


def tail(latest: Iterable[str], count: int, wanted: Callable[[str], bool] = bool) -> list[Line]:
    """The last lines that are wanted, in the order that they were written."""
    rows = [text.split("\t") for text in islice(filter(wanted, latest), count)]
    return [Line(*row[: len(Line.FIELDS)]) for row in reversed(rows) if len(row) >= _LEAST_COLUMNS]
