"""Rolls, passive values, odds and contests."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from praecli.core.names import counted, title
from praecli.core.terms import Total
from praecli.results.report import Party, members
from praecli.results.rolls import (
    CheckFacts,
    Contest,
    DiceRolled,
    Odds,
    OnePassive,
    Passives,
    RollResult,
    Rolls,
    SharedRoll,
)
from praecli.rules.rolls.checks import Roll
from praecli.views.layout.tables import table
from praecli.views.layout.text import (
    BOLD,
    CYAN,
    GREEN,
    YELLOW,
    bar,
    bold,
    decimal,
    dim,
    dotted,
    outcome,
    percent,
    styled,
    width,
)

if TYPE_CHECKING:
    from praecli.core.expressions.rolling import Rolled

_LEAST_CHANCE_SHOWN = Fraction(1, 200)
_HOW_WON = {"result": "", "marks": " on Marks", "rank": " on rank", "defender": " the tie, as the defender"}


def faces(dice: Sequence[int], marked: Sequence[int], ordered: bool = True) -> str:
    """In order, the highest comes first and is the one kept."""
    shown = []
    for place, face in enumerate(sorted(dice, reverse=True) if ordered else dice):
        codes = [BOLD] if ordered and place == 0 else []
        if face in marked:
            codes.append(YELLOW)
        shown.append(styled(face, *codes))
    return "  ".join(shown)


def _sources(total: Total) -> str:
    return ", ".join(term.source for term in total.spoken())


def marks_of(marks: Total) -> str:
    return f"{counted(marks.value, 'Mark')} ({_sources(marks)})" if marks.value else ""


def dice_line(roll: Roll) -> str:
    parts, marks_apart = [], marks_of(roll.marks)
    for term in roll.result.spoken():
        if term.source == "Marks":
            parts.append(f"+{marks_of(roll.marks)}")
            marks_apart = ""
        elif term.source == "highest":
            parts.append(f"highest {term.amount}")
        else:
            parts.append(f"{term.amount:+} {term.source}")
    return f"  {faces(roll.dice, roll.marked)}    {dotted(', '.join(parts), marks_apart)}"


def pool_of(pool: Total, critical_range: Total | None = None) -> str:
    shown = f"{counted(pool.value, 'die', 'dice')}: {pool.explained()}"
    if critical_range is None or not critical_range.value:
        return shown
    return dotted(shown, f"Critical Range {critical_range.value:+} ({_sources(critical_range)})")


def in_effect(labels: Sequence[str]) -> list[str]:
    return [f"  in effect: {', '.join(labels)}"] if labels else []


def subject(skill: str | None, task: str | None) -> str:
    name = title(skill or "roll")
    return f"{name} {task}" if task else name


def house_ruled(tn: Total) -> str:
    return " (a house ruling)" if any(term.ruling.startswith("house") for term in tn.terms) else ""


def _footing(check: CheckFacts) -> str:
    parts = [pool_of(check.pool, check.critical_range)]
    if not check.attack:
        parts.append(f"passive {check.passive.value}")
    if check.chance is not None:
        parts.append(f"chance {percent(check.chance)}")
    if check.context != "common":
        parts.append(title(check.context))
    return dim(f"  {dotted(*parts)}")


def one(result: RollResult) -> list[str]:
    verdict = ""
    if result.outcome and result.tn is not None:
        verdict = f"{outcome(result.outcome)} against TN {result.tn.value}{house_ruled(result.tn)}"
    answer = bold(f"{subject(result.skill, result.task)} {result.result.value}")
    lines = [dotted(result.name, answer, verdict), dice_line(result), _footing(result)]
    lines += in_effect(result.in_effect)
    if result.passive_suffices and result.context == "common":
        lines.append(f"  The passive value, {result.passive.value}, would have been enough.")
    if result.consequence is not None:
        lines.append(f"  {result.consequence}")
    if result.fall_damage is not None:
        lines.append(f"  The fall deals {result.fall_damage} damage.")
    return lines


def roll(result: RollResult | Rolls | SharedRoll) -> list[str]:
    if isinstance(result, SharedRoll):
        return _shared(result)
    if isinstance(result, RollResult):
        return one(result)
    if not result.rolls:
        return []
    first = result.rolls[0]
    tally = (
        f"{result.successes} of {len(result.rolls)} succeed against TN {first.tn.value}"
        if first.tn is not None and result.successes is not None
        else ""
    )
    lines = [dotted(bold(subject(first.skill, first.task)), tally), *_rows(result.rolls)]
    if all(row.name == first.name for row in result.rolls):
        lines.append(_footing(first))
    return lines


def _rows(rolls: Sequence[RollResult]) -> list[str]:
    rows = (
        (
            row.name,
            bold(row.result.value),
            outcome(row.outcome) if row.outcome else "",
            faces(row.dice, row.marked),
            marks_of(row.marks),
        )
        for row in rolls
    )
    return table(("", ">", "", "", ""), rows)


def _shared(result: SharedRoll) -> list[str]:
    first, verdict = result.rolls[0], ""
    if result.outcome and first.tn is not None:
        verdict = f"{outcome(result.outcome)} against TN {first.tn.value}"
    answer = bold(f"{subject(first.skill, first.task)} {result.result.value}")
    return [dotted("In Harmony", answer, verdict), *_rows(result.rolls)]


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
        marked["TN"], chances[result.tn.value] = result.tn.value, result.chance
        answer = bold(f"{percent(result.chance)} against TN {result.tn.value}")
    if not result.attack:
        marked["passive"] = result.passive.value
    rows = []
    for total in sorted(shown | set(marked.values())):
        chance = chances.get(total, Fraction(1 if total < certain else 0))
        labels = ", ".join(label for label, value in marked.items() if value == total)
        cells = bar(chance, max(5, min(40, width() - 30)), GREEN if total == marked.get("TN") else CYAN)
        rows.append((f"{total}+", cells, percent(chance), bold(f"← {labels}") if labels else ""))
    footing = dotted(
        pool_of(result.pool, result.critical_range),
        f"modifier {result.modifier.value:+}",
        f"{decimal(result.mean_marks, 2)} Marks on average",
    )
    heading = dotted(result.name, bold(subject(result.skill, result.task)), answer)
    return [heading, *table((">", "", ">", ""), rows), dim(f"  {footing}")]


def contest(result: Contest) -> list[str]:
    lines = [
        bold(f"{result.winner} wins{_HOW_WON[result.decided_by]}" if result.decided_by else "A dead heat")
    ]
    if len(result.rolls) == 1:
        lines = [bold("Your side of the contest")]
    for row in result.rolls:
        answer = bold(f"{subject(row.skill, row.task)} {row.result.value}")
        lines += [f"  {dotted(row.name, answer)}", f"  {dice_line(row)}"]
    return lines


def plain_dice(result: "Rolled | DiceRolled") -> list[str]:
    lines = [f"{result.expression} = {bold(result.total.value)}"]
    if result.dice:
        lines.append(f"  {'  '.join(map(str, result.dice))}    {dim(result.total.explained())}")
    return lines
