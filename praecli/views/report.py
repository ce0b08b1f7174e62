"""What every report may carry, whatever its command: changes, notes and terms; and its JSON."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from praecli.core.errors import Reason
from praecli.core.terms import Total
from praecli.core.values import Message, Value, fields, keyed, with_changes
from praecli.results.report import Report, as_data
from praecli.results.saying import say
from praecli.views.changes import change_lines, harmless
from praecli.views.layout.text import bold, dim

# `game.commands.Command` has mypy check that a view takes the result that it is given.
View = Callable[[Any], list[str]]


# A view's line that stands for the changes and the notes, which otherwise come last; and one
# for a view that has shown the changes in its own way.
CHANGES, NOTES_ALONE = "\0changes", "\0notes"


def sentences(reasons: Sequence[Reason]) -> list[str]:
    """Each said once, unless it happened again."""
    said: list[str] = []
    for reason in reasons:
        text = say(reason)
        if text and (text not in said or (isinstance(reason, Message) and reason.recurs)):
            said.append(text)
    return said


def _cleaned(value: Any) -> Any:
    """A copy in which every message is worded, and all text is harmless."""
    if value is None or type(value) in (int, bool):
        return value
    if isinstance(value, str):
        return harmless(value)
    if isinstance(value, Message):
        return harmless(say(value))
    if isinstance(value, Total):
        return Total(term._replace(source=harmless(term.source)) for term in value.terms)
    if isinstance(value, Value):
        return with_changes(value, {name: _cleaned(item) for name, item in fields(value).items()})
    if isinstance(value, dict):
        return {_cleaned(key): _cleaned(item) for key, item in value.items()}
    if isinstance(value, list) and all(isinstance(item, str) and item.isprintable() for item in value):
        # A large map lists thousands of spaces.
        return value
    if isinstance(value, list | tuple):
        return [_cleaned(item) for item in value]
    return value


def _totals(value: object, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Total]]:
    """Every explained number in a result, with the JSON keys that lead to it."""
    if isinstance(value, Total):
        yield path, value
    elif isinstance(value, Value) and not isinstance(value, Message):
        yield from _totals(keyed(value), path)
    elif isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _totals(item, (*path, str(key)))


def _explained(total: Total) -> str:
    parts: list[str] = []
    for term in total.merged():
        amount = f"{term.amount:+}" if parts else str(term.amount)
        source = f"for {term.source}" if term.source[:1].isdigit() else term.source
        parts.append(f"{amount} {source} [{term.ruling}]" if term.ruling else f"{amount} {source}")
    return ", ".join(parts)


def _why(result: Value) -> list[str]:
    lines = []
    for path, total in _totals(result):
        label = " ".join(str(int(part) + 1) if part.isdigit() else part.replace("_", " ") for part in path)
        if total.terms:
            lines.append(f"  {label} {bold(total.value)} = {_explained(total)}")
    return [dim("Why"), *lines] if lines else []


def lines(report: Report, view: View, why: bool = False) -> list[str]:
    result = _cleaned(report.result)
    if report.document:
        return view(result)
    said = view(result)
    place = next((at for at, line in enumerate(said) if line in (CHANGES, NOTES_ALONE)), len(said))
    changes = [] if NOTES_ALONE in said else change_lines(report.changes)
    said[place : place + 1] = [*changes, *map(harmless, sentences(report.notes))]
    said = said or ["Nothing changed."]
    if why:
        said += [*_why(result), *(f"  {harmless(cause)}" for cause in sentences(report.causes))]
    if report.dry_run:
        said.append(dim("Dry run: nothing is saved."))
    return said


def keys_of(report: Report, why: bool, document: Mapping[str, str]) -> dict[str, Any]:
    """`terms` explains the numbers at the top level or, with --why, all of them by their dotted paths."""

    keys = keyed(report.result)
    explained = keys if why else {key: value for key, value in keys.items() if isinstance(value, Total)}
    if_any = {
        "changes": report.changes,
        "notes": sentences(report.notes),
        "warnings": sentences(report.warnings),
        "sample": report.sample,
        "dry_run": report.dry_run,
        "over_budget": report.over_budget,
        "causes": sentences(report.causes) if why else (),
        **document,
        "terms": {
            ".".join(path): [term._asdict() for term in total.terms] for path, total in _totals(explained)
        },
    }
    return {key: as_data(value) for key, value in keys.items()} | {
        key: as_data(value) for key, value in if_any.items() if value
    }
