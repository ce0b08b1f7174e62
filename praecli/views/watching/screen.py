"""The watched table, in a terminal."""

from praecli.results.report import Party
from praecli.results.saying import say
from praecli.results.watching import Scene
from praecli.views import clock, combat
from praecli.views.layout.text import dim, dotted, length, width
from praecli.views.summary import screen

_ROWS_FOR_EVENTS = 3


def _clipped(line: str) -> str:
    return line if length(line) < width() else f"{line[: width() - 4]}…"


def scene(result: Scene) -> list[str]:
    if result.sheet:
        return screen.show(result.sheet)
    lines = [dim(dotted(*clock.glance(result.time)))] if result.time else []
    if result.fight is None:
        lines += screen.party(Party(result.party)) if result.party else ["Nobody is here yet."]
    else:
        lines += combat.tracker(result.fight)
    events = result.events
    if result.map:
        from praecli.views.board.drawing import draw

        events = events[-_ROWS_FOR_EVENTS:]
        lines += draw(result.map.picture, len(lines) + len(events) + 1)
    return [*lines, *(dim(_clipped(say(event))) for event in events)]


def shown(result: Scene) -> list[str]:
    if not result.is_page:
        return scene(result)
    from praecli.views.watching import page

    return page.scene(result)
