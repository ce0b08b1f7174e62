"""Blast patterns (rulings 14, 66 and 67)."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from praecli.core.errors import Refusal, hinted
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.rules.character import effects
from praecli.rules.character.model import Build, Character
from praecli.rules.character.monsters import NaturalAttack
from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import BlastString, DamageType

_TN: dict[BlastString, int] = {"hard": 1, "wide": 2, "long": 1, "soft": 1}


class Pattern(Value):
    hard: int = 0
    wide: int = 0
    long: int = 0
    soft: int = 0

    @property
    def strings(self) -> dict[BlastString, int]:
        return {"hard": self.hard, "wide": self.wide, "long": self.long, "soft": self.soft}

    def with_strings(self, changes: Mapping[BlastString, int]) -> "Pattern":
        strings = {**self.strings, **changes}
        return Pattern(strings["hard"], strings["wide"], strings["long"], strings["soft"])

    def tn(self, book: Book) -> Total:
        tn = book.cited("base", "blast_tn")
        for string, count in self.strings.items():
            tn = tn.plus(f"for {count} {title(string)}", _TN[string] * count)
        return tn

    @property
    def damage(self) -> Total:
        return Total.of("base", 1, "ruling 14").plus("Hard", self.hard)

    def range(self, book: Book) -> int:
        return book.constants.blast_range + self.long

    @property
    def diameter(self) -> int:
        return 1 + 2 * self.wide

    @property
    def soft_only(self) -> bool:
        return self.soft > 0 and not (self.hard or self.wide or self.long)


def pattern_of(book: Book, attack: NaturalAttack) -> Pattern:
    """The strings that would give a monster's area attack its size and its range."""
    long = 0 if attack.range is None else attack.range - book.constants.blast_range
    return Pattern(wide=((attack.diameter or 1) - 1) // 2, long=long)


def damage(caster: Character, check: Check, pattern: Pattern, natural: str | None = None) -> Total:
    base = Total.of(title(natural), caster.build.attacks[natural].damage) if natural else pattern.damage
    return (base + effects.total(caster, "damage", check.situation)).at_least(0)


def damage_type(caster: Character, element: str | None, natural: str | None = None) -> DamageType:
    if natural:
        return caster.build.attacks[natural].type
    return caster.book.elements[element].type if element else "bludgeoning"


def hexes(size: int) -> int:
    """The spaces covered by a diameter of 2 * size - 1."""
    return 1 + 3 * size * (size - 1)


def _harder(book: Book, check: Check, asked: Pattern) -> list[Pattern]:
    """Only the last ten TNs within reach are worth trying: below them the chance is already certain."""
    ceiling = asked.hard + SIDES + check.modifier.value - asked.tn(book).value
    counts = range(max(asked.hard, ceiling - SIDES), ceiling + 1)
    return [replace(asked, hard=hard) for hard in counts] or [asked]


def best(book: Book, check: Check, asked: Pattern, expected: Callable[[Pattern], Fraction]) -> Pattern:
    """The pattern with Hard strings added for the most that can be expected of it."""
    return max(_harder(book, check, asked), key=expected)


def hardest(book: Book, check: Check, asked: Pattern, chance: Fraction) -> Pattern:
    """The pattern with the most Hard strings added that keep a chance."""
    options = _harder(book, check, asked)
    kept = [pattern for pattern in options if check.chance(pattern.tn(book).value) >= chance]
    if not kept:
        raise Refusal(
            "Even with no more Hard strings the chance is "
            f"{float(check.chance(options[0].tn(book).value)):.0%}, short of {float(chance):.0%}. "
            "Drop a string, spend Power, or accept a lower chance."
        )
    return kept[-1]


def require_element(build: Build, element: str) -> None:
    if element not in build.elements:
        raise Refusal(
            hinted(f"{build.name} is not proficient in {title(element)}.", "not proficient", build.elements)
        )
