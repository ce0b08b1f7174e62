"""Checks: the pool, the modifier, the passive value, a roll, and its exact chance."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.core.terms import ZERO, Total
from praecli.core.values import Value, replace
from praecli.rules.character import derived, effects, weighing
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Build, Character, per_build
from praecli.rules.character.profiles import remembered
from praecli.rules.rolls.odds import SIDES, marks_for, outcomes
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import BASIC, RANKS

MOST_DICE = 10
# On the term that keeps a pool between 1 and 10.
HELD = "ruling 6"
_SETS = {2: "pair of", 3: "three", 4: "four"}


class Adjustments(Value):
    """What the table adds to a check, beyond the effects that the situation sets off."""

    situation: Situation = NOTHING
    dice: Total = Total()
    modifier: Total = Total()
    critical_range: Total = Total()

    def given(self, situation: Situation) -> "Adjustments":
        return replace(self, situation={**self.situation, **situation})


PLAIN = Adjustments()


class Check(Value):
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
        if self.attack:
            return highest + self.modifier.value
        result = highest + self.modifier.value + marks
        return max(result, self.passive.value) if controlled else result

    def succeeds(self, highest: int, marks: int, tn: int, controlled: bool = False) -> bool:
        always = highest == SIDES and self.skill in ("strike", "scold")
        return always or self.result(highest, marks, controlled) >= tn

    def outcomes(self, without: frozenset[int] = frozenset()) -> list[tuple[int, int, int]]:
        """Each (highest die, Marks, number of rolls), of the rolls that show none of the faces `without`."""
        counts = outcomes(self.pool.value, self.critical_from, self.pair_marks, without)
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


class Roll(Value):
    dice: Sequence[int]
    highest: int
    marks: Total
    result: Total
    # The faces that scored.
    marked: Sequence[int]


def _situation(character: Character, skill: str, given: Situation) -> dict[str, int]:
    book = character.book
    situation = {skill: 1, book.category(skill): 1, derived.category(character): 1, **given}
    if book.is_attack(skill):
        situation["attack"] = 1
    if skill == "sneak" and not given.get("task"):
        situation["stealth"] = 1
    if skill == "strike" and not (given.get("melee") or given.get("ranged")):
        from praecli.rules.attacks import weapons

        situation |= weapons.in_hand(character.build).situation
    return situation


def build(
    character: Character,
    skill: str,
    adjust: Adjustments = PLAIN,
    fixed_pool: Total | None = None,
    fixed_modifier: Total | None = None,
) -> Check:
    """The check that someone makes in a skill. What is fixed takes the place of their rank, or attribute."""
    # A Total is equal to any other of its value, so it is told apart by its terms.
    added = (adjust.dice, adjust.modifier, adjust.critical_range, fixed_pool, fixed_modifier)
    terms = [None if total is None else total.terms for total in added]
    question = (build, skill, derived.category(character), *terms, *adjust.situation.items())
    return remembered(
        character, question, lambda: _built(character, skill, adjust, fixed_pool, fixed_modifier)
    )


@per_build
def _unaided(build: Build, skill: str) -> tuple[int, Total, Total]:
    """The rank, the pool and the modifier before any effect."""
    rank, attribute = build.rank(skill), build.book.skills[skill].attribute
    pool = Total.of(title(RANKS[rank - 1]), rank)
    modifier = ZERO.plus(title(attribute), build.attribute(attribute))
    if skill == "strike":
        pool = weighing.overridden(build, "strike_pool", pool)
        modifier = weighing.overridden(build, "strike_modifier", modifier)
    return rank, pool, modifier


def _built(
    character: Character,
    skill: str,
    adjust: Adjustments,
    fixed_pool: Total | None,
    fixed_modifier: Total | None,
) -> Check:
    book, situation = character.book, _situation(character, skill, adjust.situation)
    rank, pool, modifier = _unaided(character.build, skill)
    dice = effects.total(character, "dice", situation)
    pool = _held((pool if fixed_pool is None else fixed_pool) + dice + adjust.dice)
    own_boosts = sum(term.amount for term in dice.terms if term.amount > 0)
    situation |= {"pool": pool.value, "boosts": own_boosts + situation.get("boosted by target", 0)}
    modifier = (
        (modifier if fixed_modifier is None else fixed_modifier)
        + effects.total(character, "modifier", situation)
        + adjust.modifier
    )
    return Check(
        skill,
        rank,
        pool,
        modifier,
        effects.total(character, "critical range", situation) + adjust.critical_range,
        effects.total(character, "marks", situation),
        _passive(book, pool, modifier),
        book.constants.pair_marks,
        situation,
        book.is_attack(skill),
    )


def bare(book: Book, rank: int, skill: str | None, adjust: Adjustments) -> Check:
    """A pool with no character behind it."""
    pool = Total.of("rank", rank) + adjust.dice
    for name, sign in (("boosted", 1), ("impaired", -1), ("assisted", 1)):
        pool = pool.plus(title(name), sign * adjust.situation.get(name, 0))
    pool = _held(pool)
    return Check(
        skill,
        rank,
        pool,
        adjust.modifier,
        adjust.critical_range,
        Total(),
        _passive(book, pool, adjust.modifier),
        book.constants.pair_marks,
        attack=skill is not None and book.is_attack(skill),
    )


def _held(pool: Total) -> Total:
    return pool.at_least(1, HELD).at_most(MOST_DICE, HELD)


def _passive(book: Book, pool: Total, modifier: Total) -> Total:
    base = book.cited("base", "passive_base")
    return base.plus("die" if pool.value == 1 else "dice", pool.value, "ruling 6") + modifier


def read(check: Check, dice: Sequence[int], controlled: bool = False) -> Roll:
    """What these faces come to."""
    if not dice:
        return Roll((), 0, Total(), Total(), ())
    marks, marked, critical_from = ZERO, [], check.critical_from
    for face in sorted(set(dice), reverse=True):
        copies = dice.count(face)
        scored = marks_for(face, copies, critical_from, check.pair_marks)
        if not scored:
            continue
        matched = marks_for(face, copies, SIDES + 1, check.pair_marks)
        ruling = "ruling 1" if check.pair_marks == 2 else "homebrew"
        marks = marks.plus(", ".join([str(face)] * copies), scored - matched)
        marks = marks.plus(f"{_SETS.get(copies, copies)} {face}s", matched, ruling)
        marked.append(face)
    marks = (marks + check.extra_marks).at_least(0)
    highest = max(dice)
    result = Total.of("highest", highest) + check.modifier
    if not check.attack:
        floored = check.result(highest, marks.value, controlled)
        result = result.plus("Marks", marks.value).replaced("to the passive value", floored, "ruling 7")
    return Roll(tuple(dice), highest, marks, result, tuple(marked))


def after_rolling(character: Character, check: Check) -> Character:
    """Without the Short conditions that had a say in a roll."""
    numbers = effects.use_up(character, check.situation, "dice", "modifier", "critical range", "marks")
    return effects.use_up(numbers, check.situation, "resentment", "calming", "distance")


def has_rank_for(character: Character, skill: str) -> bool:
    return skill not in ("blast", "scold") or character.build.rank(skill) >= BASIC


def require_rank(character: Character, skill: str | None) -> None:
    if skill and not has_rank_for(character, skill):
        raise Refusal(
            f"A {title(skill)} needs at least Basic rank, and {character.name} is Untrained. "
            "Strike instead, or learn it at the next level."
        )


def contest_order(check: Check, roll: Roll, race: bool) -> tuple[int, int, int]:
    """Marks break a tie and do not add; in a race, rank breaks the next (ruling 5)."""
    return roll.highest + check.modifier.value, roll.marks.value, check.rank if race else 0
