"""Saving: every file of a command changes, or none does. Commit and recover under the lock."""

import os
from collections.abc import Sequence
from contextlib import suppress

from praecli.core.errors import BadFile
from praecli.core.values import replace
from praecli.store import disk, journal, paths
from praecli.store.documents import read_bytes
from praecli.store.home import Folder
from praecli.store.journal import Entry
from praecli.store.versions import Change


def commit(home: Folder, entry: Entry) -> None:
    """Write every new file beside its old one, journal the change as pending, replace, mark it done."""
    pending = home.path(paths.PENDING)
    try:
        os.makedirs(journal.folder(home.folder), exist_ok=True)
        _stage(home, entry.changes)
        disk.write(disk.beside(pending), journal.encode(entry), _strictest_mode(home, entry.changes))
        disk.publish(pending)
    except OSError as error:
        _tidy(home, entry)
        raise _unsaved(error, pending) from None
    try:
        _put_in_place(home, entry.changes)
    except OSError as error:
        _roll_back(home, entry, error)
        raise _unsaved(error, pending) from None
    _file_away(home, entry)


def jot(home: Folder, changes: Sequence[Change]) -> None:
    """Write disposable files, such as the last missed attack: best effort, unlocked, and not undone."""
    with suppress(OSError):
        if not os.path.isdir(home.folder):
            return
        for change in changes:
            paths.make_private(home.folder)
            disk.write(home.path(change.file), change.after or b"", _strictest_mode(home, changes))


def _strictest_mode(home: Folder, changes: Sequence[Change]) -> int:
    """For a private file that holds the text of those read, and so must be no easier to read."""
    strictest, modes = disk.ANYONE, {change.file: change.mode for change in changes}
    for file in home.read:
        mode = modes.get(file) or home.mode(file)
        if mode is not None and not file.startswith(paths.PRIVATE):
            strictest &= mode
    return strictest


def _save_abandoned(command: str, edited: Sequence[str], unsaved: Sequence[str], record: str) -> str:
    return (
        f"`prae {command}` was interrupted, and {', '.join(edited)} changed since, so it was not finished. "
        f"Check {', '.join(unsaved)}; {record} has the rest."
    )


def recover(folder: str) -> str | None:
    """Finish a change that was cut short or, failing that, take it back. Says what happened."""
    home = Folder(folder)
    pending = home.path(paths.PENDING)
    if not os.path.exists(pending):
        return None
    entry = journal.load(pending)
    if entry is None:
        return f"The record of an interrupted change is damaged, and was set aside as {pending}.damaged."
    now = {change.file: home.version(change.file).data for change in entry.changes}
    edited = [
        change.file for change in entry.changes if now[change.file] not in (change.before, change.after)
    ]
    left = [change for change in entry.changes if now[change.file] != change.after]
    if edited:
        try:
            disk.replace(pending, f"{pending}.abandoned")
        except OSError as error:
            raise _unfinished(entry, error) from None
        return _save_abandoned(
            entry.command, edited, [change.file for change in left], f"{pending}.abandoned"
        )
    try:
        _stage(home, left)
        _put_in_place(home, left)
    except OSError as error:
        _roll_back(home, entry, error)
        return f"`prae {entry.command}` was interrupted and cannot be finished, so it has been taken back."
    _file_away(home, entry)
    return f"`prae {entry.command}` was interrupted, and has now been finished."


def _stage(home: Folder, changes: Sequence[Change]) -> None:
    for change in changes:
        path = home.path(change.file)
        if change.after is None or change.link:
            continue
        if change.file.startswith(paths.PRIVATE):
            disk.write(disk.beside(path), change.after, _strictest_mode(home, changes))
        else:
            disk.stage(path, change.after, change.mode)


def _put_in_place(home: Folder, changes: Sequence[Change]) -> None:
    # Removals go last, so that a renamed sheet is never absent under both names.
    for change in sorted(changes, key=lambda change: change.after is None):
        path = home.path(change.file)
        if change.after is None:
            disk.remove(path)
        elif change.link:
            os.symlink(change.link, path)
        else:
            disk.publish(path)


def _roll_back(home: Folder, entry: Entry, cause: OSError) -> None:
    """Put back what had been changed. If even that fails, the change stays pending."""
    made = [change for change in entry.changes if read_bytes(home.path(change.file)) != change.before]
    reverse = [
        replace(change, before=change.after, after=change.before)
        for change in made
        if not change.file.startswith(f"{paths.REMOVED}/")
    ]
    try:
        _stage(home, reverse)
        _put_in_place(home, reverse)
        disk.remove(home.path(paths.PENDING))
    except OSError:
        raise _unfinished(entry, cause) from None
    _tidy(home, entry)


def _tidy(home: Folder, entry: Entry) -> None:
    for file in (paths.PENDING, *(change.file for change in entry.changes)):
        disk.unstage(home.path(file))


def _file_away(home: Folder, entry: Entry) -> None:
    try:
        journal.file_away(home.folder, home.path(paths.PENDING), entry)
    except OSError as error:
        raise _unfinished(entry, error) from None


def _unsaved(error: OSError, pending: str) -> BadFile:
    return BadFile(
        f"Cannot save in {os.path.dirname(error.filename or pending)}: {error.strerror}. "
        "Nothing was changed. Check its permissions and free space."
    )


def _unfinished(entry: Entry, error: OSError) -> BadFile:
    return BadFile(
        f"`prae {entry.command}` is not fully saved: {error.filename}: {error.strerror}. "
        "Every sheet is whole. Mend that, and the next command finishes the change."
    )
