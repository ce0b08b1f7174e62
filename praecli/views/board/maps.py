"""The map, a distance and a move."""

from praecli.core.names import counted, listed, title
from praecli.results.board import Distance, MapCleared, MapResult, MoveResult
from praecli.views.board.drawing import draw
from praecli.views.layout.text import bold, dim, dotted
from praecli.views.turns import ledger

_FORCED = {"push": "is pushed", "pull": "is pulled", "slide": "Slides", "step": "Steps", "pace": "moves"}


def show(result: MapResult) -> list[str]:
    number, turn = result.heading
    whose = f"{turn}'s turn" if turn else ""
    if result.name:
        whose = f"where {result.name} can move"
    lines = [dotted(f"Round {number}", bold(whose), dim(f"{result.width}x{result.height} {result.grid}"))]
    footer = [dim(f"Not on the map: {listed(result.unplaced)}.")] if result.unplaced else []
    return [*lines, *draw(result.picture, 2 + len(footer)), *footer]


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


def moved(result: MoveResult | MapResult) -> list[str]:
    if isinstance(result, MapResult):
        return show(result)
    verb = _FORCED.get(result.kind) or f"{title(result.kind).lower()}s"
    way = f"{result.name} {verb} {result.ends['from']} → {bold(result.ends['to'])}"
    by_way_of = f"by {' '.join(result.path[:-1])}" if result.path[1:] else ""
    left = dim(ledger(result.left)) if result.kind in ("step", "pace", "run", "sprint") else ""
    return [dotted(way, f"cost {result.cost}", dim(by_way_of), left)]
