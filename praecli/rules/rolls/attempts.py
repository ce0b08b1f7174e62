"""A check against a TN, and how it turns out."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from praecli.core.dice import Dice
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Check, Roll
from praecli.rules.tables.words import Context

CheckOutcome = Literal["success", "failure", "blunder"]


class Attempt(Value):
    check: Check
    tn: Total | None = None
    context: Context = "common"
    task: str | None = None
    # From the result, what a fall deals.
    fall: Callable[[int], int | None] | None = None
    on_failure: str | None = None

    @property
    def controlled(self) -> bool:
        return self.context == "controlled"

    @property
    def chance(self) -> Fraction | None:
        return None if self.tn is None else self.check.chance(self.tn.value, self.controlled)

    @property
    def passive_suffices(self) -> bool:
        """The passive value cannot replace a Dangerous check or an attack (ruling 7)."""
        if self.tn is None or self.context == "dangerous" or self.check.attack:
            return False
        return self.check.passive.value >= self.tn.value


class Attempted(Value):
    attempt: Attempt
    roll: Roll
    # With no TN there is none.
    outcome: CheckOutcome | None


def roll(attempt: Attempt, dice: Dice) -> Attempted:
    check = attempt.check
    rolled = checks.read(check, dice.roll(check.pool.value), attempt.controlled)
    if attempt.tn is None:
        return Attempted(attempt, rolled, None)
    if check.succeeds(rolled.highest, rolled.marks.value, attempt.tn.value, attempt.controlled):
        return Attempted(attempt, rolled, "success")
    return Attempted(attempt, rolled, "blunder" if attempt.context == "dangerous" else "failure")
