"""Rules, looked up."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.core.values import Flat, Message, Value


class Rule(Value):
    name: str
    kind: str
    facts: Sequence[Reason]
    text: str


class RulesFound(Value):
    first: Flat[Rule]
    matches: Sequence[Rule]


class SeeTask(Message):
    task: str
