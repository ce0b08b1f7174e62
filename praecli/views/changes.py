"""Old and new values, with users' text made harmless."""

import re
from collections.abc import Sequence

from praecli.results.report import Change, spelt
from praecli.views.layout.text import bold, dotted

_CONTROLS = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def harmless(text: str) -> str:
    """Users' text can never move the cursor or change the colours."""
    if text.isprintable():
        return text
    return re.sub(_CONTROLS, lambda found: " " if found[0].isspace() else "?", text)


def change_lines(changes: Sequence[Change], backwards: bool = False) -> list[str]:
    by_name: dict[str, list[str]] = {}
    for change in changes:
        old, new = (change.new, change.old) if backwards else (change.old, change.new)
        by_name.setdefault(change.name, []).append(
            f"{harmless(f'{change.what} {spelt(old)}')} → {bold(harmless(spelt(new)))}"
        )
    return [dotted(bold(harmless(name)), *parts) for name, parts in by_name.items()]
