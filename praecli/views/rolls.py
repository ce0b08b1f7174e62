"""Rolls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from praecli.core.names import counted, title
from praecli.core.terms import Total
from praecli.results.rolls import CheckFacts, RollResult, Rolls, SharedRoll
from praecli.rules.rolls.checks import Roll
from praecli.views.layout.text import (
    BOLD,
    YELLOW,
    bold,
    dim,
    dotted,
    outcome,
    percent,
    styled,
)

if TYPE_CHECKING:
    from praecli.core.expressions.rolling import Rolled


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


def _verdict(word: str | None, tn: Total | None) -> str:
    if word is None or tn is None:
        return ""
    return f"{outcome(word)} against TN {tn.value}{house_ruled(tn)}"


def one(result: RollResult) -> list[str]:
    verdict = _verdict(result.outcome, result.tn)
    answer = bold(f"{subject(result.skill, result.task)} {result.result.value}")
    lines = [dotted(result.name, answer, verdict), dice_line(result), _footing(result)]
    lines += in_effect(result.in_effect)
    if result.passive_suffices and result.context == "common":
        lines.append(f"  The passive value, {result.passive.value}, would have been enough.")
    if result.consequence is not None:
        lines.append(f"  {result.consequence}")
    if result.fall_damage is not None:
        taken = ""
        if result.dealt is not None and result.dealt.value != result.fall_damage:
            taken = f", and {result.dealt.value} after Armor"
        lines.append(f"  The fall deals {result.fall_damage} damage{taken}.")
        if result.fall_damage and result.dealt is None:
            lines.append(dim(f"  To take it: prae damage {result.fall_damage}"))
    return lines


def plain_dice(result: "Rolled") -> list[str]:
    lines = [f"{result.expression} = {bold(result.total.value)}"]
    if result.dice:
        lines.append(f"  {'  '.join(map(str, result.dice))}    {dim(result.total.explained())}")
    return lines


def _rows(rolls: Sequence[RollResult]) -> list[str]:
    from praecli.views.layout.tables import table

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
    first = result.rolls[0]
    verdict = _verdict(result.outcome, first.tn)
    answer = bold(f"{subject(first.skill, first.task)} {result.result.value}")
    return [dotted("In Harmony", answer, verdict), *_rows(result.rolls)]


def roll(result: RollResult | Rolls | SharedRoll) -> list[str]:
    if isinstance(result, RollResult):
        return one(result)
    if isinstance(result, SharedRoll):
        return _shared(result)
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
