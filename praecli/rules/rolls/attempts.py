"""A check against a TN, and how it turns out."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from praecli.core.dice import Dice
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Check, Roll
from praecli.rules.tables.words import Context, FatigueRule

# In `today`, after a skill's name: its next tiring check gives a Fatigue.
STRAIN = "strain"

CheckOutcome = Literal["success", "failure", "blunder"]


class Attempt(Value):
    check: Check
    tn: Total | None = None
    context: Context = "common"
    task: str | None = None
    # From the result, what a fall deals.
    fall: Callable[[int], int | None] | None = None
    on_failure: str | None = None
    fatigue: FatigueRule | None = None
    exertion: int | None = None
    # The TN still lacks the other side's passive value, so nothing can be judged against it.
    lacking: bool = False
    # How many times the usual distance it covers.
    farther: int = 1

    @property
    def needed(self) -> int | None:
        return None if self.tn is None or self.lacking else self.tn.value

    @property
    def controlled(self) -> bool:
        return self.context == "controlled"

    @property
    def chance(self) -> Fraction | None:
        return None if self.needed is None else self.check.chance(self.needed, self.controlled)

    @property
    def passive_suffices(self) -> bool:
        """The passive value cannot replace a Dangerous check or an attack (ruling 7)."""
        if self.needed is None or self.context == "dangerous" or self.check.attack:
            return False
        return self.check.passive.value >= self.needed


class Attempted(Value):
    attempt: Attempt
    roll: Roll
    # With no TN there is none.
    outcome: CheckOutcome | None


def roll(attempt: Attempt, dice: Dice) -> Attempted:
    check = attempt.check
    rolled = checks.read(check, dice.roll(check.pool.value), attempt.controlled)
    if attempt.needed is None:
        return Attempted(attempt, rolled, None)
    if check.succeeds(rolled.highest, rolled.marks.value, attempt.needed, attempt.controlled):
        return Attempted(attempt, rolled, "success")
    return Attempted(attempt, rolled, "blunder" if attempt.context == "dangerous" else "failure")


def afterwards(character: Character, attempted: Attempted) -> Character:
    """With the Short conditions used up, and the Fatigue that the check brings (ruling 36)."""
    attempt = attempted.attempt
    character = checks.after_rolling(character, attempt.check)
    if attempt.fatigue is None:
        return character
    from praecli.rules.character import resources

    strain, today = f"{attempt.check.skill} {STRAIN}", character.state.today
    if strain in today:
        today = tuple(deed for deed in today if deed != strain)
        character = resources.gain(character.with_state(today=today), "fatigue", 1)
    if attempted.outcome not in ("failure", "blunder"):
        return character
    if attempt.fatigue == "now":
        return resources.gain(character, "fatigue", 1)
    return character.with_state(today=(*today, strain))
