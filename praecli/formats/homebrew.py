"""`homebrew.toml`: more rows, or changes to rows, laid over the book."""

from collections.abc import Iterator, Mapping
from typing import Any

from praecli.core.fields import Place
from praecli.core.header import check_format
from praecli.core.names import advice, quoted
from praecli.core.numbers import exact
from praecli.data import RawRow
from praecli.formats.effect_shape import warn_of_unknown_words
from praecli.formats.homebrew_shape import SHAPE, TABLES
from praecli.rules.tables.book import Book, Table
from praecli.rules.tables.effects import EffectRow
from praecli.rules.tables.rituals import Ritual
from praecli.rules.tables.tasks import TaskInput, TaskRow


def read(raw: Mapping[str, Any], at: Place) -> Book:
    check_format(raw, at)
    doc = SHAPE.read(raw, at)
    doc.pop("format", None)
    if "constants" in doc:
        doc["constants"] = {"constants": doc["constants"]}
    for ritual in doc.get("rituals", {}).values():
        if "mana" in ritual:
            ritual.setdefault("unfinished", False)
    book = Book(doc)
    brewed = [(getattr(book, table), name) for table in TABLES for name in doc.get(table, ())]
    for table, name in brewed:
        if problem := next(_problems(book, table, name), None):
            raise at.into(table.name).into(name).refuse(problem)
    asking = [(table, name) for table, name in brewed if isinstance(table[name], EffectRow)]
    for table, name in asking:
        warn_of_unknown_words(book, table[name], at.into(table.name).into(name))
    return book


def _problems(book: Book, table: Table[object], name: str) -> Iterator[str]:
    """What the shape alone cannot tell: names of other rows, and keys that depend on each other."""
    raw = table.raw(name)
    for key in TABLES[table.name][1]:
        if key not in raw and not raw.get("unfinished"):
            yield f"has no {key}. Add a line such as: {key} = ..."
    for other, names in _references(book, table.name, name, raw):
        for missing in (named for named in names if named not in other):
            yield f"names {quoted(missing)}, which is not among the {other.name}. {advice(missing, other)}"
    if any("to" not in effect for effect in raw.get("effects", ())):
        yield 'has an effect with no target. Give each a key such as: to = "dice".'
    if table is book.abilities and ("skill" in raw) == ("way" in raw):
        yield "needs either the skill or the way that teaches it."
    if table is book.ways and not raw["attacks"]:
        yield 'needs an attack, as in: attacks = ["strike"].'
    if table is book.tasks:
        yield from _task_problems(name, book.tasks[name])
    if table is book.rituals:
        yield from _ritual_problems(book.rituals[name])


def _references(book: Book, table: str, name: str, raw: RawRow) -> list[tuple[Table[object], list[str]]]:
    """The names that a row takes from each other table."""
    steps = list(raw.get("after", ()))
    for use in raw.get("uses", ()):
        steps += [*use.get("steps", ()), *use.get("after", ())]
    states = [step["stance"] for step in steps if "stance" in step]
    if "aura" in raw:
        states.append(raw["aura"]["state"])
    return [
        (book.skills, [name.partition(" ")[0]] if table == "tasks" else []),
        (book.gear, [*raw.get("contents", ()), *raw.get("gear", ())]),
        (book.abilities, [raw[key] for key in ("talent", "trick") if key in raw]),
        (book.ways, [raw["way"]] if "way" in raw else []),
        (book.conditions, [raw["condition"]] if "condition" in raw else []),
        (book.states, states),
    ]


def _ritual_problems(ritual: Ritual) -> Iterator[str]:
    for option in ritual.options.values():
        if option.mana_per is not None and option.mana_per not in ritual.options:
            yield f"has no enhancement {quoted(option.mana_per)} for mana_per to count."


def _can_take(rule: TaskInput, value: str) -> bool:
    if rule.words:
        return value in rule.words
    number = exact(value)
    return number is not None and number >= 0


def _task_problems(name: str, task: TaskRow) -> Iterator[str]:
    if " " not in name:
        yield 'needs its skill and its own name, as in [tasks."athletics vault"].'
    for key, rule in task.inputs.items():
        if rule.formula == "halving" and (not rule.start or rule.least is not None or rule.flag):
            yield f"halves {key}, which needs a `from` above 0, and no `least` or `flag`."
    for key, values in task.chart.items():
        if key not in task.inputs:
            yield f"charts {quoted(key)}, which is not one of its inputs."
        elif not all(_can_take(task.inputs[key], value) for value in values):
            yield f"charts a value that {key} cannot take."
        elif task.inputs[key].formula == "halving" and not all(map(exact, values)):
            yield f"charts {key} at 0, which cannot be halved."
