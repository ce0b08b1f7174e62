"""Where a door is from: the spaces beside it, and the steps that it stands in the way of."""

from praecli.engine.board import walls
from praecli.engine.board.fixtures import Door
from praecli.engine.board.grid import Grid, Space
from praecli.engine.board.model import Place
from praecli.engine.board.terrain import SOLID, Terrain
from praecli.engine.board.walls import Segment, Walls


def sides(drawn: Walls, line: Segment) -> list[Space]:
    """The spaces from which a step goes through a drawn door. Of one too narrow, those that it touches."""
    grid, touched = drawn.grid, sorted(walls.touched(drawn.grid, line))
    found = {
        space
        for start in touched
        for end in grid.neighbours(start)
        if walls.crosses(walls.between(grid, start, end), line) and not drawn.part(start, end)
        for space in (start, end)
    }
    return sorted(found) or touched


def beside(terrain: Terrain, door: Door) -> list[Space]:
    """The spaces from which a door can be worked."""
    grid = terrain.grid
    if door.line is None:
        spaces = [space for space in terrain.beside(door.at, 0, 0) if space != door.at]
    else:
        spaces = sides(terrain.drawn_walls, door.line)
        spaces += [
            space
            for space in walls.touched(grid, door.line)
            if space not in spaces
            and any(side in grid.neighbours(space) and not terrain.is_sealed(side, space) for side in spaces)
        ]
    return [space for space in spaces if terrain.ground[space] not in SOLID]


def _is_near(grid: Grid, door: Door, place: Place) -> bool:
    """A quick test, which only rules doors out."""
    length = 0 if door.line is None else max(abs(one - other) for one, other in zip(*door.line, strict=True))
    return grid.distance(door.at, place.at) <= place.radius + 2 + length // walls.SCALE + 1


def is_beside(terrain: Terrain, door: Door, place: Place) -> bool:
    """Whether someone could work a door from where they are, or stands in it."""
    if not _is_near(terrain.grid, door, place):
        return False
    return not {door.at, *beside(terrain, door)}.isdisjoint(terrain.grid.within(place.at, place.radius))


def within_reach(terrain: Terrain, place: Place) -> list[Door]:
    """Those that someone could work, of the doors that are no secret."""
    return [door for door in terrain.doors.values() if not door.is_secret and is_beside(terrain, door, place)]


def is_in(grid: Grid, door: Door, place: Place) -> bool:
    """Whether a door would close on someone."""
    spaces = grid.within(place.at, place.radius)
    if door.line is None:
        return door.at in spaces
    return any(walls.crosses(walls.between(grid, place.at, space), door.line) for space in spaces)


def across(terrain: Terrain, start: Space, end: Place) -> list[Door]:
    """The closed doors that keep someone from a step."""
    grid = terrain.grid
    is_barred = terrain.is_barred(start, end.at)
    if not is_barred and not end.radius and terrain.ground[end.at] not in SOLID:
        return []

    def blocks(door: Door) -> bool:
        """Across the step, or as one of a sealed corner's two walls."""
        if door.line:
            return walls.crosses(walls.between(grid, start, end.at), door.line)
        return is_barred and door.at in grid.neighbours(start) and grid.crow_flight(door.at, end.at) == 1

    filling = (terrain.doors.get(space) for space in grid.within(end.at, end.radius + 1))
    doors = dict.fromkeys([*filter(None, filling), *terrain.drawn_doors])
    closed = (door for door in doors if not door.open and not door.is_secret)
    return [door for door in closed if _is_near(grid, door, end) and (is_in(grid, door, end) or blocks(door))]
