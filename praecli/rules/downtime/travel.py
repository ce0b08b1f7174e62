"""Travel on foot: speed, distance and Fatigue (rulings 35, 36, 113 and 114)."""

from fractions import Fraction
from math import floor
from typing import NamedTuple

from praecli.core.terms import Total
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks, tasks

_MPH_PER_FOOT_A_SECOND = Fraction(15, 22)
KM_A_MILE = Fraction("1.609344")
_ENDURANCE_CHECKS_AN_HOUR = 6


class Journey(NamedTuple):
    # In spaces a round, which is also feet a second.
    pace: Fraction
    free_hours: int
    fatigue: Total

    @property
    def mph(self) -> Fraction:
        return self.pace * _MPH_PER_FOOT_A_SECOND


def _passive(character: Character, skill: str) -> int:
    return checks.build(character, skill).passive.value


def run_spaces(character: Character) -> Fraction:
    run = tasks.find(character.book, "athletics", "run")
    _, adjust = tasks.weigh(run, {}, checks.PLAIN)
    passive = checks.build(character, "athletics", adjust).passive.value
    return tasks.reach(run, {}, passive).get("spaces") or Fraction(derived.pace(character).value)


def journey(character: Character, hours: Fraction, terrain: int, running: bool, mount: int | None) -> Journey:
    endurance, poise = _passive(character, "endurance"), _passive(character, "poise")
    fatigue = (
        Total.of("hours", floor(hours)).plus("passive Endurance", -endurance).plus("passive Poise", -poise)
    )
    fatigue = fatigue.at_least(0, "ruling 113")
    pace = Fraction(derived.pace(character).value if mount is None else mount)
    if running:
        # The TN climbs from its base until the passive value fails it, and then starts again.
        base = character.book["tasks"]["endurance sustain"]["base"]
        cycle = max(1, endurance - base + 2)
        failed = floor(hours * _ENDURANCE_CHECKS_AN_HOUR) // cycle
        fatigue, pace = fatigue.plus("failed Endurance checks", failed, "ruling 36"), run_spaces(character)
    return Journey(pace / (1 + terrain), endurance + poise, fatigue)
