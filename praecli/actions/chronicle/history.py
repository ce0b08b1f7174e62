"""Undo, redo and the log."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal, Unpack

from praecli.actions.parameters import Choice, Common, Names, Number
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, Usage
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


def _undo_round(session: Session, count: int) -> undoing.Reversed:
    from praecli.actions.chronicle import rewinding
    from praecli.actions.fights.tracking import running_fight

    if count != 1:
        raise Usage("A number and --to do not go together. Give one of them.")
    return rewinding.to_round(session.draft, running_fight(session.afresh()).round)


def undo(
    session: Session,
    count: Annotated[int, Number("The number of changes", low=1)] = 1,
    *,
    to: Annotated[
        Literal["round"] | None, Choice(["round"], "Go back to the start of the fight's round.")
    ] = None,
    **_common: Unpack[Common],
) -> Undone:
    """Take back the last change, or the last N.

    prae undo
    """
    if to is not None:
        entries, notes = _undo_round(session, count)
    elif count == 1:
        entries, notes = _undo_one(session)
    else:
        entries, notes = undoing.in_a_row(session.draft, count, undo=True)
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


def _concerns(line: str, name: str, everyone: Sequence[str]) -> bool:
    """What is said of Mary Ann is not said of Ann."""
    for other in everyone:
        if other != name and other.endswith(name):
            line = line.replace(f"{other} ·", "")
    return f"{name} ·" in line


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
    names = [session.name(session.anyone(text)) for text in whole_names]
    if not names:
        return Log(log.tail(session.draft.home.log(), count))
    everyone = list(session.roster.names().values())

    def is_wanted(line: str) -> bool:
        return any(_concerns(line, name, everyone) for name in names)

    return Log(log.tail(session.draft.home.log(), count, is_wanted))
