"""Amounts with their units, as people type them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from praecli.core.numbers import exact

Dimension = Literal["length", "time", "weight"]
_METRE, _HOUR = Fraction(1250, 381), 3600


class Unit(NamedTuple):
    name: str
    dimension: Dimension
    # In feet, seconds or pounds.
    size: Fraction | int


_SPELLINGS = {
    Unit("inches", "length", Fraction(1, 12)): "inch in",
    Unit("centimetres", "length", _METRE / 100): "cm centimetre centimeter centimeters",
    Unit("feet", "length", 1): "foot ft '",
    Unit("yards", "length", 3): "yard yd yds",
    Unit("metres", "length", _METRE): "m metre meter meters",
    Unit("spaces", "length", 6): "space hex hexes square squares",
    Unit("kilometres", "length", _METRE * 1000): "km kilometre kilometer kilometers",
    Unit("miles", "length", 5280): "mile mi",
    Unit("seconds", "time", 1): "s sec secs second",
    Unit("rounds", "time", 6): "round turn turns",
    Unit("minutes", "time", 60): "m min mins minute",
    Unit("hours", "time", _HOUR): "h hr hrs hour",
    Unit("days", "time", 24 * _HOUR): "d day",
    Unit("weeks", "time", 7 * 24 * _HOUR): "week",
    Unit("months", "time", 30 * 24 * _HOUR): "month",
    Unit("years", "time", 360 * 24 * _HOUR): "year",
    Unit("pounds", "weight", 1): "lb lbs pound",
    Unit("kilograms", "weight", Fraction(22046, 10000)): "kg kgs kilo kilos kilogram",
}
UNITS = {unit.name: unit for unit in _SPELLINGS}


class Quantity(NamedTuple):
    number: Fraction
    unit: Unit

    def converted(self, unit: Unit) -> Fraction:
        return self.number * self.unit.size / unit.size


def _unit(spelling: str, dimension: Dimension) -> Unit | None:
    for unit, others in _SPELLINGS.items():
        if unit.dimension == dimension and spelling in (unit.name, *others.split()):
            return unit
    return None


def quantity(words: Sequence[str], dimension: Dimension) -> Quantity | None:
    """What all of these words come to, as `15ft`, `8 hours` or `1h 30m` do, in the first unit named."""
    text, part = " ".join(words).lower(), r"([\d./]+) ?([a-z]+|')"
    if len(text) > 80 or not re.fullmatch(f"{part}(?: ?{part})*", text):
        return None
    total = None
    for digits, spelling in re.findall(part, text):
        number, unit = exact(digits), _unit(spelling, dimension)
        if number is None or unit is None:
            return None
        more = Quantity(number, unit)
        total = more if total is None else total._replace(number=total.number + more.converted(total.unit))
    return total
