"""Undo, redo and the log."""

from praecli.results.history import Log, Redone, Undone
from praecli.views.layout.text import bold, dim


def undone(result: Undone) -> list[str]:
    return [f"Undid {bold(result.undone)}", *(f"  {line}" for line in result.summary)]


def redone(result: Redone) -> list[str]:
    return [f"Redid {bold(result.redone)}", *(f"  {line}" for line in result.summary)]


def log(result: Log) -> list[str]:
    lines = []
    for entry in result.entries:
        to_the_minute = entry.time[:16]
        lines += [f"{dim(to_the_minute)}  {bold(entry.command)}", f"  {entry.summary}"]
    return lines or ["Nothing has been rolled or changed yet."]
