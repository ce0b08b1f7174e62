"""The rules in force: the book's tables, under a GM's homebrew. A row is parsed when it is first read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from praecli import data
from praecli.core.fields import Choice
from praecli.core.names import fold, match, title
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.data import RawRow
from praecli.rules.tables import character
from praecli.rules.tables.character import Ability, Level, Skill, Way
from praecli.rules.tables.effects import (
    ConditionRow,
    CriticalEffect,
    EffectRow,
    Element,
    Injury,
    Style,
    nested,
)
from praecli.rules.tables.words import CATEGORIES, PARENT, Specialty

if TYPE_CHECKING:
    from praecli.rules.tables.rituals import Ritual
    from praecli.rules.tables.tasks import TaskRow
    from praecli.rules.tables.zones import ZoneRow

Row = TypeVar("Row", covariant=True)
Homebrew = Mapping[str, Mapping[str, RawRow]]


class Constants(Value):
    pair_marks: int
    passive_base: int
    guard_base: int
    pace: int
    mana_capacity: int
    free_slots: int
    max_slots: int
    coins_per_slot: int
    max_fatigue: int
    safe_power: int
    blast_tn: int
    blast_range: int
    scold_damage: int
    praise_tn: int


class GlossaryEntry(Value):
    kind: str
    text: str


def _merged(row: RawRow, changes: RawRow) -> RawRow:
    result = dict(row)
    for key, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(row.get(key), Mapping)
        result[key] = _merged(row[key], value) if both_tables else value
    return result


# A plain roll reads no task, ritual or zone, so their types are defined only when one is read.
def _task(raw: RawRow) -> "TaskRow":
    from praecli.rules.tables.tasks import task

    return task(raw)


def _ritual(raw: RawRow) -> "Ritual":
    from praecli.rules.tables.rituals import ritual

    return ritual(raw)


def _zone(raw: RawRow) -> "ZoneRow":
    from praecli.rules.tables.zones import ZoneRow

    return ZoneRow(**nested(raw))


def _aliases(table: str) -> dict[str, str]:
    return dict(data.table("aliases").get(table, {}))


class Table(Mapping[str, Row], Generic[Row]):
    """One table's rows by name, and the ways of finding and showing a name."""

    def __init__(self, name: str, homebrew: Homebrew, typed: Callable[[RawRow], Row]) -> None:
        self.name, self._typed = name, typed
        self._changes = homebrew.get(name, {})
        self._rows: dict[str, Row] = {}

    @cached_property
    def _names(self) -> dict[str, None]:
        return dict.fromkeys([*data.table(self.name), *self._changes])

    def __getitem__(self, name: str) -> Row:
        if name not in self._rows:
            self._rows[name] = self._typed(self.raw(name))
        return self._rows[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def raw(self, name: str) -> RawRow:
        if name in self._changes:
            return _merged(data.table(self.name).get(name, {}), self._changes[name])
        return data.table(self.name)[name]

    def is_homebrew(self, name: str) -> bool:
        return name in self._changes

    def label(self, name: str) -> str:
        shown = title(getattr(self[name], "name", None) or name)
        return f"{shown} (homebrew)" if self.is_homebrew(name) else shown

    @cached_property
    def aliases(self) -> dict[str, str]:
        spellings = _aliases(self.name)
        patterns = {"ways": ("way of the {}", "way of {}"), "gear": ("{}s", "{}es")}.get(self.name, ())
        for alias, name in [*spellings.items(), *((name, name) for name in self)]:
            spellings |= {pattern.format(alias): name for pattern in patterns}
        return spellings

    def match(self, text: str, kind: str) -> str:
        """The row that a typed name means."""
        if fold(text) in self:
            return fold(text)
        return match(text, self, kind, self.aliases)

    def choice(self, kind: str) -> Choice:
        """A field for a name in a file, where only exact names and aliases count."""
        return Choice(kind, self, lambda: self.aliases)


class Book:
    def __init__(self, homebrew: Homebrew | None = None) -> None:
        self.homebrew = brewed = homebrew or {}
        self.skills = Table("skills", brewed, lambda raw: Skill(**raw))
        self.ways = Table("ways", brewed, lambda raw: Way(**raw))
        self.abilities = Table("abilities", brewed, character.ability)
        self.gear = Table("gear", brewed, character.item)
        self.tasks = Table("tasks", brewed, _task)
        self.rituals = Table("rituals", brewed, _ritual)
        self.conditions = Table("conditions", brewed, lambda raw: ConditionRow(**nested(raw)))
        self.states = Table("states", brewed, lambda raw: ConditionRow(**nested(raw)))
        self.injuries = Table("injuries", brewed, lambda raw: Injury(**nested(raw)))
        self.styles = Table("styles", brewed, lambda raw: Style(**nested(raw)))
        self.tones = Table("tones", brewed, lambda raw: EffectRow(**nested(raw)))
        self.elements = Table("elements", brewed, lambda raw: Element(**nested(raw)))
        self.criticals = Table("criticals", brewed, lambda raw: CriticalEffect(**nested(raw)))
        self.zones = Table("zones", brewed, _zone)
        self.glossary = Table("glossary", brewed, lambda raw: GlossaryEntry(**raw))
        self._levels = Table("levels", brewed, lambda raw: Level(**raw))

    @cached_property
    def constants(self) -> Constants:
        return Table("constants", self.homebrew, lambda raw: Constants(**raw))["constants"]

    @cached_property
    def circumstances(self) -> frozenset[str]:
        """The names of every condition and state."""
        return frozenset([*self.conditions, *self.states])

    def ruling(self, constant: str) -> str:
        """What to cite for a constant: nothing, unless the GM changed it."""
        return "homebrew" if constant in self.homebrew.get("constants", {}).get("constants", ()) else ""

    def cited(self, source: str, constant: str) -> Total:
        """A constant as the first term of a total."""
        return Total.of(source, getattr(self.constants, constant), self.ruling(constant))

    def level(self, level: int) -> Level:
        return self._levels[str(level)]

    def category(self, skill: str) -> str:
        attribute = self.skills[skill].attribute
        return CATEGORIES[PARENT.get(attribute, attribute)]

    def is_attack(self, skill: str) -> bool:
        return self.skills[skill].attack

    def specialties(self, kind: Specialty) -> Table[EffectRow]:
        tables: dict[Specialty, Table[EffectRow]]
        tables = {"styles": self.styles, "elements": self.elements, "tones": self.tones}
        return tables[kind]

    def ability_or_ritual(self, name: str) -> "Ability | Ritual":
        """A sheet lists both among its abilities."""
        return self.abilities[name] if name in self.abilities else self.rituals[name]

    def kind_of(self, name: str) -> str:
        """Whether something that is learnt is a talent, a trick, an arcana or a ritual."""
        return self.abilities[name].kind if name in self.abilities else "ritual"

    def ladder(self, skill: str = "general") -> dict[str, str]:
        """What each TN means, for a skill with a ladder of its own or else in general."""
        ladders = data.table("ladders")
        return dict(ladders.get(skill) or ladders["general"])

    def unnumbered(self, skill: str) -> Sequence[str]:
        """The tasks that the book names without a TN."""
        return tuple(data.table("ladders")["unnumbered"].get(skill, ()))

    @cached_property
    def enhancement_aliases(self) -> dict[str, str]:
        return _aliases("enhancements")

    def meanings_of(self, alias: str) -> list[str]:
        """Every name that another spelling stands for, in any table."""
        own = {table.name: table.aliases for table in (self.ways, self.gear)}
        found = ((own.get(table) or _aliases(table)).get(alias) for table in data.table("aliases"))
        return [name for name in found if name]
