"""Spaces in a file: one by name, or many as a list of spaces and boxes."""

from collections.abc import Iterable, Sequence
from typing import Any

from praecli.core.fields import Field, Place, Text
from praecli.core.names import quoted
from praecli.core.shapes import ListOf
from praecli.engine.board.grid import Grid, Space

SPACE = Text(10)


class Words(Field):
    """A list, or one text with spaces or commas between the words."""

    def read(self, raw: Any, at: Place) -> tuple[str, ...]:
        text = " ".join(ListOf(Text(200_000, blank=True)).read(raw, at)).lower().replace(",", " ")
        return tuple(":".join(part.strip() for part in text.split(":")).split())

    def write(self, value: Any, like: Any = None) -> Any:
        return list(value) if isinstance(like, list) else " ".join(value)


def space(layout: Grid, text: str, at: Place) -> Space:
    found = layout.find(text)
    if found is None and ":" in text:
        raise at.refuse(f"has {quoted(text)}, and takes just one space. Write a table for each.")
    if found is None:
        last = layout.name(layout.width * layout.height - 1)
        raise at.refuse(f"has {quoted(text)}, which is not on the map. Its spaces run from a1 to {last}.")
    return found


def read(layout: Grid, words: Sequence[str], at: Place) -> tuple[Space, ...]:
    """Each word is a space, or a box such as c1:d5."""
    found = set[Space]()
    for word in dict.fromkeys(words):
        first, _, last = word.partition(":")
        found.update(layout.box(space(layout, first, at), space(layout, last or first, at)))
    return tuple(sorted(found))


def written(layout: Grid, spaces: Iterable[Space]) -> tuple[str, ...]:
    """As few boxes as come of taking each as wide, and then as deep, as it can be."""
    left, width, words = set(spaces), layout.width, []
    for first in sorted(left):
        if first not in left:
            continue
        across, down = 1, 1
        while (first + across) % width and first + across in left:
            across += 1
        while left.issuperset(range(first + down * width, first + down * width + across)):
            down += 1
        last = first + (down - 1) * width + across - 1
        left.difference_update(layout.box(first, last))
        words.append(layout.name(first) if first == last else f"{layout.name(first)}:{layout.name(last)}")
    return tuple(words)
