"""From a player's words to a task and its `name=value` inputs."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import fold, listed, match, title
from praecli.core.numbers import amount, exact, plain, setting
from praecli.rules.refusals import SkillHasNoTasks
from praecli.rules.rolls import tasks
from praecli.rules.rolls.tasks import Inputs, Task
from praecli.rules.tables.book import Book
from praecli.rules.tables.tasks import TaskInput

_YES, _NO = ("1", "yes", "true"), ("0", "no", "false")
_WHOLE = ("checks", "questions", "masks", "creatures", "intensity", "trust", "rank", "points", "adjust")


def find(book: Book, skill: str, text: str) -> Task:
    if f"{skill} {fold(text)}" in book.tasks:
        return tasks.named(book, skill, fold(text))
    numbered = tasks.of_skill(book, skill)
    if not numbered:
        raise Refusal(SkillHasNoTasks(skill))
    name = match(text, [*numbered, *book.unnumbered(skill)], f"{title(skill)} task", book.tasks.aliases)
    return numbered.get(name) or Task(skill, name, None)


def find_at_start(book: Book, skill: str, words: Sequence[str]) -> tuple[Task, Sequence[str]]:
    """The task that the first words name, and the words left. A long name needs no quotes."""
    if exact(words[0]) is not None or fold(words[0]).startswith("tn="):
        raise Usage(hinted(f"'{words[0]}' is not a task.", "number for task"))
    for length in range(min(len(words), 3), 1, -1):
        name = fold(" ".join(words[:length]))
        if "=" in name:
            continue
        if name in (*tasks.of_skill(book, skill), *book.unnumbered(skill), *book.tasks.aliases):
            return find(book, skill, name), words[length:]
    return find(book, skill, words[0]), words[1:]


def read_inputs(task: Task, words: Sequence[str]) -> Inputs:
    inputs: dict[str, Fraction | str] = {}
    for word in words:
        text, value = setting(word)
        if value is None and exact(text) is not None and task.measures:
            text, value = task.measures[0], text
        name = match(text, task.inputs, f"input to {task.name} called")
        if name in inputs:
            raise Usage(f"{name} is given twice. Keep one.")
        inputs[name] = read_value(name, task.inputs[name], value)
    for name in inputs:
        if (other := task.inputs[name].excludes) and inputs.get(other, 0) != 0:
            raise Usage(f"{name} and {other} say the same thing in two ways. Give one of them.")
    return inputs


def read_value(name: str, rule: TaskInput, value: str | None) -> Fraction | str:
    if rule.words:
        if value is None:
            raise Usage(f"Give {name} a value, as in {name}=WORD: {listed(rule.words, 'or')}.")
        return match(value, rule.words, name, rule.aliases)
    if rule.flag:
        if fold(value or "1") not in _YES + _NO:
            raise Usage(f"{name} is yes or no. Write just {name}, or leave it out.")
        return Fraction(1 if fold(value or "1") in _YES else 0)
    number = amount("1" if value is None else value, name, rule.least or 0, rule.most)
    if not number and rule.start > 0 and rule.least is None:
        raise Usage(f"{name} must be more than 0.")
    if number.denominator != 1 and (name in _WHOLE or rule.passive):
        raise Usage(f"{name} must be a whole number, not {plain(number)}.")
    return number
