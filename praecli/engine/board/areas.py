"""The spaces that an area covers (rulings 118 and 134), and who is in them."""

from collections.abc import Iterable, Sequence

from praecli.engine.board.grid import Space
from praecli.engine.board.survey import Survey
from praecli.engine.board.terrain import WALL, Terrain
from praecli.rules.character.monsters import Shape


def around(terrain: Terrain, centre: Space, radius: int) -> Sequence[Space]:
    """Each space within the radius that has no wall between it and the centre."""
    if not terrain.has_walls:
        return terrain.grid.within(centre, radius)
    return [space for space in terrain.reached_from(centre, radius) if terrain.ground[space] != WALL]


def _one_wide(survey: Survey, caster: str, line: Iterable[Sequence[Space]]) -> list[Space]:
    """Where a line could go either way, it goes through the enemy."""
    board, own = survey.board, survey.board.places[caster]
    harm = {
        space: 1 if survey.characters[key].is_ally_of(survey.characters[caster]) else -1
        for key, place in survey.standing().items()
        for space in board.spaces(place)
    }
    points = ([space for space in point if board.terrain.ground[space] != WALL] for point in line)
    spaces = (min(point, key=lambda space: harm.get(space, 0)) for point in points if point)
    return [space for space in spaces if space not in board.spaces(own)]


def bolt(survey: Survey, caster: str, centre: Space) -> list[Space]:
    """A line one space wide from the caster."""
    return _one_wide(survey, caster, survey.board.grid.line(survey.board.places[caster].at, centre))


def shaped(survey: Survey, caster: str, shape: Shape, length: int, aim: Space) -> list[Space]:
    """A cone or a line from the edge of the caster, toward a space and perhaps beyond it."""
    board, own = survey.board, survey.board.places[caster]
    grid, terrain = board.grid, board.terrain
    reach = min(length + own.radius, grid.width + grid.height)
    if shape == "line":
        spaces = _one_wide(survey, caster, grid.ray(own.at, grid.offset(own.at, aim), reach))
    else:
        spaces = [
            space for space in grid.within(own.at, reach) if grid.is_within_30_degrees(own.at, aim, space)
        ]
    return [
        space
        for space in spaces
        if grid.distance(own.at, space) > own.radius
        and terrain.ground[space] != WALL
        and not terrain.is_walled_off(own.at, space)
    ]


def caught(survey: Survey, spaces: Iterable[Space]) -> list[str]:
    """Everyone who has any part in these spaces."""
    area = set(spaces)
    return [
        key for key, place in survey.standing().items() if not area.isdisjoint(survey.board.spaces(place))
    ]
