"""Why the engine says no. `name` is a character's name, and `label` an ability's."""

from praecli.core.errors import Reason
from praecli.core.names import title
from praecli.core.values import Message
from praecli.rules.tables.words import AttackSkill


class Overrulable(Message):
    """A refusal by a rule of position, timing or condition."""

    reason: Reason

    def __str__(self) -> str:
        return str(self.reason)


# The order


class NoFight(Message):
    def __str__(self) -> str:
        return "No fight is running."


class FightFull(Message):
    most: int

    def __str__(self) -> str:
        return f"A fight holds at most {self.most} combatants. Add fewer."


class AlreadyFighting(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} is already in the fight."


class NotFighting(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} is not in the fight."


class FightUnderWay(Message):
    def __str__(self) -> str:
        return "Only the first turn of a fight can start over, and this one is under way."


class NothingToGoBackTo(Message):
    def __str__(self) -> str:
        return "There is no `next` to reverse since the order last changed."


class TurnIsOver(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name}'s turn has ended already."


class ProneMovement(Message):
    name: str
    gait: str

    def __str__(self) -> str:
        return f"{self.name} is Prone, and cannot {self.gait}."


# Attacks


class NeedsOneTarget(Message):
    name: str

    def __str__(self) -> str:
        return f"A Strike has one target besides the attacker, {self.name}."


class IsDown(Message):
    name: str

    def __str__(self) -> str:
        return f"{self.name} is down, and does nothing more."


class NoAmmunition(Message):
    name: str
    ammunition: str

    def __str__(self) -> str:
        return f"{self.name} has no {title(self.ammunition)} to shoot."


class WeaponThrown(Message):
    name: str
    weapon: str

    def __str__(self) -> str:
        return f"{self.name} has thrown the {title(self.weapon)}."


class NotRanged(Message):
    weapon: str

    def __str__(self) -> str:
        return f"A range is for a shot or a throw, and {title(self.weapon)} is neither."


class ReactionDeclared(Message):
    label: str
    ability: str

    def __str__(self) -> str:
        return f"{self.label} is a Reaction."


class WrongAttack(Message):
    label: str
    need: str
    skill: AttackSkill

    def __str__(self) -> str:
        wanted = "you Hidden" if self.need == "hidden" else f"a {title(self.need)} attack"
        return f"{self.label} needs {wanted}. Leave it out of this {title(self.skill)}."
