"""Checks: the pool, the modifier, the passive value, a roll, and its exact chance."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.rules.attacks import weapons
from praecli.rules.character import derived, effects
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character
from praecli.rules.rolls.odds import SIDES, marks_for, outcomes
from praecli.rules.tables.book import BASIC, RANKS, Book

MOST_DICE = 10
_ROLL_TARGETS = ("dice", "modifier", "critical range", "marks")


class Adjustments(NamedTuple):
    """What the table adds to a check, beyond the effects that the situation sets off."""

    situation: Situation = NOTHING
    dice: Total = Total()
    modifier: Total = Total()
    critical_range: Total = Total()

    def given(self, situation: Situation) -> "Adjustments":
        return self._replace(situation={**self.situation, **situation})


PLAIN = Adjustments()


class Check(NamedTuple):
    skill: str | None
    rank: int
    pool: Total
    modifier: Total
    critical_range: Total
    extra_marks: Total
    passive: Total
    pair_marks: int
    situation: Situation = NOTHING
    attack: bool = False

    @property
    def critical_from(self) -> int:
        """The lowest face that is a Mark (ruling 4)."""
        return max(2, min(SIDES + 1, SIDES - self.critical_range.value))

    def result(self, highest: int, marks: int, controlled: bool = False) -> int:
        """Marks never add to an attack (ruling 10), and only a Controlled check has a floor (ruling 7)."""
        result = highest + self.modifier.value + (0 if self.attack else marks)
        return max(result, self.passive.value) if controlled and not self.attack else result

    def succeeds(self, highest: int, marks: int, tn: int, controlled: bool = False) -> bool:
        always = highest == SIDES and self.skill in ("strike", "scold")
        return always or self.result(highest, marks, controlled) >= tn

    def outcomes(self) -> list[tuple[int, int, int]]:
        """Each (highest die, Marks, number of rolls)."""
        counts = outcomes(self.pool.value, self.critical_from, self.pair_marks)
        return [
            (highest, max(0, marks + self.extra_marks.value), ways)
            for (highest, marks), ways in counts.items()
        ]

    def share(self, ways: int) -> Fraction:
        return Fraction(ways, SIDES**self.pool.value)

    def chance(self, tn: int, controlled: bool = False) -> Fraction:
        return self.share(
            sum(n for high, marks, n in self.outcomes() if self.succeeds(high, marks, tn, controlled))
        )


class Roll(NamedTuple):
    dice: tuple[int, ...]
    highest: int
    marks: Total
    result: Total
    # The faces that scored.
    marked: tuple[int, ...]


def _situation(character: Character, skill: str, given: Situation) -> dict[str, int]:
    book = character.book
    situation = {skill: 1, book.category(skill): 1, derived.category(character): 1, **given}
    if book.is_attack(skill):
        situation["attack"] = 1
    if skill == "sneak" and not given.get("task"):
        situation["stealth"] = 1
    if skill == "strike" and not (given.get("melee") or given.get("ranged")):
        situation |= weapons.in_hand(character).situation
    return situation


def build(
    character: Character, skill: str, adjust: Adjustments = PLAIN, fixed_pool: Total | None = None
) -> Check:
    situation = _situation(character, skill, adjust.situation)
    rank, attribute = character.rank(skill), character.book["skills"][skill]["attribute"]
    pool = Total.of(title(RANKS[rank - 1]), rank)
    modifier = Total().plus(title(attribute), character.attribute(attribute))
    if skill == "strike":
        pool = effects.overridden(character, "strike_pool", pool)
        modifier = effects.overridden(character, "strike_modifier", modifier)
    dice = effects.total(character, "dice", situation)
    pool = _held((fixed_pool or pool) + dice + adjust.dice)
    boosts = sum(term.amount for term in dice.terms if term.amount > 0) + situation.get(
        "boosted by target", 0
    )
    situation |= {"pool": pool.value, "boosts": boosts}
    modifier += effects.total(character, "modifier", situation) + adjust.modifier
    return Check(
        skill,
        rank,
        pool,
        modifier,
        effects.total(character, "critical range", situation) + adjust.critical_range,
        effects.total(character, "marks", situation),
        _passive(character.book, pool, modifier),
        character.book.constant("pair_marks"),
        situation,
        character.book.is_attack(skill),
    )


def bare(book: Book, rank: int, adjust: Adjustments = PLAIN) -> Check:
    """A pool with no character behind it."""
    pool = Total.of("rank", rank) + adjust.dice
    for name, sign in (("boosted", 1), ("impaired", -1), ("assisted", 1)):
        pool = pool.plus(title(name), sign * adjust.situation.get(name, 0))
    pool = _held(pool)
    passive = _passive(book, pool, adjust.modifier)
    return Check(
        None,
        rank,
        pool,
        adjust.modifier,
        adjust.critical_range,
        Total(),
        passive,
        book.constant("pair_marks"),
    )


def _held(pool: Total) -> Total:
    return pool.at_least(1, "ruling 6").at_most(MOST_DICE, "ruling 6")


def _passive(book: Book, pool: Total, modifier: Total) -> Total:
    base = Total.of("base", book.constant("passive_base"), book.ruling("passive_base"))
    return base.plus("die" if pool.value == 1 else "dice", pool.value, "ruling 6") + modifier


def read(check: Check, dice: Sequence[int], controlled: bool = False) -> Roll:
    """What these faces come to."""
    marks, marked = Total(), []
    for face, copies in sorted(Counter(dice).items(), reverse=True):
        matched = marks_for(face, copies, SIDES + 1, check.pair_marks)
        critical = marks_for(face, copies, check.critical_from, check.pair_marks) - matched
        name = {2: "pair of", 3: "three", 4: "four"}.get(copies, str(copies))
        marks = marks.plus(", ".join([str(face)] * copies), critical)
        marks = marks.plus(f"{name} {face}s", matched, "ruling 1" if check.pair_marks == 2 else "homebrew")
        if matched or critical:
            marked.append(face)
    marks = (marks + check.extra_marks).at_least(0)
    highest = max(dice)
    result = (Total.of("highest", highest) + check.modifier).plus("Marks", 0 if check.attack else marks.value)
    result = result.replaced(
        "to the passive value", check.result(highest, marks.value, controlled), "ruling 7"
    )
    return Roll(tuple(dice), highest, marks, result, tuple(marked))


def after_rolling(character: Character, check: Check) -> Character:
    return effects.use_up(character, check.situation, *_ROLL_TARGETS)


def require_rank(character: Character, skill: str) -> None:
    if skill in ("blast", "scold") and character.rank(skill) < BASIC:
        raise Refusal(
            f"A {title(skill)} needs at least Basic rank, and {character.name} is Untrained. "
            "Strike instead, or learn it at the next level."
        )


def contest_order(check: Check, roll: Roll, race: bool) -> tuple[int, int, int]:
    """Marks break a tie and do not add; in a race, rank breaks the next (ruling 5)."""
    return roll.highest + check.modifier.value, roll.marks.value, check.rank if race else 0
