"""Rolls, passive values, odds and contests."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from praecli.core.terms import Total
from praecli.core.values import Flat, Sparse, Value
from praecli.rules.rolls.attempts import CheckOutcome
from praecli.rules.rolls.checks import Roll
from praecli.rules.tables.words import Context

Decider = Literal["result", "marks", "rank", "defender"]


class CheckFacts(Value):
    """What is known before the dice fall."""

    name: str | None
    skill: str | None
    task: str | None
    context: Context
    attack: bool
    pool: Total
    modifier: Total
    critical_range: Total
    passive: Total
    tn: Total | None
    chance: Fraction | None
    passive_suffices: bool
    in_effect: Sequence[str]


class RollResult(Value):
    check: Flat[CheckFacts]
    roll: Flat[Roll]
    outcome: CheckOutcome | None
    fall_damage: Sparse[int]
    consequence: Sparse[str]


class Rolls(Value):
    rolls: Sequence[RollResult]
    successes: int | None


class SharedRoll(Value):
    """Everyone in Harmony has the best result."""

    result: Total
    outcome: CheckOutcome | None
    rolls: Sequence[RollResult]


class Passive(Value):
    rank: int
    pool: Total
    modifier: Total
    passive: Total


class Passives(Value):
    """Either one skill and its value, or every skill."""

    name: str
    skill: Sparse[str] = None
    value: Flat[Passive | None] = None
    skills: Sparse[Mapping[str, Passive]] = None


class Odds(Value):
    check: Flat[CheckFacts]
    mean_marks: Fraction
    at_least: Mapping[int, Fraction]
    highest_at_least: Mapping[int, Fraction]


class ContestRoll(Value):
    check: Flat[CheckFacts]
    roll: Flat[Roll]


class Contest(Value):
    winner: str | None
    decided_by: Decider | None
    rolls: Sequence[ContestRoll]
