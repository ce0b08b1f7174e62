"""Undo, redo and the log."""

from praecli.actions.session.current import Session
from praecli.results.history import Log, LogEntry, Redone, Undone
from praecli.store import journal, log


def undo(session: Session) -> Undone:
    entry = journal.reverse(session.draft, undo=True)
    return Undone(entry.command, entry.undoing)


def redo(session: Session) -> Redone:
    entry = journal.reverse(session.draft, undo=False)
    return Redone(entry.command, entry.summary)


def recent(session: Session, count: int) -> Log:
    return Log([LogEntry(*row) for row in log.tail(session.draft.home, count)])
