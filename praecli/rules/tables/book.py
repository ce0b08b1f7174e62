"""The rules in force: the book's tables, under a GM's homebrew."""

from collections.abc import Iterator, Mapping
from typing import Any

from praecli import data
from praecli.core.fields import Choice
from praecli.core.names import fold, match, title
from praecli.data import Row

ATTRIBUTES = {
    "body": ("might", "agility", "brawn"),
    "mind": ("will", "wit", "resolve"),
    "spirit": ("vigor", "empathy", "faith"),
}
PARENT = {sub: parent for parent, subs in ATTRIBUTES.items() for sub in subs}
CATEGORIES = {"body": "physical", "mind": "mental", "spirit": "social"}
RANKS = ("untrained", "basic", "trained", "adept", "expert", "master")
UNTRAINED, BASIC, TRAINED = 1, 2, 3
TOP_LEVEL = 11

Homebrew = Mapping[str, Mapping[str, Row]]


def merged(row: Row, changes: Row) -> Row:
    result = dict(row)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(row.get(key), Mapping)
        result[key] = merged(row[key], value) if nested else value
    return result


class Book:
    def __init__(self, homebrew: Homebrew | None = None) -> None:
        self.homebrew = homebrew or {}
        # What is worked out from the tables alone, such as the shape of a sheet.
        self.memo: dict[str, Any] = {}

    def __getitem__(self, table: str) -> Mapping[str, Row]:
        if table not in self.homebrew:
            return data.table(table)
        return _Brewed(data.table(table), self.homebrew[table])

    def constant(self, name: str) -> int:
        return int(self["constants"]["constants"][name])

    def is_homebrew(self, table: str, name: str) -> bool:
        return name in self.homebrew.get(table, ())

    def ruling(self, constant: str) -> str:
        """What to cite for a constant: nothing, unless the GM changed it."""
        return "homebrew" if constant in self.homebrew.get("constants", {}).get("constants", ()) else ""

    def label(self, table: str, name: str) -> str:
        shown = title(self[table][name].get("name", name))
        return f"{shown} (homebrew)" if self.is_homebrew(table, name) else shown

    def aliases(self, table: str) -> dict[str, str]:
        key = f"aliases of {table}"
        if key not in self.memo:
            spellings = dict(data.table("aliases").get(table, {}))
            if table == "ways":
                for alias, way in [*spellings.items(), *((way, way) for way in self["ways"])]:
                    spellings |= {f"way of the {alias}": way, f"way of {alias}": way}
            if table == "gear":
                for alias, item in [*spellings.items(), *((item, item) for item in self["gear"])]:
                    spellings |= {f"{alias}s": item, f"{alias}es": item}
            self.memo[key] = spellings
        aliases: dict[str, str] = self.memo[key]
        return aliases

    def match(self, table: str, text: str, kind: str) -> str:
        """The row that a name on the command line means."""
        if fold(text) in self[table]:
            return fold(text)
        return match(text, self[table], kind, self.aliases(table))

    def choice(self, table: str, kind: str) -> Choice:
        """A field for a name in a file, where only exact names and aliases count."""
        return Choice(kind, lambda: self[table], lambda: self.aliases(table))

    def category(self, skill: str) -> str:
        attribute = self["skills"][skill]["attribute"]
        return CATEGORIES[PARENT.get(attribute) or attribute]

    def is_attack(self, skill: str) -> bool:
        return "attack" in self["skills"][skill]

    def level(self, level: int) -> Row:
        return self["levels"][str(level)]

    def ability_or_ritual(self, name: str) -> Row:
        """A sheet lists both among its abilities."""
        return self["abilities"].get(name) or self["rituals"][name]

    def learnable(self) -> dict[str, Row]:
        """Every ability that a skill teaches, its Rituals included."""
        abilities = {name: row for name, row in self["abilities"].items() if "skill" in row}
        rituals = {name: {**row, "kind": "ritual"} for name, row in self["rituals"].items() if "skill" in row}
        return abilities | rituals


class _Brewed(Mapping[str, Row]):
    def __init__(self, rows: Mapping[str, Row], changes: Mapping[str, Row]) -> None:
        self._rows, self._changes = rows, changes

    def __getitem__(self, name: str) -> Row:
        if name in self._changes:
            return merged(self._rows.get(name, {}), self._changes[name])
        return self._rows[name]

    def __contains__(self, name: object) -> bool:
        return name in self._changes or name in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._rows, *self._changes]))

    def __len__(self) -> int:
        return len({*self._rows, *self._changes})
