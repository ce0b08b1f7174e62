"""Conditions."""

from collections.abc import Sequence

from praecli.core.values import Message, Sparse, Value
from praecli.rules.tables.words import Duration


class ConditionAdded(Value):
    names: Sequence[str]
    condition: str
    duration: Duration
    stacks: int


class ConditionEnded(Value):
    name: Sparse[str]
    condition: str


class CountedOnSheet(Message):
    resource: str


class MisspeltCondition(Message):
    typed: str
    near: str


class NotInRounds(Message):
    typed: str
    most: int


class LastsRounds(Message):
    rounds: int


class OwnCondition(Message):
    name: str
    # The book's condition and the person that the name could be taken for.
    meant: tuple[str, str] | None
