"""Why there is no way to a space, and what would make one."""

from collections.abc import Collection, Sequence

from praecli.core.errors import Reason
from praecli.core.numbers import LIMIT
from praecli.engine.board import doorways, refusals, treading
from praecli.engine.board.fixtures import Door
from praecli.engine.board.footing import Legs, Stride
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.paths import Field
from praecli.engine.board.terrain import Terrain
from praecli.engine.board.treks import Trek
from praecli.engine.play import Play

# No longer jump is suggested: the book's chart ends here.
_LONGEST_JUMP = 7


def first_door(terrain: Terrain, start: Place, way: Sequence[Stride]) -> tuple[int, Door] | None:
    """The first closed door on a way, with the number of strides that come before it."""
    here = start.at
    for place, stride in enumerate(way):
        if doors := doorways.across(terrain, here, Place(stride.space, start.radius)):
            return place, doors[0]
        here = stride.space
    return None


def _longest_jump(way: Sequence[Stride]) -> int:
    longest = length = 0
    for stride in way:
        length = length + 1 if stride.way == "aloft" else 0
        longest = max(longest, length)
    return longest


def _strain(terrain: Terrain, start: Space, way: Sequence[Stride]) -> int:
    spaces = [start, *(stride.space for stride in way)]
    climbed = (
        terrain.rise(*spaces[place : place + 2]) for place, one in enumerate(way) if one.way == "climb"
    )
    return sum(map(abs, climbed)) + len([stride for stride in way if stride.way == "swim"])


def explained(
    play: Play, key: str, legs: Legs, goals: Collection[Space], aim: Space, called: str, name: str = ""
) -> Reason:
    """It tries, in turn, each thing that the mover might do besides. A `name` is for a party."""
    survey, name = play.survey(), name or play[key].name
    terrain, place = survey.board.terrain, survey.board.places[key]
    legs = legs._replace(treads_on_traps=True)

    def way_with(more: Legs) -> list[Stride] | None:
        """As if every door that they know were open."""
        return Trek(survey, key, more, through_locks=True).way(goals, aim)

    if terrain.doors and (way := way_with(legs)) and (closed := first_door(terrain, place, way)):
        return refusals.door_in_the_way(name, called, terrain.grid.name(closed[1].at))
    if not terrain.is_rough:
        return refusals.no_way(name, called, play.in_fight(key))
    tireless = {"climb": legs._replace(climb=LIMIT), "swim": legs._replace(swim=LIMIT)}
    for gait, most in (("climb", legs.climb), ("swim", legs.swim)):
        way = way_with(tireless[gait]) if most else None
        if way and _strain(terrain, place.at, way) > most:
            return refusals.beyond_gait(name, called, gait, _strain(terrain, place.at, way), most)
    if way_with(legs):
        return refusals.second_jump(name, called)
    if way := way_with(legs._replace(jump=_LONGEST_JUMP)):
        while shorter := way_with(legs._replace(jump=_longest_jump(way) - 1)):
            way = shorter
        may_swim = way_with(tireless["swim"]) is not None
        return refusals.beyond_jump(name, called, _longest_jump(way), legs.jump, may_swim)
    if way := way_with(legs._replace(drops=True)):
        return refusals.needs_a_fall(name, called, treading.fall_damage(play, key, place.at, way))
    for gait, more in tireless.items():
        if way_with(more):
            return refusals.needs_a_gait(name, called, gait)
    if way_with(legs._replace(climb=LIMIT, swim=LIMIT)):
        return f"To get to {called}, {name} has both to climb and to swim. Go in two Moves, one for each."
    return refusals.no_way(name, called, play.in_fight(key))


def shortcut(play: Play, key: str, legs: Legs, to: Space, allowance: int) -> Reason | None:
    """Where the way round is too long for a Move, a fall that would bring a space within it."""
    survey = play.survey()
    if not survey.board.terrain.is_rough or legs.drops:
        return None
    field = Field(survey, key, legs=legs._replace(drops=True))
    route = field.route_to(to, allowance)
    damage = treading.fall_damage(play, key, field.start, field.strides(route)) if route else 0
    return refusals.needs_a_fall(play[key].name, field.grid.name(to), damage) if damage else None
