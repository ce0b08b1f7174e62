"""What is the TN: the ladder, a skill's tasks, one task, and the cheat-sheet."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.actions.checks import CheckRequest, facts_of, skill_and_rest
from praecli.actions.session.current import Session
from praecli.actions.task_inputs import read_task
from praecli.core.numbers import LIMIT
from praecli.core.values import replace
from praecli.results import tns as results
from praecli.results.rolls import CheckFacts
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks, tasks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.rules.rolls.tasks import Inputs, Task
from praecli.rules.tables.book import Book
from praecli.rules.tables.tasks import TaskRow
from praecli.rules.tables.words import Context


def tn(
    session: Session, request: CheckRequest, chance: Fraction | None
) -> results.Ladder | results.SkillTasks | results.TaskTn:
    book, character = session.book, session.onlooker()
    if not request.words:
        by_skill = {skill: list(tasks.of_skill(book, skill)) for skill in book.skills}
        return results.Ladder(book.ladder(), {skill: names for skill, names in by_skill.items() if names})
    skill, rest = skill_and_rest(book, request.words)
    adjust = request.circumstances.adjustments(book)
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
            at_chance = results.AtChance(chance, budget, tasks.reach(task, inputs, budget))
    chart = None if inputs else _chart(character, task, adjust, context)
    weighed = _weighed(character, task, inputs, adjust, context)
    return results.TaskTn(weighed, _about(task.row), chart, reach, at_chance)


def _surest(check: Check, chance: Fraction, controlled: bool) -> int:
    """The highest TN that is met with this chance or better."""
    possible = {check.result(highest, marks, controlled) for highest, marks, _ in check.outcomes()}
    return max(result for result in possible if check.chance(result, controlled) >= chance)


def _advice(facts: CheckFacts) -> results.Advice:
    if facts.passive_suffices:
        return "take your passive"
    return "roll" if facts.chance else "out of reach"


def _weighed(
    character: Character | None, task: Task, inputs: Inputs, adjust: Adjustments, context: Context
) -> results.WeighedTask:
    total, adjusted = tasks.weigh(task, inputs, adjust)
    fall = None
    if (damage := tasks.fall_damage(task, inputs, total.value)) is not None:
        fall = results.Fall(damage, tasks.fall_damage(task, inputs, -LIMIT))
    if character is None:
        nobody = results.NoCheck(adjusted.modifier)
        return results.WeighedTask(task.skill, task.name, inputs, total, context, fall, nobody, None)
    facts = facts_of(character, replace(tasks.attempt(character, task, inputs, adjust), context=context))
    advice = None if task.passives_lacking(inputs) else _advice(facts)
    return results.WeighedTask(task.skill, task.name, inputs, total, context, fall, facts, advice)


def _chart(
    character: Character | None, task: Task, adjust: Adjustments, context: Context
) -> list[results.ChartRow]:
    rows = (_weighed(character, task, inputs, adjust, context) for inputs in tasks.chart(task))
    return [results.ChartRow(row.inputs, row.tn, row.check.chance, row.verdict, row.damage) for row in rows]


def _about(row: TaskRow) -> results.AboutTask:
    measures = [name for name, rule in row.inputs.items() if rule.reach]
    accepts = {name: results.WhatInputDoes(rule) for name, rule in row.inputs.items()}
    return results.AboutTask(row.text, row.note, row.base, measures, accepts)


def _skill(book: Book, character: Character | None, skill: str, adjust: Adjustments) -> results.SkillTasks:
    check = checks.build(character, skill, adjust) if character else None
    return results.SkillTasks(
        name=character.name if character else None,
        skill=skill,
        pool=check.pool if check else None,
        passive=check.passive if check else None,
        tasks={name: _about(task.row) for name, task in tasks.of_skill(book, skill).items() if task.row},
        unnumbered=book.unnumbered(skill),
        ladder=book.ladder(skill),
    )


def cheat_sheet(session: Session, skills: Sequence[str]) -> results.CheatSheet:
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
                charted.append(results.ChartedTask(skill, name, chart, _about(task.row)))
    return results.CheatSheet(character.name if character else None, book.ladder(), charted)
