"""The ground of a map, which play does not change."""

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import product
from typing import Any

from praecli.engine.board.grid import Grid, Space

OPEN, WALL, OBSTACLE, DIM, FOG = ".", "#", "o", ":", "~"
GROUNDS = {"open": OPEN, "wall": WALL, "obstacle": OBSTACLE, "difficult": "1", "dim": DIM, "fog": FOG}
SIGNS = "".join(GROUNDS.values()) + "23456789"
SOLID = (WALL, OBSTACLE)


class Terrain:
    """`ground` has a sign for each space."""

    def __init__(self, grid: Grid, ground: str | None = None) -> None:
        self.grid, self.ground = grid, ground or OPEN * (grid.width * grid.height)
        self.is_bare = not self.ground.strip(OPEN)
        self.has_walls = WALL in self.ground
        self.is_clear = not self.has_walls and OBSTACLE not in self.ground and FOG not in self.ground
        self.fog = (
            {space for space, sign in enumerate(self.ground) if sign == FOG} if FOG in self.ground else set()
        )
        self.has_corners = self.has_walls and grid.square
        self._difficulties: dict[tuple[int, bool], list[int | None]] = {}
        self._layers: dict[tuple[int, bool], dict[int, int]] = {}
        self._costs: dict[tuple[Space, int, int, bool], Mapping[Space, int]] = {}
        # Where `paths.field` keeps its answers.
        self.fields: dict[Hashable, Any] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terrain) and (self.rows, self.grid.square) == (other.rows, other.grid.square)

    @property
    def rows(self) -> list[str]:
        """The signs, a row at a time."""
        width = self.grid.width
        return [self.ground[start : start + width] for start in range(0, len(self.ground), width)]

    def painted(self, sign: str, spaces: Iterable[Space]) -> "Terrain":
        """With other ground on some spaces."""
        ground = list(self.ground)
        for space in spaces:
            ground[space] = sign
        return Terrain(self.grid, "".join(ground))

    def _difficulty(self, centre: Space, radius: int, flies: bool) -> int | None:
        signs = (
            [self.ground[space] for space in self.grid.within(centre, radius)]
            if radius
            else [self.ground[centre]]
        )
        if flies:
            signs = [sign if sign == WALL else OPEN for sign in signs]
        if any(sign in SOLID for sign in signs) or (radius and not self.grid.holds(centre, radius)):
            return None
        return max(int(sign) if sign.isdecimal() else 0 for sign in signs)

    def difficulties(self, radius: int, flies: bool = False) -> list[int | None]:
        """The worst Difficult Ground under a creature centred on each space. None where it cannot be."""
        if (radius, flies) not in self._difficulties:
            self._difficulties[radius, flies] = [
                self._difficulty(space, radius, flies) for space in range(len(self.ground))
            ]
        return self._difficulties[radius, flies]

    def layers(self, radius: int, flies: bool) -> Mapping[int, int]:
        """For each difficulty, the set of the spaces that have it, with a bit for each."""
        if (radius, flies) not in self._layers:
            layers = self._layers[radius, flies] = {}
            for space, difficulty in enumerate(self.difficulties(radius, flies)):
                if difficulty is not None:
                    layers[difficulty] = layers.get(difficulty, 0) | 1 << space
        return self._layers[radius, flies]

    def costs_to(
        self, goal: Space, radius: int, goal_radius: int, flies: bool = False
    ) -> Mapping[Space, int]:
        """What it costs a creature to come next to something from each space, were nobody in the way."""
        if (goal, radius, goal_radius, flies) not in self._costs:
            ground, costs = self.difficulties(radius, flies), dict[Space, int]()
            queue = [(0, space) for space in self.beside(goal, radius, goal_radius)]
            while queue:
                cost, here = heappop(queue)
                if here not in costs and (difficulty := ground[here]) is not None:
                    costs[here] = cost
                    for space in self.grid.neighbours(here):
                        if not self.is_sealed(here, space):
                            heappush(queue, (cost + 1 + difficulty, space))
            self._costs[goal, radius, goal_radius, flies] = costs
        return self._costs[goal, radius, goal_radius, flies]

    def is_sealed(self, start: Space, end: Space) -> bool:
        """Whether a diagonal step would pass between two walls that touch at a corner (ruling 115)."""
        if not self.has_corners:
            return False
        across, down = self.grid.offset(start, end)
        if abs(across) != 1 or abs(down) != 1:
            return False
        return self.ground[start + across] == WALL and self.ground[end - across] == WALL

    def is_walled_off(self, start: Space, end: Space, avoided: Container[Space] = ()) -> bool:
        """Whether a wall lies on the line between two spaces, whichever way it takes where it has two."""
        if not self.has_walls:
            return False
        reached = [start]
        for point in self.grid.line(start, end):
            reached = [
                space
                for space in point
                if self.ground[space] != WALL
                and space not in avoided
                and not all(self.is_sealed(last, space) for last in reached)
            ]
        return all(self.is_sealed(last, end) for last in reached)

    def is_sealed_off(self, first: Sequence[Space], second: Sequence[Space]) -> bool:
        """Whether two creatures who are next to each other touch only across sealed corners."""
        pairs = (pair for pair in product(first, second) if self.grid.distance(*pair) <= 1)
        return all(self.is_sealed(*pair) for pair in pairs)

    def beside(self, centre: Space, radius: int, centre_radius: int) -> Sequence[Space]:
        """Each space where a creature of some radius would be next to another, or on top of it."""
        within = self.grid.within
        spaces = within(centre, radius + centre_radius + 1)
        if not self.has_corners:
            return spaces
        filled = within(centre, centre_radius)
        return [space for space in spaces if not self.is_sealed_off(within(space, radius), filled)]
