"""Why the rules say no. `name` is always a character's name."""

from collections.abc import Sequence

from praecli.core.names import title
from praecli.core.values import Message
from praecli.rules.tables.words import Resource, RestKind

# Health and resources


class Dead(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} is dead."


class NotStabilized(Message):
    name: str
    key: str

    def __str__(self) -> str:
        return f"{self.name} is dying, and must be stabilized first."


class CannotAfford(Message):
    name: str
    purpose: str
    resource: Resource
    cost: int
    held: int

    def __str__(self) -> str:
        shown = self.resource if self.resource == "mana" else title(self.resource)
        return f"{self.purpose} takes {self.cost} {shown}, and {self.name} has {self.held}."


# Conditions and abilities


class Barred(Message):
    name: str
    condition: str
    what: str
    need: str

    def __str__(self) -> str:
        return f"{self.name} is {title(self.condition)}, and {self.what} needs {title(self.need)}."


class AlwaysOn(Message):
    ability: str

    def __str__(self) -> str:
        return f"{title(self.ability)} is always on, and prae counts it already."


class OnlyLowestTier(Message):
    ability: str
    lowest: int
    asked: int

    def __str__(self) -> str:
        return (
            f"Outside a fight 1 mana buys {self.ability} at its lowest tier, {self.lowest} (a house ruling)."
        )


class TooLittleMomentum(Message):
    name: str
    ability: str
    cost: int
    held: int
    # What a mana would give, if they have one.
    conversion: int | None

    def __str__(self) -> str:
        return f"{self.ability} takes {self.cost} Momentum, and {self.name} has {self.held}."


# Rolls and attacks


class SkillHasNoTasks(Message):
    skill: str

    def __str__(self) -> str:
        return f"The book gives {title(self.skill)} no TNs."


class TaskHasNoTn(Message):
    task: str

    def __str__(self) -> str:
        return f"The book gives no TN for {self.task}."


class NumberForTask(Message):
    word: str

    def __str__(self) -> str:
        return f"'{self.word}' is not a task."


class MustArc(Message):
    weapon: str
    beyond: int

    def __str__(self) -> str:
        return (
            f"Beyond {self.beyond} spaces {title(self.weapon)} must arc, "
            "which hits only a still target while you are Hidden."
        )


class NotProficient(Message):
    name: str
    element: str
    known: Sequence[str]

    def __str__(self) -> str:
        return f"{self.name} is not proficient in {title(self.element)}."


# Gear


class Overloaded(Message):
    name: str
    before: int
    after: int
    most: int

    def __str__(self) -> str:
        return (
            f"That would take {self.name} from {self.before} to {self.after} slots, "
            f"and {self.most} is the most that anyone carries."
        )


class NoneToEquip(Message):
    name: str
    item: str

    def __str__(self) -> str:
        return f"{self.name} has no {self.item} that is not already equipped."


# Rests


class NeedsLongerRest(Message):
    part: str
    needed: RestKind

    def __str__(self) -> str:
        return f"That needs a {self.needed} rest."


class RestedTwice(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} has had both of today's long rests."


class DoneToday(Message):
    name: str
    deed: str

    def __str__(self) -> str:
        if self.deed == "cooked":
            return f"{self.name} has already cooked or bought today's Hearty Meal."
        return f"{self.name} has already {self.deed} today."


class NothingToCook(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} needs a Mess Kit and loose Rations to cook."


# Rituals and creation


class PledgedTooMuch(Message):
    pledged: int
    cost: int

    def __str__(self) -> str:
        return f"That gives {self.pledged} mana, and the ritual costs only {self.cost}."


class ChooseAWay(Message):
    def __str__(self) -> str:
        return "Set way."
