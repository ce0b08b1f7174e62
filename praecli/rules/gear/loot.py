"""One line of an encounter's loot: a sum of money, or some of an item."""

import re
from typing import NamedTuple

from praecli.rules.gear import items, money


class Prize(NamedTuple):
    """Money has no item, and its number is in Toks."""

    item: str | None
    number: int


def read(text: str) -> Prize:
    if money.is_money(text) and all(map(money.is_coin, re.findall("[a-z]+", text.lower()))):
        return Prize(None, money.worth(money.coins(text)))
    return Prize(*items.item_and_count(text.split()))
