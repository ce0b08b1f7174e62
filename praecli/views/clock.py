"""The time, and what is coming."""

from praecli.core.names import title
from praecli.core.numbers import how_long
from praecli.results.clock import Moment, Time, Upcoming
from praecli.views.layout.tables import table
from praecli.views.layout.text import bold, dim
from praecli.views.report import CHANGES

_ENDINGS = {
    "ritual": "ends",
    "portent": "lapses",
    "condition": "ends",
    "lull": "wears off",
    "remnant": "ends",
    "light": "burns out",
    "casting": "is cast",
}
_MOST_LISTED = 8


def moment(at: Moment) -> str:
    return f"Day {at.day} {at.clock}"


def event(one: Upcoming) -> str:
    if one.kind == "reminder":
        return one.what
    return f"{title(one.what)} {'is renewed' if one.kept else _ENDINGS[one.kind]}"


def glance(time: Time | None) -> list[str]:
    """The time, and what ends next."""
    if time is None:
        return []
    return [moment(time), *(f"{event(one)} in {how_long(one.in_seconds)}" for one in time.upcoming[:1])]


def show(result: Time) -> list[str]:
    if result.day is None:
        return ["No clock is running. Begin one with `prae time start`."]
    rows = [
        (
            dim(moment(one.at)),
            f"in {how_long(one.in_seconds)}",
            f"{one.name}'s {event(one)}" if one.name else event(one),
        )
        for one in result.upcoming[:_MOST_LISTED]
    ]
    more = len(result.upcoming) - len(rows) + (result.more or 0)
    lines = [CHANGES, bold(moment(result)), *(table(("", "", ""), rows) if rows else ())]
    return [*lines, dim(f"  and {more} more")] if more else lines
