"""Why the engine says no. `name` is a character's name, and `label` an ability's."""

from collections.abc import Sequence

from praecli.core.errors import Hinted, Reason, hinted
from praecli.core.names import title
from praecli.core.values import Message
from praecli.rules.tables.words import AttackSkill


class Overrulable(Message):
    """A refusal by a rule of position, timing or condition."""

    reason: Reason

    hint = "overrule"

    def details(self) -> Sequence[object]:
        return [self.reason]

    def __str__(self) -> str:
        return str(self.reason)


class NoFight(Message):
    hint = "no fight"

    def __str__(self) -> str:
        return "No fight is running."


def fight_full(most: int) -> str:
    return f"A fight holds at most {most} combatants. Add fewer."


def not_fighting(name: str) -> Hinted:
    return hinted(f"{name} is not in the fight.", "not fighting")


def turn_is_over(name: str) -> Hinted:
    return hinted(f"{name}'s turn has ended already.", "turn is over")


def needs_one_target(name: str) -> Hinted:
    return hinted(f"A Strike has one target besides the attacker, {name}.", "needs one target")


class NotRanged(Message):
    weapon: str

    hint = "not ranged"

    def __str__(self) -> str:
        return f"A range is for a shot or a throw, and {title(self.weapon)} is neither."


def wrong_attack(label: str, need: str, skill: AttackSkill) -> Hinted:
    wanted = "you Hidden" if need == "hidden" else f"a {title(need)} attack"
    return hinted(f"{label} needs {wanted}. Leave it out of this {title(skill)}.", "wrong attack", need)
