"""Blast patterns (rulings 14, 66 and 67)."""

from fractions import Fraction
from typing import NamedTuple

from praecli.core.errors import Refusal
from praecli.core.names import listed, title
from praecli.core.terms import Total
from praecli.rules.character.model import Character
from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.book import Book

_TN = {"hard": 1, "wide": 2, "long": 1, "soft": 1}


class Pattern(NamedTuple):
    hard: int = 0
    wide: int = 0
    long: int = 0
    soft: int = 0

    def tn(self, book: Book) -> Total:
        tn = Total.of("base", book.constant("blast_tn"), book.ruling("blast_tn"))
        for string, count in self._asdict().items():
            tn = tn.plus(f"for {count} {title(string)}", _TN[string] * count)
        return tn

    @property
    def damage(self) -> Total:
        return Total.of("base", 1, "ruling 14").plus("Hard", self.hard)

    def range(self, book: Book) -> int:
        return book.constant("blast_range") + self.long

    @property
    def diameter(self) -> int:
        return 1 + 2 * self.wide

    @property
    def soft_only(self) -> bool:
        return self.soft == sum(self) > 0


def hexes(size: int) -> int:
    """The spaces covered by a diameter of 2 * size - 1."""
    return 1 + 3 * size * (size - 1)


def best(book: Book, check: Check, asked: Pattern, bonus: int, least: Fraction | None) -> Pattern:
    """The pattern with Hard strings added for the most expected damage, or the most that keep a chance.

    Only the last ten TNs within reach are worth trying: below them the chance is already certain.
    """
    ceiling = asked.hard + SIDES + check.modifier.value - asked.tn(book).value
    options = [
        asked._replace(hard=hard) for hard in range(max(asked.hard, ceiling - SIDES), ceiling + 1)
    ] or [asked]
    chances = {pattern: check.chance(pattern.tn(book).value) for pattern in options}
    if least is None:
        return max(options, key=lambda pattern: chances[pattern] * max(0, pattern.damage.value + bonus))
    kept = [pattern for pattern in options if chances[pattern] >= least]
    if not kept:
        raise Refusal(
            f"Even with no more Hard strings the chance is {float(chances[options[0]]):.0%}, short of "
            f"{float(least):.0%}. Drop a string, spend Power, or accept a lower chance."
        )
    return kept[-1]


def require_element(character: Character, element: str) -> None:
    if element not in character.elements:
        known = f"Choose {listed(character.elements, 'or')}" if character.elements else "Leave --element out"
        raise Refusal(f"{character.name} is not proficient in {title(element)}. {known}.")
