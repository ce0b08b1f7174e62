"""What is the TN: the ladder, a skill's tasks, one task, and the cheat-sheet."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.actions.opposition import read_task
from praecli.actions.rolls import Attempt, Setup, described, skill_and_rest
from praecli.actions.session.current import Session
from praecli.core.numbers import LIMIT
from praecli.core.terms import Report
from praecli.data import Row
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks, tasks
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.rules.rolls.tasks import Inputs, Task

_NO_CHARACTER = dict.fromkeys(("name", "pool", "modifier", "passive", "chance", "verdict"))


def tn(session: Session, attempt: Attempt, chance: Fraction | None) -> Report:
    book, character = session.book, session.onlooker()
    if not attempt.words:
        tasks_by_skill = {skill: list(tasks.of_skill(book, skill)) for skill in book["skills"]}
        return {
            "ladder": dict(book["ladders"]["general"]),
            "skills": {k: v for k, v in tasks_by_skill.items() if v},
        }
    skill, rest = skill_and_rest(book, attempt.words)
    adjust = attempt.extras.adjustments(book)
    if not rest:
        return _skill(session, character, skill, adjust)
    task, inputs = read_task(session, character, skill, rest, attempt.versus)
    if not task.row:
        return _skill(session, character, skill, adjust) | {"tasks": {}, "unnumbered": [task.name]}
    report = _weighed(character, task, inputs, adjust, attempt.context) | _about(task)
    if not inputs:
        report["chart"] = _chart(character, task, adjust, attempt.context)
    if character:
        check = checks.build(character, skill, tasks.weigh(task, inputs, adjust)[1])
        report["reach"] = (
            tasks.reach(task, inputs, check.passive.value) if report["context"] != "dangerous" else {}
        )
        if chance is not None:
            budget = _surest(check, chance, report["context"] == "controlled")
            report["at_chance"] = {"chance": chance, "tn": budget, "reach": tasks.reach(task, inputs, budget)}
    return report


def _surest(check: Check, chance: Fraction, controlled: bool) -> int:
    """The highest TN that is met with this chance or better."""
    results = {check.result(highest, marks, controlled) for highest, marks, _ in check.outcomes()}
    return max(result for result in results if check.chance(result, controlled) >= chance)


def _weighed(
    character: Character | None, task: Task, inputs: Inputs, adjust: Adjustments, context: str | None = None
) -> Report:
    total, adjust = tasks.weigh(task, inputs, adjust)
    context = context or task.context
    report: Report = {
        "skill": task.skill,
        "task": task.name,
        "inputs": inputs,
        "tn": total,
        "context": context,
    }
    if (damage := tasks.fall_damage(task, inputs, total.value)) is not None:
        report["damage"] = {"success": damage, "failure": tasks.fall_damage(task, inputs, -LIMIT)}
    if character is None:
        return _NO_CHARACTER | report | {"modifier": adjust.modifier}
    report |= described(
        character, Setup(checks.build(character, task.skill, adjust), total, context, task.name)
    )
    verdict = (
        "take your passive" if report["passive_suffices"] else "roll" if report["chance"] else "out of reach"
    )
    return report | {"verdict": None if task.passives_lacking(inputs) else verdict}


def _chart(
    character: Character | None, task: Task, adjust: Adjustments, context: str | None = None
) -> list[Report]:
    rows = (_weighed(character, task, inputs, adjust, context) for inputs in tasks.chart(task))
    return [{key: row.get(key) for key in ("inputs", "tn", "chance", "verdict", "damage")} for row in rows]


def _about(task: Task) -> Report:
    return {
        "text": task.row.get("text", ""),
        "note": task.row.get("note"),
        "base": task.row["base"],
        "measures": [name for name, rule in task.inputs.items() if rule.get("reach")],
        "accepts": {name: _explain(rule) for name, rule in task.row.get("inputs", {}).items()},
    }


def _explain(rule: Row) -> str:
    """What an input does, as in '+1 for each 2 beyond 8'."""
    change, on = (
        rule.get("change", 1),
        {"tn": "", "dice": " die", "result": " to the result"}[rule.get("on", "tn")],
    )
    step = "" if rule.get("step", 1) == 1 else f" {rule['step']}"
    if (size := Fraction(rule.get("step", 1))).numerator == 1 and rule.get("from"):
        change, step = change * size.denominator, ""
    if "words" in rule:
        said = ", ".join(f"{word} {amount:+}" for word, amount in rule["words"].items())
    elif rule.get("passive"):
        said = "their passive value"
    elif "formula" in rule:
        said = f"+1 for each halving from {rule['from']}" if rule["formula"] == "halving" else "halves the TN"
    elif "ladder" in rule:
        said = ", ".join(f"{amount:+} from {rung}" for rung, amount in rule["ladder"])
    elif rule.get("flag"):
        said = f"{change:+}{on}" if change else "yes or no"
    else:
        beyond = f" beyond {rule['from']}" if rule.get("from") else ""
        parts = [f"{change:+}{on} for each{step}{beyond}"] if change else []
        if under := rule.get("under"):
            parts.append(
                f"{under.get('change', 1):+} for each {under.get('step', 1)} under {rule.get('from', 0)}"
            )
        said = ", ".join(parts) or "no change to the TN"
    return said + (f" ({rule['unit']})" if "unit" in rule else "")


def _skill(session: Session, character: Character | None, skill: str, adjust: Adjustments) -> Report:
    ladders = session.book["ladders"]
    check = checks.build(character, skill, adjust) if character else None
    return {
        "name": character.name if character else None,
        "skill": skill,
        "tn": None,
        "chance": None,
        "pool": check.pool if check else None,
        "passive": check.passive if check else None,
        "tasks": {name: _about(task) for name, task in tasks.of_skill(session.book, skill).items()},
        "unnumbered": list(ladders["unnumbered"].get(skill, ())),
        "ladder": dict(ladders.get(skill) or ladders["general"]),
    }


def cheat_sheet(session: Session, skills: Sequence[str]) -> Report:
    book, character = session.book, session.onlooker()
    character = None if character and character.sample else character
    session.used_sample = False
    wanted = [book.match("skills", skill, "skill") for skill in skills] or list(book["skills"])
    found = (task for skill in wanted for task in tasks.of_skill(book, skill).values())
    return {
        "name": character.name if character else None,
        "ladder": dict(book["ladders"]["general"]),
        "tasks": [
            {"skill": task.skill, "task": task.name, "chart": _chart(character, task, checks.PLAIN)}
            | _about(task)
            for task in found
            if f"{task.skill} {task.name}" in book["tasks"]
        ],
    }
