"""Finding the way (rulings 120 and 121)."""

from collections.abc import Iterable, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from praecli.core.numbers import LIMIT
from praecli.engine.board.footing import WALKING, Footing, Legs, Stride
from praecli.engine.board.grid import Space
from praecli.engine.board.survey import Survey
from praecli.rules.character import effects

# No more ways to one space are kept, so that a huge Pace in a crowd stays quick.
_MOST_WAYS = 24


class Effort(NamedTuple):
    """The jumps of a route, and the spaces climbed or swum."""

    jumps: int = 0
    strain: int = 0
    # Each stride that is no plain step, with its place in the path.
    strides: tuple[tuple[int, Stride], ...] = ()


_NO_EFFORT = Effort()


class Route(NamedTuple):
    """The better of two routes sorts first."""

    punishes: int
    cost: int
    # The harmful spaces entered and the feats made, which only break a tie.
    hazards: int
    # How far it strays from the straight line, if it has a goal.
    strayed: int
    space: Space
    # A bit for each of the field's punishers.
    punishers: int
    # The spaces entered, in order.
    path: tuple[Space, ...]
    effort: Effort = _NO_EFFORT


# Its Punishes, the least that it could cost to the goal, its hazards and its straying; and then itself.
_Queued = tuple[int, int, int, int, Route]
# Skips the constructor that NamedTuple writes in Python.
_route = partial(tuple.__new__, Route)


class Field(Footing):
    """The ways of one Move, and who would Punish each."""

    def __init__(
        self,
        survey: Survey,
        mover: str,
        punishers: Sequence[str] = (),
        sliding: bool = False,
        flying: bool = False,
        legs: Legs = WALKING,
    ) -> None:
        super().__init__(survey, mover, sliding, flying, legs)
        places, self.punishers = survey.board.places, punishers
        self.threatened: dict[Space, int] = {}
        self._found: dict[tuple[Space, int], Route | None] = {}
        self._safe: dict[int, int] = {}
        for bit, key in enumerate(punishers):
            for space in self.terrain.beside(places[key].at, places[mover].radius, places[key].radius):
                self.threatened[space] = self.threatened.get(space, 0) | 1 << bit

    def routes(
        self,
        allowance: int,
        starts: Iterable[Route] | None = None,
        goal: Space | None = None,
        leg: tuple[Space, Space] | None = None,
        most_punishes: int = LIMIT,
    ) -> dict[Space, list[Route]]:
        """For each space in reach, every route that no other betters, the best first.

        With a goal, it looks first where that is nearest, and stops at the best route there.
        With a leg, of equal routes it takes the one that keeps nearest to the line between those two spaces.
        """
        found: dict[Space, list[Route]] = {}
        onward = [0] * len(self._ground) if goal is None else self.grid.distances(goal)
        first = [Route(0, 0, 0, 0, self.start, 0, ())] if starts is None else starts
        queue = sorted(
            (one.punishes, one.cost + onward[one.space], one.hazards, one.strayed, one) for one in first
        )
        while queue and queue[0][0] <= most_punishes:
            route = heappop(queue)[-1]
            known = found.setdefault(route.space, [])
            if known and _is_bettered(known, route.cost, route.punishers, route.effort):
                continue
            known.append(route)
            if route.space == goal:
                break
            if route.cost < allowance:
                self._extend(route, allowance, onward, leg, found, queue)
                if self.has_feats:
                    self._venture(route, allowance, onward, leg, queue)
        return found

    def route_to(self, goal: Space, allowance: int) -> Route | None:
        """The best route to a space. A Step draws no Punish, whatever the Pace.

        Of equals it is the straightest (ruling 120).
        """
        if (goal, allowance) not in self._found:
            self._found[goal, allowance] = self._search(goal, allowance)
        return self._found[goal, allowance]

    def is_safe(self, goal: Space, allowance: int) -> bool:
        """Whether a Move could end on a space unpunished. It asks for no route, and so is far quicker.

        On a map with nothing worse, it does not count on a jump over Difficult Ground.
        """
        if goal in self.filled or not allowance:
            return False
        if self.grid.distances(self.start)[goal] == 1 and self.step_cost(self.start, goal) == 1:
            return True
        if allowance not in self._safe:
            self._safe[allowance] = 0 if self.start in self.threatened else self._flood(allowance)
        return self._safe[allowance] >> goal & 1 == 1

    def _flood(self, allowance: int) -> int:
        """The set of the spaces that can be entered unpunished, with a bit for each."""
        if self.terrain.has_edges or any(self._tolls.values()):
            return sum(1 << space for space in self.routes(allowance, most_punishes=0))
        odd = sum(1 << space for space in {*self._closed, *self._harder})
        by_cost: dict[int, int] = {}
        for difficulty, spaces in self.terrain.layers(*self._body).items():
            cost = 1 + max(0, difficulty - self._ease)
            by_cost[cost] = by_cost.get(cost, 0) | spaces & ~odd
        for space in self._harder:
            if (entering := self.step_cost(space, space)) is not None:
                by_cost[entering] = by_cost.get(entering, 0) | 1 << space
        leavable = ~sum(1 << space for space in self.threatened)
        # For each amount spent, where that gets to, and the spaces next to those that may be left.
        reached = 1 << self.start
        beyond = [self.grid.spread(reached)]
        for spent in range(1, min(allowance, max(by_cost, default=1) * len(self._ground)) + 1):
            for cost, spaces in by_cost.items():
                reached |= beyond[spent - cost] & spaces if cost <= spent else 0
            beyond.append(self.grid.spread(reached & leavable))
        return reached

    def step_to(self, space: Space) -> Route:
        """The route of a Step."""
        return Route(0, 1, 1 if space in self.hazards else 0, 0, space, 0, (space,))

    def _beeline(self, goal: Space) -> Route | None:
        """The straightest way, if nothing on it costs more, harms, or draws a Punish that could be spared."""
        here, drawn = self.start, self.threatened.get(self.start, 0)
        path = self.grid.beeline(here, goal)
        for space in path:
            if (
                self.step_cost(here, space) != 1
                or space in self.hazards
                or self.threatened.get(here, 0) & ~drawn
            ):
                return None
            here = space
        return Route(drawn.bit_count(), len(path), 0, 0, goal, drawn, path) if path else None

    def _search(self, goal: Space, allowance: int) -> Route | None:
        distance = self.grid.distances(goal)[self.start]
        if distance == 1 and self.step_cost(self.start, goal) == 1:
            return self.step_to(goal)
        if distance > allowance or self.step_cost(goal, goal) is None:
            return None
        if straight := self._beeline(goal):
            return straight
        found = self.routes(allowance, goal=goal, leg=(self.start, goal))
        return found[goal][0] if goal in found else None

    def _extend(
        self,
        route: Route,
        allowance: int,
        onward: Sequence[int],
        leg: tuple[Space, Space] | None,
        found: dict[Space, list[Route]],
        queue: list[_Queued],
    ) -> None:
        _, spent, hazards, strayed, here, punishers, path, effort = route
        punishers |= self.threatened.get(here, 0)
        left, drawn = allowance - spent, punishers.bit_count()
        for space in self.grid.neighbours(here):
            if onward[space] >= left:
                continue
            known = found.get(space)
            if known and _is_bettered(known, spent + 1, punishers, effort):
                continue
            cost = self.step_cost(here, space)
            if cost is not None and cost + onward[space] <= left:
                met = hazards + 1 if space in self.hazards else hazards
                astray = strayed + self.grid.stray(*leg, space) if leg else 0
                further = _route((drawn, spent + cost, met, astray, space, punishers, (*path, space), effort))
                heappush(queue, (drawn, spent + cost + onward[space], met, astray, further))

    def _venture(
        self,
        route: Route,
        allowance: int,
        onward: Sequence[int],
        leg: tuple[Space, Space] | None,
        queue: list[_Queued],
    ) -> None:
        """As `_extend`, by a feat. A Move has one jump in it."""
        for feat in self.feats(route.space):
            spaces, cost = [stride.space for stride in feat.strides], route.cost + feat.cost
            effort = Effort(
                route.effort.jumps + (1 if feat.is_jump else 0),
                route.effort.strain + feat.strain,
                (*route.effort.strides, *enumerate(feat.strides, len(route.path))),
            )
            is_too_much = effort.jumps > 1 or effort.strain > self.legs.climb + self.legs.swim
            if is_too_much or cost + onward[spaces[-1]] > allowance:
                continue
            punishers = route.punishers
            for left in (route.space, *spaces[:-1]):
                punishers |= self.threatened.get(left, 0)
            met = route.hazards + 1 + len(self.hazards.intersection(spaces))
            astray = route.strayed + (sum(self.grid.stray(*leg, space) for space in spaces) if leg else 0)
            drawn, path = punishers.bit_count(), (*route.path, *spaces)
            further = Route(drawn, cost, met, astray, spaces[-1], punishers, path, effort)
            heappush(queue, (drawn, cost + onward[spaces[-1]], met, astray, further))

    def strides(self, route: Route) -> list[Stride]:
        """How each space of a route is entered."""
        feats, steps = dict(route.effort.strides), enumerate(pairwise((self.start, *route.path)))
        return [
            feats.get(place) or Stride(end, self.step_cost(start, end) or 0) for place, (start, end) in steps
        ]

    def costs_to(self, ends: Iterable[Space]) -> dict[Space, int]:
        """The least that it costs to get to any of these, from each space that has a way there."""
        costs: dict[Space, int] = {}
        queue = [(0, end) for end in sorted(ends) if self.step_cost(end, end) is not None]
        while queue:
            cost, here = heappop(queue)
            if here not in costs:
                costs[here] = cost
                for space in self.grid.neighbours(here):
                    if space not in costs and (step := self.step_cost(space, here)) is not None:
                        heappush(queue, (cost + step, space))
        return costs

    def names(self, punishers: int) -> list[str]:
        """The keys of those whose bits are set."""
        return [key for bit, key in enumerate(self.punishers) if punishers >> bit & 1]

    def ends(self, allowance: int) -> dict[Space, Route]:
        """The best route to each space where a Move could end. A Step draws no Punish, whatever the Pace."""
        ends = {space: ways[0] for space, ways in self.routes(allowance).items() if space not in self.filled}
        for space in self.grid.neighbours(self.start):
            if space not in self.filled and self.step_cost(self.start, space) == 1:
                ends[space] = self.step_to(space)
        return ends


def field(survey: Survey, mover: str, punishers: Sequence[str], sliding: bool, legs: Legs) -> Field:
    """The same field again for the same board, with the routes that have been found on it."""
    characters, known = survey.characters, survey.board.answers()
    sides = [(key, characters[key].build.npc) for key in survey.standing()]
    ease = effects.total(characters[mover], "footing").value
    question = (mover, characters[mover].build.flies, ease, sliding, legs, *punishers, *sides)
    found: Field | None = known.get(question)
    if found is None:
        found = known[question] = Field(survey, mover, punishers, sliding, legs=legs)
    return found


def _is_bettered(known: list[Route], cost: int, punishers: int, effort: Effort) -> bool:
    for route in known:
        if route.cost <= cost and not route.punishers & ~punishers:
            own = route.effort
            if own is effort or (own.jumps <= effort.jumps and own.strain <= effort.strain):
                return True
    return len(known) >= _MOST_WAYS
