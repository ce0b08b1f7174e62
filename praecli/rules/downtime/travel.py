"""Travel on foot: speed, distance and Fatigue (rulings 35, 36, 113 and 114)."""

from fractions import Fraction
from math import floor

from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks, tasks

_MPH_PER_FOOT_A_SECOND = Fraction(15, 22)
KM_A_MILE = Fraction("1.609344")
_ENDURANCE_CHECKS_AN_HOUR = 6


class Route(Value):
    hours: Fraction
    # Stacks of Difficult Ground.
    terrain: int = 0
    running: bool = False
    # The Pace of a mount or a cart.
    mount: int | None = None


class Journey(Value):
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
    run = tasks.named(character.book, "athletics", "run")
    passive = tasks.attempt(character, run, {}).check.passive.value
    return tasks.reach(run, {}, passive).get("spaces") or Fraction(derived.pace(character).value)


def journey(character: Character, route: Route) -> Journey:
    endurance, poise = _passive(character, "endurance"), _passive(character, "poise")
    fatigue = Total.of("hours", floor(route.hours))
    fatigue = fatigue.plus("passive Endurance", -endurance).plus("passive Poise", -poise)
    fatigue = fatigue.at_least(0, "ruling 113")
    pace = Fraction(derived.pace(character).value if route.mount is None else route.mount)
    if route.running:
        # The TN climbs from its base until the passive value fails it, and then starts again.
        cycle = max(1, endurance - character.book.tasks["endurance sustain"].base + 2)
        failed = floor(route.hours * _ENDURANCE_CHECKS_AN_HOUR) // cycle
        fatigue = fatigue.plus("failed Endurance checks", failed, "ruling 36")
        pace = run_spaces(character)
    return Journey(pace / (1 + route.terrain), endurance + poise, fatigue)
