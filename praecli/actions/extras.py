"""What the table adds to a roll through flags."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.core.names import match
from praecli.core.numbers import setting, whole
from praecli.core.terms import Total
from praecli.rules.rolls.checks import Adjustments
from praecli.rules.tables.book import Book


class Extras(NamedTuple):
    boosted: int = 0
    impaired: int = 0
    modifier: int = 0
    critical_range: int = 0
    assisted: bool = False
    # Conditions and positions that hold for this roll alone, each as NAME or NAME=STACKS.
    holding: Sequence[str] = ()

    def adjustments(self, book: Book) -> Adjustments:
        situation = situation_of(book, self.holding)
        for name in ("boosted", "impaired", "assisted"):
            if count := getattr(self, name):
                situation[name] = situation.get(name, 0) + count
        return Adjustments(
            situation,
            modifier=Total().plus("modifier", self.modifier),
            critical_range=Total().plus("--cr", self.critical_range),
        )


def situation_of(book: Book, words: Sequence[str]) -> dict[str, int]:
    situation: dict[str, int] = {}
    for word in words:
        text, stacks = setting(word)
        name = match(
            text, [*book["conditions"], *book["states"]], "condition or position", book.aliases("conditions")
        )
        situation[name] = situation.get(name, 0) + whole(stacks or 1, name, 0, 1000)
    return situation
