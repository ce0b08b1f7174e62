"""Conditions."""

from collections.abc import Sequence

from praecli.core.names import quoted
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


class MisspeltCondition(Message):
    typed: str
    near: str

    def __str__(self) -> str:
        return (
            f"There is no condition {quoted(self.typed)}. Did you mean {self.near}? For your own, add --new."
        )
