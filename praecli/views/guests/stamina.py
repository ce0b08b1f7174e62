"""Stamina and Wear."""

from praecli.core.names import counted
from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.stamina.checks import ForcedCheck, Tested
from praecli.systems.stamina.rules import Acted, Idled
from praecli.systems.stamina.tracking import Tracked
from praecli.views.guests.checks import check_lines
from praecli.views.layout.text import bold, dim, dotted


def _due(check: ForcedCheck) -> str:
    dc = bold(f"DC {check.dc}")
    if check.item:
        return (
            f"  Due now: Maintenance on {check.item} at {dc}, or a Break: "
            f"prae stamina check {check.item} --roll N"
        )
    return f"  Due now: Health or Discipline at {dc}, or an Injury: prae stamina check fatigue --roll N"


def tested(played: Played[Tested]) -> list[str]:
    test = played.result
    lines = check_lines(played.name, "result", test.result, test.outcome, Goal(test.dc))
    return [*lines, *map(_due, test.checks)]


def act(played: Played[Acted]) -> list[str]:
    acted = played.result
    if acted.result:
        lines = check_lines(played.name, "result", acted.result, acted.outcome, Goal(acted.dc, acted.against))
    else:
        lines = [
            dotted(played.name, bold(f"penalty {acted.penalty.value}"), acted.penalty.explained()),
            dim("  The rules name no dice: roll at the table, and give the total with --roll N."),
        ]
    return [*lines, *map(_due, acted.checks)]


def idled(played: Played[Idled]) -> list[str]:
    return [dotted(played.name, bold(f"{counted(played.result.days, 'day')} later"))]


def tracked(played: Played[Tracked]) -> list[str]:
    item, resembles = played.result.new_item, played.result.resembles
    if item is None:
        return []
    doubt = f" If you meant {resembles}, `prae undo` takes it back." if resembles else ""
    return [f"{played.name} has new equipment: {item}.{doubt}"]
