"""Abilities and Reactions."""

from collections.abc import Sequence

from praecli.core.values import Flat, Sparse, Value
from praecli.results.attacks import BlastResult, ScoldResult, StrikeResult
from praecli.results.health import DamageResult
from praecli.results.rolls import RollResult

Answered = StrikeResult | ScoldResult | BlastResult | DamageResult


class AbilityResult(Value):
    name: str
    ability: str
    cost: int
    roll: Flat[RollResult | None] = None
    # An Illusion's.
    points: Sparse[int] = None
    detect_tn: Sparse[int] = None
    # A Weak Spot's, or those of an Illusion's attack.
    dice: Sparse[Sequence[int]] = None
    hit: Sparse[bool] = None
    # What a Reaction answered, as it now stands.
    blow: Sparse[Answered] = None
