"""Undo, redo and the log."""

from praecli.actions.session.current import Session
from praecli.core.terms import Report
from praecli.store import journal, log


def reverse(session: Session, undo: bool) -> Report:
    entry = journal.reverse(session.draft, undo)
    return {
        "undone" if undo else "redone": entry.command,
        "summary": entry.undoing if undo else entry.summary,
    }


def recent(session: Session, count: int) -> Report:
    return {"entries": log.tail(session.draft.home, count)}
