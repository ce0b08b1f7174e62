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
    # How far it strays from the straight line, which only a Move that is really made asks.
    strayed: int
    space: Space
    # A bit for each of the field's punishers.
    punishers: int
    # The spaces entered, in order.
    path: tuple[Space, ...]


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
        self._ground = board.terrain.difficulties(radius)
        self._terrain = board.terrain
        self._ease = LIMIT if flying else effects.total(character, "footing").value
        self.filled, self._closed, self._hazards = set[Space](), set[Space](), set[Space]()
        self._harder: dict[Space, int] = {}
        self._tolls: dict[Space, int] = {}
        self.threatened: dict[Space, int] = {}
        self._found: dict[tuple[Space, int], Route | None] = {}
        self._straightened: dict[Route, Route] = {}
        crowded: set[Space] = set()
        for key, place in survey.standing().items():
            if key != mover:
                spaces = self.grid.within(place.at, place.radius + radius)
                self.filled.update(spaces)
                # An ally's space is hard going, and an enemy's is closed. A Slide has it one better.
                if survey.characters[key].is_ally_of(character):
                    crowded.update(() if sliding else spaces)
                else:
                    (crowded if sliding else self._closed).update(spaces)
        self._harder = dict.fromkeys(crowded, 1)
        for bit, key in enumerate(punishers):
            for space in board.terrain.beside(board.places[key].at, radius, board.places[key].radius):
                self.threatened[space] = self.threatened.get(space, 0) | 1 << bit
        for zone in board.zones:
            row = survey.book.zones[zone.kind]
            for space in {near for own in zone.spaces for near in self.grid.within(own, radius)}:
                self._harder[space] = self._harder.get(space, 0) + row.difficult
                self._tolls[space] = self._tolls.get(space, 0) + row.toll
                self._closed.update([space] if row.solid else ())
                self._hazards.update([space] if row.hurts_entering else ())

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
    ) -> dict[Space, list[Route]]:
        """For each space in reach, every route that no other betters, the best first.

        With a goal, it looks only where that could still be reached, and stops at the best route there.
        With a leg, of equal routes it takes the one that keeps nearest to the line between those two spaces.
        """
        found: dict[Space, list[Route]] = {}
        onward = [0] * len(self._ground) if goal is None else self.grid.distances(goal)
        queue = sorted([Route(0, 0, 0, 0, self.start, 0, ())] if starts is None else starts)
        while queue:
            route = heappop(queue)
            known = found.setdefault(route.space, [])
            if known and _is_bettered(known, route.cost, route.punishers):
                continue
            known.append(route)
            if route.space == goal:
                break
            if route.cost < allowance:
                self._extend(route, allowance, onward, leg, found, queue)
        return found

    def route_to(self, goal: Space, allowance: int, safely: bool = False) -> Route | None:
        """The best route to a space. A Step draws no Punish, whatever the Pace.

        For one who wants only a safe route, there is no search where every longer Move would be Punished.
        """
        if safely and self.start in self.threatened:
            allowance = 0
        if (goal, allowance) not in self._found:
            self._found[goal, allowance] = self._search(goal, allowance)
        return self._found[goal, allowance]

    def step_to(self, space: Space) -> Route:
        """The route of a Step."""
        return Route(0, 1, 1 if space in self._hazards else 0, 0, space, 0, (space,))

    def straightened(self, route: Route) -> Route:
        """Of the routes that are as good as this one, the straightest (ruling 120)."""
        if len(route.path) < 2:
            return route
        if route not in self._straightened:
            found = self.routes(route.cost, goal=route.space, leg=(self.start, route.space))
            self._straightened[route] = found.get(route.space, [route])[0]
        return self._straightened[route]

    def _search(self, goal: Space, allowance: int) -> Route | None:
        distance = self.grid.distances(goal)[self.start]
        if distance == 1 and self.step_cost(self.start, goal) == 1:
            return self.step_to(goal)
        if distance > allowance or self.step_cost(goal, goal) is None:
            return None
        # Leaving the first space draws its Punishes whichever way is taken, so no route can draw fewer.
        fewest = self.threatened.get(self.start, 0).bit_count()
        for most in sorted({distance, allowance}):
            routes = self.routes(most, goal=goal).get(goal)
            if routes and (most == allowance or routes[0].punishes == fewest):
                return routes[0]
        return None

    def _extend(
        self,
        route: Route,
        allowance: int,
        onward: Sequence[int],
        leg: tuple[Space, Space] | None,
        found: dict[Space, list[Route]],
        queue: list[Route],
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
            if cost is not None and spent + cost <= allowance:
                met = hazards + 1 if space in self._hazards else hazards
                astray = strayed + self.grid.stray(*leg, space) if leg else 0
                heappush(queue, _route((drawn, spent + cost, met, astray, space, punishers, (*path, space))))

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
    question = (board.zones, board.places[mover].at, mover, ease, sliding, *punishers, *crowd)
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
