"""What is the TN: the ladder, a skill's tasks, one task, and the cheat-sheet."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Literal, Unpack

from praecli.actions.documents import format_for
from praecli.actions.parameters import Choice, Flag, Output, Text, Texts
from praecli.actions.rolling.checks import CheckRequest, as_things_stand, asked, facts_of, skill_and_rest
from praecli.actions.rolling.circumstances import Checking
from praecli.actions.rolling.task_inputs import read_task
from praecli.actions.session.current import Session
from praecli.core.errors import Reason
from praecli.core.numbers import LIMIT, plain, share
from praecli.core.terms import Total
from praecli.core.values import Flat, ForText, Sparse, Value, fields, replace
from praecli.results.report import Mixed, Result
from praecli.results.rolls import CheckFacts
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks, tasks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.rules.rolls.tasks import Inputs, Task
from praecli.rules.tables.book import Book
from praecli.rules.tables.tasks import TaskInput, TaskRow
from praecli.rules.tables.words import Context

Advice = Literal["take your passive", "roll", "out of reach"]
# The most of each measure that is achieved; None where not even the least is.
Reach = Mapping[str, Fraction | None]


class Ladder(Result):
    ladder: Mapping[str, str]
    skills: Mapping[str, Sequence[str]]


class AboutTask(Value):
    text: str
    note: str | None
    base: int
    measures: Sequence[str]
    accepts: Mapping[str, Reason]


class SkillTasks(Result):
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


class WeighedTask(Mixed):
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
    chance: float | None
    verdict: Advice | None
    damage: Fall | None


class AtChance(Value):
    chance: float
    tn: int
    reach: Reach


class TaskTn(WeighedTask, AboutTask, kw_only=True):
    chart: Sparse[Sequence[ChartRow]]
    reach: Sparse[Reach]
    at_chance: Sparse[AtChance]


class ChartedTask(Mixed):
    skill: str
    task: str
    chart: Sequence[ChartRow]
    about: Flat[AboutTask]


class CheatSheet(Result):
    name: str | None
    ladder: Mapping[str, str]
    tasks: Sequence[ChartedTask]
    form: ForText[str]


def _tn(session: Session, request: CheckRequest, chance: Fraction | None) -> Ladder | SkillTasks | TaskTn:
    book, character = session.book, session.onlooker()
    if not request.words:
        by_skill = {skill: list(tasks.of_skill(book, skill)) for skill in book.skills}
        return Ladder(book.ladder(), {skill: names for skill, names in by_skill.items() if names})
    skill, rest = skill_and_rest(book, request.words)
    adjust = request.circumstances.adjustments(book)
    if character:
        adjust = as_things_stand(session, character, adjust)
    if not rest:
        return _skill(book, character, skill, adjust)
    task, inputs = read_task(session, character, skill, rest, request.versus)
    if task.row is None:
        return replace(_skill(book, character, skill, adjust), tasks={}, unnumbered=[task.name])
    context = request.context or task.context
    reach, at_chance = None, None
    if character:
        check = tasks.attempt(character, task, inputs, adjust).check
        reach = {} if context == "dangerous" else tasks.reach(task, inputs, check.passive.value)
        if chance is not None:
            budget = _surest(check, chance, context == "controlled")
            at_chance = AtChance(plain(chance), budget, tasks.reach(task, inputs, budget))
    chart = None if inputs else _chart(character, task, adjust, context)
    weighed = _weighed(character, task, inputs, adjust, context)
    return TaskTn(
        **fields(weighed), **fields(_about(task.row)), chart=chart, reach=reach, at_chance=at_chance
    )


def _surest(check: Check, chance: Fraction, controlled: bool) -> int:
    """The highest TN that is met with this chance or better."""
    possible = {check.result(highest, marks, controlled) for highest, marks, _ in check.outcomes()}
    return max(result for result in possible if check.chance(result, controlled) >= chance)


def _advice(facts: CheckFacts) -> Advice:
    if facts.passive_suffices:
        return "take your passive"
    return "roll" if facts.chance else "out of reach"


def _weighed(
    character: Character | None, task: Task, inputs: Inputs, adjust: Adjustments, context: Context
) -> WeighedTask:
    total, adjusted = tasks.weigh(task, inputs, adjust)
    fall = None
    if (damage := tasks.fall_damage(task, inputs, total.value)) is not None:
        fall = Fall(damage, tasks.fall_damage(task, inputs, -LIMIT))
    if character is None:
        nobody = NoCheck(adjusted.modifier)
        return WeighedTask(task.skill, task.name, inputs, total, context, fall, nobody, None)
    facts = facts_of(character, replace(tasks.attempt(character, task, inputs, adjust), context=context))
    advice = None if task.passives_lacking(inputs) else _advice(facts)
    return WeighedTask(task.skill, task.name, inputs, total, context, fall, facts, advice)


def _chart(character: Character | None, task: Task, adjust: Adjustments, context: Context) -> list[ChartRow]:
    rows = (_weighed(character, task, inputs, adjust, context) for inputs in tasks.chart(task))
    return [ChartRow(row.inputs, row.tn, row.check.chance, row.verdict, row.damage) for row in rows]


_CHANGED = {"tn": "", "dice": " die", "result": " to the result"}


def _slopes(rule: TaskInput) -> str:
    """As in '+1 for each 2 beyond 8'."""
    change, step, parts = rule.beyond.change, rule.beyond.step, []
    each = "each" if step == 1 else f"each {step}"
    # '+2 for each' reads better than '+1 for each 1/2'.
    if rule.start and step.numerator == 1:
        change, each = change * step.denominator, "each"
    if change:
        beyond = f" beyond {rule.start}" if rule.start else ""
        parts.append(f"{change:+}{_CHANGED[rule.on]} for {each}{beyond}")
    if rule.under:
        parts.append(f"{rule.under.change:+} for each {rule.under.step} under {rule.start}")
    return ", ".join(parts)


def _effect_of(rule: TaskInput) -> str:
    if rule.words:
        return ", ".join(f"{name} {change:+}" for name, change in rule.words.items())
    if rule.passive:
        return "their passive value"
    if rule.formula:
        return f"+1 for each halving from {rule.start}" if rule.formula == "halving" else "halves the TN"
    if rule.ladder:
        return ", ".join(f"{change:+} from {rung}" for rung, change in rule.ladder)
    if rule.flag:
        return f"{rule.beyond.change:+}{_CHANGED[rule.on]}" if rule.beyond.change else "yes or no"
    return _slopes(rule) or "no change to the TN"


def _what_input_does(rule: TaskInput) -> str:
    return f"{_effect_of(rule)} ({rule.unit})" if rule.unit else _effect_of(rule)


def _about(row: TaskRow) -> AboutTask:
    measures = [name for name, rule in row.inputs.items() if rule.reach]
    accepts = {name: _what_input_does(rule) for name, rule in row.inputs.items()}
    return AboutTask(row.text, row.note, row.base, measures, accepts)


def _skill(book: Book, character: Character | None, skill: str, adjust: Adjustments) -> SkillTasks:
    check = checks.build(character, skill, adjust) if character else None
    return SkillTasks(
        name=character.name if character else None,
        skill=skill,
        pool=check.pool if check else None,
        passive=check.passive if check else None,
        tasks={name: _about(task.row) for name, task in tasks.of_skill(book, skill).items() if task.row},
        unnumbered=book.unnumbered(skill),
        ladder=book.ladder(skill),
    )


def _cheat_sheet(session: Session, skills: Sequence[str], form: str) -> CheatSheet:
    book, character = session.book, session.onlooker()
    if character and character.build.sample:
        character = None
    session.used_sample = False
    charted = []
    for skill in [book.skills.match(text, "skill") for text in skills] or book.skills:
        for name, task in tasks.of_skill(book, skill).items():
            # A task that two skills share is listed under its own.
            if task.row and f"{skill} {name}" in book.tasks:
                chart = _chart(character, task, checks.PLAIN, task.context)
                charted.append(ChartedTask(skill, name, chart, _about(task.row)))
    return CheatSheet(character.name if character else None, book.ladder(), charted, form)


def tn(
    session: Session,
    *words: Annotated[str, Texts("SKILL [TASK [INPUT...]]")],
    chance: Annotated[
        float | str | None, Text("PERCENT", "How far, high or heavy you get at this chance.")
    ] = None,
    all: Annotated[bool, Flag("A cheat-sheet of every task.")] = False,
    format: Annotated[
        str | None, Choice(("md", "html"), "The cheat-sheet's format; md unless given.")
    ] = None,
    output: Output = None,
    **how: Unpack[Checking],
) -> Ladder | SkillTasks | TaskTn | CheatSheet:
    """What is the TN, and can I make it?

    A task without inputs shows its chart, its inputs, and how much you manage without rolling. Every task
    also takes adjust=N, for the GM's own change.

    prae tn athletics jump
    prae tn athletics jump spaces=3
    prae tn force deadlift --chance 75%
    prae tn sneak stealth --vs bram
    prae tn --all --format html
    """
    if all or format or output:
        form = format_for(output, format)
        session.as_document(output)
        return _cheat_sheet(session, words, form)
    return _tn(session, asked(words, how), None if chance is None else share(chance, "--chance"))
