"""Where someone could go this turn, and from where they could attack."""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import inf
from typing import NamedTuple

from praecli.engine import commands
from praecli.engine.board import moving
from praecli.engine.board.grid import Space
from praecli.engine.board.model import Place
from praecli.engine.board.paths import Field, Route
from praecli.engine.commands import Gait
from praecli.engine.play import Play
from praecli.rules.character import turn
from praecli.tactics import trails
from praecli.tactics.gauge import Arm

# What standing on a space is worth, to someone who would attack a target from there.
Liking = Callable[["Footwork", Space, str], float]


class Stand(NamedTuple):
    """With no gait, it is where they are."""

    space: Space
    gait: Gait | None = None
    liking: float = 0


class Footwork:
    """One combatant's view of the map, until anyone moves."""

    def __init__(self, play: Play, key: str) -> None:
        self.play, self.key, self.survey = play, key, play.survey()
        self.board = self.survey.board
        self.grid, self.place = self.board.grid, self.board.places[key]
        self.flies = play[key].build.flies
        self.may_move = turn.left_of(play[key], "move") > 0
        self._allowances: dict[Gait, int] = {}
        self._trails: dict[str, trails.Trail | None] = {}
        self._partners: dict[str, list[Place]] = {}

    def _side(self, npc: bool) -> list[Place]:
        """Where the others of a side stand, if they are above 0 HP."""
        found = []
        for other, there in self.board.places.items():
            one = self.play.characters.get(other)
            if one and one.build.npc == npc and one.state.hp > 0 and other != self.key:
                found.append(there)
        return found

    @cached_property
    def friends(self) -> list[Place]:
        return self._side(self.play[self.key].npc)

    @cached_property
    def foes(self) -> list[Place]:
        return self._side(not self.play[self.key].npc)

    @cached_property
    def field(self) -> Field:
        return moving.field_for(self.play, self.key)

    def _field(self, gait: Gait) -> Field:
        return moving.field_for(self.play, self.key, gait) if gait in ("climb", "swim") else self.field

    @cached_property
    def is_pinned(self) -> bool:
        """Whether any Move but a Step would be Punished."""
        return any(moving.could_punish(self.play, other, self.key) for other in self.board.touching(self.key))

    def _around(self, places: Iterable[Place]) -> dict[Space, list[Place]]:
        found: dict[Space, list[Place]] = {}
        for there in places:
            for space in self.board.terrain.beside(there.at, self.place.radius, there.radius):
                found.setdefault(space, []).append(there)
        return found

    @cached_property
    def by_friends(self) -> dict[Space, list[Place]]:
        """For each space, the friends who would be next to them there."""
        return self._around(self.friends)

    @cached_property
    def by_foes(self) -> dict[Space, list[Place]]:
        return self._around(self.foes)

    def stay(self) -> None:
        """Give up the Move."""
        self.may_move = False
        self._allowances.clear()

    def allowance(self, gait: Gait) -> int:
        if gait not in self._allowances:
            self._allowances[gait] = moving.allowance(self.play, self.key, gait) if self.may_move else 0
        return self._allowances[gait]

    def gap(self, other: str) -> int:
        return self.board.gap(self.place, self.board.places[other])

    def flanks(self, space: Space, target: str) -> bool:
        """Whether they would make a flanking pair with a friend."""
        there, distances = self.board.places[target], self.grid.distances(space)
        reach = self.place.radius + 1
        if target not in self._partners:
            self._partners[target] = [one for one in self.friends if self.board.gap(one, there) <= 1]
        for friend in self._partners[target]:
            if distances[friend.at] > reach + friend.radius:
                return distances[there.at] <= reach + there.radius
        return False

    def _has_line(self, space: Space, target: str, arm: Arm) -> bool:
        there = self.board.places[target]
        if arm.is_melee and arm.spaces == 1:
            return not self.board.terrain.has_edges or self.board.are_adjacent(
                Place(space, self.place.radius), there
            )
        if arm.is_melee and abs(self.board.terrain.rise(space, there.at)) > arm.spaces:
            return False
        if arm.skill == "blast" and self.survey.is_unlit(there):
            return False
        return not self.survey.line(Place(space, self.place.radius), there, self.key).blind

    def in_the_way(self, space: Space, target: str, arm: Arm) -> int | None:
        """What would Impair an attack from a space. None if it cannot be made from there."""
        if arm.skill != "strike" or arm.is_melee:
            return 0 if self._has_line(space, target, arm) else None
        line = self.survey.line(
            Place(space, self.place.radius), self.board.places[target], self.key, counting=True
        )
        return None if line.blind else line.interposing

    def is_safe(self, space: Space, gait: Gait) -> bool:
        return self._field(gait).is_safe(space, self.allowance(gait))

    def route_to(self, space: Space, gait: Gait) -> Route | None:
        return None if space in self.field.filled else self._field(gait).route_to(space, self.allowance(gait))

    def reaches(self, target: str, arm: Arm) -> bool:
        """From where they are."""
        return self.gap(target) <= arm.spaces and self._has_line(self.place.at, target, arm)

    def _first_in_reach(
        self, spaces: Iterable[tuple[float, Space]], gait: Gait, safely: bool, fits: Callable[[Space], bool]
    ) -> Stand | None:
        """The first of some spaces that they can get to unpunished or, if they dare, at all."""
        risks = []
        for liking, space in spaces:
            if self.is_safe(space, gait):
                if fits(space):
                    return Stand(space, gait, liking)
            elif not safely:
                risks.append(Stand(space, gait, liking))
        return next((one for one in risks if fits(one.space) and self.route_to(one.space, gait)), None)

    def stand_for(
        self, target: str, arm: Arm, liking: Liking, gait: Gait = "pace", safely: bool = True
    ) -> Stand | None:
        """The best-liked space from which an arm reaches a target. Of equals, the nearest."""
        there, most = self.board.places[target], self.allowance(gait)
        reach, staying = arm.spaces + there.radius + self.place.radius, None
        here, around = self.grid.distances(self.place.at), self.grid.distances(there.at)
        if around[self.place.at] > reach + most:
            return None
        if self.reaches(target, arm):
            staying = Stand(self.place.at, liking=liking(self, self.place.at, target))
            if staying.liking >= _MOST_LIKED.get(liking, inf):
                return staying
            # From a distance, only a Step is worth the trouble.
            most = most if arm.is_melee and not self.is_pinned else min(most, 1)
        if not most:
            return staying
        if reach <= most:
            spaces = [space for space in self.grid.within(there.at, reach) if here[space] <= most]
        else:
            spaces = [space for space in self.grid.within(self.place.at, most) if around[space] <= reach]
        if not arm.is_melee and not staying and self.board.terrain.is_clear:
            spaces = sorted(spaces, key=here.__getitem__)[: 2 * len(self.grid.neighbours(there.at))]
        liked = sorted((-liking(self, space, target), here[space], space) for space in spaces)
        better = [(-worth, space) for worth, _, space in liked if staying is None or -worth > staying.liking]
        found = self._first_in_reach(
            better, gait, safely or staying is not None, lambda space: self._has_line(space, target, arm)
        )
        return found or staying

    def trail(self, target: str) -> trails.Trail | None:
        """The way to someone, on a map with doors, heights, pits or water."""
        terrain = self.board.terrain
        if (terrain.doors or terrain.is_rough) and target not in self._trails:
            self._trails[target] = trails.toward(self.play, self.key, target)
        return self._trails.get(target)

    def approach(self, target: str, gait: Gait, safely: bool) -> Stand | None:
        """As near as they can get to someone who is out of reach."""
        there = self.board.places[target]
        if (trail := self.trail(target)) and trail.strides:
            gait = gait if trail.gait == "pace" else trail.gait
            ahead = ((0, stride.space) for stride in reversed(trail.strides[: self.allowance(gait)]))
            return self._first_in_reach(ahead, gait, safely, fits=lambda _: True)
        if trail:
            return None
        onward = self.board.terrain.costs_to(there.at, self.place.radius, there.radius, self.flies)
        if self.place.at not in onward:
            onward = dict(enumerate(self.grid.distances(there.at)))
        nearer = sorted(
            (onward[space], self.grid.crow_flight(space, there.at), space)
            for space in self.grid.within(self.place.at, self.allowance(gait))
            if space in onward and onward[space] < onward[self.place.at]
        )
        spaces = ((0, space) for _, _, space in nearer)
        return self._first_in_reach(spaces, gait, safely, fits=lambda _: True)

    def can_escape(self) -> bool:
        """Whether no enemy sees them, or their Pace would take them off the map unpunished."""
        if not any(self.survey.sees(there, self.place) for there in self.foes):
            return True
        ends = self.field.ends(self.allowance("pace") - 1).values()
        return any(
            not route.punishes and not self.grid.holds(route.space, self.place.radius + 1) for route in ends
        )

    def retreat(self, gait: Gait) -> Stand | None:
        """As far from every enemy as they can get, or None if they are cornered."""

        def clearance(space: Space) -> int:
            distances = self.grid.distances(space)
            return min(distances[there.at] - there.radius for there in self.foes)

        if not self.foes or not self.may_move:
            return None
        ends = self.field.ends(self.allowance(gait)).values()
        best = min(ends, key=lambda route: (-clearance(route.space), route))
        is_clear = clearance(best.space) > max(clearance(self.place.at), self.place.radius + 1)
        return Stand(best.space, gait) if is_clear else None

    def walk(self, stand: Stand) -> commands.Walk:
        return commands.Walk(self.key, stand.space, gait=stand.gait or "pace")


def anywhere(footwork: Footwork, space: Space, target: str) -> float:
    """No space is better than another."""
    return 0


def to_flank(footwork: Footwork, space: Space, target: str) -> float:
    """A flank or, failing that, open ground opposite, for an ally to take."""
    if footwork.flanks(space, target):
        return 2
    board, there = footwork.board, footwork.board.places[target]
    if board.terrain.is_clear:
        return 1
    distances, ground = footwork.grid.distances(space), board.terrain.difficulties(0)
    opposite = (near for near in footwork.grid.neighbours(there.at) if distances[near] > 1)
    return 1 if any(ground[near] is not None for near in opposite) else 0


def to_protect(footwork: Footwork, space: Space, target: str) -> float:
    """Beside an ally."""
    return 1 if space in footwork.by_friends else 0


# Whoever stands where these give so much need look no further.
_MOST_LIKED: dict[Liking, float] = {anywhere: 0, to_flank: 2, to_protect: 1}
