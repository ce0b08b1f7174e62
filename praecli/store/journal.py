"""The last changes, a JSON file each, for undo and redo. It is disposable: no game state lives here."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from praecli.core.errors import BadFile
from praecli.store import disk, paths
from praecli.store.documents import LARGEST, read_bytes
from praecli.store.draft import Change

KEPT = 200
DONE, UNDONE = ".done", ".undone"


class Entry(NamedTuple):
    command: str
    # What doing it, and undoing it, come to.
    summary: list[str]
    undoing: list[str]
    changes: list[Change]
    reverses: Sequence[str] = ()


def folder(home: str) -> str:
    return os.path.join(home, paths.PRIVATE, "journal")


def encode(entry: Entry) -> bytes:
    def text(data: bytes | None) -> str | None:
        return None if data is None else data.decode("utf-8", "surrogateescape")

    changes = [[one.file, text(one.before), text(one.after), one.link] for one in entry.changes]
    modes = {one.file: one.mode for one in entry.changes if one.mode is not None}
    fates = {one.file: one.fate for one in entry.changes if one.fate != "edited"}
    return json.dumps(entry._asdict() | {"changes": changes, "modes": modes, "fates": fates}).encode()


def load(path: str) -> Entry | None:
    """An entry, or None after setting a damaged one aside."""

    def data(text: str | None) -> bytes | None:
        return None if text is None else text.encode("utf-8", "surrogateescape")

    try:
        raw = json.loads(read_bytes(path, 1000 * LARGEST) or b"")
        modes = {file: int(mode) for file, mode in raw.get("modes", {}).items()}
        fates = raw.get("fates", {})
        changes = [
            Change(str(file), data(old), data(new), link, modes.get(file), fates.get(file, "edited"))
            for file, old, new, link in raw["changes"]
        ]
        summary, undoing = (list(map(str, raw[key])) for key in ("summary", "undoing"))
        # An entry that reverses just one may name it bare.
        reverses = [raw["reverses"]] if isinstance(raw["reverses"], str) else raw["reverses"] or ()
        return Entry(str(raw["command"]), summary, undoing, changes, list(map(str, reverses)))
    except (ValueError, KeyError, TypeError, AttributeError, BadFile):
        with suppress(OSError):
            os.replace(path, f"{path}.damaged")
        return None


def names(home: str, ending: str | tuple[str, ...] = (DONE, UNDONE)) -> list[str]:
    try:
        found = os.listdir(folder(home))
    except OSError:
        return []
    return sorted(name for name in found if re.match(r"\d{9}\.", name) and name.endswith(ending))


def file_away(home: str, pending: str, entry: Entry) -> None:
    """Record a finished change. Safe to repeat after a kill."""
    base = folder(home)
    if entry.reverses:
        for name in entry.reverses:
            number, ending = os.path.splitext(os.path.basename(name))
            with suppress(FileNotFoundError):
                flipped = number + (UNDONE if ending == DONE else DONE)
                disk.replace(os.path.join(base, number + ending), os.path.join(base, flipped))
        disk.remove(pending)
        return
    done = names(home, DONE)
    for stale in names(home, UNDONE) + done[: -KEPT + 1]:
        disk.remove(os.path.join(base, stale))
    disk.replace(pending, os.path.join(base, f"{int(done[-1][:9]) + 1 if done else 1:09}{DONE}"))
