"""The rows of tasks, and of the inputs that set their TNs."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from praecli.core.numbers import LIMIT
from praecli.core.values import Value
from praecli.data import RawRow
from praecli.rules.tables.words import Context, FatigueRule


class Slope(Value):
    """A change for each step of some amount."""

    step: Fraction = Fraction(1)
    change: int = 1


class TaskInput(Value):
    # `from` in the tables: the amount that the base TN already covers.
    start: Fraction = Fraction(0)
    beyond: Slope = Slope()
    under: Slope | None = None
    on: Literal["tn", "result", "dice"] = "tn"
    formula: Literal["halving", "half"] | None = None
    words: Mapping[str, int] = {}
    aliases: Mapping[str, str] = {}
    ladder: Sequence[tuple[Fraction, int]] = ()
    least: int | None = None
    most: int = LIMIT
    steps: int | None = None
    flag: bool = False
    reach: bool = False
    round_down: bool = False
    # It is the other side's passive value in the skill that it is named for, or their rank in this one.
    passive: bool = False
    rank: str | None = None
    excludes: str | None = None
    doubled_by: str | None = None
    unit: str | None = None
    ruling: str = ""


class TaskRow(Value):
    base: int
    also: Sequence[str] = ()
    context: Context = "common"
    inputs: Mapping[str, TaskInput] = {}
    # The values of each input that are worth showing, as text.
    chart: Mapping[str, Sequence[str]] = {}
    text: str = ""
    note: str | None = None
    ruling: str = ""
    on_failure: str | None = None
    fatigue: FatigueRule | None = None
    # It is a Move, which brings this many stacks of Round Impaired and Breached (ruling 62).
    exertion: int | None = None
    extra: bool = False
    fall: bool = False


def _slope(raw: RawRow) -> Slope:
    return Slope(Fraction(raw.get("step", 1)), raw.get("change", 1))


def _input(raw: RawRow) -> TaskInput:
    values = {key: value for key, value in raw.items() if key not in ("from", "step", "change")}
    values["ladder"] = tuple((Fraction(rung), change) for rung, change in raw.get("ladder", ()))
    if "under" in raw:
        values["under"] = _slope(raw["under"])
    return TaskInput(Fraction(raw.get("from", 0)), _slope(raw), **values)


def task(raw: RawRow) -> TaskRow:
    values = dict(raw)
    values["inputs"] = {name: _input(rule) for name, rule in raw.get("inputs", {}).items()}
    values["chart"] = {name: tuple(map(str, shown)) for name, shown in raw.get("chart", {}).items()}
    return TaskRow(**values)
