"""Rules, looked up."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.core.values import Flat, Sparse, Value


class Rule(Value):
    name: str
    kind: str
    facts: Sequence[Reason]
    text: str
    # When an ability is used and what it costs, or how far a weapon reaches.
    use: Sparse[str] = None


class RulesFound(Value):
    first: Flat[Rule]
    matches: Sequence[Rule]
