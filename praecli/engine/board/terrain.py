"""The ground of a map with its doors as they stand, and what that blocks."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import product
from typing import Any

from praecli.engine.board.fixtures import NO_FIXTURES, Door, Fixtures
from praecli.engine.board.grid import Grid, Space
from praecli.engine.board.walls import Segment, Walls

OPEN, WALL, OBSTACLE, DIM, FOG, DOOR, PIT, WATER = ".", "#", "o", ":", "~", "+", "_", "="
GROUNDS = {
    "open": OPEN,
    "wall": WALL,
    "obstacle": OBSTACLE,
    "difficult": "1",
    "dim": DIM,
    "fog": FOG,
    "door": DOOR,
    "pit": PIT,
    "water": WATER,
}
SIGNS = "".join(GROUNDS.values()) + "23456789"
# Nobody draws these: closed bars, and what the players have not seen.
BARS, UNKNOWN = "|", "?"
_SOLID_TO_FLIERS = (WALL, BARS, UNKNOWN)
SOLID = (OBSTACLE, *_SOLID_TO_FLIERS)
# How far a pit goes down, unless it has been given a height below 0.
PIT_DEPTH = 2
_MOST_VARIANTS, _MOST_LINES = 64, 4096


def spaces_with(signs: str, sign: str) -> list[Space]:
    """Where in a map's signs one stands."""
    return [found.start() for found in re.finditer(re.escape(sign), signs)] if sign in signs else []


def rows_of(signs: str, width: int) -> list[str]:
    """A map's signs, a row at a time."""
    return [signs[start : start + width] for start in range(0, len(signs), width)]


def with_signs(signs: str, changes: Mapping[Space, str]) -> str:
    """A map's signs with some of them changed."""
    if not changes:
        return signs
    changed = list(signs)
    for space, sign in changes.items():
        changed[space] = sign
    return "".join(changed)


def _acts_as(door: Door) -> str:
    if door.open:
        return OPEN
    return BARS if door.bars and not door.is_secret else WALL


class Terrain:
    """`drawn` has a sign for each space. In `ground`, a door has that of what it now is, such as a wall."""

    def __init__(
        self,
        grid: Grid,
        drawn: str | None = None,
        fixtures: Fixtures = NO_FIXTURES,
        walls: Walls | None = None,
    ) -> None:
        drawn = drawn or OPEN * (grid.width * grid.height)
        doors = {door.at: door for door in fixtures.doors}
        doors |= {space: Door(space) for space in spaces_with(drawn, DOOR) if space not in doors}
        self.doors = {space: doors[space] for space in sorted(doors)}
        self.grid, self.fixtures = grid, fixtures._replace(doors=tuple(self.doors.values()))
        self.traps = {trap.at: trap for trap in fixtures.traps}
        filling = [door for door in self.doors.values() if door.line is None]
        self.drawn = with_signs(drawn, {door.at: DOOR for door in filling if drawn[door.at] != DOOR})
        ground = self.ground = with_signs(drawn, {door.at: _acts_as(door) for door in filling})
        self.drawn_doors = [door for door in self.doors.values() if door.line]
        self.drawn_walls = walls or Walls(grid, fixtures.lines)
        self.walls, self._bars = self.drawn_walls.plus(self._lines(WALL)), Walls(grid, self._lines(BARS))
        # The height of each space that is not at 0, as one who stands there has it.
        self.levels = dict(fixtures.heights)
        for space in spaces_with(ground, PIT):
            if self.levels.get(space, 0) >= 0:
                self.levels[space] = self.levels.get(space, 0) - PIT_DEPTH
        self.fog = set(spaces_with(ground, FOG))
        self.has_dark = fixtures.dark or any(room.dark for room in fixtures.rooms)
        self.is_bare = not ground.strip(OPEN) and self.fixtures == NO_FIXTURES
        self.is_rough = bool(self.levels) or PIT in ground or WATER in ground
        # Whether there is nothing on it to fall from, to spring, to find or to read aloud.
        self.is_plain = not self.is_rough and self.fixtures == NO_FIXTURES
        self.has_difficult = any(stacks in ground for stacks in "123456789")
        self.has_walls = WALL in ground or bool(self.walls) or bool(self.levels)
        self.has_corners = WALL in ground and grid.square
        self._has_bars = BARS in ground or bool(self._bars)
        # Whether a step or a threat may depend on the side from which it comes.
        self.has_edges = self.has_corners or self.is_rough or self._has_bars or bool(self.walls)
        self.hides_nothing = not self.has_walls and not self.fog and not self.has_dark
        self.is_clear = self.hides_nothing and OBSTACLE not in ground and not self.has_edges
        self._difficulties: dict[tuple[int, bool], list[int | None]] = {}
        self._layers: dict[tuple[int, bool], dict[int, int]] = {}
        self._costs: dict[tuple[Space, int, int, bool], Mapping[Space, int]] = {}
        self._reached: dict[tuple[Space, int], Sequence[Space]] = {}
        self._walled_off: dict[tuple[Space, Space], bool] = {}
        self._variants: dict[tuple[Door, ...], Terrain] = {self.fixtures.doors: self}
        # Where `sightlines.of` keeps its answer.
        self.sightlines: Any = None

    def _lines(self, sign: str) -> list[Segment]:
        return [door.line for door in self.drawn_doors if door.line and _acts_as(door) == sign]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Terrain) and self._identity == other._identity)

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.drawn, self.grid.width, self.grid.square, self.fixtures

    @property
    def rows(self) -> list[str]:
        """The signs as drawn, a row at a time."""
        return rows_of(self.drawn, self.grid.width)

    @cached_property
    def dark(self) -> frozenset[Space]:
        """The spaces that are seen only by a light."""
        if self.fixtures.dark:
            return self.grid.everywhere
        return frozenset(space for room in self.fixtures.rooms if room.dark for space in room.spaces)

    @cached_property
    def secret_doors(self) -> list[Door]:
        """Those that are still to be found."""
        return [door for door in self.doors.values() if door.is_secret]

    @cached_property
    def rooms(self) -> dict[Space, int]:
        """For each space of a room, that room's place in the list. Where two overlap, the later counts."""
        return {space: place for place, room in enumerate(self.fixtures.rooms) for space in room.spaces}

    def painted(self, sign: str, spaces: Iterable[Space]) -> "Terrain":
        """With other ground on some spaces. A door that filled one is gone."""
        signs = dict.fromkeys(spaces, sign)
        doors = tuple(door for door in self.fixtures.doors if door.line or door.at not in signs)
        return Terrain(self.grid, with_signs(self.drawn, signs), self.fixtures._replace(doors=doors))

    def raised(self, height: int, spaces: Iterable[Space]) -> "Terrain":
        """With some spaces at another height."""
        heights = {**self.fixtures.heights, **dict.fromkeys(spaces, height)}
        kept = {space: level for space, level in heights.items() if level}
        return Terrain(self.grid, self.drawn, self.fixtures._replace(heights=kept))

    def with_doors(self, changed: Iterable[Door]) -> "Terrain":
        """The same terrain again for the same doors, so that simulated fights share what is worked out."""
        doors = tuple((self.doors | {door.at: door for door in changed}).values())
        variant = self._variants.get(doors)
        if variant is None:
            if len(self._variants) >= _MOST_VARIANTS:
                self._variants.clear()
            variant = Terrain(self.grid, self.drawn, self.fixtures._replace(doors=doors), self.drawn_walls)
            variant._variants, self._variants[doors] = self._variants, variant
        return variant

    def _difficulty(self, centre: Space, radius: int, flies: bool) -> int | None:
        spaces, alone = self.grid.within(centre, radius), self.difficulties(0, flies)
        each = [difficulty for space in spaces if (difficulty := alone[space]) is not None]
        if len(each) < len(spaces) or not self.grid.holds(centre, radius):
            return None
        for walls in filter(None, (self.walls, self._bars)):
            if any(space in walls.near and walls.block(centre, space) for space in spaces):
                return None
        return max(each)

    def difficulties(self, radius: int, flies: bool = False) -> list[int | None]:
        """The worst Difficult Ground under a creature centred on each space. None where it cannot be."""
        if (radius, flies) not in self._difficulties:
            stacks: dict[str, int | None] = {
                sign: int(sign) if sign.isdecimal() and not flies else 0 for sign in SIGNS
            }
            stacks |= dict.fromkeys(_SOLID_TO_FLIERS if flies else SOLID)
            found = list(map(stacks.__getitem__, self.ground))
            if radius:
                found = [
                    None if alone is None else self._difficulty(space, radius, flies)
                    for space, alone in enumerate(found)
                ]
            self._difficulties[radius, flies] = found
        return self._difficulties[radius, flies]

    def layers(self, radius: int, flies: bool) -> Mapping[int, int]:
        """For each difficulty, the set of the spaces that have it, with a bit for each."""
        if (radius, flies) not in self._layers:
            layers: dict[int, int] = {}
            for space, difficulty in enumerate(self.difficulties(radius, flies)):
                if difficulty is not None:
                    layers[difficulty] = layers.get(difficulty, 0) | 1 << space
            self._layers[radius, flies] = layers
        return self._layers[radius, flies]

    def costs_to(
        self, goal: Space, radius: int, goal_radius: int, flies: bool = False
    ) -> Mapping[Space, int]:
        """What it costs a creature to come next to something from each space, on the level and alone."""
        if (goal, radius, goal_radius, flies) not in self._costs:
            ground, costs = self.difficulties(radius, flies), dict[Space, int]()
            queue = [(0, space) for space in self.beside(goal, radius, goal_radius)]
            while queue:
                cost, here = heappop(queue)
                if here not in costs and (difficulty := ground[here]) is not None:
                    costs[here] = cost
                    for space in self.grid.neighbours(here):
                        if space not in costs and (not self.has_edges or self._is_a_step(space, here, flies)):
                            heappush(queue, (cost + 1 + difficulty, space))
            self._costs[goal, radius, goal_radius, flies] = costs
        return self._costs[goal, radius, goal_radius, flies]

    def _is_a_step(self, start: Space, end: Space, flies: bool) -> bool:
        return not self.is_barred(start, end) and (flies or self.is_level(start, end))

    def is_known(self, space: Space) -> bool:
        """On the players' map, whether they have seen a space."""
        return self.drawn[space] != UNKNOWN

    def rise(self, start: Space, end: Space) -> int:
        """How much higher one space is than another."""
        return self.levels.get(end, 0) - self.levels.get(start, 0)

    def is_level(self, start: Space, end: Space) -> bool:
        """Whether a step goes neither up nor down, nor into water."""
        return not self.is_rough or (not self.rise(start, end) and self.ground[end] != WATER)

    def _is_cornered(self, start: Space, end: Space, signs: Container[str] = WALL) -> bool:
        """Whether a diagonal step would pass between two walls that touch at a corner (ruling 115)."""
        width = self.grid.width
        across = end % width - start % width
        if abs(across) != 1 or abs(end - start - across) != width or not self.grid.square:
            return False
        return self.ground[start + across] in signs and self.ground[end - across] in signs

    def is_sealed(self, start: Space, end: Space) -> bool:
        """Whether a corner or a drawn wall parts two neighbours."""
        if self.has_corners and self._is_cornered(start, end):
            return True
        return bool(self.walls.lines) and self.walls.part(start, end)

    def is_barred(self, start: Space, end: Space) -> bool:
        """As `is_sealed`, for a step, which bars stop too."""
        if self._has_bars and (self._is_cornered(start, end, (WALL, BARS)) or self._bars.part(start, end)):
            return True
        return self.is_sealed(start, end)

    def is_walled_off(self, start: Space, end: Space, avoided: Container[Space] = ()) -> bool:
        """Whether a wall lies on the line between two spaces, whichever way it takes where it has two.

        So does ground that is higher than both ends (ruling 138).
        """
        if not self.has_walls:
            return False
        if avoided:
            return self._is_blocked(start, end, avoided)
        found = self._walled_off.get((start, end))
        if found is None:
            if len(self._walled_off) >= _MOST_LINES:
                self._walled_off.clear()
            found = self._walled_off[start, end] = self._is_blocked(start, end, ())
        return found

    def _is_blocked(self, start: Space, end: Space, avoided: Container[Space]) -> bool:
        if self.walls and self.walls.block(start, end):
            return True
        reached, levels = [start], self.levels
        top = max(levels.get(start, 0), levels.get(end, 0))
        for point in self.grid.line(start, end):
            reached = [
                space
                for space in point
                if self.ground[space] != WALL
                and space not in avoided
                and levels.get(space, 0) <= top
                and not all(self._is_cornered(last, space) for last in reached)
            ]
            if not reached:
                return True
        return all(self._is_cornered(last, end) for last in reached)

    def reached_from(self, centre: Space, radius: int) -> Sequence[Space]:
        """Each space within the radius that has no wall between it and the centre. Walls are among them."""
        if (centre, radius) not in self._reached:
            spaces = self.grid.within(centre, radius)
            self._reached[centre, radius] = [one for one in spaces if not self.is_walled_off(centre, one)]
        return self._reached[centre, radius]

    def are_parted(self, first: Sequence[Space], second: Sequence[Space]) -> bool:
        """Whether two creatures who are next to each other touch only across walls, or a cliff."""
        pairs = (pair for pair in product(first, second) if self.grid.distance(*pair) <= 1)
        return all(self.is_sealed(*pair) or abs(self.rise(*pair)) > 1 for pair in pairs)

    def beside(self, centre: Space, radius: int, centre_radius: int) -> Sequence[Space]:
        """Each space where a creature of some radius would be next to another, or on top of it."""
        within = self.grid.within
        spaces = within(centre, radius + centre_radius + 1)
        if not self.has_edges:
            return spaces
        filled = within(centre, centre_radius)
        return [space for space in spaces if not self.are_parted(within(space, radius), filled)]
