"""Rests."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.core.values import Flat, ForText, Message, Value
from praecli.results.report import Party
from praecli.rules.downtime.rests import Purchase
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


class RestingInFight(Message):
    name: str


class CouldStillBuy(Message):
    name: str
    recovery: int
    purchases: Sequence[Purchase]
