"""Universal VTT: an open floor of squares, with walls and doors drawn on it as lines (ruling 142)."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from math import ceil, dist
from typing import Any

from praecli.core.fields import Place
from praecli.engine.board import doorways, walls
from praecli.engine.board.fixtures import Door, Fixtures
from praecli.engine.board.grid import Grid, Space, grid
from praecli.engine.board.terrain import Terrain
from praecli.engine.board.walls import SCALE, Point, Segment, Walls
from praecli.formats.fixtures import MOST_POINTS
from praecli.formats.imports import reading
from praecli.formats.prepared import Prepared

# A party of this many must have room to start.
_PARTY = 6


def _points(raw: Any, origin: tuple[float, float], at: Place) -> list[Point]:
    given = (reading.point(one, at) for one in reading.listed(raw, at))
    points = ((round((x - origin[0]) * SCALE), round((y - origin[1]) * SCALE)) for x, y in given)
    return [point for point, _ in groupby(points)]


def _on_the_map(layout: Grid, points: Sequence[Point]) -> Iterator[tuple[Point, ...]]:
    """The runs of a line that touch the map."""

    def touches(piece: Segment) -> bool:
        return next(walls.touched(layout, piece), None) is not None

    for is_on, run in groupby(pairwise(points), touches):
        if is_on:
            pieces = list(run)
            yield pieces[0][0], *(end for _, end in pieces)


def _door(drawn: Walls, line: Segment, is_open: bool, taken: Mapping[Space, Door]) -> Door | None:
    """It goes by the free space that is nearest to its middle."""
    middle = [(one + other) / 2 for one, other in zip(*line, strict=True)]
    for spaces in (doorways.sides(drawn, line), walls.touched(drawn.grid, line)):
        if free := [space for space in spaces if space not in taken]:
            return Door(
                min(free, key=lambda at: dist(walls.centre(drawn.grid, at), middle)), is_open, line=line
            )
    return None


def _regions(drawn: Walls) -> Iterator[list[Space]]:
    """The spaces that can be walked between."""
    layout, reached = drawn.grid, set[Space]()
    for first in range(layout.width * layout.height):
        if first not in reached:
            region = [first]
            reached.add(first)
            for here in region:
                beyond = [
                    at for at in layout.neighbours(here) if at not in reached and not drawn.part(here, at)
                ]
                reached.update(beyond)
                region += beyond
            yield region


def _start(terrain: Terrain) -> Space:
    """The file names no entrance. This is by the outermost door of the part that has most doors.

    With no doors, it is in the middle of the largest part that is walled in.
    """
    layout = terrain.grid

    def inset(space: Space) -> int:
        row, column = divmod(space, layout.width)
        return min(row, column, layout.height - 1 - row, layout.width - 1 - column)

    def promise(region: list[Space]) -> tuple[bool, int, bool, int]:
        doors = len(terrain.doors.keys() & region)
        is_walled_in = all(inset(space) > 0 for space in region)
        return len(region) >= _PARTY, doors, is_walled_in, len(region)

    region = max(_regions(terrain.drawn_walls), key=promise)
    roomy = {space for part in _regions(terrain.walls) if len(part) >= _PARTY for space in part}
    inside = roomy.intersection(region) or set(region)
    by_doors = (space for door in terrain.doors.values() for space in doorways.beside(terrain, door))
    if outermost := sorted(inside.intersection(by_doors), key=lambda space: (inset(space), space)):
        return outermost[0]
    middle = [
        sum(axis) / len(inside) for axis in zip(*(walls.centre(layout, at) for at in inside), strict=True)
    ]
    return min(sorted(inside), key=lambda space: dist(walls.centre(layout, space), middle))


def read(raw: Mapping[str, Any], stem: str, at: Place) -> Prepared:
    within = at.into("resolution")
    resolution = reading.table(raw.get("resolution"), within)
    width, height = map(ceil, reading.point(resolution.get("map_size"), within.into("map_size")))
    reading.require_fit(width, height, at)
    origin = reading.point(resolution.get("map_origin", {"x": 0, "y": 0}), within.into("map_origin"))
    layout = grid(width, height, True)
    lines: list[tuple[Point, ...]] = []
    for key in ("line_of_sight", "objects_line_of_sight"):
        for line in reading.listed(raw.get(key), at.into(key)):
            lines += _on_the_map(layout, _points(line, origin, at.into(key)))
    if sum(map(len, lines)) > MOST_POINTS:
        raise at.refuse(
            f"has walls of more than {MOST_POINTS:,} points. Export it with fewer objects that block light."
        )
    drawn = Walls(layout, lines)
    doors: dict[Space, Door] = {}
    for portal in reading.listed(raw.get("portals"), at.into("portals")):
        bounds = reading.table(portal, at.into("portals")).get("bounds")
        ends = _points(bounds, origin, at.into("portals").into("bounds"))
        is_open = portal.get("closed") is False
        if len(ends) > 1 and (door := _door(drawn, (ends[0], ends[-1]), is_open, doors)):
            doors[door.at] = door
    terrain = Terrain(layout, None, Fixtures(tuple(doors.values()), lines=drawn.lines), drawn)
    return Prepared(stem, (), terrain=terrain, party=[_start(terrain)])
