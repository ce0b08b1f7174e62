"""Undo, redo and the log."""

from contextlib import suppress

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.results.history import Log, LogEntry, Redone, Undone
from praecli.store import log, undoing


def undo(session: Session) -> Undone:
    wanted = None
    if session.chosen is not None:
        # The sheet may be the very one whose removal is to be undone.
        with suppress(Refusal):
            wanted = session.roster.file(session.key())
    entry, passed = undoing.undo(session.draft, wanted)
    if passed:
        session.notes.append(passed)
    return Undone(entry.command, entry.undoing)


def redo(session: Session) -> Redone:
    entry = undoing.redo(session.draft)
    return Redone(entry.command, entry.summary)


def recent(session: Session, count: int) -> Log:
    return Log([LogEntry(*row) for row in log.tail(session.draft.home, count)])
