"""Scolds and Praise: each die hits or misses on its own (rulings 10, 13 and 64)."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from praecli.core.names import counted
from praecli.core.terms import Total
from praecli.rules.character import effects
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.rolls.checks import Check
from praecli.rules.rolls.odds import SIDES
from praecli.rules.tables.words import EffectTarget

RANGE = 3


def praise_tn(ally: Character, situation: Situation) -> Total:
    base = ally.book.cited("to Praise", "praise_tn")
    return base + -effects.total(ally, "praise", situation)


def lowest_hit(character: Character, check: Check, situation: Situation, tn: int) -> int:
    """The lowest face that hits this target. A 10 always does."""
    aim = check.modifier.value + effects.total(character, "scold aim", situation).value
    return max(1, min(SIDES, tn - aim))


def hits(dice: Sequence[int], lowest: int) -> int:
    return len([face for face in dice if face >= lowest])


def amount(character: Character, situation: Situation, hit: int, missed: int) -> Total:
    """The damage, or for Praise the healing, that one target gets as a single instance."""
    book = character.book
    each = book.constants.scold_damage
    base = Total.of(f"for {counted(hit, 'hit')}", each * hit, book.ruling("scold_damage"))
    target: EffectTarget = "healing" if situation.get("praising") else "damage"
    return (base + effects.total(character, target, {**situation, "misses": missed})).at_least(0)


def spread(dice: int, lowest: int) -> list[Fraction]:
    """The chance of each number of hits, from none up."""
    chance = Fraction(SIDES + 1 - lowest, SIDES)
    return [comb(dice, hit) * chance**hit * (1 - chance) ** (dice - hit) for hit in range(dice + 1)]
