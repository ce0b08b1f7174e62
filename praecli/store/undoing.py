"""Undo and redo: which entry of the journal is next, and putting its bytes into a draft."""

import os
from contextlib import suppress

from praecli.core.errors import BadFile, Conflict, Refusal
from praecli.core.saving import ChangedByHand, JournalDamaged, NothingToReverse, PassedOver, TooFewToReverse
from praecli.store import disk, journal, paths
from praecli.store.documents import read_bytes
from praecli.store.draft import Change, Draft
from praecli.store.journal import DONE, UNDONE, Entry

# Names the entry that was last refused, so that asking again passes over it.
_REFUSED = "refused"


def _lasting(entry: Entry) -> list[Change]:
    """The private folder's own files are disposable, so they never stand in the way."""
    return [change for change in entry.changes if not change.file.startswith(paths.PRIVATE)]


def _edited(draft: Draft, entry: Entry, undo: bool) -> str | None:
    for change in _lasting(entry):
        if draft.read(change.file) != (change.after if undo else change.before):
            return draft.path(change.file)
    return None


def _first(draft: Draft, names: list[str], verb: str) -> Entry:
    if not names:
        raise Refusal(NothingToReverse(verb))
    entry = journal.load(os.path.join(journal.folder(draft.home), names[0]))
    if entry is None:
        raise BadFile(JournalDamaged(verb, journal.folder(draft.home)))
    return entry


def _restore(draft: Draft, name: str, changes: list[Change], undo: bool) -> None:
    for change in changes:
        draft.write(change.file, change.before if undo else change.after, change.mode)
        if change.link:
            draft.links[change.file] = change.link
    draft.reverses.append(name)


def _beyond(draft: Draft, blocked: Entry, earlier: list[str]) -> tuple[str, Entry] | None:
    """The latest change that shares no file with those that cannot be undone."""
    files = {change.file for change in _lasting(blocked)}
    for name in earlier:
        if entry := journal.load(os.path.join(journal.folder(draft.home), name)):
            own = {change.file for change in _lasting(entry)}
            if files.isdisjoint(own) and not _edited(draft, entry, undo=True):
                return name, entry
            files |= own
    return None


def undo(draft: Draft, wanted_file: str | None) -> tuple[Entry, PassedOver | None]:
    """A change under a hand edit is refused. Asking again, or for another file, passes over it."""
    names = journal.names(draft.home, DONE)[::-1]
    last = _first(draft, names, "undo")
    if not (path := _edited(draft, last, undo=True)):
        _restore(draft, names[0], last.changes, undo=True)
        return last, None
    if not (found := _beyond(draft, last, names[1:])):
        raise Conflict(ChangedByHand("undo", path, last.command))
    name, entry = found
    marker = os.path.join(journal.folder(draft.home), _REFUSED)
    # The journal uses a number again once its entry has been undone.
    asked = f"{names[0]} {os.stat(os.path.join(journal.folder(draft.home), names[0])).st_mtime_ns}".encode()
    is_wanted = any(change.file == wanted_file for change in entry.changes)
    if not is_wanted and read_bytes(marker) != asked:
        if not draft.is_fork:
            with suppress(OSError):
                disk.write(marker, asked)
        raise Conflict(ChangedByHand("undo", path, last.command, entry.command))
    _restore(draft, name, _lasting(entry), undo=True)
    draft.write(paths.TRIGGER, None)
    return entry, PassedOver(last.command)


def in_a_row(draft: Draft, count: int, undo: bool) -> list[Entry]:
    """Undo or redo several changes, all or none, passing over nothing."""
    verb = "undo" if undo else "redo"
    names = journal.names(draft.home, DONE)[::-1] if undo else journal.names(draft.home, UNDONE)
    if 0 < len(names) < count:
        raise Refusal(TooFewToReverse(verb, len(names)))
    entries = []
    for place in range(count):
        entry = _first(draft, names[place:], verb)
        if path := _edited(draft, entry, undo):
            raise Conflict(ChangedByHand(verb, path, entry.command))
        _restore(draft, names[place], entry.changes, undo)
        entries.append(entry)
    return entries
