"""Where those who have walked together come to stand."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

from praecli.core.errors import Refusal
from praecli.engine.board import knowing, moving
from praecli.engine.board.grid import Space
from praecli.engine.play import Play

# So many of the spaces nearest to the leader are put in order. A crowd takes the rest as they come.
_CLOSE = 9


def _around(play: Play, leader: str) -> Iterator[Space]:
    """Nearest on foot first. None is behind a closed door, out of the leader's sight, or a trap."""
    survey = play.survey()
    terrain, view = survey.board.terrain, knowing.view(survey, leader)
    found = [survey.board.places[leader].at]
    ground, known = terrain.difficulties(0), set(found)
    for here in found:
        yield here
        for space in terrain.grid.neighbours(here):
            is_open = ground[space] is not None and (space in view or terrain.has_dark)
            is_step = terrain.is_level(here, space) and not terrain.is_barred(here, space)
            if is_open and is_step and space not in known and space not in terrain.traps:
                known.add(space)
                found.append(space)


def behind(
    play: Play, leader: str, trail: Sequence[Space], own_trail: Sequence[Space], in_file: bool
) -> Iterable[Space]:
    """Back along the leader's trail and their own, or else about them: behind, and in no doorway."""
    terrain, around = play.survey().board.terrain, _around(play, leader)
    if in_file:
        return chain(reversed(trail), reversed(own_trail), around)
    grid, earlier = terrain.grid, trail[max(0, len(trail) - 3)]

    def preference(space: Space) -> tuple[bool, int, int]:
        """The least is the best."""
        return space in terrain.doors, grid.distance(trail[-1], space), grid.crow_flight(earlier, space)

    return chain(sorted(islice(around, _CLOSE), key=preference), around, reversed(trail))


def settle(play: Play, key: str, choices: Iterable[Space], unsettled: Collection[str]) -> Space:
    """Stand someone on the first of some spaces that has room. The `unsettled` will make way."""
    survey, radius = play.survey(), play[key].build.size - 1
    ground, distance = survey.board.terrain.difficulties(radius), survey.board.grid.distance
    others = [place for other, place in survey.standing().items() if other not in unsettled]
    for space in choices:
        if ground[space] is not None and all(distance(space, one.at) > radius + one.radius for one in others):
            moving.arrive(play, key, space, willing=False)
            return space
    raise Refusal(
        f"There is no room for {play[key].name} to stand there. Choose a space with more around it."
    )
