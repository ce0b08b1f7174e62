"""Undo, redo and the log."""

from collections.abc import Sequence

from praecli.core.values import Value


class Step(Value):
    command: str
    summary: Sequence[str]


class Undone(Value):
    """The first two are of the last step taken."""

    undone: str
    summary: Sequence[str]
    steps: Sequence[Step]


class Redone(Value):
    redone: str
    summary: Sequence[str]
    steps: Sequence[Step]


class LogEntry(Value):
    time: str
    command: str
    summary: str
    game_time: str | None


class Log(Value):
    entries: Sequence[LogEntry]
