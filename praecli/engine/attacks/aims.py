"""What is settled about an attack before its damage. A Reaction resumes from these values."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.attacks.weapons import Weapon
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import Situation
from praecli.rules.rolls.checks import Check
from praecli.rules.tables.words import AttackSkill, PartOfTurn

# With no Guard to judge it by, an attack is neither a hit nor a miss.
Verdict = Literal["hit", "miss", "unjudged"]


class Declared(Value):
    """An attack whose abilities have been paid for."""

    attacker: str
    skill: AttackSkill
    situation: Situation
    uses: Sequence[Use]
    allies: Sequence[str]
    near: Sequence[str]
    # What a coded ability puts in place of the rank's dice, and of the weapon's critical effect.
    pool: Total | None = None
    element: str | None = None
    takes: PartOfTurn = "action"
    # A monster's own modifier for this attack.
    modifier: Total | None = None
    # Those whom a map shows within the range of its abilities.
    around: Sequence[str] = ()
    # It is a later attack of a routine.
    goes_on: bool = False


class StrikeAim(Value):
    """A target of None has no sheet."""

    check: Check
    weapon: Weapon
    target: str | None
    guard: Total | None
    defence: Situation


class ScoldShare(Value):
    """The dice of a Scold that go to one target."""

    target: str | None
    dice: int
    praise: bool
    tn: Total | None
    hits_on: int
    situation: Situation
    defence: Situation


class ScoldAim(Value):
    """The shares are in the order that the dice are read."""

    check: Check
    shares: Sequence[ScoldShare]


class BlastAim(Value):
    """`defences` has the situation of each target."""

    check: Check
    pattern: Pattern
    element: str | None
    power: int
    tn: Total
    damage: Total
    defences: Mapping[str, Situation]
    # On a map, its centre and its spaces.
    at: int | None = None
    area: Sequence[int] = ()
    # A monster's own area attack, which may land with no roll.
    natural: str | None = None
    rolls: bool = True

    @property
    def chance(self) -> Fraction:
        """That it is made."""
        return self.check.chance(self.tn.value) if self.rolls else Fraction(1)


Aim = StrikeAim | ScoldAim | BlastAim


class RolledAttack(Value):
    """The dice have fallen, and nobody is hurt yet."""

    declared: Declared
    aim: Aim
    dice: Sequence[int]


class AttackOutcome(Value):
    """What a Reaction needs to know of how an attack ended."""

    verdict: Verdict
    # The places of the dice that missed: all of them or none, but for a Scold.
    missed: Sequence[int]
    # The targets that it was resolved against, and those of them whom it missed.
    targets: Sequence[str]
    spared: Sequence[str] = ()
