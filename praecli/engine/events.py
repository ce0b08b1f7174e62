"""What happened. Those events that are also worth saying aloud are in `notices`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.engine.attacks.aims import BlastAim, ScoldAim, ScoldShare, StrikeAim, Verdict
from praecli.engine.fights import Grant
from praecli.rules.character.model import Character
from praecli.rules.character.monsters import Trait
from praecli.rules.rolls.attempts import Attempted
from praecli.rules.rolls.checks import Roll
from praecli.rules.tables.effects import CriticalEffect
from praecli.rules.tables.words import BlastString

if TYPE_CHECKING:
    from praecli.engine.board.model import Zone

MoveKind = Literal["step", "pace", "run", "sprint", "slide", "climb", "swim", "push", "pull"]
# What cuts a walk short.
Halt = Literal["door", "found", "trap", "monster"]


class Event(Value):
    """Something that a command brought about."""


class InitiativeRolled(Event):
    key: str
    face: int


class TurnBegan(Event):
    key: str
    round: int


class TraitFired(Event):
    key: str
    trait: Trait


class Arrived(Event):
    """A wave or, with `by`, those whom someone has summoned."""

    keys: Sequence[str]
    by: str | None = None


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


class AttackMet(Event):
    """One that was rolled elsewhere. `dice` are those that it should have gained or lost."""

    guard: Total
    dice: Total
    hit: bool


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
    stopped: Halt | None = None


class Marched(Event):
    """A walk out of a fight has taken some rounds."""

    rounds: int


class RoomEntered(Event):
    """One of the party has come into a room for the first time. It has this place in the map's list."""

    room: int


class DoorWorked(Event):
    key: str
    at: int


class Found(Event):
    """A secret door or a trap."""

    at: int


class MayMove(Event):
    """Movement that an ability or a critical effect has granted, for the source to make or not."""

    grant: Grant


class ZoneLaid(Event):
    zone: "Zone"
