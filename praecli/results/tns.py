"""TNs: the ladder, a skill's tasks, one task, and the cheat-sheet."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from praecli.core.errors import Reason
from praecli.core.terms import Total
from praecli.core.values import Flat, Sparse, Value
from praecli.results.rolls import CheckFacts
from praecli.rules.rolls.tasks import Inputs
from praecli.rules.tables.words import Context

Advice = Literal["take your passive", "roll", "out of reach"]
# The most of each measure that is achieved; None where not even the least is.
Reach = Mapping[str, Fraction | None]


class Ladder(Value):
    ladder: Mapping[str, str]
    skills: Mapping[str, Sequence[str]]


class AboutTask(Value):
    text: str
    note: str | None
    base: int
    measures: Sequence[str]
    accepts: Mapping[str, Reason]


class SkillTasks(Value):
    name: str | None
    skill: str
    pool: Total | None
    passive: Total | None
    tasks: Mapping[str, AboutTask]
    unnumbered: Sequence[str]
    ladder: Mapping[str, str]
    tn: None = None
    chance: None = None


class Fall(Value):
    success: int
    failure: int | None


class NoCheck(Value):
    """In place of a check, when there is no character to make it."""

    modifier: Total
    name: None = None
    pool: None = None
    passive: None = None
    chance: None = None


class WeighedTask(Value):
    skill: str
    task: str
    inputs: Inputs
    tn: Total
    context: Context
    damage: Sparse[Fall]
    check: Flat[CheckFacts | NoCheck]
    verdict: Advice | None


class ChartRow(Value):
    inputs: Inputs
    tn: Total
    chance: Fraction | None
    verdict: Advice | None
    damage: Fall | None


class AtChance(Value):
    chance: Fraction
    tn: int
    reach: Reach


class TaskTn(Value):
    weighed: Flat[WeighedTask]
    about: Flat[AboutTask]
    chart: Sparse[Sequence[ChartRow]]
    reach: Sparse[Reach]
    at_chance: Sparse[AtChance]


class ChartedTask(Value):
    skill: str
    task: str
    chart: Sequence[ChartRow]
    about: Flat[AboutTask]


class CheatSheet(Value):
    name: str | None
    ladder: Mapping[str, str]
    tasks: Sequence[ChartedTask]
