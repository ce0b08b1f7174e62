"""Journeys."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.core.terms import Total
from praecli.core.values import Value


class Traveller(Value):
    name: str
    fatigue: Total
    free_hours: int


class TravelResult(Value):
    hours: Fraction
    pace: Fraction
    mph: Fraction
    miles: Fraction
    kilometres: Fraction
    fatigue: Total
    travellers: Sequence[Traveller]
