"""Undo, redo and the log."""

from collections.abc import Sequence

from praecli.core.values import Value


class Undone(Value):
    undone: str
    summary: Sequence[str]


class Redone(Value):
    redone: str
    summary: Sequence[str]


class LogEntry(Value):
    time: str
    command: str
    summary: str


class Log(Value):
    entries: Sequence[LogEntry]
