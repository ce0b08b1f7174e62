"""Stamina and Wear."""

from praecli.core.names import counted
from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.stamina.checks import ForcedCheck, Tested
from praecli.systems.stamina.rules import Acted, Idled
from praecli.systems.stamina.tracking import Tracked
from praecli.views.guests.checks import check_lines
from praecli.views.layout.text import bold, dim, dotted


def _due(check: ForcedCheck, whose: str | None = None) -> str:
    """The name is given where it is an opponent's check."""
    if check.item:
        roll, failure = f"Maintenance on {check.item}", "a Break"
    else:
        roll, failure = "Health or Discipline", "an Injury"
    command = f"prae stamina check {check.item or 'fatigue'} --roll N"
    stakes = f"{roll} at {bold(f'DC {check.dc}')}, or {failure}"
    if whose:
        return f'  Due now for {whose}: {stakes}: {command} -c "{whose}"'
    return f"  Due now: {stakes}: {command}"


def tested(played: Played[Tested]) -> list[str]:
    test = played.figures
    lines = check_lines(played.name, "result", test.result, test.outcome, Goal(test.dc))
    return [*lines, *map(_due, test.checks)]


def act(played: Played[Acted]) -> list[str]:
    acted, opponent = played.figures, played.opponent
    goal = Goal(acted.dc, acted.against)
    if acted.result is not None:
        lines = check_lines(played.name, "result", acted.result, acted.outcome, goal)
    else:
        needs = "" if goal.needed is None else f"needs a roll of {goal.needed + acted.penalty.value}"
        lines = [
            dotted(played.name, bold(f"penalty {acted.penalty.value}"), acted.penalty.explained(), needs),
            dim("  The rules name no dice: roll at the table, and give the total with --roll N."),
        ]
    lines += map(_due, acted.checks)
    if opponent:
        lines += (_due(check, opponent.name) for check in opponent.result.checks)
    return lines


def idled(played: Played[Idled]) -> list[str]:
    return [dotted(played.name, bold(f"{counted(played.figures.days, 'day')} later"))]


def tracked(played: Played[Tracked]) -> list[str]:
    item, resembles = played.figures.new_item, played.figures.resembles
    if item is None:
        return []
    doubt = f" If you meant {resembles}, `prae undo` takes it back." if resembles else ""
    return [f"{played.name} has new equipment: {item}.{doubt}"]
