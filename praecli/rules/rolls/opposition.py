"""The inputs of a task that can be read from the other side."""

from fractions import Fraction

from praecli.core.names import listed
from praecli.core.numbers import plain
from praecli.rules.character import effects
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.tasks import Inputs, Task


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


def as_seen_by(character: Character, task: Task, inputs: Inputs) -> Inputs:
    """Serene treats the other side as calm. Rouse's intensity is the one sought, so it stays."""
    situation = {character.book.category(task.skill): 1, "task": 1}
    if not effects.total(character, "calming", situation).value:
        return inputs
    of_their_mood = ("mood",) if task.skill == "rouse" else ("mood", "intensity")
    return {name: value for name, value in inputs.items() if name not in of_their_mood}


def spell(name: str, inputs: Inputs) -> str:
    """What someone's sheet gave to the TN of a check against them."""
    spelt = (f"{key}={value if isinstance(value, str) else plain(value)}" for key, value in inputs.items())
    return f"From {name}: {listed(spelt)}."
