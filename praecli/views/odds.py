"""Contests, passive values and odds."""

from fractions import Fraction

from praecli.actions.rolling.contests import Contest
from praecli.actions.rolling.odds import Odds, OnePassive, Passives
from praecli.core.names import title
from praecli.results.report import Party, members
from praecli.views.layout.tables import table
from praecli.views.layout.text import CYAN, GREEN, bar, bold, decimal, dim, dotted, percent, width
from praecli.views.rolls import dice_line, pool_of, subject

_LEAST_CHANCE_SHOWN = Fraction(1, 200)
_HOW_WON = {"result": "", "marks": " on Marks", "rank": " on rank", "defender": " the tie, as the defender"}


def _one_passive(row: OnePassive) -> str:
    return dotted(
        row.name, bold(f"passive {title(row.skill)} {row.passive.value}"), dim(row.passive.explained())
    )


def passive(result: OnePassive | Passives | Party[OnePassive | Passives]) -> list[str]:
    everyone = members(result)
    people = [row for row in everyone if isinstance(row, Passives)]
    if not people:
        return [_one_passive(row) for row in everyone if isinstance(row, OnePassive)]
    columns = [row.skills for row in people]
    if isinstance(result, Party):
        rows = ([title(skill), *(skills[skill].passive.value for skills in columns)] for skill in columns[0])
        return table(["", *(f">{row.name}" for row in people)], rows, 0)
    cells = (
        (title(skill), value.pool.value, f"{value.modifier.value:+}", bold(value.passive.value))
        for skill, value in columns[0].items()
    )
    return [bold(result.name), *table(("", ">dice", ">mod", ">passive"), cells)]


def odds(result: Odds) -> list[str]:
    chances = dict(result.at_least)
    certain = max(total for total, chance in chances.items() if chance == 1)
    shown = {total for total, chance in chances.items() if total >= certain and chance >= _LEAST_CHANCE_SHOWN}
    marked, answer = {}, ""
    if result.tn is not None and result.chance is not None:
        marked["TN"] = result.tn.value
        chances[result.tn.value] = result.chance
        answer = bold(f"{percent(result.chance)} against TN {result.tn.value}")
    if not result.attack:
        marked["passive"] = result.passive.value
    rows = []
    for total in sorted(shown | set(marked.values())):
        chance = chances.get(total, Fraction(1 if total < certain else 0))
        labels = ", ".join(label for label, value in marked.items() if value == total)
        cells = bar(chance, max(5, min(40, width() - 30)), GREEN if total == marked.get("TN") else CYAN)
        rows.append((f"{total}+", cells, percent(chance), bold(f"← {labels}") if labels else ""))
    summary = dotted(
        pool_of(result.pool, result.critical_range),
        f"modifier {result.modifier.value:+}",
        f"{decimal(result.mean_marks, 2)} Marks on average",
    )
    heading = dotted(result.name, bold(subject(result.skill, result.task)), answer)
    return [heading, *table((">", "", ">", ""), rows), dim(f"  {summary}")]


def _verdict(result: Contest) -> str:
    if len(result.rolls) == 1:
        return "Your side of the contest"
    return f"{result.winner} wins{_HOW_WON[result.decided_by]}" if result.decided_by else "A dead heat"


def contest(result: Contest) -> list[str]:
    lines = [bold(_verdict(result))]
    for row in result.rolls:
        answer = bold(f"{subject(row.skill, row.task)} {row.result.value}")
        lines += [f"  {dotted(row.name, answer)}", f"  {dice_line(row)}"]
    return lines
