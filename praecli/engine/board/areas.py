"""The spaces that an area covers (ruling 118), and who is in them."""

from collections.abc import Iterable, Sequence

from praecli.engine.board.grid import Space
from praecli.engine.board.survey import Survey
from praecli.engine.board.terrain import WALL, Terrain


def around(terrain: Terrain, centre: Space, radius: int) -> Sequence[Space]:
    """Each space within the radius that has no wall between it and the centre."""
    spaces = terrain.grid.within(centre, radius)
    if not terrain.has_walls:
        return spaces
    return [
        space
        for space in spaces
        if terrain.ground[space] != WALL and not terrain.is_walled_off(centre, space)
    ]


def bolt(survey: Survey, caster: str, centre: Space) -> list[Space]:
    """A line one space wide from the caster. Where it could go either way, it goes through the enemy."""
    board, own = survey.board, survey.board.places[caster]
    harm = {
        space: 1 if survey.characters[key].is_ally_of(survey.characters[caster]) else -1
        for key, place in survey.standing().items()
        for space in board.spaces(place)
    }
    points = (
        [space for space in point if board.terrain.ground[space] != WALL]
        for point in board.grid.line(own.at, centre)
    )
    spaces = (min(point, key=lambda space: harm.get(space, 0)) for point in points if point)
    return [space for space in spaces if space not in board.spaces(own)]


def caught(survey: Survey, spaces: Iterable[Space]) -> list[str]:
    """Everyone who has any part in these spaces."""
    area = set(spaces)
    return [
        key for key, place in survey.standing().items() if not area.isdisjoint(survey.board.spaces(place))
    ]
