"""Why the rules say no. `name` is always a character's name."""

from collections.abc import Sequence

from praecli.core.errors import Hinted, hinted
from praecli.core.names import title
from praecli.core.values import Message
from praecli.rules.tables.words import Resource, resource_label


def dead(name: str) -> Hinted:
    return hinted(f"{name} is dead.", "dead")


def cannot_afford(name: str, purpose: str, resource: Resource, cost: int, held: int) -> Hinted:
    shown = resource_label(resource)
    return hinted(f"{purpose} takes {cost} {shown}, and {name} has {held}.", "cannot afford", resource)


def too_little_momentum(name: str, ability: str, cost: int, held: int, conversion: int | None) -> Hinted:
    return hinted(
        f"{ability} takes {cost} Momentum, and {name} has {held}.", "too little momentum", conversion
    )


class Barred(Message):
    name: str
    condition: str
    what: str
    need: str

    hint = "barred"

    def details(self) -> Sequence[object]:
        return [self.condition]

    def __str__(self) -> str:
        return f"{self.name} is {title(self.condition)}, and {self.what} needs {title(self.need)}."


class SkillHasNoTasks(Message):
    skill: str

    hint = "skill has no tasks"

    def __str__(self) -> str:
        return f"The book gives {title(self.skill)} no TNs."


def done_today(name: str, deed: str) -> Hinted:
    if deed == "cooked":
        return hinted(f"{name} has already cooked or bought today's Hearty Meal.", "rested twice")
    return hinted(f"{name} has already {deed} today.", "rested twice")
