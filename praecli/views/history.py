"""Undo, redo and the log."""

from collections.abc import Sequence

from praecli.actions.chronicle.history import Log, Redone, Step, Undone
from praecli.views.layout.text import bold, dim


def _steps(done: str, steps: Sequence[Step]) -> list[str]:
    lines = []
    for step in steps:
        lines += [f"{done} {bold(step.command)}", *(f"  {line}" for line in step.summary)]
    return lines


def undone(result: Undone) -> list[str]:
    return _steps("Undid", result.steps)


def redone(result: Redone) -> list[str]:
    return _steps("Redid", result.steps)


def log(result: Log) -> list[str]:
    lines = []
    for entry in result.entries:
        to_the_minute = entry.time[:16]
        when = f"{to_the_minute}  {entry.game_time}" if entry.game_time else to_the_minute
        lines += [f"{dim(when)}  {bold(entry.command)}", f"  {entry.summary}"]
    return lines or ["Nothing has been rolled or changed yet."]
