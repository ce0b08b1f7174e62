"""Tasks: from their inputs to a TN, and from a TN back to how far, high or heavy."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, partial
from math import floor

from praecli.core.errors import Refusal, hinted
from praecli.core.numbers import LIMIT, ceil_div, plain
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.rules.character import effects
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.attempts import Attempt
from praecli.rules.rolls.checks import PLAIN, Adjustments
from praecli.rules.tables.book import Book
from praecli.rules.tables.tasks import Slope, TaskInput, TaskRow
from praecli.rules.tables.words import Context

Inputs = Mapping[str, Fraction | str]
FEET_A_SPACE = 6
_ADJUST = TaskInput(least=-LIMIT, unit="the GM's own change to the TN")


class Task(Value):
    skill: str
    name: str
    # None for a task that the book names without a TN.
    row: TaskRow | None
    homebrew: bool = False
    # How many times the usual distance a result covers, as with Peak Condition.
    farther: int = 1

    @property
    def inputs(self) -> dict[str, TaskInput]:
        return {**(self.row.inputs if self.row else {}), "adjust": _ADJUST}

    @property
    def context(self) -> Context:
        return self.row.context if self.row else "common"

    @property
    def measures(self) -> list[str]:
        """The inputs that say how far, how high or how heavy."""
        return [name for name, rule in self.inputs.items() if rule.reach]

    def passives_lacking(self, inputs: Inputs) -> list[str]:
        """The other side's passive values that have not been given."""
        return [name for name, rule in self.inputs.items() if rule.passive and name not in inputs]


def named(book: Book, skill: str, name: str) -> Task:
    """One of a skill's own tasks."""
    key = f"{skill} {name}"
    return Task(skill, name, book.tasks[key], book.tasks.is_homebrew(key))


def done_by(character: Character, task: Task) -> Task:
    """The task as it is for someone whom an ability carries farther."""
    more = effects.total(character, "distance", {task.skill: 1, task.name: 1, "task": 1}).value
    return replace(task, farther=1 + more) if more > 0 else task


def of_skill(book: Book, skill: str) -> dict[str, Task]:
    found = {}
    for key in book.tasks:
        owner, _, name = key.partition(" ")
        # Only a task of the same category can be shared, which spares parsing the others.
        if book.category(owner) == book.category(skill):
            row = book.tasks[key]
            if owner == skill or (skill in row.also and name not in found):
                found[name] = Task(skill, name, row, book.tasks.is_homebrew(key))
    return found


def _stepped(distance: Fraction, slope: Slope, rule: TaskInput) -> int:
    """Part of a step counts as a whole one if it makes the task harder, and not at all if easier."""
    harder = slope.change > 0 if rule.on == "tn" else slope.change <= 0
    steps = ceil_div(distance, slope.step) if harder and not rule.round_down else distance // slope.step
    if rule.steps is not None:
        steps = min(steps, rule.steps)
    return steps * slope.change


def _is_doubled(rule: TaskInput, inputs: Inputs) -> bool:
    return rule.doubled_by is not None and bool(inputs.get(rule.doubled_by))


def _on_ladder(rule: TaskInput, value: Fraction) -> int:
    reached = [(rung, change) for rung, change in rule.ladder if value >= rung]
    if not reached:
        return 0
    rung, change = reached[-1]
    if len(reached) == len(rule.ladder):
        change += _stepped(value - rung, rule.beyond, rule)
    return change


def _change(rule: TaskInput, value: Fraction | str, inputs: Inputs) -> int:
    if isinstance(value, str):
        return rule.words[value]
    if _is_doubled(rule, inputs):
        value *= 2
    if rule.formula == "halving":
        return (ceil_div(rule.start, value) - 1).bit_length()
    if rule.ladder:
        return _on_ladder(rule, value)
    if value >= rule.start or (rule.least or 0) < 0:
        return _stepped(value - rule.start, rule.beyond, rule)
    # Less than the base amount is no easier, unless the task says so (ruling 9).
    return _stepped(rule.start - value, rule.under, TaskInput()) if rule.under else 0


def _source(name: str, rule: TaskInput, value: Fraction | str) -> str:
    if rule.flag:
        return name
    return f"for {name}={value if isinstance(value, str) else plain(value)}"


def _numbered(task: Task) -> TaskRow:
    if task.row is None:
        raise Refusal(hinted(f"The book gives no TN for {task.name}.", "skill has no tasks"))
    return task.row


def weigh(task: Task, inputs: Inputs, adjust: Adjustments = PLAIN) -> tuple[Total, Adjustments]:
    """The TN, and the roll's adjustments with this task's own added."""
    row = _numbered(task)
    cited = "homebrew" if task.homebrew else row.ruling
    sums = {"tn": Total.of("base", row.base, cited), "dice": adjust.dice, "result": adjust.modifier}
    situation = {task.name: 1, "task": 1}
    rules = task.inputs
    halving_last = sorted(inputs, key=lambda name: rules[name].formula == "half")
    for name in halving_last:
        rule, value = rules[name], inputs[name]
        so_far = sums[rule.on].value
        if isinstance(value, str):
            situation[f"{name} {value}"] = 1
        if rule.formula == "half":
            change = so_far // 2 - so_far if value else 0
        elif rule.reach and not isinstance(value, str):
            change = _change(rule, value / task.farther, inputs)
        else:
            change = _change(rule, value, inputs)
        sums[rule.on] = sums[rule.on].plus(_source(name, rule, value), change, rule.ruling)
    adjusted = replace(adjust.given(situation), dice=sums["dice"], modifier=sums["result"])
    return sums["tn"].at_least(1, "house ruling 44"), adjusted


def attempt(character: Character, task: Task, inputs: Inputs, adjust: Adjustments = PLAIN) -> Attempt:
    """The character's check for a task, against its TN."""
    tn, adjust = weigh(task, inputs, adjust)
    check = checks.build(character, task.skill, adjust)
    row, fall = _numbered(task), partial(fall_damage, task, inputs)
    lacking = bool(task.passives_lacking(inputs))
    return Attempt(
        check,
        tn,
        task.context,
        task.name,
        fall,
        row.on_failure,
        row.fatigue,
        row.exertion,
        lacking,
        task.farther,
    )


def reach(task: Task, inputs: Inputs, budget: int) -> dict[str, Fraction | None]:
    """For each measure that is not given, the most of it that a result of `budget` achieves."""
    spare, rules = budget - weigh(task, inputs)[0].value, task.inputs
    settled = {*inputs, *(rules[name].excludes for name in inputs)}
    return {
        name: _reach(name, rules[name], inputs, spare, task.farther)
        for name in task.measures
        if name not in settled and rules[name].excludes not in inputs
    }


def _reach(name: str, rule: TaskInput, inputs: Inputs, spare: int, farther: int) -> Fraction | None:
    if spare < 0:
        less_is_easier = rule.under is not None and rule.under.change == -1
        return rule.start + spare if less_is_easier and rule.start + spare > 0 else None
    if rule.formula == "halving":
        return rule.start / (1 << min(spare, 60))
    most = rule.start + spare // max(1, rule.beyond.change) * rule.beyond.step
    if rule.round_down:
        most += rule.beyond.step - 1
    if _is_doubled(rule, inputs):
        most /= 2
    most *= farther
    return Fraction(floor(most)) if name == "spaces" else most


def chart(task: Task) -> list[Inputs]:
    """The rows worth showing for a task."""
    shown = task.row.chart if task.row else {}
    rows: list[Inputs] = [
        {name: value if task.inputs[name].words else Fraction(value)}
        for name, values in shown.items()
        for value in values
    ]
    return rows or [{}]


def fall_damage(task: Task, inputs: Inputs, result: int) -> int | None:
    """The whole spaces of a fall that a result does not cancel, squared (ruling 34)."""
    if task.row is None or not task.row.fall or not inputs.keys() & {"feet", "spaces", "drop"}:
        return None
    drop = Fraction(inputs.get("drop", inputs.get("feet", Fraction(inputs.get("spaces", 0)) * FEET_A_SPACE)))
    surface = {name: value for name, value in inputs.items() if name not in ("feet", "spaces")}
    cancelled = reach(task, surface, result).get("feet") or 0
    return int(max(drop - cancelled, Fraction(0)) // FEET_A_SPACE) ** 2


def stabilize_tn(patient: Character) -> Total:
    """That of the task, so that homebrew changes both."""
    return _stabilize_tn(patient.book, patient.state.hp)


@lru_cache(maxsize=256)
def _stabilize_tn(book: Book, hp: int) -> Total:
    task = named(book, "survival", "stabilize")
    base, _ = weigh(task, {})
    return base.replaced(f"for {hp} HP", weigh(task, {"below": Fraction(max(0, -hp))})[0].value)
