"""The rows of rituals, with their enhancements and augments. Times are in seconds."""

from collections.abc import Mapping, Sequence
from typing import Literal

from praecli.core.values import Value
from praecli.data import RawRow
from praecli.rules.tables.words import RitualFunction


class RitualOption(Value):
    """An enhancement or an augment."""

    mana: int | None = None
    seconds: int | None = None
    duration: int = 0
    per_spaces: int | None = None
    # Another option, each repeat of which makes this one cost 1 more.
    mana_per: str | None = None
    timed_once: bool = False
    adds: Mapping[str, int] = {}
    keywords: Sequence[str] = ()
    requires: Mapping[str, int] = {}
    requires_one: Mapping[str, int] = {}
    element: str | None = None
    resist: int | None = None
    resist_cap: int | None = None
    text: str = ""


class Ritual(Value):
    mana: int = 0
    seconds: int = 0
    duration: int = 0
    # A common ritual has none.
    skill: str | None = None
    sustain: Literal["flat", "diminishing", "accepted"] | None = None
    function: RitualFunction | None = None
    # The mana with which its subject resists it.
    resist: int | None = None
    keywords: Sequence[str] = ()
    # The book gives it no price.
    unfinished: bool = False
    text: str = ""
    measures: Mapping[str, int] = {}
    ranked: Mapping[str, int] = {}
    units: Mapping[str, str] = {}
    settings: Mapping[str, str] = {}
    enhancements: Mapping[str, RitualOption] = {}
    augments: Mapping[str, RitualOption] = {}

    @property
    def options(self) -> dict[str, RitualOption]:
        return {**self.enhancements, **self.augments}

    def kind_of(self, option: str) -> str:
        return "augment" if option in self.augments else "enhancement"


def ritual(raw: RawRow) -> Ritual:
    values = dict(raw)
    for kind in ("enhancements", "augments"):
        values[kind] = {name: RitualOption(**option) for name, option in raw.get(kind, {}).items()}
    return Ritual(**values)
