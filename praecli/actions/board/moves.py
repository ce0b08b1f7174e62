"""Moving, pushing and pulling on the map."""

from collections.abc import Sequence
from typing import Literal

from praecli.actions.board import maps, spaces
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.engine import commands, events
from praecli.engine.commands import Gait
from praecli.results import board as results
from praecli.rules.character import turn


def who_and_where(session: Session, words: Sequence[str], named: bool) -> tuple[str | None, int | None]:
    """`named` is for a command in which a lone word is someone's name."""
    if len(words) > 1 and not words[-1].isdecimal():
        return " ".join(words[:-1]), spaces.aimed_at(session, words[-1])
    text = " ".join(words)
    if not text or named:
        return text or None, None
    found = spaces.space_or_key(session, text)
    return (text, None) if isinstance(found, str) else (None, found)


def reported(session: Session, happened: Sequence[events.Event]) -> results.MoveResult:
    moved, *others = worlds.every(events.Moved, happened)
    name, mover = spaces.board_of(session).grid.name, session.open(moved.key)
    session.notes += [results.MayPunish(session.name(key), mover.name) for key in moved.may_punish]
    session.notes += [
        f"{session.name(one.key)} is struck, and driven {name(one.start)} → {name(one.end)}."
        for one in others
        if one.path
    ]
    return results.MoveResult(
        mover.name,
        {"from": name(moved.start), "to": name(moved.end)},
        moved.cost,
        moved.kind,
        list(map(name, moved.path)),
        moved.punished_by,
        moved.may_punish,
        moved.collision,
        turn.left(mover),
        moved.stopped,
    )


def needs_a_destination() -> str:
    return "Say who moves and where: a space, or --toward NAME, as in: prae move bram c4"


def walk(
    session: Session,
    words: Sequence[str],
    gait: Gait,
    goal: str | None,
    through: Sequence[str],
    punishable: bool,
    drops: bool,
    jumps: bool,
) -> results.MoveResult | results.MapResult:
    """With nowhere to go, it shows where one could."""
    name, to = who_and_where(session, words, named=goal is not None)
    if to is None and goal is None:
        if through or gait == "slide":
            raise Usage(needs_a_destination())
        return maps.moves(session, name, gait)
    if to is not None and goal is not None:
        raise Usage(needs_a_destination())
    mover = session.character() if name is None else session.target(name)
    toward = None if goal is None else spaces.space_or_key(session, goal, prefer="name")
    via = [spaces.space(session, text) for text in through]
    return reported(
        session,
        worlds.run(session, commands.Walk(mover.key, to, toward, via, gait, punishable, drops, jumps)),
    )


def force(
    session: Session, words: Sequence[str], kind: Literal["push", "pull"], far: int, brace: int | None
) -> results.MoveResult:
    name, to = who_and_where(session, words, named=True)
    if name is None:
        raise Usage(needs_a_destination())
    command = commands.Force(
        session.open(session.anyone()).key, session.target(name).key, kind, far, to, brace
    )
    return reported(session, worlds.run(session, command))
