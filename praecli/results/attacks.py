"""Strikes, Scolds and Blasts."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from praecli.core.terms import Total
from praecli.core.values import Flat, ForText, Sparse, Value
from praecli.engine.events import NearbyPattern
from praecli.results.health import DamageTaken, HealingTaken
from praecli.results.report import Mixed, Result
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character.records import SavedPattern
from praecli.rules.rolls.checks import Roll
from praecli.rules.tables.words import AttackSkill, DamageType

if TYPE_CHECKING:
    from praecli.results.board import Picture


class AttackFacts(Value):
    name: str
    skill: AttackSkill
    pool: Total
    modifier: Total
    critical_range: Total
    in_effect: Sequence[str]


class StrikeFacts(AttackFacts, kw_only=True):
    weapon: str
    damage_type: DamageType
    target: str | None
    guard: Total | None
    chance: float | None


class StrikePreview(StrikeFacts, Result, kw_only=True):
    expected_damage: float
    expected_dealt: float | None
    preview: bool = True


class EffectText(Value):
    name: str
    text: str


class StrikeResult(StrikeFacts, Roll, Result, kw_only=True):
    # None where there was no Guard to judge it by.
    hit: bool | None
    damage: Total
    effect: str | None
    effects: Sequence[EffectText]
    dealt: Sparse[Total]


class ShareFacts(Value):
    name: str | None
    praise: bool
    pool: int
    tn: Total | None
    hits_on: int | None


class SharePreview(Mixed):
    share: Flat[ShareFacts]
    chance: float
    expected: float
    expected_dealt: Sparse[float]


class ScoldPreview(AttackFacts, Result, kw_only=True):
    targets: Sequence[SharePreview]
    chance: float
    expected_damage: float
    expected_dealt: Sparse[float]
    preview: bool = True


class Scolded(Mixed):
    share: Flat[ShareFacts]
    dice: Sequence[int]
    hits: int
    damage: Total
    taken: Flat[DamageTaken | None]


class Praised(Mixed):
    share: Flat[ShareFacts]
    dice: Sequence[int]
    hits: int
    healing: Total
    taken: Flat[HealingTaken]


class ScoldResult(AttackFacts, Result, kw_only=True):
    dice: Sequence[int]
    marked: Sequence[int]
    marks: Total
    hits: int
    damage: int
    targets: Sequence[Scolded | Praised]


class BlastFacts(AttackFacts, kw_only=True):
    pattern: Flat[Pattern]
    element: str | None
    effect: str | None
    power: int
    tn: Total
    damage: Total
    range: int
    diameter: int
    spaces: int
    chance: float
    expected_damage: float
    # On a map.
    at: Sparse[str]
    area: Sparse[Sequence[str]]
    # The name of a monster's own attack.
    natural: Sparse[str]
    shape: Sparse[str]


class BlastPreview(BlastFacts, Result, kw_only=True):
    nearby: Sequence[NearbyPattern]
    # To all the targets together.
    expected_dealt: Sparse[float]
    preview: bool = True
    picture: ForText["Picture | None"] = None


class BlastResult(BlastFacts, Roll, Result, kw_only=True):
    outcome: Literal["success", "failure"]
    targets: Sequence[DamageTaken]


class SavedPatterns(Result):
    name: str
    patterns: Mapping[str, SavedPattern]


AnyAttack = StrikeResult | StrikePreview | BlastResult | BlastPreview | ScoldResult | ScoldPreview
