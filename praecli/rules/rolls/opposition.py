"""The inputs of a task that can be read from the other side."""

from fractions import Fraction

from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.tasks import Task


def from_sheet(task: Task, other: Character) -> dict[str, Fraction | str]:
    """Their passive values, their ranks, and how far below 0 HP they are."""
    found: dict[str, Fraction | str] = {}
    for name, rule in task.inputs.items():
        if rule.passive and name in other.book.skills:
            found[name] = Fraction(checks.build(other, name).passive.value)
        elif rule.rank:
            found[name] = Fraction(other.build.rank(rule.rank))
        elif name == "below":
            found[name] = Fraction(max(0, -other.state.hp))
    return found
