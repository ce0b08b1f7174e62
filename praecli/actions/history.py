"""Undo, redo and the log."""

from collections.abc import Sequence
from contextlib import suppress

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.results.history import Log, LogEntry, Redone, Step, Undone
from praecli.store import log, undoing


def _undo_one(session: Session) -> undoing.Reversed:
    wanted = None
    if session.chosen is not None:
        # The sheet may be the very one whose removal is to be undone.
        with suppress(Refusal):
            wanted = session.roster.file(session.key())
    return undoing.undo(session.draft, wanted)


def undo(session: Session, count: int) -> Undone:
    entries, notes = _undo_one(session) if count == 1 else undoing.in_a_row(session.draft, count, undo=True)
    session.notes += notes
    return Undone(
        entries[-1].command, entries[-1].undoing, [Step(one.command, one.undoing) for one in entries]
    )


def redo(session: Session, count: int) -> Redone:
    entries, notes = undoing.in_a_row(session.draft, count, undo=False)
    session.notes += notes
    return Redone(
        entries[-1].command, entries[-1].summary, [Step(one.command, one.summary) for one in entries]
    )


def recent(session: Session, count: int, named: Sequence[str]) -> Log:
    """With a character chosen or named, only the entries that speak of them."""
    texts = [*named, *(session.chosen.split(",") if session.chosen else ())]
    whole_names = session.roster.rejoined([text.strip() for text in texts])
    names = [f"{session.name(session.anyone(text))} ·" for text in whole_names]
    lines = log.tail(session.draft.home, count, lambda line: not names or any(name in line for name in names))
    return Log([LogEntry(line.time, line.command, line.summary, line.when or None) for line in lines])
