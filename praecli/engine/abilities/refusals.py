"""Why the engine refuses an ability or a Reaction. `name` is always a character's name."""

from collections.abc import Sequence

from praecli.core.names import listed, title
from praecli.core.values import Message


class DoesNotKnow(Message):
    name: str
    ability: str
    known: Sequence[str]

    def __str__(self) -> str:
        way_out = (
            f"Choose from {listed(self.known, 'or')}" if self.known else "Add it to the sheet's abilities"
        )
        return f"{self.name} does not know {title(self.ability)}. {way_out}."


class PartOfAnAttack(Message):
    label: str
    ability: str
    skill: str

    def __str__(self) -> str:
        return f"{self.label} is part of a {title(self.skill)}."


class NotAnAlly(Message):
    label: str
    name: str

    def __str__(self) -> str:
        return f"{self.label} is for an ally, and {self.name} is on the other side. Name an ally."


class NeedsATarget(Message):
    label: str

    def __str__(self) -> str:
        return f"That use of {self.label} is aimed at one enemy."


class UsedUpThisRound(Message):
    label: str
    name: str
    limit: int

    def __str__(self) -> str:
        often = "once" if self.limit == 1 else f"{self.limit} times"
        return f"That use of {self.label} works {often} a round. Wait for {self.name}'s next turn."


class OnlyInPeace(Message):
    label: str

    def __str__(self) -> str:
        return f"That use of {self.label} is for outside a fight."


class NeedsASkill(Message):
    label: str
    category: str | None
    example: str

    def __str__(self) -> str:
        return f"{self.label} needs a {self.category or 'named'} skill."


class ElementNotWoven(Message):
    def __str__(self) -> str:
        return "Only Blade Weaving puts an element on a Strike, and only a basic one."


class NothingToAnswer(Message):
    purpose: str

    def __str__(self) -> str:
        return (
            f"{self.purpose} follows an attack or damage, and there has been none this turn. "
            "Enter that first."
        )


class NotAReaction(Message):
    label: str
    ability: str

    def __str__(self) -> str:
        return f"{self.label} is not a Reaction."


class AlreadyAnswered(Message):
    name: str
    label: str

    def __str__(self) -> str:
        return f"{self.name} has used {self.label} on this blow, and it does not stack."


class DoesNotCleanse(Message):
    def __str__(self) -> str:
        return "Only Shrug Off also Cleanses."


class NotHurt(Message):
    label: str
    name: str

    def __str__(self) -> str:
        return f"{self.label} answers damage, and the last blow dealt {self.name} none."


class NoOneToShelter(Message):
    hurt: Sequence[str]

    def __str__(self) -> str:
        return (
            "Shelter helps one ally who took damage, "
            f"and the last blow hurt {listed(self.hurt) or 'nobody else'}."
        )


class WrongAttacker(Message):
    label: str
    own: bool

    def __str__(self) -> str:
        whose = "your own" if self.own else "someone else's"
        return f"{self.label} answers {whose} attack roll, and the last blow was not that."


class TooManyRerolls(Message):
    dice: int
    asked: int

    def __str__(self) -> str:
        return f"That attack had {self.dice} dice to reroll, not {self.asked}."


class PunishingSelf(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} cannot Punish themselves."


class NotDying(Message):
    name: str
    hp: int
    stabilized: bool

    def __str__(self) -> str:
        state = "already stable" if self.stabilized else f"not dying, at {self.hp} HP"
        return f"{self.name} is {state}."
