"""A journey on foot."""

from math import ceil

from praecli.actions import story
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import passing, wearing
from praecli.results.travel import Traveller, TravelResult
from praecli.rules.character import derived
from praecli.rules.downtime.clock import HOUR
from praecli.rules.downtime.travel import KM_A_MILE, Route, arrive, journey


def travel(session: Session, route: Route, go: bool, party: bool, meanwhile: bool) -> TravelResult:
    people = session.selected(party, changing=go)
    if party:
        people = [character for character in people if not derived.is_dead(character)] or people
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
        passing.warn_of_lapses(session, people, start + seconds, "journey", go and not session.draft.is_fork)
        if go:
            passing.spend(session, "journey", keys, start, seconds)
    elif go:
        wearing.without_a_clock(session, keys, seconds)
    slowest = min(trips, key=lambda trip: trip.pace)
    worst = max(trips, key=lambda trip: trip.fatigue.value).fatigue
    if not go and worst.value:
        session.notes.append("Nobody takes the Fatigue until you set out.")
    miles = slowest.mph * route.hours
    if go:
        story.of_journey(session, people, miles, ceil(route.hours * 60))
    return TravelResult(route.hours, slowest.pace, slowest.mph, miles, miles * KM_A_MILE, worst, travellers)
