"""Rolls."""

from collections.abc import Sequence

from praecli.core.terms import Total
from praecli.core.values import Sparse, Value
from praecli.results.report import Result
from praecli.rules.rolls.attempts import CheckOutcome
from praecli.rules.rolls.checks import Roll
from praecli.rules.tables.words import Context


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
    # What a fall that was applied has dealt.
    dealt: Sparse[Total] = None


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
