"""Twelve stats and a d10."""

from praecli.core.names import title
from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.vitals.rules import Damaged, Rested, Rolled
from praecli.views.guests.checks import check_lines


def _naturals(name: str, one: Rolled) -> list[str]:
    lines, damage = [], f"1 {title(one.vital or '')} damage"
    if one.natural == 10:
        lines.append(f"  Natural 10: {name} deals {damage} that ignores protection, win or lose.")
    if one.natural == 1:
        lines.append(f"  Natural 1: {name} takes {damage}.")
    return lines


def roll(played: Played[Rolled]) -> list[str]:
    one = played.figures
    goal = Goal(one.dc, one.against)
    lines = check_lines(played.name, one.skill, one.result, one.outcome, goal, one.chance, one.dice)
    sides = [(played.name, one)]
    if played.opponent:
        sides.append((played.opponent.name, played.opponent.result))
    for name, side in sides:
        if side.result is None:
            lines.append(f"  {name} adds {side.modifier.explained()}")
        else:
            lines += _naturals(name, side)
    return [*lines, *(f"  {name} is {collapse}." for name, side in sides for collapse in side.collapses)]


def damaged(played: Played[Damaged]) -> list[str]:
    return [f"{played.name} is {played.figures.collapse}."] if played.figures.collapse else []


def rested(played: Played[Rested]) -> list[str]:
    if played.figures.rest == "short" and not played.figures.after_conflict:
        return ["A short rest helps only straight after a conflict, so nothing is regained."]
    return []
