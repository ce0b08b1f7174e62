"""Four coins, counted in whole Toks."""

import re
from collections.abc import Mapping
from math import ceil

from praecli.core.errors import Usage
from praecli.core.names import quoted
from praecli.core.numbers import amount, whole

COINS = {"solars": 10_000, "lunars": 1_000, "nights": 30, "toks": 1}
SINGULAR = {"solar": "solars", "lunar": "lunars", "night": "nights", "tok": "toks"}
_SPELLINGS = (
    {"t": "toks", "g": "nights", "gold": "nights", "l": "lunars"} | SINGULAR | {coin: coin for coin in COINS}
)
_SUM = r"([-−+]?[\d./]+)\s*([a-z]+)"
Purse = Mapping[str, int]


def is_money(text: str) -> bool:
    return bool(re.fullmatch(rf"({_SUM}[\s,]*)+", text.strip().lower()))


def is_coin(word: str) -> bool:
    """A bare s counts, so that it is refused as unclear rather than unknown."""
    return word in _SPELLINGS or word == "s"


def _coin(spelling: str) -> str:
    if spelling == "s":
        raise Usage(
            "A bare 's' is unclear: the Solar is worth 10,000 Toks, but the book's price '1s' means 3 Toks. "
            "Write '1 solar' or '3t'."
        )
    if spelling not in _SPELLINGS:
        raise Usage(
            f"There is no coin {quoted(spelling)}. Write 3t (Toks), 5g (Nights), 1l (Lunars) or '1 solar'."
        )
    return _SPELLINGS[spelling]


def coins(text: str, may_be_nothing: bool = False) -> dict[str, int]:
    """The coins named in '5g 3t'."""
    named: dict[str, int] = {}
    for count, spelling in re.findall(_SUM, text.lower()):
        coin = _coin(spelling)
        toks = amount(count, f"The number of {coin}") * COINS[coin]
        if toks.denominator != 1:
            raise Usage(f"{count} {coin} is not a whole number of Toks. Give another sum.")
        whole_coins, change = divmod(int(toks), COINS[coin])
        named = add(named, add({coin: whole_coins}, in_coins(change)))
    if not named and not may_be_nothing:
        raise Usage(f"{quoted(text)} is no money at all. Give a sum of 1t or more.")
    return named


def price(text: str) -> int:
    """A price in Toks, rounded up."""
    if not is_money(text):
        raise Usage(f"{quoted(text)} is not a price. Write one as 3t, 5g, 1l or '1 solar'.")
    toks = sum(
        amount(count, "A price") * COINS[_coin(coin)] for count, coin in re.findall(_SUM, text.lower())
    )
    return whole(ceil(toks), "A price in Toks")


def worth(purse: Purse) -> int:
    return sum(COINS[coin] * count for coin, count in purse.items())


def add(purse: Purse, more: Purse) -> dict[str, int]:
    summed = {coin: purse.get(coin, 0) + more.get(coin, 0) for coin in COINS}
    return {coin: count for coin, count in summed.items() if count}


def in_coins(toks: int) -> dict[str, int]:
    """A sum in its largest coins."""
    purse = {}
    for coin, value in COINS.items():
        purse[coin], toks = divmod(toks, value)
    return add(purse, {})


def pay(purse: Purse, toks: int) -> dict[str, int]:
    """The purse after paying a sum that it can afford, breaking one coin at most."""
    left = dict.fromkeys(COINS, 0) | dict(purse)
    for coin, value in COINS.items():
        used = min(left[coin], toks // value)
        left[coin] -= used
        toks -= used * value
    if not toks:
        return add(left, {})
    broken = next(coin for coin in reversed(COINS) if left[coin])
    left[broken] -= 1
    return add(left, in_coins(COINS[broken] - toks))


def spell(purse: Purse) -> str:
    marks = {"solars": " solar", "lunars": "l", "nights": "g", "toks": "t"}
    return " ".join(f"{purse[coin]}{marks[coin]}" for coin in COINS if purse.get(coin)) or "0t"


def in_nights(toks: int) -> dict[str, int]:
    """A sum in the coins that prices are given in."""
    nights, change = divmod(toks, COINS["nights"])
    return {"nights": nights, "toks": change}


def spell_price(toks: int) -> str:
    return spell(in_nights(toks))
