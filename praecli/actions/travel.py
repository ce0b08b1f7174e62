"""A journey on foot."""

from fractions import Fraction

from praecli.actions.session.current import Session
from praecli.core.terms import Report
from praecli.rules.character import resources
from praecli.rules.downtime.travel import KM_A_MILE, journey


def travel(
    session: Session, hours: Fraction, terrain: int, running: bool, pace: int | None, go: bool, party: bool
) -> Report:
    people = session.selected(party, changing=go)
    trips = [journey(character, hours, terrain, running, pace) for character in people]
    slowest = min(trips, key=lambda trip: trip.pace)
    for character, trip in zip(people, trips, strict=True):
        if go:
            session.save(resources.gain(character, "fatigue", trip.fatigue.value))
    if not go and any(trip.fatigue.value for trip in trips):
        session.notes.append("Add --go to set out and take the Fatigue.")
    return {
        "hours": hours,
        "pace": slowest.pace,
        "mph": slowest.mph,
        "miles": slowest.mph * hours,
        "kilometres": slowest.mph * hours * KM_A_MILE,
        "fatigue": max((trip.fatigue for trip in trips), key=lambda fatigue: fatigue.value),
        "travellers": [
            {"name": character.name, "fatigue": trip.fatigue, "free_hours": trip.free_hours}
            for character, trip in zip(people, trips, strict=True)
        ],
    }
