"""What may follow a task, a ritual or an ability."""

from collections.abc import Iterable, Iterator, Mapping

from praecli.cli.words import numbers
from praecli.cli.words.forms import INPUT_SYNONYMS
from praecli.cli.words.pieces import AS_WORD, Piece, Words, named, one_of
from praecli.core.units import UNITS, Quantity
from praecli.rules.rolls.tasks import Task
from praecli.rules.tables.character import Ability
from praecli.rules.tables.rituals import Ritual
from praecli.rules.tables.tasks import TaskInput


def _input(name: str, value: object, length: int, cost: int = 0) -> Piece:
    return Piece(length, (f"{name}={value}",), cost, f"input {name}")


def _apart(words: Words) -> tuple[Words, int]:
    """With `name=value` as two words, and how many more words that makes."""
    name, equals, value = words[0].partition("=")
    return ([name, value, *words[1:]], 1) if equals and value else (words, 0)


def _values(name: str, rule: TaskInput, words: Words) -> Iterator[Piece]:
    if rule.words:
        yield from named(words, [*((word, word) for word in rule.words), *rule.aliases.items()])
        return
    if rule.flag:
        return
    yield from numbers.number(words)
    if unit := UNITS.get(name) or UNITS.get(rule.unit or ""):
        for length, found in numbers.quantities(words):
            if found.unit.dimension == unit.dimension:
                yield Piece(length, (str(found.converted(unit)),))


def _measured_in(inputs: Mapping[str, TaskInput], found: Quantity) -> list[str]:
    """The inputs that an amount could be. Of two that say the same thing, one will do."""
    if found.unit.name in inputs:
        return [found.unit.name]
    alike = [name for name in inputs if name in UNITS and UNITS[name].dimension == found.unit.dimension]
    return [name for name in alike if inputs[name].excludes not in alike]


def of_task(task: Task, words: Words) -> Iterator[Piece]:
    inputs = task.inputs
    spellings = [(name, name) for name in inputs]
    spellings += [(word, name) for word, name in INPUT_SYNONYMS.items() if name in inputs]
    apart, extra = _apart(words)
    for name in named(apart, spellings):
        if inputs[name.text].flag and not extra:
            yield Piece(name.length, name.words, name.cost, f"input {name.text}")
        for value in _values(name.text, inputs[name.text], apart[name.length :]):
            yield _input(name.text, value.text, name.length + value.length - extra, name.cost + value.cost)
    for key, rule in inputs.items():
        for value in _values(key, rule, words):
            if rule.words:
                yield _input(key, value.text, value.length, value.cost + AS_WORD)
            for name in named(words[value.length :], spellings):
                if name.text == key:
                    yield _input(key, value.text, value.length + name.length, name.cost + value.cost)
    for length, found in numbers.quantities(words):
        for key in _measured_in(inputs, found):
            yield _input(key, found.converted(UNITS[key]), length)
    if task.measures:
        for value in numbers.number(words):
            yield _input(task.measures[0], value.text, 1, AS_WORD)


def of_ritual(row: Ritual, words: Words) -> Iterator[Piece]:
    names = [*row.options, *row.settings]
    for name in one_of(words, names):
        yield Piece(name.length, name.words, name.cost, f"input {name.text}")
        for count in numbers.count(words[name.length :]):
            yield _input(name.text, count.text, name.length + 1, name.cost)
    for count in numbers.count(words):
        for name in one_of(words[1:], names):
            yield _input(name.text, count.text, name.length + 1, name.cost)
    if "=" in words[0] and any(one_of([words[0].partition("=")[0]], names)):
        yield Piece(1, (words[0],), slot=f"input {words[0]}")


def options_of(ability: Ability, words: Words) -> Iterable[Piece]:
    return one_of(words, (tier.option for tier in ability.uses if tier.option))


def of_ability(ability: Ability, words: Words) -> Iterator[Piece]:
    for option in options_of(ability, words):
        yield option._replace(words=("--option", option.text), slot="--option")
