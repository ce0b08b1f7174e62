"""3d6 and Prowess dice."""

from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.prowess.rules import Recovered, Rolled, Wounded
from praecli.views.guests.checks import check_lines
from praecli.views.layout.text import bold, dotted


def roll(played: Played[Rolled]) -> list[str]:
    one = played.result
    goal = Goal(one.dc, one.against)
    lines = check_lines(played.name, one.skill, one.result, one.outcome, goal, one.chance, one.dice)
    if one.outcome and not one.result:
        lines.append("  Three levels of Disadvantage fail without a roll.")
    return lines


def recovery(played: Played[Recovered]) -> list[str]:
    regained = bold(f"regains {played.result.regained} Prowess")
    return [dotted(played.name, regained, "  ".join(map(str, played.result.dice)))]


def wounded(played: Played[Wounded]) -> list[str]:
    return [f"{played.name} is unconscious and dying."] if played.result.dying else []
