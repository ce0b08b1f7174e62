"""Damage, healing and injuries."""

from collections.abc import Sequence

from praecli.core.expressions.rolling import Rolled
from praecli.core.terms import Total
from praecli.core.values import Flat, Sparse, Value
from praecli.results.report import Result
from praecli.results.rolls import RollResult
from praecli.rules.tables.words import HealthCategory


class UnknownHp(Value):
    """It follows the keys that it makes null. A friend's damage is not counted here."""

    damage_taken: int | None
    hp: None = None
    max_hp: None = None
    category: None = None
    category_tops: None = None


class DamageTaken(Value):
    name: str
    dealt: Total
    hp: int
    category: HealthCategory
    unknown: Flat[UnknownHp | None]


class DamageResult(DamageTaken, Result, kw_only=True):
    targets: Sequence[DamageTaken]
    # A Punish's, before the target's side of it.
    damage: Sparse[Total] = None
    rolled: Flat[Rolled | None] = None


class HealingTaken(Value):
    name: str
    healed: int
    hp: int
    category: HealthCategory
    unknown: Flat[UnknownHp | None]


class HealingResult(HealingTaken, Result, kw_only=True):
    targets: Sequence[HealingTaken]
    rolled: Flat[Rolled | None] = None


class Stabilizing(RollResult, kw_only=True):
    target: str


class Stabilized(Result):
    name: str
    by: str


class PunishOffered(Result):
    """A Punish on an enemy who has no sheet."""

    name: str
    damage: Total


class InjuryResult(Result):
    injury: str
    recovery: Sparse[int] = None
