"""Why the rules say no. `name` is always a character's name."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from praecli.core.values import Message
from praecli.rules.tables.words import Resource, RestKind

# Health and resources


class Dead(Message):
    name: str


class NotStabilized(Message):
    name: str
    key: str


class CannotAfford(Message):
    name: str
    purpose: str
    resource: Resource
    cost: int
    held: int


class NoRoomFor(Message):
    name: str
    resource: Resource
    held: int
    most: int


# Conditions and abilities


class Barred(Message):
    name: str
    condition: str
    what: str
    need: str


class BarredByGear(Message):
    item: str
    skill: str
    ability: str


class CannotGive(Message):
    """`cause` is the name of what stops them."""

    name: str
    what: Literal["threat", "protection"]
    cause: str


class NotCleansable(Message):
    condition: str


class AlwaysOn(Message):
    ability: str


class NoSuchCost(Message):
    ability: str
    # The least and, where there is a choice, the most that each use costs.
    costs: Sequence[tuple[int, int | None]]
    asked: int


class OnlyLowestTier(Message):
    ability: str
    lowest: int
    asked: int


class TooLittleMomentum(Message):
    name: str
    ability: str
    cost: int
    held: int
    # What a mana would give, if they have one.
    conversion: int | None


# Rolls and attacks


class Untrained(Message):
    name: str
    skill: str


class SkillHasNoTasks(Message):
    skill: str


class TaskHasNoTn(Message):
    task: str


class NumberForTask(Message):
    word: str


class OutOfRange(Message):
    weapon: str
    most: int
    spaces: int


class MustArc(Message):
    weapon: str
    beyond: int


class ChanceOutOfReach(Message):
    best: Fraction
    asked: Fraction


class NotProficient(Message):
    name: str
    element: str
    known: Sequence[str]


# Gear


class TooManyOfOneItem(Message):
    most: int


class Overloaded(Message):
    name: str
    before: int
    after: int
    most: int


class NotThatMany(Message):
    name: str
    item: str
    held: int
    asked: int


class TooPoor(Message):
    name: str
    purpose: str
    toks: int
    purse: str
    short: int


class NoneToEquip(Message):
    name: str
    item: str


class AlreadyArmored(Message):
    name: str
    worn: str


class HandsFull(Message):
    name: str
    item: str
    hands: int
    free: int
    held: Sequence[str]


# Rests


class NeedsLongerRest(Message):
    part: str
    needed: RestKind


class TooShortForShortRest(Message):
    pass


class TooLittleSleep(Message):
    name: str
    needed: int
    hours: Fraction


class RestedTwice(Message):
    name: str


class DoneToday(Message):
    name: str
    deed: str


class NothingToCook(Message):
    name: str


class NotThatMuchToMend(Message):
    name: str
    what: str
    held: int
    asked: int


# Rituals and creation


class UnfinishedRitual(Message):
    ritual: str


class NotSustainable(Message):
    ritual: str


class PledgedTooMuch(Message):
    pledged: int
    cost: int


class ChooseAWay(Message):
    pass
