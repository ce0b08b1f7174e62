"""TNs, on the screen and as a cheat-sheet."""

from collections.abc import Mapping
from fractions import Fraction

from praecli.actions.rolling import tns
from praecli.core.names import listed, title
from praecli.results.rolls import CheckFacts
from praecli.results.saying import say
from praecli.views.layout.markup import FORMATS, Page, Section
from praecli.views.layout.tables import table
from praecli.views.layout.text import BOLD, GREEN, RED, YELLOW, bold, decimal, dim, dotted, percent, styled
from praecli.views.rolls import house_ruled, in_effect, pool_of, subject


def _inputs(inputs: Mapping[str, Fraction | str]) -> str:
    return " ".join(
        f"{name}={value if isinstance(value, str) else decimal(value, 3)}" for name, value in inputs.items()
    )


def _advice(advice: tns.Advice | None, chance: float | None) -> str:
    if advice is None:
        return ""
    if advice == "roll":
        return styled(f"roll: {percent(chance or 0)}", BOLD, YELLOW)
    return styled(advice, BOLD, RED if advice == "out of reach" else GREEN)


def _reach(label: str, reach: tns.Reach | None) -> list[str]:
    if not reach:
        return []
    found = [bold(_inputs({name: most})) for name, most in reach.items() if most is not None]
    return [f"  {label}: {listed(found, 'or') or 'not even the least of it'}"]


def _fall(fall: tns.Fall | None) -> str:
    return f"{fall.success} damage at this TN, up to {fall.failure} below it" if fall else ""


def _accepts(about: tns.AboutTask) -> list[tuple[str, str]]:
    return [(name, say(effect)) for name, effect in about.accepts.items()]


def _check(check: CheckFacts) -> list[str]:
    passive = "Dangerous, so no passive" if check.context == "dangerous" else f"passive {check.passive.value}"
    footing = dotted(
        pool_of(check.pool, check.critical_range),
        passive,
        "" if check.chance is None else f"chance {percent(check.chance)}",
    )
    return [f"  {footing}", *in_effect(check.in_effect)]


def _guide(result: tns.TaskTn) -> list[str]:
    """For a task that was asked about without inputs: its chart, and what each input does."""
    lines = []
    if result.chart and result.chart[0].inputs:
        rows = (
            (_inputs(row.inputs), row.tn.value, _advice(row.verdict, row.chance), _fall(row.damage))
            for row in result.chart
        )
        lines += ["", *table(("", ">TN", "", ""), rows)]
    if result.accepts:
        lines += ["", *table(("input", ""), _accepts(result))]
    return lines


def _task(result: tns.TaskTn) -> list[str]:
    check = result.check
    answer = bold(f"TN {result.tn.value}") + house_ruled(result.tn)
    lines = [
        dotted(check.name, subject(result.skill, result.task), answer, _advice(result.verdict, check.chance))
    ]
    lines.append(f"  TN: {result.tn.explained()}" if result.inputs else f"  {result.text}")
    if isinstance(check, CheckFacts):
        lines += _check(check)
    if any(term.source.startswith("for ") or term.source in result.inputs for term in check.modifier.terms):
        lines.append(f"  To the result {check.modifier.value:+}: {check.modifier.explained()}")
    if result.damage:
        lines.append(f"  The fall: {_fall(result.damage)}")
    if not any(name in result.inputs for name in result.measures):
        lines += _reach("Without rolling", result.reach)
    if risk := result.at_chance:
        label = f"At {percent(risk.chance)} or better (TN {risk.tn})"
        lines += _reach(label, risk.reach) or [f"  {label}."]
    if not result.inputs:
        lines += _guide(result)
    if result.note:
        lines.append(dim(f"  {result.note}"))
    return lines


def _skill(result: tns.SkillTasks) -> list[str]:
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


def tn(result: tns.Ladder | tns.SkillTasks | tns.TaskTn | tns.CheatSheet) -> list[str]:
    if isinstance(result, tns.CheatSheet):
        return _cheat_sheet(result)
    if isinstance(result, tns.TaskTn):
        return _task(result)
    if isinstance(result, tns.SkillTasks):
        return _skill(result)
    rows = ((title(skill), ", ".join(tasks)) for skill, tasks in result.skills.items())
    ladder = table((">TN", ""), result.ladder.items())
    return [*ladder, "", *table(("", "tasks"), rows), "", dim("Try: prae tn athletics jump spaces=3")]


def _section(task: tns.ChartedTask, with_chances: bool) -> Section:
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


def _cheat_sheet(result: tns.CheatSheet) -> list[str]:
    sections = [Section("The ladder", [(f"TN {tn}", text) for tn, text in result.ladder.items()])]
    sections += [_section(task, with_chances=result.name is not None) for task in result.tasks]
    subtitle = f"With the chances of {result.name}" if result.name else "Prae"
    return FORMATS[result.form]([Page("Target numbers", subtitle, sections)])
