"""What the table adds to a roll."""

from collections.abc import Sequence

from praecli.core.names import match
from praecli.core.numbers import setting, whole
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.rules.character import effects
from praecli.rules.rolls.checks import Adjustments
from praecli.rules.tables.book import Book


class Circumstances(Value):
    boosted: int = 0
    impaired: int = 0
    assisted: bool = False
    modifier: Total = Total()
    critical_range: Total = Total()
    # Conditions and positions that hold for this roll alone, each as NAME or NAME=STACKS.
    holding: Sequence[str] = ()
    dice: Total = Total()

    def adjustments(self, book: Book) -> Adjustments:
        dice = {"boosted": self.boosted, "impaired": self.impaired, **effects.whether(assisted=self.assisted)}
        given = {name: count for name, count in dice.items() if count}
        situation = effects.stacked(situation_of(book, self.holding), given)
        return Adjustments(
            situation, dice=self.dice, modifier=self.modifier, critical_range=self.critical_range
        )


def situation_of(book: Book, words: Sequence[str]) -> dict[str, int]:
    situation: dict[str, int] = {}
    for text, stacks in map(setting, words):
        name = match(
            text,
            [*book.conditions, *book.states, "marred", "desperate"],
            "condition or position",
            book.conditions.aliases,
        )
        situation[name] = situation.get(name, 0) + whole(stacks or 1, name, 0, 1000)
    return situation
