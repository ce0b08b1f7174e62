"""Finding the way (rulings 120 and 121)."""

from collections.abc import Iterable, Sequence
from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from praecli.core.numbers import LIMIT
from praecli.engine.board.grid import Space
from praecli.engine.board.survey import Survey
from praecli.rules.character import effects

# No more ways to one space are kept, so that a huge Pace in a crowd stays quick.
_MOST_WAYS = 24
_MOST_FIELDS = 512


class Route(NamedTuple):
    """The better of two routes sorts first."""

    punishes: int
    cost: int
    # The harmful spaces entered, which only break a tie.
    hazards: int
    # How far it strays from the straight line, if it has a goal.
    strayed: int
    space: Space
    # A bit for each of the field's punishers.
    punishers: int
    # The spaces entered, in order.
    path: tuple[Space, ...]


# Its Punishes, the least that it could cost to the goal, its hazards and its straying; and then itself.
_Queued = tuple[int, int, int, int, Route]
# Skips the constructor that NamedTuple writes in Python.
_route = partial(tuple.__new__, Route)


class Field:
    """The map as one mover meets it. Each space stands for their centre being there."""

    def __init__(
        self,
        survey: Survey,
        mover: str,
        punishers: Sequence[str] = (),
        sliding: bool = False,
        flying: bool = False,
    ) -> None:
        board, character = survey.board, survey.characters[mover]
        self.grid, self.start, radius = board.grid, board.places[mover].at, board.places[mover].radius
        self.punishers = punishers
        flies = character.build.flies
        self._ground = board.terrain.difficulties(radius, flies)
        self._terrain, self._body = board.terrain, (radius, flies)
        self._ease = LIMIT if flying or flies else effects.total(character, "footing").value
        self.filled, self._closed, self.hazards = set[Space](), set[Space](), set[Space]()
        self._harder: dict[Space, int] = {}
        self._tolls: dict[Space, int] = {}
        self.threatened: dict[Space, int] = {}
        self._found: dict[tuple[Space, int], Route | None] = {}
        self._safe: dict[int, int] = {}
        crowded: set[Space] = set()
        for key, place in survey.standing().items():
            if key != mover:
                spaces = self.grid.within(place.at, place.radius + radius)
                self.filled.update(spaces)
                # An ally's space is hard going, and an enemy's is closed. A Slide has it one better.
                if flies:
                    continue
                if survey.characters[key].is_ally_of(character):
                    crowded.update(() if sliding else spaces)
                else:
                    (crowded if sliding else self._closed).update(spaces)
        self._harder = dict.fromkeys(crowded, 1)
        if flies and not board.terrain.is_bare:
            # It passes over obstacles as it does creatures, and ends on neither (ruling 139).
            self.filled.update(at for at, one in enumerate(board.terrain.difficulties(radius)) if one is None)
        for bit, key in enumerate(punishers):
            for space in board.terrain.beside(board.places[key].at, radius, board.places[key].radius):
                self.threatened[space] = self.threatened.get(space, 0) | 1 << bit
        for zone in board.zones:
            row = survey.book.zones[zone.kind]
            for space in {near for own in zone.spaces for near in self.grid.within(own, radius)}:
                self._harder[space] = self._harder.get(space, 0) + row.difficult
                self._tolls[space] = self._tolls.get(space, 0) + (0 if flies else row.toll)
                self._closed.update([space] if row.solid else ())
                self.hazards.update([space] if row.hurts_entering else ())

    def step_cost(self, start: Space, end: Space) -> int | None:
        """None where there is no going."""
        ground = self._ground[end]
        if ground is None or end in self._closed:
            return None
        if self._terrain.has_corners and self._terrain.is_sealed(start, end):
            return None
        cost = (
            1 + max(0, ground + self._harder.get(end, 0) - self._ease) if ground or end in self._harder else 1
        )
        return cost + self._tolls.get(start, 0) + self._tolls.get(end, 0) if self._tolls else cost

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
            if known and _is_bettered(known, route.cost, route.punishers):
                continue
            known.append(route)
            if route.space == goal:
                break
            if route.cost < allowance:
                self._extend(route, allowance, onward, leg, found, queue)
        return found

    def route_to(self, goal: Space, allowance: int) -> Route | None:
        """The best route to a space. A Step draws no Punish, whatever the Pace.

        Of equals it is the straightest (ruling 120).
        """
        if (goal, allowance) not in self._found:
            self._found[goal, allowance] = self._search(goal, allowance)
        return self._found[goal, allowance]

    def is_safe(self, goal: Space, allowance: int) -> bool:
        """Whether a Move could end on a space unpunished. It asks for no route, and so is far quicker."""
        if goal in self.filled or not allowance:
            return False
        if self.grid.distances(self.start)[goal] == 1 and self.step_cost(self.start, goal) == 1:
            return True
        if allowance not in self._safe:
            self._safe[allowance] = 0 if self.start in self.threatened else self._flood(allowance)
        return self._safe[allowance] >> goal & 1 == 1

    def _flood(self, allowance: int) -> int:
        """The set of the spaces that can be entered unpunished, with a bit for each."""
        if self._terrain.has_corners or any(self._tolls.values()):
            return sum(1 << space for space in self.routes(allowance, most_punishes=0))
        odd = sum(1 << space for space in {*self._closed, *self._harder})
        by_cost: dict[int, int] = {}
        for difficulty, spaces in self._terrain.layers(*self._body).items():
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
        _, spent, hazards, strayed, here, punishers, path = route
        punishers |= self.threatened.get(here, 0)
        left, drawn = allowance - spent, punishers.bit_count()
        for space in self.grid.neighbours(here):
            if onward[space] >= left:
                continue
            known = found.get(space)
            if known and _is_bettered(known, spent + 1, punishers):
                continue
            cost = self.step_cost(here, space)
            if cost is not None and cost + onward[space] <= left:
                met = hazards + 1 if space in self.hazards else hazards
                astray = strayed + self.grid.stray(*leg, space) if leg else 0
                further = _route((drawn, spent + cost, met, astray, space, punishers, (*path, space)))
                heappush(queue, (drawn, spent + cost + onward[space], met, astray, further))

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


def field(survey: Survey, mover: str, punishers: Sequence[str], sliding: bool) -> Field:
    """The same field again for the same board, with the routes that have been found on it."""
    board, characters = survey.board, survey.characters
    crowd = [
        (key, place.at, place.radius, characters[key].build.npc) for key, place in survey.standing().items()
    ]
    ease, known = effects.total(characters[mover], "footing").value, board.terrain.fields
    question = (
        board.zones,
        board.places[mover].at,
        mover,
        characters[mover].build.flies,
        ease,
        sliding,
        *punishers,
        *crowd,
    )
    found: Field | None = known.get(question)
    if found is None:
        if len(known) >= _MOST_FIELDS:
            known.clear()
        found = known[question] = Field(survey, mover, punishers, sliding)
    return found


def _is_bettered(known: list[Route], cost: int, punishers: int) -> bool:
    for route in known:
        if route.cost <= cost and not route.punishers & ~punishers:
            return True
    return len(known) >= _MOST_WAYS
