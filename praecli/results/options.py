"""What someone can do now."""

from collections.abc import Mapping, Sequence

from praecli.core.errors import Reason
from praecli.core.values import Value
from praecli.rules.character.turn import Left
from praecli.rules.tables.words import PartOfTurn, Resource


class Choice(Value):
    name: str
    option: str | None
    takes: PartOfTurn
    costs: Mapping[Resource, int]
    can_pay: bool
    # Why it would be refused now, if it would.
    refused: Reason | None


class Choices(Value):
    name: str
    # Whose turn it is, if this character is in a fight.
    turn: str | None
    left: Left
    holds: Mapping[Resource, int]
    options: Sequence[Choice]


class Moved(Value):
    name: str
    kind: str
    spaces: int | None
    left: Left
