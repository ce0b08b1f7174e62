"""A journey on foot."""

from praecli.actions.session.current import Session
from praecli.results.travel import NotSetOut, Traveller, TravelResult
from praecli.rules.character import resources
from praecli.rules.downtime.travel import KM_A_MILE, Route, journey


def travel(session: Session, route: Route, go: bool, party: bool) -> TravelResult:
    people = session.selected(party, changing=go)
    trips = [journey(character, route) for character in people]
    travellers = []
    for character, trip in zip(people, trips, strict=True):
        travellers.append(Traveller(character.name, trip.fatigue, trip.free_hours))
        if go:
            session.save(resources.gain(character, "fatigue", trip.fatigue.value))
    slowest = min(trips, key=lambda trip: trip.pace)
    worst = max(trips, key=lambda trip: trip.fatigue.value).fatigue
    if not go and worst.value:
        session.notes.append(NotSetOut())
    miles = slowest.mph * route.hours
    return TravelResult(route.hours, slowest.pace, slowest.mph, miles, miles * KM_A_MILE, worst, travellers)
