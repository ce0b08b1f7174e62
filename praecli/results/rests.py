"""Rests."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.core.values import Flat, ForText, Value
from praecli.results.report import Party
from praecli.rules.tables.words import HealthCategory, RestKind


class Rested(Value):
    name: str
    hp: int
    category: HealthCategory
    mana: int
    recovery: int
    skipped: Sequence[Reason]
    changed: ForText[bool]


class RestResult(Value):
    rest: RestKind
    who: Flat[Rested | Party[Rested]]
