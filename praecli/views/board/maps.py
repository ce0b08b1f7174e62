"""The map, a distance and a move."""

from praecli.core.names import counted, listed, title
from praecli.core.numbers import span
from praecli.engine.board.terrain import UNKNOWN
from praecli.results.board import Distance, MapCleared, MapResult, MoveResult, Walked
from praecli.views.board.drawing import draw
from praecli.views.layout.text import bold, dim, dotted
from praecli.views.turns import ledger

_VERBS = {"push": "is pushed", "pull": "is pulled", "slide": "Slides", "step": "Steps", "pace": "moves"}
_STOPPED = {
    "door": "stopped by a door",
    "found": "stopped by a find",
    "trap": "stopped by a trap",
    "monster": "stopped by a monster",
}
# Under a site's map, for a room's text and whatever else has happened.
ROWS_FOR_NOTES = 7


def show(result: MapResult, spare_rows: int = 2) -> list[str]:
    number, turn = result.heading
    whose = f"{turn}'s turn" if turn else ""
    if result.name:
        whose = f"where {result.name} can move"
    # The players are not told how much of it they have still to see.
    size = "" if UNKNOWN in result.picture.ground else dim(f"{result.width}x{result.height} {result.grid}")
    if number:
        heading = dotted(f"Round {number}", bold(whose), size)
    else:
        heading = dotted(bold(result.site), whose or result.room, size)
    footer = [dim(f"Not on the map: {listed(result.unplaced)}.")] if result.unplaced else []
    return [heading, *draw(result.picture, spare_rows + len(footer)), *footer]


def cleared(result: MapCleared) -> list[str]:
    return ["The map is gone. `prae undo` brings it back."]


def distance(result: Distance) -> list[str]:
    sight = "in sight" if result.sight else "out of sight"
    between = f"{result.interposing} in the way" if result.interposing else ""
    start, end = result.ends
    return [
        dotted(
            f"{start} to {end}",
            bold(counted(result.distance, "space")),
            "a wall between" if result.wall else sight,
            between,
        )
    ]


def _walked(result: Walked) -> list[str]:
    move, is_party = result.move, len(result.party) > 1
    who, end = "The party" if is_party else move.name, bold(move.ends["to"])
    way = f"{who} walks {move.ends['from']} → {end}" if move.path else f"{who} stays at {end}"
    led = f"{move.name} first" if is_party else ""
    took = span(result.seconds) if result.seconds else ""
    said = dotted(way, result.room, dim(led), dim(took), bold(_STOPPED[move.stopped]) if move.stopped else "")
    return [said, *draw(result.picture, ROWS_FOR_NOTES)]


def moved(result: MoveResult | MapResult | Walked) -> list[str]:
    if isinstance(result, MapResult):
        return show(result)
    if isinstance(result, Walked):
        return _walked(result)
    verb = _VERBS.get(result.kind) or f"{title(result.kind).lower()}s"
    way = f"{result.name} {verb} {result.ends['from']} → {bold(result.ends['to'])}"
    by_way_of = f"by {' '.join(result.path[:-1])}" if len(result.path) > 1 else ""
    left = dim(ledger(result.left)) if result.kind not in ("slide", "push", "pull") else ""
    return [dotted(way, f"cost {result.cost}", dim(by_way_of), _STOPPED.get(result.stopped or ""), left)]
