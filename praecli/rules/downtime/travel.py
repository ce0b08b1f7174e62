"""Travel on foot: speed, distance and Fatigue (rulings 35, 36, 113 and 114)."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from praecli.core.errors import Refusal
from praecli.core.numbers import LIMIT
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.rules.character import derived, health, resources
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
    # The part of it that is for the hours, and not for running.
    for_the_hours: int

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
    """The day's hours add up. The free ones are judged without the Fatigue of those so far (ruling 125)."""
    state, fresh = character.state, _untired(character)
    endurance, poise = _passive(fresh, "endurance"), _passive(fresh, "poise")
    fatigue = Total.of("hours", floor(route.hours))
    today = floor(route.hours + Fraction(state.travelled, 60))
    fatigue = fatigue.replaced("hours earlier today", today, "ruling 125")
    fatigue = fatigue.plus("passive Endurance", -endurance).plus("passive Poise", -poise)
    fatigue = fatigue.plus("taken already", -state.travel_fatigue).at_least(0, "ruling 113")
    for_the_hours = fatigue.value
    pace = Fraction(derived.pace(character).value if route.mount is None else route.mount)
    if route.running:
        # The TN climbs from its base until the passive value fails it, and then starts again.
        cycle = max(1, endurance - character.book.tasks["endurance sustain"].base + 2)
        failed = floor(route.hours * _ENDURANCE_CHECKS_AN_HOUR) // cycle
        fatigue = fatigue.plus("failed Endurance checks", failed, "ruling 36")
        pace = run_spaces(character)
    return Journey(pace / (1 + route.terrain), endurance + poise, fatigue, for_the_hours)


def hours_to_cover(people: Sequence[Character], route: Route, miles: Fraction) -> Fraction:
    """At the speed of the slowest."""
    slowest = min(people, key=lambda one: journey(one, route).mph)
    if not (mph := journey(slowest, route).mph):
        raise Refusal(f"At a Pace of 0, {slowest.name} never arrives. Lighten the load, or ride.")
    return miles / mph


def _untired(character: Character) -> Character:
    state = character.state
    # Fatigue past the most that anyone holds has become Exhaustion.
    overflow = 0
    if state.fatigue == character.book.constants.max_fatigue:
        overflow = max(0, state.travel_fatigue - state.fatigue)
    fatigue, exhaustion = max(0, state.fatigue - state.travel_fatigue), max(0, state.exhaustion - overflow)
    return character.with_state(fatigue=fatigue, exhaustion=exhaustion)


def arrive(character: Character, route: Route, trip: Journey) -> Character:
    health.require_alive(character)
    state = character.state
    character = character.with_state(
        travelled=min(state.travelled + round(route.hours * 60), LIMIT),
        travel_fatigue=min(state.travel_fatigue + trip.for_the_hours, LIMIT),
    )
    return resources.gain(character, "fatigue", trip.fatigue.value)
