"""A check in a game that adds up its dice."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.core.names import title
from praecli.core.terms import Total
from praecli.systems.games import Goal, Outcome
from praecli.views.layout.text import bold, dotted, outcome, percent


def _goal(goal: Goal) -> str:
    if goal.dc is not None:
        return f"DC {goal.dc}"
    return "" if goal.against is None else f"their {goal.against}"


def check_lines(
    name: str,
    what: str,
    result: Total | None,
    judged: Outcome | None,
    goal: Goal,
    chance: Fraction | None = None,
    dice: Sequence[int] | None = None,
) -> list[str]:
    verdict = " against ".join(filter(None, (outcome(judged) if judged else "", _goal(goal))))
    answer = f"{title(what)} {result.value}" if result is not None else title(what)
    lines = [dotted(name, bold(answer), verdict, "" if chance is None else f"chance {percent(chance)}")]
    if result is not None and dice:
        lines.append(f"  {'  '.join(map(str, dice))}    {result.explained()}")
    elif result is not None:
        lines.append(f"  {result.explained()}")
    return lines
