"""The book's tables, a TOML file each."""

import os
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

# A row as TOML gives it. `rules.tables` makes typed values of these.
RawRow = Mapping[str, Any]


class Table(Mapping[str, RawRow]):
    """Rows are parsed one by one as they are asked for: a roll reads a dozen of several hundred.

    So every row starts with its own `[heading]` at the margin, and has no other headings inside it.
    """

    def __init__(self, text: str) -> None:
        rows = (row.partition("]\n") for row in f"\n{text}".split("\n[")[1:])
        self._bodies = {heading.strip('"'): body for heading, _, body in rows}
        self._rows: dict[str, RawRow] = {}

    def __getitem__(self, name: str) -> RawRow:
        if name not in self._rows:
            self._rows[name] = tomllib.loads(self._bodies[name])
        return self._rows[name]

    def text(self, name: str) -> str:
        return self._bodies[name]

    def __contains__(self, name: object) -> bool:
        return name in self._bodies

    def __iter__(self) -> Iterator[str]:
        return iter(self._bodies)

    def __len__(self) -> int:
        return len(self._bodies)


def source(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), f"{name}.toml"), encoding="utf-8") as file:
        return file.read()


@cache
def table(name: str) -> Table:
    return Table(source(name))
