"""What has been rolled and changed, a line each. Appending costs the same however long the game has run."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from praecli.store import paths
from praecli.store.documents import LARGEST

_FILE = f"{paths.PRIVATE}/log.tsv"
_LEAST_COLUMNS = 3
_LONGEST = 400


class Line(NamedTuple):
    time: str
    command: str
    summary: str
    # In the game: the clock, and the round.
    when: str = ""


def shortened(cell: str) -> str:
    """As the log keeps it."""
    return " ".join(cell.split())[:_LONGEST]


def append(home: str, *cells: str) -> None:
    """Best effort: a roll must work in a read-only folder, and makes no home where there is none."""
    path = os.path.join(home, _FILE)
    cells = (time.strftime("%Y-%m-%d %H:%M:%S"), *cells)
    line = "\t".join(map(shortened, cells)).rstrip("\t")
    with suppress(OSError):
        if not os.path.isdir(home):
            return
        paths.make_private(home)
        with open(path, "a", encoding="utf-8", errors="replace") as file:
            file.write(line + "\n")
            full = file.tell() > LARGEST
        if full:
            os.replace(path, f"{path}.old")


def size(home: str) -> int:
    with suppress(OSError):
        return os.path.getsize(os.path.join(home, _FILE))
    return 0


def tail(home: str, count: int, wanted: Callable[[str], bool] = bool) -> list[Line]:
    """The last lines that are wanted."""
    path = os.path.join(home, _FILE)
    lines: list[str] = []
    for name in (path, f"{path}.old"):
        if len(lines) < count:
            with suppress(OSError), open(name, encoding="utf-8", errors="replace") as file:
                lines = [*filter(wanted, file.read().splitlines()), *lines]
    rows = (line.split("\t") for line in lines[-count:])
    return [Line(*row[: len(Line._fields)]) for row in rows if len(row) >= _LEAST_COLUMNS]
