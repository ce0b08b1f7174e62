"""From typed words to a sum of money, or to so much of something else."""

from collections.abc import Sequence

from praecli.core.names import fold
from praecli.core.numbers import exact
from praecli.core.values import Value
from praecli.rules.gear import money
from praecli.rules.tables.words import RESOURCES


class Amount(Value):
    what: str
    number: str | None


class Sum(Value):
    coins: money.Purse

    @property
    def toks(self) -> int:
        return money.worth(self.coins)


def amount_of(typed: Sequence[str | int], may_be_nothing: bool = False) -> Amount | Sum:
    """From `mana 2`, `2 mana`, `5g 3t`, `1 solar` or `nights 5`."""
    words = list(map(str, typed))
    text, several = " ".join(words), len(words) > 1
    numbered_first = several and exact(words[0]) is not None
    if several and exact(words[-1]) is not None:
        what, number = " ".join(words[:-1]), words[-1]
    elif numbered_first:
        what, number = " ".join(words[1:]), words[0]
    elif several and not money.is_money(text) and fold(words[0]) in ("hp", *RESOURCES):
        what, number = words[0], " ".join(words[1:])
    else:
        what, number = text, None
    if money.is_coin(fold(what)) and number:
        return Sum(money.coins(f"{number}{what}", may_be_nothing))
    if money.is_money(text) and (not numbered_first or len(words) > 2):
        return Sum(money.coins(text, may_be_nothing))
    return Amount(what, number)
