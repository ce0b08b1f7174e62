"""What the table adds to a roll."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from praecli.actions.parameters import Common, Flag, Names, Number, Stacks, Text
from praecli.core.names import match
from praecli.core.numbers import LIMIT, setting, whole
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


class Boosts(Common, total=False):
    boosted: Annotated[int, Stacks("A die more. For two: -bb or --boosted 2.", "-b")]
    impaired: Annotated[int, Stacks("A die fewer, likewise.", "-i")]
    mod: Annotated[int, Number("A further modifier.", low=-LIMIT)]


class Critical(TypedDict, total=False):
    cr: Annotated[int, Number("A Critical Range wider by N, or narrower if negative.", low=-LIMIT)]


While = Annotated[Sequence[str], Names("CONDITION", "A condition or position that holds for this alone.")]


class Holding(TypedDict, total=False):
    while_: While


class Aided(Boosts, total=False):
    assist: Annotated[bool, Flag("A helper with at least Basic rank adds a die.")]


class Contested(Aided, Critical, total=False):
    pass


class Standing(Aided, Holding, total=False):
    pass


class Checking(Standing, Critical, total=False):
    controlled: Annotated[bool, Flag("The result is at least the passive value.")]
    dangerous: Annotated[bool, Flag("A failure is a Blunder.")]
    vs: Annotated[str | None, Text("NAME", "Oppose their roll, made by their sheet.")]


def circumstances(
    boosted: int = 0,
    impaired: int = 0,
    mod: int = 0,
    cr: int = 0,
    assist: bool = False,
    while_: Sequence[str] = (),
    **_: object,
) -> Circumstances:
    """From whichever of those options a command takes."""
    return Circumstances(
        boosted, impaired, assist, Total().plus("modifier", mod), Total().plus("--cr", cr), while_
    )
