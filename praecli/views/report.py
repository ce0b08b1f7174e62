"""What every report may carry, whatever its command: changes, notes and terms; and its JSON."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from praecli.core.numbers import plain
from praecli.core.terms import Report, Total
from praecli.views.layout.text import View, bold, dim, dotted

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def nothing(report: Report) -> list[str]:
    """For a command whose changes are its whole answer."""
    return [] if report.get("changes") or report.get("notes") else ["Nothing changed."]


def harmless(text: str) -> str:
    """Users' text can never move the cursor or change the colours."""
    return (
        text if text.isprintable() else _CONTROLS.sub(lambda found: " " if found[0].isspace() else "?", text)
    )


def _cleaned(value: Any) -> Any:
    if isinstance(value, str):
        return harmless(value)
    if isinstance(value, Total):
        clean = all(term.source.isprintable() for term in value.terms)
        return value if clean else Total(term._replace(source=harmless(term.source)) for term in value.terms)
    if isinstance(value, dict):
        return {_cleaned(key): _cleaned(item) for key, item in value.items()}
    return [_cleaned(item) for item in value] if isinstance(value, list | tuple) else value


def _spelt(value: Any) -> str:
    return "none" if value is None else ("no", "yes")[value] if isinstance(value, bool) else str(value)


def change_lines(report: Report, backwards: bool = False) -> list[str]:
    by_name: dict[str, list[str]] = {}
    for change in _cleaned(report.get("changes", [])):
        old, new = (_spelt(change[side]) for side in (("new", "old") if backwards else ("old", "new")))
        by_name.setdefault(change["name"], []).append(f"{change['what']} {old} → {bold(new)}")
    return [dotted(bold(name), *changes) for name, changes in by_name.items()]


def _totals(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Total]]:
    if isinstance(value, Total):
        yield path, value
    elif isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _totals(item, (*path, str(key)))


def _why(report: Report) -> list[str]:
    lines = []
    for path, total in _totals(report):
        terms = (
            f"{term.amount:{'+' if index else ''}} {'for ' * term.source[:1].isdigit()}{term.source}"
            + (f" [{term.ruling}]" if term.ruling else "")
            for index, term in enumerate(total.terms)
        )
        label = " ".join(str(int(part) + 1) if part.isdigit() else part.replace("_", " ") for part in path)
        lines += [f"  {label} {bold(total.value)} = {', '.join(terms)}"] if total.terms else []
    return [dim("Why"), *lines] if lines else []


def lines(report: Report, view: View, why: bool = False, document: bool = False) -> list[str]:
    report = _cleaned(report)
    if document:
        return view(report)
    closing = [dim("Dry run: nothing is saved.")] if report.get("dry_run") else []
    return [
        *view(report),
        *change_lines(report),
        *report.get("notes", ()),
        *(_why(report) if why else ()),
        *closing,
    ]


def as_json(report: Report, why: bool = False) -> str:
    """`terms` explains the numbers at the top level or, with --why, all of them by their dotted paths."""
    import json

    def simple(value: Any) -> Any:
        return (
            value.value
            if isinstance(value, Total)
            else plain(value)
            if isinstance(value, Fraction)
            else dict(value)
        )

    explained: Mapping[str, Any] = (
        report if why else {key: value for key, value in report.items() if isinstance(value, Total)}
    )
    terms = {".".join(path): [term._asdict() for term in total.terms] for path, total in _totals(explained)}
    return json.dumps(report | {"terms": terms} if terms else report, default=simple)
