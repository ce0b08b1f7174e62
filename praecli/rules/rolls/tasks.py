"""Tasks: from a player's `name=value` words to a TN, and from a TN back to how far, high or heavy."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from praecli.core.errors import Refusal, Usage
from praecli.core.names import fold, listed, match, title
from praecli.core.numbers import LIMIT, amount, ceil_div, exact, plain, setting
from praecli.core.terms import Total
from praecli.data import Row
from praecli.rules.rolls.checks import Adjustments
from praecli.rules.tables.book import Book

Inputs = dict[str, Fraction | str]
FEET_A_SPACE = 6
_ADJUST: Row = {"least": -LIMIT, "unit": "the GM's own change to the TN"}
_YES, _NO = ("1", "yes", "true"), ("0", "no", "false")
_WHOLE_INPUTS = (
    "checks",
    "questions",
    "masks",
    "creatures",
    "intensity",
    "trust",
    "rank",
    "points",
    "adjust",
)


class Task(NamedTuple):
    skill: str
    name: str
    row: Row
    homebrew: bool

    @property
    def inputs(self) -> dict[str, Row]:
        return {**self.row.get("inputs", {}), "adjust": _ADJUST}

    @property
    def context(self) -> str:
        return str(self.row.get("context", "common"))

    def passives_lacking(self, inputs: Inputs) -> list[str]:
        """The other side's passive values that have not been given."""
        return [name for name, rule in self.inputs.items() if rule.get("passive") and name not in inputs]


def of_skill(book: Book, skill: str) -> dict[str, Task]:
    found = {}
    for key in book["tasks"]:
        owner, _, name = key.partition(" ")
        # Only a task of the same category can be shared, which spares parsing the others.
        if book.category(owner) == book.category(skill):
            row = book["tasks"][key]
            if owner == skill or (skill in row.get("also", ()) and name not in found):
                found[name] = Task(skill, name, row, book.is_homebrew("tasks", key))
    return found


def find(book: Book, skill: str, text: str) -> Task:
    key = f"{skill} {fold(text)}"
    if key in book["tasks"]:
        return Task(skill, fold(text), book["tasks"][key], book.is_homebrew("tasks", key))
    tasks = of_skill(book, skill)
    unnumbered = book["ladders"]["unnumbered"].get(skill, [])
    if not tasks:
        raise Refusal(
            f"The book gives {title(skill)} no TNs. Ask the GM, and roll with --tn; `prae tn` has the ladder."
        )
    name = match(text, [*tasks, *unnumbered], f"{title(skill)} task", book.aliases("tasks"))
    return tasks.get(name) or Task(skill, name, {}, False)


def find_at_start(book: Book, skill: str, words: Sequence[str]) -> tuple[Task, Sequence[str]]:
    """The task that the first words name, and the words left. A long name needs no quotes."""
    if exact(words[0]) is not None or fold(words[0]).startswith("tn="):
        raise Usage(
            f"'{words[0]}' is not a task. A TN is --tn 9, a modifier --mod 2, and real dice --dice 7,7,3."
        )
    for length in range(min(len(words), 3), 1, -1):
        name = fold(" ".join(words[:length]))
        if "=" not in name and name in (
            *of_skill(book, skill),
            *book["ladders"]["unnumbered"].get(skill, ()),
            *book.aliases("tasks"),
        ):
            return find(book, skill, name), words[length:]
    return find(book, skill, words[0]), words[1:]


def read_inputs(task: Task, words: Sequence[str]) -> Inputs:
    inputs: Inputs = {}
    for word in words:
        text, value = setting(word)
        measures = [name for name, rule in task.inputs.items() if rule.get("reach")]
        if value is None and exact(text) is not None and measures:
            text, value = measures[0], text
        name = match(text, task.inputs, f"input to {task.name} called")
        if name in inputs:
            raise Usage(f"{name} is given twice. Keep one.")
        inputs[name] = read_value(name, task.inputs[name], value)
    for name in inputs:
        if (other := task.inputs[name].get("excludes")) and inputs.get(other, 0) != 0:
            raise Usage(f"{name} and {other} say the same thing in two ways. Give one of them.")
    return inputs


def read_value(name: str, rule: Row, value: str | None) -> Fraction | str:
    if "words" in rule:
        if value is None:
            raise Usage(f"Give {name} a value, as in {name}=WORD: {listed(rule['words'], 'or')}.")
        return match(value, rule["words"], name, rule.get("aliases"))
    if rule.get("flag"):
        if fold(value or "1") not in _YES + _NO:
            raise Usage(f"{name} is yes or no. Write just {name}, or leave it out.")
        return Fraction(fold(value or "1") in _YES)
    number = amount("1" if value is None else value, name, rule.get("least", 0), rule.get("most", LIMIT))
    if not number and Fraction(rule.get("from", 0)) > 0 and "least" not in rule:
        raise Usage(f"{name} must be more than 0.")
    if number.denominator != 1 and (name in _WHOLE_INPUTS or rule.get("passive")):
        raise Usage(f"{name} must be a whole number, not {plain(number)}.")
    return number


def _stepped(distance: Fraction, rule: Row) -> int:
    change, step = int(rule.get("change", 1)), Fraction(rule.get("step", 1))
    harder = (change > 0) == (rule.get("on", "tn") == "tn")
    steps = ceil_div(distance, step) if harder and not rule.get("round_down") else distance // step
    return min(steps, int(rule.get("steps", steps))) * change


def _change(rule: Row, value: Fraction | str, inputs: Inputs) -> int:
    if isinstance(value, str):
        return int(rule["words"][value])
    if inputs.get(rule.get("doubled_by", "")):
        value *= 2
    start = Fraction(rule.get("from", 0))
    if rule.get("formula") == "halving":
        return (ceil_div(start, value) - 1).bit_length()
    if "ladder" in rule:
        reached = [
            (Fraction(rung), int(change)) for rung, change in rule["ladder"] if value >= Fraction(rung)
        ]
        beyond = value - reached[-1][0] if len(reached) == len(rule["ladder"]) else Fraction(0)
        return reached[-1][1] + _stepped(beyond, rule) if reached else 0
    if value >= start or rule.get("least", 0) < 0:
        return _stepped(value - start, rule)
    # Less than the base amount is no easier, unless the task says so (ruling 9).
    return _stepped(start - value, rule["under"]) if "under" in rule else 0


def _term(name: str, rule: Row, value: Fraction | str) -> str:
    return name if rule.get("flag") else f"for {name}={value if isinstance(value, str) else plain(value)}"


def weigh(task: Task, inputs: Inputs, adjust: Adjustments) -> tuple[Total, Adjustments]:
    """The TN, and the roll's adjustments with this task's own added."""
    if not task.row:
        raise Refusal(
            f"The book gives no TN for {task.name}. Ask the GM, and roll with --tn; `prae tn` has the ladder."
        )
    cited = "homebrew" if task.homebrew else task.row.get("ruling", "")
    sums = {"tn": Total.of("base", task.row["base"], cited), "dice": adjust.dice, "result": adjust.modifier}
    situation = {task.name: 1, "task": 1}
    for name, value in sorted(inputs.items(), key=lambda pair: task.inputs[pair[0]].get("formula") == "half"):
        rule = task.inputs[name]
        on = rule.get("on", "tn")
        if isinstance(value, str):
            situation[f"{name} {value}"] = 1
        halved = -(sums[on].value - sums[on].value // 2) if value else 0
        change = halved if rule.get("formula") == "half" else _change(rule, value, inputs)
        sums[on] = sums[on].plus(_term(name, rule, value), change, rule.get("ruling", ""))
    adjusted = adjust.given(situation)._replace(dice=sums["dice"], modifier=sums["result"])
    return sums["tn"].at_least(1, "house ruling 44"), adjusted


def reach(task: Task, inputs: Inputs, budget: int) -> dict[str, Fraction | None]:
    """For each measure that is not given, the most of it that a result of `budget` achieves."""
    spare = budget - weigh(task, inputs, Adjustments())[0].value
    measures = {name: rule for name, rule in task.inputs.items() if rule.get("reach") and name not in inputs}
    given = {task.inputs[name].get("excludes") for name in inputs}
    return {
        name: _reach(name, rule, inputs, spare)
        for name, rule in measures.items()
        if name not in given and rule.get("excludes") not in inputs
    }


def _reach(name: str, rule: Row, inputs: Inputs, spare: int) -> Fraction | None:
    start, step = Fraction(rule.get("from", 0)), Fraction(rule.get("step", 1))
    if spare < 0:
        return start + spare if rule.get("under", {}).get("change") == -1 and start + spare > 0 else None
    if rule.get("formula") == "halving":
        return start / (1 << min(spare, 60))
    most = (
        start
        + spare // max(1, int(rule.get("change", 1))) * step
        + (step - 1 if rule.get("round_down") else 0)
    )
    most /= 2 if inputs.get(rule.get("doubled_by", "")) else 1
    return Fraction(floor(most)) if name == "spaces" else most


def chart(task: Task) -> list[Inputs]:
    """The rows worth showing for a task."""
    rows: Mapping[str, Sequence[object]] = task.row.get("chart", {})
    return [
        {name: str(value) if "words" in task.inputs[name] else Fraction(str(value))}
        for name, values in rows.items()
        for value in values
    ] or [{}]


def fall_damage(task: Task, inputs: Inputs, result: int) -> int | None:
    """The whole spaces of a fall that a result does not cancel, squared (ruling 34)."""
    if not task.row.get("fall") or not inputs.keys() & {"feet", "spaces", "drop"}:
        return None
    drop = Fraction(inputs.get("drop", inputs.get("feet", Fraction(inputs.get("spaces", 0)) * FEET_A_SPACE)))
    surface = {name: value for name, value in inputs.items() if name not in ("feet", "spaces")}
    cancelled = reach(task, surface, result).get("feet") or 0
    return int(max(drop - cancelled, Fraction(0)) // FEET_A_SPACE) ** 2
