"""Why the engine says no. `name` is a character's name, and `label` an ability's."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.core.values import Message
from praecli.rules.tables.words import AttackSkill


class Overrulable(Message):
    """A refusal by a rule of position, timing or condition."""

    reason: Reason


# The order


class NoFight(Message):
    pass


class FightFull(Message):
    most: int


class AlreadyFighting(Message):
    name: str


class NotFighting(Message):
    name: str


class FightUnderWay(Message):
    pass


class NothingToGoBackTo(Message):
    pass


class TurnIsOver(Message):
    name: str


class DelayNotLater(Message):
    name: str
    initiative: int


class DelayTooLate(Message):
    name: str


class NoAugury(Message):
    pass


class BeyondAugury(Message):
    name: str


class ProneMovement(Message):
    name: str
    gait: str


class SecondSpecialMovement(Message):
    name: str
    made: str
    gait: str


# Attacks


class NeedsOneTarget(Message):
    name: str


class TargetHidden(Message):
    target: str
    name: str


class IsDown(Message):
    name: str


class TargetDead(Message):
    target: str


class NoAmmunition(Message):
    name: str
    ammunition: str


class WeaponThrown(Message):
    name: str
    weapon: str


class NotRanged(Message):
    weapon: str


class WrongNumberOfDice(Message):
    pool: int
    given: int


class CannotPraiseSelf(Message):
    pass


class ReactionDeclared(Message):
    label: str
    ability: str


class DeclaredTwice(Message):
    label: str


class TwoArcana(Message):
    pass


class WrongAttack(Message):
    label: str
    need: str
    skill: AttackSkill


# Abilities


class DoesNotKnow(Message):
    name: str
    ability: str
    known: Sequence[str]


class PartOfAnAttack(Message):
    label: str
    ability: str
    skill: str


class OnlyForAllies(Message):
    label: str
    name: str


class NotAnAlly(Message):
    label: str
    name: str


class NotAnEnemy(Message):
    label: str
    name: str


class TakesNoPoints(Message):
    label: str


class NoTouchLeft(Message):
    name: str


class NeedsATarget(Message):
    label: str


class OnlyOnOwnTurn(Message):
    label: str
    name: str


class UsedUpThisRound(Message):
    label: str
    name: str
    limit: int


class OnlyInPeace(Message):
    label: str


class NeedsASkill(Message):
    label: str
    category: str | None
    example: str


class NoWeaponToDraw(Message):
    pass


class NoBlastToWeave(Message):
    pass


class ElementNotWoven(Message):
    pass


# Reactions


class NoReactionLeft(Message):
    name: str


class NothingToAnswer(Message):
    purpose: str


class NotAReaction(Message):
    label: str
    ability: str


class AlreadyAnswered(Message):
    name: str
    label: str


class DoesNotCleanse(Message):
    pass


class NotHurt(Message):
    label: str
    name: str


class NoCategoryDropped(Message):
    name: str


class NoOneToShelter(Message):
    hurt: Sequence[str]


class WrongAttacker(Message):
    label: str
    own: bool


class NoHitOnAlly(Message):
    pass


class NoMiss(Message):
    name: str


class TooManyRerolls(Message):
    dice: int
    asked: int


class NoSuchDie(Message):
    face: int
    dice: Sequence[int]


class NotMissed(Message):
    label: str
    name: str


class AlreadyPunished(Message):
    name: str
    target: str


class PunishingSelf(Message):
    name: str


class NotDying(Message):
    name: str
    hp: int
    stabilized: bool


class NotProne(Message):
    name: str
