"""Saving: every file of a command changes, or none does. Commit and recover under the lock."""

import os
import shutil
from contextlib import suppress

from praecli.core.errors import BadFile, Reason
from praecli.core.saving import SaveAbandoned, SaveFinished, SaveUnfinished
from praecli.store import journal, paths
from praecli.store.documents import read_bytes
from praecli.store.draft import Change, Draft
from praecli.store.journal import Entry


def commit(draft: Draft, command: str, summary: list[str], undoing: list[str]) -> None:
    """Write every new file beside its old one, journal the change as pending, replace, mark it done."""
    entry = Entry(command, summary, undoing, draft.changes(), draft.reverses)
    pending = draft.path(paths.PENDING)
    try:
        os.makedirs(journal.folder(draft.home), exist_ok=True)
        for change in entry.changes:
            _stage(draft.path(change.file), change)
        _write(_beside(pending), journal.encode(entry))
        os.replace(_beside(pending), pending)
    except OSError as error:
        for path in (pending, *(draft.path(change.file) for change in entry.changes)):
            with suppress(OSError):
                os.remove(_beside(path))
        raise BadFile(
            f"Cannot save in {os.path.dirname(error.filename or pending)}: {error.strerror}. "
            "Nothing was changed. Check its permissions and free space."
        ) from None
    _finish(draft, entry, entry.changes)


def jot(draft: Draft) -> None:
    """Write disposable files, such as the last missed attack: best effort, unlocked, and not undone."""
    with suppress(OSError):
        if not os.path.isdir(draft.home):
            return
        for change in draft.changes():
            paths.make_private(draft.home)
            with open(draft.path(change.file), "wb") as file:
                file.write(change.after or b"")


def recover(home: str) -> Reason | None:
    """Finish a change that was cut short, and say what happened."""
    draft = Draft(home)
    pending = draft.path(paths.PENDING)
    if not os.path.exists(pending):
        return None
    entry = journal.load(pending)
    if entry is None:
        return f"The record of an interrupted change is damaged, and was set aside as {pending}.damaged."
    now = {change.file: read_bytes(draft.path(change.file)) for change in entry.changes}
    edited = [
        change.file for change in entry.changes if now[change.file] not in (change.before, change.after)
    ]
    left = [change for change in entry.changes if now[change.file] != change.after]
    try:
        if edited:
            os.replace(pending, f"{pending}.abandoned")
            unsaved = [change.file for change in left]
            return SaveAbandoned(entry.command, edited, unsaved, f"{pending}.abandoned")
        for change in left:
            _stage(draft.path(change.file), change)
    except OSError as error:
        raise _unfinished(entry, error) from None
    _finish(draft, entry, left)
    return SaveFinished(entry.command)


def _finish(draft: Draft, entry: Entry, changes: list[Change]) -> None:
    try:
        # Removals go last, so that a renamed sheet is never absent under both names.
        for change in sorted(changes, key=lambda change: change.after is None):
            path = draft.path(change.file)
            if change.after is None:
                os.remove(path)
            elif change.link:
                os.symlink(change.link, path)
            else:
                os.replace(_beside(path), os.path.realpath(path))
        journal.file_away(draft.home, draft.path(paths.PENDING), entry)
    except OSError as error:
        raise _unfinished(entry, error) from None


def _unfinished(entry: Entry, error: OSError) -> BadFile:
    return BadFile(SaveUnfinished(entry.command, error.filename, error.strerror))


def _beside(path: str) -> str:
    """A temporary name next to the real file, which may lie behind a symlink."""
    folder, name = os.path.split(os.path.realpath(path))
    return os.path.join(folder, f".{name}.new")


def _stage(path: str, change: Change) -> None:
    if change.after is None or change.link:
        return
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if change.before is not None and not os.access(path, os.W_OK):
        raise PermissionError(0, f"{os.path.basename(path)} is read-only", path)
    _write(_beside(path), change.after)
    if change.before is not None:
        shutil.copymode(path, _beside(path))


def _write(path: str, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def export(path: str, text: str) -> None:
    """Write a hand-out or a script where the user asked for it."""
    try:
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    except (OSError, ValueError) as error:
        raise BadFile(
            f"Cannot write {path}: {getattr(error, 'strerror', error)}. Choose another path."
        ) from None
