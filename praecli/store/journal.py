"""The last changes, a JSON file each, for undo and redo. It is disposable: no game state lives here."""

import json
import os
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from praecli.core.errors import BadFile
from praecli.store import disk, migrations, paths
from praecli.store.documents import LARGEST, read_bytes
from praecli.store.versions import Change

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
    return os.path.normpath(os.path.join(home, paths.JOURNAL))


def encode(entry: Entry) -> bytes:
    def text(data: bytes | None) -> str | None:
        return None if data is None else data.decode("utf-8", "surrogateescape")

    changes = [[one.file, text(one.before), text(one.after), one.link] for one in entry.changes]
    modes = {one.file: one.mode for one in entry.changes if one.mode is not None}
    fates = {one.file: one.fate for one in entry.changes if one.fate != "edited"}
    return json.dumps(entry._asdict() | {"changes": changes, "modes": modes, "fates": fates}).encode()


def contents(path: str) -> bytes:
    with suppress(BadFile):
        return read_bytes(path, 1000 * LARGEST) or b""
    return b""


def decode(stored: bytes) -> Entry | None:
    """None if it is damaged."""

    def data(text: str | None) -> bytes | None:
        return None if text is None else text.encode("utf-8", "surrogateescape")

    try:
        raw: dict[str, Any] = migrations.journal_entry(json.loads(stored))
        modes = {file: int(mode) for file, mode in raw["modes"].items()}
        changes = [
            Change(str(file), data(old), data(new), link, modes.get(file), raw["fates"].get(file, "edited"))
            for file, old, new, link in raw["changes"]
        ]
        summary, undoing, reverses = (list(map(str, raw[key])) for key in ("summary", "undoing", "reverses"))
        return Entry(str(raw["command"]), summary, undoing, changes, reverses)
    except (ValueError, KeyError, TypeError, AttributeError):
        return None


def load(path: str) -> Entry | None:
    """An entry, or None after setting a damaged one aside."""
    entry = decode(contents(path))
    if entry is None:
        with suppress(OSError):
            os.replace(path, f"{path}.damaged")
    return entry


def names(home: str, ending: str | tuple[str, ...] = (DONE, UNDONE)) -> list[str]:
    try:
        found = os.listdir(folder(home))
    except OSError:
        return []
    return sorted(name for name in found if re.match(r"\d{9}\.", name) and name.endswith(ending))


def flipped(name: str) -> str:
    """An entry's name once it has been undone, or redone."""
    number, ending = os.path.splitext(name)
    return number + (UNDONE if ending == DONE else DONE)


def succession(entries: Collection[str]) -> tuple[str, list[str]]:
    """The name for a new entry, and those that make way for it."""
    done = sorted([name for name in entries if name.endswith(DONE)])
    undone = [name for name in entries if name.endswith(UNDONE)] if len(done) < len(entries) else []
    return f"{int(done[-1][:9]) + 1 if done else 1:09}{DONE}", undone + done[: -KEPT + 1]


def file_away(home: str, pending: str, entry: Entry) -> None:
    """Record a finished change. Safe to repeat after a kill."""
    base = folder(home)
    if entry.reverses:
        for name in map(os.path.basename, entry.reverses):
            with suppress(FileNotFoundError):
                disk.replace(os.path.join(base, name), os.path.join(base, flipped(name)))
        disk.remove(pending)
        return
    name, dropped = succession(names(home))
    for stale in dropped:
        disk.remove(os.path.join(base, stale))
    disk.replace(pending, os.path.join(base, name))
