"""What has been rolled and changed, a line each. Appending costs the same however long the game has run."""

import os
import time
from contextlib import suppress

from praecli.store import paths
from praecli.store.documents import LARGEST

_FILE = f"{paths.PRIVATE}/log.tsv"
_COLUMNS = 3
_LONGEST = 400


def append(home: str, command: str, summary: str) -> None:
    """Best effort: a roll must work in a read-only folder, and makes no home where there is none."""
    path = os.path.join(home, _FILE)
    cells = (time.strftime("%Y-%m-%d %H:%M:%S"), command, summary)
    line = "\t".join(" ".join(cell.split())[:_LONGEST] for cell in cells)
    with suppress(OSError):
        if not os.path.isdir(home):
            return
        paths.make_private(home)
        with open(path, "a", encoding="utf-8", errors="replace") as file:
            file.write(line + "\n")
            full = file.tell() > LARGEST
        if full:
            os.replace(path, f"{path}.old")


def tail(home: str, count: int) -> list[list[str]]:
    """The last lines, each as its time, its command and its summary."""
    path = os.path.join(home, _FILE)
    lines: list[str] = []
    for name in (path, f"{path}.old"):
        if len(lines) < count:
            with suppress(OSError), open(name, encoding="utf-8", errors="replace") as file:
                lines = file.read().splitlines() + lines
    rows = (line.split("\t") for line in lines[-count:])
    return [row for row in rows if len(row) == _COLUMNS]
