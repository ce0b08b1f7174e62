"""Rolls, tasks and rules."""

from praecli.core.names import listed, title
from praecli.core.numbers import plain
from praecli.core.values import Message
from praecli.results import rolls, rulebook, tns
from praecli.rules.tables.tasks import TaskInput

_CHANGED = {"tn": "", "dice": " die", "result": " to the result"}


def word(message: Message) -> str | None:
    match message:
        case rolls.NoSkillNamed(skills):
            return f"Name a skill, or a bare pool with --rank N. The skills are {listed(skills)}."
        case rolls.DiceForSkill(typed):
            return f"Plain dice are `prae dice {typed}`, and a bare pool is `prae roll --rank N`."
        case rolls.TaskForBarePool():
            return "--rank is a bare pool, with no sheet for a task to read. Give --tn instead."
        case rolls.OpposedWithoutTask(skill):
            return (
                f"--vs needs a task: `prae tn {skill}` lists them. For roll against roll, use `prae contest`."
            )
        case rolls.ContestWithSelf(name):
            return f"{name} cannot be both sides of a contest. Name someone else with --vs."
        case tns.PassiveLeftOut(skill):
            return f"This leaves out their passive {title(skill)}: add {skill}=N, or --vs NAME."
        case tns.NothingBearsOnTask(name, skill, task):
            return (
                f"Nothing about {name} bears on {title(skill)} {task}. Leave --vs out, and give the inputs."
            )
        case tns.ReadFromOtherSide(name, inputs):
            spelt = (
                f"{key}={value if isinstance(value, str) else plain(value)}" for key, value in inputs.items()
            )
            return f"From {name}: {listed(spelt)}."
        case tns.WhatInputDoes(rule):
            return f"{_effect_of(rule)} ({rule.unit})" if rule.unit else _effect_of(rule)
        case rulebook.SeeTask(task):
            return f"see `prae tn {task}`"
    return None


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
