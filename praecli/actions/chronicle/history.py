"""Undo, redo and the log."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Unpack

from praecli.actions.parameters import Common, Names, Number
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.values import Value
from praecli.results.report import Result
from praecli.store import log, undoing


class Step(Value):
    command: str
    summary: Sequence[str]


class Undone(Result):
    """The first two are of the last step taken."""

    undone: str
    summary: Sequence[str]
    steps: Sequence[Step]


class Redone(Result):
    redone: str
    summary: Sequence[str]
    steps: Sequence[Step]


class Log(Result):
    entries: Sequence[log.Line]


def _undo_one(session: Session) -> undoing.Reversed:
    wanted = None
    if session.chosen is not None:
        # The sheet may be the very one whose removal is to be undone.
        with suppress(Refusal):
            wanted = session.roster.file(session.key())
    return undoing.undo(session.draft, wanted, session.manner.dry_run)


def undo(
    session: Session,
    count: Annotated[int, Number("The number of changes", low=1)] = 1,
    **_common: Unpack[Common],
) -> Undone:
    """Take back the last change, or the last N.

    prae undo
    """
    entries, notes = _undo_one(session) if count == 1 else undoing.in_a_row(session.draft, count, undo=True)
    session.notes += notes
    return Undone(
        entries[-1].command, entries[-1].undoing, [Step(one.command, one.undoing) for one in entries]
    )


def redo(
    session: Session,
    count: Annotated[int, Number("The number of changes", low=1)] = 1,
    **_common: Unpack[Common],
) -> Redone:
    """Make an undone change again, or N of them.

    prae redo
    """
    entries, notes = undoing.in_a_row(session.draft, count, undo=False)
    session.notes += notes
    return Redone(
        entries[-1].command, entries[-1].summary, [Step(one.command, one.summary) for one in entries]
    )


def recent(
    session: Session,
    count: Annotated[int, Number("The number of entries", low=1)] = 20,
    *,
    target: Annotated[Sequence[str], Names("NAME", "Only what concerns them; -c does the same.", "-t")] = (),
    **_common: Unpack[Common],
) -> Log:
    """The last rolls and changes.

    prae log
    prae log 50 -c mira
    """
    texts = [*target, *(session.chosen.split(",") if session.chosen else ())]
    whole_names = session.roster.rejoined([text.strip() for text in texts])
    names = [f"{session.name(session.anyone(text))} ·" for text in whole_names]
    lines = log.tail(
        session.draft.home.log(), count, lambda line: not names or any(name in line for name in names)
    )
    return Log(lines)
