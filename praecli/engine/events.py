"""What happened. A Notice is also worth saying aloud, and `name` in one is a character's name."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from praecli.core.errors import Reason
from praecli.core.terms import Total
from praecli.core.values import Message, Value
from praecli.engine.attacks.aims import BlastAim, ScoldAim, ScoldShare, StrikeAim, Verdict
from praecli.engine.fights import Grant
from praecli.rules.character.illusions import Illusion
from praecli.rules.character.model import Character
from praecli.rules.rolls.attempts import Attempted
from praecli.rules.rolls.checks import Roll
from praecli.rules.tables.effects import CriticalEffect, Step
from praecli.rules.tables.words import BlastString, OwnPart, Resource

if TYPE_CHECKING:
    from praecli.engine.board.model import Zone

MoveKind = Literal["step", "pace", "run", "sprint", "slide", "push", "pull"]
DamageCause = Literal["Burning", "Bleeding", "dying"]


class Event(Value):
    """Something that a command brought about."""


class Notice(Event, Message):
    """An event that the table should hear of."""


class InitiativeRolled(Event):
    key: str
    face: int


class TurnBegan(Event):
    key: str
    round: int


class Damaged(Event):
    key: str
    dealt: Total


class Healed(Event):
    key: str
    amount: int


class CheckMade(Event):
    # Here and in the attacks, the character as they were when they rolled.
    character: Character
    attempted: Attempted


# Attacks


class StrikeMade(Event):
    attacker: Character
    aim: StrikeAim
    roll: Roll
    verdict: Verdict
    damage: Total
    criticals: Sequence[CriticalEffect]
    dealt: Total | None


class StrikePreviewed(Event):
    attacker: Character
    aim: StrikeAim
    expected_damage: Fraction
    expected_dealt: Fraction | None


class ShareResolved(Value):
    share: ScoldShare
    dice: Sequence[int]
    hits: int
    # The damage or, for Praise, the healing.
    amount: Total
    dealt: Total | None = None
    healed: int | None = None


class ScoldMade(Event):
    attacker: Character
    aim: ScoldAim
    roll: Roll
    shares: Sequence[ShareResolved]


class ShareOdds(Value):
    share: ScoldShare
    chance: Fraction
    expected: Fraction
    expected_dealt: Fraction | None


class ScoldPreviewed(Event):
    attacker: Character
    aim: ScoldAim
    chance: Fraction
    shares: Sequence[ShareOdds]


class BlastCast(Event):
    attacker: Character
    aim: BlastAim
    roll: Roll
    verdict: Verdict
    damaged: Sequence[Damaged]


class NearbyPattern(Value):
    """The pattern with one string more or fewer."""

    string: BlastString
    change: int
    tn: int
    chance: Fraction
    expected_damage: Fraction
    expected_dealt: Fraction | None


class BlastPreviewed(Event):
    attacker: Character
    aim: BlastAim
    nearby: Sequence[NearbyPattern]
    expected_dealt: Fraction | None


class WouldBeRefused(Notice):
    reason: Reason


class Overruled(Notice):
    reason: Reason


class NoCriticalEffect(Notice):
    weapon_type: str


class CriticalUnjudged(Notice):
    pass


class ScoldUnjudged(Notice):
    pass


class MomentumUnclaimed(Notice):
    marks: int


class OnlySoftStrings(Notice):
    pass


class MarksStoredOnFailure(Notice):
    pass


class UnsafePower(Notice):
    safe: int


# Health


class Died(Notice):
    name: str


class Downed(Notice):
    name: str


class Dying(Notice):
    name: str
    # None for someone who is stable already.
    stabilize_tn: int | None
    death_threshold: int
    newly_injured: bool


class HealingStopped(Notice):
    name: str
    healed: int
    offered: int
    dying: bool


class NothingToPunishWith(Notice):
    name: str


# Turns


class ConditionDamage(Notice):
    name: str
    dealt: int
    cause: DamageCause


class BledForActs(Notice):
    name: str
    acts: int


class OverBudget(Notice):
    name: str
    part: OwnPart


class OutOfTurn(Notice):
    name: str


class RolledOutOfTurn(Notice):
    name: str


class SwapPending(Notice):
    first: str
    second: str
    round: int


class AuguryAssumed(Notice):
    pass


class BeganStunned(Notice):
    name: str


class SternEnded(Notice):
    name: str
    armor: int


class PowerLost(Notice):
    name: str
    safe: int
    lost: int


class JoinedTooLate(Notice):
    pass


class MomentumOutsideFight(Notice):
    pass


# Abilities. `label` is the name of the ability, effect or element.


class PaidInMana(Notice):
    label: str


class LeftToTheTable(Notice):
    """The part of a rule that only people can carry out."""

    label: str
    text: str
    reader: Character


class NobodyReached(Notice):
    label: str
    step: Step


class GainLost(Notice):
    name: str
    resource: Resource
    most: int


class SpikesBurst(Notice):
    damage: int


class OpposedBy(Notice):
    """What someone's sheet gave to the TN of a check against them."""

    name: str
    inputs: Mapping[str, Fraction | str]


class HidingUnjudged(Notice):
    pass


class IllusionCast(Notice):
    points: int
    made: Illusion


class IllusionStruck(Notice):
    target: str
    dice: Sequence[int]
    result: int
    guard: int
    hit: bool


class WeakSpotFound(Notice):
    face: int


class MayCleanse(Notice):
    label: str


class WeakSpotShown(Notice):
    face: int


class HelpedFriend(Notice):
    name: str
    label: str
    text: str


class HealthUnknown(Notice):
    """A rule that turns on the Health Category of someone who has no sheet."""

    label: str


class SideDamage(Notice):
    """Damage that no attack's own line accounts for."""

    name: str
    dealt: Total


# The map


class Moved(Event):
    key: str
    start: int
    end: int
    cost: int
    kind: MoveKind
    path: Sequence[int]
    punished_by: Sequence[str] = ()
    may_punish: Sequence[str] = ()
    # The damage of hitting something solid, before Armor.
    collision: int = 0


class MayMove(Event):
    """Movement that an ability or a critical effect has granted, for the source to make or not."""

    grant: Grant


class ZoneLaid(Event):
    zone: "Zone"


class ZoneEnded(Notice):
    kind: str


class Punished(Notice):
    name: str
    target: str
    dealt: Total


class Braced(Notice):
    name: str
    brace: Total


class FootingInDoubt(Notice):
    name: str
    spaces: int


class AlliesInArea(Notice):
    names: Sequence[str]


class SigilBurst(Notice):
    space: str
    damage: int
    diameter: int


class StrideRolled(Notice):
    gait: str
    spaces: int


class NothingGranted(Notice):
    name: str
