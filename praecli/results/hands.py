"""What a player's own page has for them to press."""

from collections.abc import Sequence

from praecli.core.values import ForText, Value
from praecli.results.summary import Summary
from praecli.rules.tables.words import PartOfTurn


class Choice(Value):
    """`line` is the command, as it would be typed."""

    label: str
    line: str
    # Where on the map it can be picked.
    spaces: Sequence[str] = ()


class Button(Value):
    """It has one choice or several. With `at_a_space`, a space can be picked, for the {} in that line."""

    label: str
    takes: PartOfTurn
    choices: Sequence[Choice] = ()
    cost: str = ""
    at_a_space: str | None = None
    # What an ability does, to be read before it is paid for.
    about: str = ""
    # The spaces that are known to be in reach, and those of them that draw a Punish.
    reach: Sequence[str] = ()
    punished: Sequence[str] = ()


class Carried(Value):
    name: str
    count: int
    is_equipped: bool
    choice: Choice | None


class Hand(Value):
    sheet: Summary
    is_their_turn: bool
    options: Sequence[Button]
    reactions: Sequence[Button]
    gear: ForText[Sequence[Carried]]
