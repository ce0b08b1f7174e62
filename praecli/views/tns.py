"""TNs, on the screen and as a cheat-sheet."""

from collections.abc import Mapping
from fractions import Fraction

from praecli.core.names import listed, title
from praecli.results import tns as results
from praecli.results.rolls import CheckFacts
from praecli.results.ways_out import say
from praecli.views.layout.markup import FORMATS, Page, Section
from praecli.views.layout.tables import table
from praecli.views.layout.text import BOLD, GREEN, RED, YELLOW, bold, decimal, dim, dotted, percent, styled
from praecli.views.rolls import house_ruled, in_effect, pool_of, subject


def _inputs(inputs: Mapping[str, Fraction | str]) -> str:
    return " ".join(
        f"{name}={value if isinstance(value, str) else decimal(value, 3)}" for name, value in inputs.items()
    )


def _advice(advice: results.Advice | None, chance: Fraction | None) -> str:
    if advice is None:
        return ""
    if advice == "roll":
        return styled(f"roll: {percent(chance or 0)}", BOLD, YELLOW)
    return styled(advice, BOLD, RED if advice == "out of reach" else GREEN)


def _reach(label: str, reach: results.Reach | None) -> list[str]:
    if not reach:
        return []
    found = [bold(_inputs({name: most})) for name, most in reach.items() if most is not None]
    return [f"  {label}: {listed(found, 'or') or 'not even the least of it'}"]


def _fall(fall: results.Fall | None) -> str:
    return f"{fall.success} damage at this TN, up to {fall.failure} below it" if fall else ""


def _accepts(about: results.AboutTask) -> list[tuple[str, str]]:
    return [(name, say(effect)) for name, effect in about.accepts.items()]


def _check(check: CheckFacts) -> list[str]:
    passive = "Dangerous, so no passive" if check.context == "dangerous" else f"passive {check.passive.value}"
    footing = dotted(
        pool_of(check.pool, check.critical_range),
        passive,
        "" if check.chance is None else f"chance {percent(check.chance)}",
    )
    return [f"  {footing}", *in_effect(check.in_effect)]


def _guide(result: results.TaskTn) -> list[str]:
    """For a task that was asked about without inputs: its chart, and what each input does."""
    lines = []
    if result.chart and result.chart[0].inputs:
        rows = (
            (_inputs(row.inputs), row.tn.value, _advice(row.verdict, row.chance), _fall(row.damage))
            for row in result.chart
        )
        lines += ["", *table(("", ">TN", "", ""), rows)]
    if result.about.accepts:
        lines += ["", *table(("input", ""), _accepts(result.about))]
    return lines


def _task(result: results.TaskTn) -> list[str]:
    task, about, check = result.weighed, result.about, result.weighed.check
    answer = bold(f"TN {task.tn.value}") + house_ruled(task.tn)
    lines = [dotted(check.name, subject(task.skill, task.task), answer, _advice(task.verdict, check.chance))]
    lines.append(f"  TN: {task.tn.explained()}" if task.inputs else f"  {about.text}")
    if isinstance(check, CheckFacts):
        lines += _check(check)
    if any(term.source.startswith("for ") or term.source in task.inputs for term in check.modifier.terms):
        lines.append(f"  To the result {check.modifier.value:+}: {check.modifier.explained()}")
    if task.damage:
        lines.append(f"  The fall: {_fall(task.damage)}")
    if not any(name in task.inputs for name in about.measures):
        lines += _reach("Without rolling", result.reach)
    if risk := result.at_chance:
        label = f"At {percent(risk.chance)} or better (TN {risk.tn})"
        lines += _reach(label, risk.reach) or [f"  {label}."]
    if not task.inputs:
        lines += _guide(result)
    if about.note:
        lines.append(dim(f"  {about.note}"))
    return lines


def _skill(result: results.SkillTasks) -> list[str]:
    lines = [dotted(result.name, bold(title(result.skill)))]
    if result.pool is not None and result.passive is not None:
        lines = [dotted(*lines, pool_of(result.pool), f"passive {result.passive.value}")]
    if result.tasks:
        lines += table(
            ("task", ">base", ""), ((bold(name), task.base, task.text) for name, task in result.tasks.items())
        )
    if result.unnumbered or not result.tasks:
        lacking = listed(result.unnumbered, "or") or title(result.skill)
        lines += [
            f"The book gives no TN for {lacking}. The GM picks one:",
            *table((">TN", ""), result.ladder.items()),
        ]
    return lines


def tn(result: results.Ladder | results.SkillTasks | results.TaskTn) -> list[str]:
    if isinstance(result, results.TaskTn):
        return _task(result)
    if isinstance(result, results.SkillTasks):
        return _skill(result)
    rows = ((title(skill), ", ".join(tasks)) for skill, tasks in result.skills.items())
    ladder = table((">TN", ""), result.ladder.items())
    return [*ladder, "", *table(("", "tasks"), rows), "", dim("Try: prae tn athletics jump spaces=3")]


def _section(task: results.ChartedTask, with_chances: bool) -> Section:
    lines = [(f"Base {task.about.base}", task.about.text), *_accepts(task.about)]
    if task.about.note:
        lines.append(("", task.about.note))
    rows: list[tuple[object, ...]] = [("Case", "TN", "Chance")]
    for row in task.chart:
        chance = "passive" if row.verdict == "take your passive" else ""
        if not chance and row.chance is not None:
            chance = percent(row.chance)
        if row.inputs:
            rows.append((_inputs(row.inputs), row.tn.value, chance))
    if not with_chances:
        rows = [row[:-1] for row in rows]
    return Section(f"{title(task.skill)}: {task.task}", lines, rows if len(rows) > 1 else ())


def cheat_sheet(form: str, result: results.CheatSheet) -> list[str]:
    sections = [Section("The ladder", [(f"TN {tn}", text) for tn, text in result.ladder.items()])]
    sections += [_section(task, with_chances=result.name is not None) for task in result.tasks]
    subtitle = f"With the chances of {result.name}" if result.name else "Prae"
    return FORMATS[form]([Page("Target numbers", subtitle, sections)])
