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
