"""Undo and redo: which entry of the journal is next, and putting its bytes into a draft."""

from collections.abc import Iterator
from typing import NamedTuple

from praecli.core.errors import BadFile, Conflict, Reason, Refusal
from praecli.core.names import counted
from praecli.store import paths, removed
from praecli.store.draft import Draft
from praecli.store.journal import DONE, UNDONE, Entry
from praecli.store.versions import Change


class Reversed(NamedTuple):
    """The changes in the order that they were reversed, and what the table should hear of it."""

    entries: list[Entry]
    notes: list[Reason]


def _lasting(entry: Entry) -> list[Change]:
    """The private folder's files are disposable and removed ones stay, so neither stands in the way."""
    apart = (f"{paths.PRIVATE}/", f"{paths.REMOVED}/")
    return [change for change in entry.changes if not change.file.startswith(apart)]


def _edited(draft: Draft, entry: Entry, undo: bool) -> str | None:
    for change in _lasting(entry):
        if draft.read(change.file) != (change.after if undo else change.before):
            return draft.path(change.file)
    return None


def _first(draft: Draft, names: list[str], verb: str) -> Entry:
    if not names:
        raise Refusal(f"There is nothing to {verb}. `prae log` shows what has been done.")
    entry = draft.home.entry(names[0])
    if entry is None:
        raise BadFile(
            "The journal's record of that change is damaged, "
            f"and was set aside in {draft.path(paths.JOURNAL)}. Your sheets are untouched. "
            f"Run `prae {verb}` again for the change beyond it."
        )
    return entry


def _restore(draft: Draft, changes: list[Change], undo: bool) -> list[Reason]:
    notes: list[Reason] = []
    for change in changes:
        if change.file.startswith(f"{paths.REMOVED}/"):
            continue
        restored = change.before if undo else change.after
        if removed.is_lost_with(change, restored):
            notes += removed.keep(draft, change.file)
        draft.write(change.file, restored, change.mode, change.link)
    return notes


def _beyond(draft: Draft, blocked: Entry, earlier: list[str]) -> tuple[str, Entry] | None:
    """The latest change that shares no file with those that cannot be undone."""
    files = {change.file for change in _lasting(blocked)}
    for name in earlier:
        if entry := draft.home.entry(name):
            own = {change.file for change in _lasting(entry)}
            if files.isdisjoint(own) and not _edited(draft, entry, undo=True):
                return name, entry
            files |= own
    return None


def _changed_by_hand(verb: str, path: str, command: str, beyond: str | None = None) -> str:
    refused = (
        f"{path} was changed by hand since `prae {command}`, and to {verb} that would erase the edit. "
        "Change the value with `prae set` or `prae edit` instead."
    )
    return f"{refused} Run `prae undo` again to take back `prae {beyond}`." if beyond else refused


def standing(draft: Draft) -> Entry | None:
    """The last change, unless its record is damaged or one of its files has been edited since."""
    names = draft.home.journal(DONE)
    entry = draft.home.entry(names[-1]) if names else None
    return entry if entry and not _edited(draft, entry, undo=True) else None


def undo(draft: Draft, wanted_file: str | None, dry_run: bool) -> Reversed:
    """A change under a hand edit is refused. Asking again, or for another file, passes over it."""
    names = draft.home.journal(DONE)[::-1]
    last = _first(draft, names, "undo")
    if not (path := _edited(draft, last, undo=True)):
        draft.reverses.append(names[0])
        return Reversed([last], _restore(draft, last.changes, undo=True))
    if not (found := _beyond(draft, last, names[1:])):
        raise Conflict(_changed_by_hand("undo", path, last.command))
    name, entry = found
    is_wanted = any(change.file == wanted_file for change in entry.changes)
    if not is_wanted and not draft.home.was_refused(names[0], remember=not dry_run):
        raise Conflict(_changed_by_hand("undo", path, last.command, entry.command))
    notes = _restore(draft, _lasting(entry), undo=True)
    draft.reverses.append(name)
    draft.write(paths.TRIGGER, None)
    draft.write(paths.WITNESSED, None)
    return Reversed(
        [entry], [f"`prae {last.command}` stands, for its sheet has been edited by hand.", *notes]
    )


def in_a_row(draft: Draft, count: int, undo: bool) -> Reversed:
    """Undo or redo several changes, all or none, passing over nothing."""
    verb = "undo" if undo else "redo"
    names = draft.home.journal(DONE)[::-1] if undo else draft.home.journal(UNDONE)
    if 0 < len(names) < count:
        raise Refusal(
            f"The journal has only {counted(len(names), 'change')} to {verb}: prae {verb} {len(names)}"
        )
    entries: list[Entry] = []
    notes: list[Reason] = []
    for place in range(count):
        entry = _first(draft, names[place:], verb)
        notes += reverse(draft, entry, undo)
        entries.append(entry)
        draft.reverses.append(names[place])
    return Reversed(entries, notes)


def reverse(draft: Draft, entry: Entry, undo: bool) -> list[Reason]:
    """Put one change's files back, or forward again, unless that would erase an edit."""
    if path := _edited(draft, entry, undo):
        raise Conflict(_changed_by_hand("undo" if undo else "redo", path, entry.command))
    return _restore(draft, entry.changes, undo)


def done(draft: Draft) -> Iterator[Entry]:
    """The changes that stand, the latest first."""
    names = draft.home.journal(DONE)[::-1]
    return (_first(draft, [name], "undo") for name in names)
