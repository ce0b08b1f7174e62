"""3d6 and Prowess dice."""

from praecli.core.names import title
from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.prowess.rules import Recovered, Rolled, Wounded
from praecli.views.guests.checks import check_lines
from praecli.views.layout.text import bold, dotted


def _unrolled(name: str, one: Rolled) -> list[str]:
    if one.fails_outright:
        return [f"  Three levels of Disadvantage: {name} fails without a roll, and spends no Prowess."]
    if one.result is not None:
        return []
    return [f"  {name} would roll {one.pool.value}d6{one.modifier.value:+} for {title(one.skill)}."]


def roll(played: Played[Rolled]) -> list[str]:
    one = played.figures
    goal = Goal(one.dc, one.against)
    lines = check_lines(played.name, one.skill, one.result, one.outcome, goal, one.chance, one.dice)
    lines += _unrolled(played.name, one)
    if played.opponent:
        lines += _unrolled(played.opponent.name, played.opponent.result)
    return lines


def recovery(played: Played[Recovered]) -> list[str]:
    regained = bold(f"regains {played.figures.regained} Prowess")
    return [dotted(played.name, regained, "  ".join(map(str, played.figures.dice)))]


def wounded(played: Played[Wounded]) -> list[str]:
    return [f"{played.name} is unconscious and dying."] if played.figures.dying else []
