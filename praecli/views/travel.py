"""Journeys."""

from praecli.actions.timekeeping.travel import TravelResult
from praecli.views.layout.tables import table
from praecli.views.layout.text import bold, decimal, dim, dotted


def travel(result: TravelResult) -> list[str]:
    distance = bold(f"{decimal(result.miles)} miles ({decimal(result.kilometres)} km)")
    speed = (f"Pace {decimal(result.pace)}", f"{decimal(result.mph)} mph")
    rows = (
        (row.name, f"Fatigue {row.fatigue.value}", dim(f"walks {row.free_hours} h without any"))
        for row in result.travellers
    )
    return [dotted(f"{distance} in {decimal(result.hours, 2)} h", *speed), *table(("", "", ""), rows)]
