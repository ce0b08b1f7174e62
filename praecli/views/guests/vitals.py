"""Twelve stats and a d10."""

from praecli.results.guests import Played
from praecli.systems.games import Goal
from praecli.systems.vitals.rules import Damaged, Rested, Rolled
from praecli.views.guests.checks import check_lines

_NATURALS = {10: "deal 1 damage that ignores protection, win or lose", 1: "take 1 damage"}


def roll(played: Played[Rolled]) -> list[str]:
    one = played.result
    goal = Goal(one.dc, one.against)
    lines = check_lines(played.name, one.skill, one.result, one.outcome, goal, one.chance, one.dice)
    if one.natural in _NATURALS:
        lines.append(f"  Natural {one.natural}: {_NATURALS[one.natural]}.")
    return lines


def damaged(played: Played[Damaged]) -> list[str]:
    return [f"{played.name} is {played.result.collapse}."] if played.result.collapse else []


def rested(played: Played[Rested]) -> list[str]:
    if played.result.rest == "short" and not played.result.after_conflict:
        return ["A short rest helps only straight after a conflict, so nothing is regained."]
    return []
