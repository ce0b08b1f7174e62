"""A journey on foot."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Annotated, Unpack

from praecli.actions.chronicle import story
from praecli.actions.parameters import Common, Flag, Meanwhile, Number, Text, WholeParty, at_most_one
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import passing, wearing
from praecli.core.errors import Usage
from praecli.core.numbers import amount, plain
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.results.report import Result, Sequel
from praecli.rules.character import derived
from praecli.rules.downtime.clock import HOUR
from praecli.rules.downtime.travel import KM_A_MILE, Route, arrive, hours_to_cover, journey


class Traveller(Value):
    name: str
    fatigue: Total
    free_hours: int


class TravelResult(Result):
    hours: Fraction
    pace: float
    mph: float
    miles: float
    kilometres: float
    fatigue: Total
    travellers: Sequence[Traveller]


def travel(
    session: Session,
    hours: Annotated[float | str | None, Text("HOURS")] = None,
    *,
    miles: Annotated[float | str | None, Text("MILES", "A distance, in place of the hours.")] = None,
    terrain: Annotated[int, Number("Stacks of Difficult Ground.")] = 0,
    run: Annotated[bool, Flag("Run, at the passive value of Athletics.")] = False,
    pace: Annotated[int | None, Number("The Pace of a mount or a cart.")] = None,
    go: Annotated[bool, Flag("Set out, and take the Fatigue.")] = False,
    party: WholeParty = False,
    meanwhile: Meanwhile = False,
    **_common: Unpack[Common],
) -> TravelResult:
    """How far you get, and how tired.

    prae travel 8 --terrain 1
    prae travel --miles 20
    prae travel 12 --party --go
    """
    at_most_one(run=run, pace=pace)
    if (hours is None) == (miles is None):
        raise Usage("Give either the hours or the miles, as in `prae travel 8` or `prae travel --miles 20`.")
    length = amount(hours, "The hours") if miles is None else amount(miles, "The miles")
    if not length:
        raise Usage(f"The {'hours' if miles is None else 'miles'} must be more than 0.")
    if not go:
        session.sequel = Sequel("To set out", "--go")
    people = session.selected(party, changing=go)
    if party:
        people = [character for character in people if not derived.is_dead(character)] or people
    route = Route(length, terrain, run, pace)
    if miles is not None:
        route = replace(route, hours=hours_to_cover(people, route, length))
    if go:
        passing.require_peace(session, people)
    trips = [journey(character, route) for character in people]
    travellers = []
    for character, trip in zip(people, trips, strict=True):
        travellers.append(Traveller(character.name, trip.fatigue, trip.free_hours))
        if go:
            session.save(arrive(character, route, trip))
    keys, seconds = [one.key for one in people], ceil(route.hours * HOUR)
    if (start := passing.beginning(session, "journey", keys, meanwhile)) is not None:
        passing.warn_of_lapses(session, people, start + seconds, "journey", go and not session.manner.dry_run)
        if go:
            passing.spend(session, "journey", keys, start, seconds)
    elif go:
        wearing.without_a_clock(session, keys, seconds)
    slowest = min(trips, key=lambda trip: trip.pace)
    worst = max(trips, key=lambda trip: trip.fatigue.value).fatigue
    if not go and worst.value:
        session.notes.append("Nobody takes the Fatigue until you set out.")
    covered = slowest.mph * route.hours
    if go:
        story.of_journey(session, people, covered, ceil(route.hours * 60))
    return TravelResult(
        route.hours,
        plain(slowest.pace),
        plain(slowest.mph),
        plain(covered),
        plain(covered * KM_A_MILE),
        worst,
        travellers,
    )
