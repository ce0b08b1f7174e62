"""Rolls, passive values, odds and contests."""

from collections.abc import Mapping, Sequence
from typing import Literal

from praecli.core.terms import Total
from praecli.core.values import Sparse, Value
from praecli.results.report import Result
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
    chance: float | None
    passive_suffices: bool
    in_effect: Sequence[str]


class RollResult(CheckFacts, Roll, Result, kw_only=True):
    outcome: CheckOutcome | None
    fall_damage: Sparse[int]
    consequence: Sparse[str]


class Rolls(Result):
    rolls: Sequence[RollResult]
    successes: int | None


class SharedRoll(Result):
    """Everyone in Harmony has the best result."""

    result: Total
    outcome: CheckOutcome | None
    rolls: Sequence[RollResult]


class Passive(Value):
    rank: int
    pool: Total
    modifier: Total
    passive: Total


class OnePassive(Passive, Result):
    name: str
    skill: str


class Passives(Result):
    name: str
    skills: Mapping[str, Passive]


class Odds(CheckFacts, Result, kw_only=True):
    mean_marks: float
    at_least: Mapping[int, float]
    highest_at_least: Mapping[int, float]


class ContestRoll(CheckFacts, Roll, kw_only=True):
    pass


class Contest(Result):
    winner: str | None
    decided_by: Decider | None
    rolls: Sequence[ContestRoll]


class DiceRolled(Result):
    expression: str
    total: Total
    dice: Sequence[int]
    label: Sparse[str] = None
