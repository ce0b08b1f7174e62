"""Walls that are drawn as lines between squares (ruling 142). A point is in thousandths of a space."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import ceil, floor

from praecli.engine.board.grid import Grid, Space

SCALE = 1000
Point = tuple[int, int]
Segment = tuple[Point, Point]
# Rounding must never leave out a square that a line just touches.
_SLACK = 1e-6


def _side(segment: Segment, point: Point) -> int:
    (x, y), (to_x, to_y) = segment
    return (to_x - x) * (point[1] - y) - (to_y - y) * (point[0] - x)


def crosses(one: Segment, other: Segment) -> bool:
    """To touch is to cross, so that nothing leaks where two walls meet."""
    if _side(one, other[0]) * _side(one, other[1]) > 0 or _side(other, one[0]) * _side(other, one[1]) > 0:
        return False
    # Two that lie along one line must also overlap.
    return min(one) <= max(other) and min(other) <= max(one)


def centre(grid: Grid, space: Space) -> Point:
    """The middle of a square."""
    row, column = divmod(space, grid.width)
    return column * SCALE + SCALE // 2, row * SCALE + SCALE // 2


def between(grid: Grid, start: Space, end: Space) -> Segment:
    """From one centre to another."""
    return centre(grid, start), centre(grid, end)


def _spanned(low: float, high: float, size: int) -> range:
    return range(max(0, ceil(low / SCALE - _SLACK) - 1), min(size - 1, floor(high / SCALE + _SLACK)) + 1)


def touched(grid: Grid, segment: Segment) -> Iterator[Space]:
    """Each square that has any point of a line in it or on its edge."""
    (x, y), (to_x, to_y) = sorted(segment)
    for column in _spanned(x, to_x, grid.width):
        ends: list[float] = [y, to_y]
        if x != to_x:
            edges = max(x, column * SCALE), min(to_x, (column + 1) * SCALE)
            ends = [y + (edge - x) * (to_y - y) / (to_x - x) for edge in edges]
        for row in _spanned(min(ends), max(ends), grid.height):
            yield row * grid.width + column


def edges_of(grid: Grid, space: Space) -> list[tuple[Space, Space]]:
    """A square with the one on its right and the one below it, where the map has those."""
    row, column = divmod(space, grid.width)
    right = [(space, space + 1)] if column + 1 < grid.width else []
    return [*right, (space, space + grid.width)] if row + 1 < grid.height else right


def edges_across(grid: Grid, line: Segment) -> list[tuple[Space, Space]]:
    """The pairs of squares, side by side or one above the other, that a line comes between.

    A short one may come between none, and is then taken to be twice as long.
    """
    (x, y), (to_x, to_y) = line
    half_x, half_y = (to_x - x) // 2, (to_y - y) // 2
    return _edges_across(grid, line) or _edges_across(
        grid, ((x - half_x, y - half_y), (to_x + half_x, to_y + half_y))
    )


def _edges_across(grid: Grid, line: Segment) -> list[tuple[Space, Space]]:
    near = {space for at in touched(grid, line) for space in grid.within(at, 1)}
    edges = (edge for space in sorted(near) for edge in edges_of(grid, space))
    return [edge for edge in edges if crosses(between(grid, *edge), line)]


class Walls:
    """Each of the `lines` runs through its points."""

    def __init__(self, grid: Grid, lines: Sequence[Sequence[Point]] = ()) -> None:
        self.grid, self.lines = grid, tuple(map(tuple, lines))

    def __bool__(self) -> bool:
        return bool(self.lines)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Walls) and self.lines == other.lines

    @cached_property
    def near(self) -> dict[Space, tuple[Segment, ...]]:
        """For each square, the pieces that touch it."""
        return self._filed({}, (segment for line in self.lines for segment in pairwise(line)))

    def _filed(
        self, near: dict[Space, tuple[Segment, ...]], segments: Iterable[Segment]
    ) -> dict[Space, tuple[Segment, ...]]:
        added: dict[Space, list[Segment]] = {}
        for segment in segments:
            for space in touched(self.grid, segment):
                added.setdefault(space, []).append(segment)
        return near | {space: (*near.get(space, ()), *more) for space, more in added.items()}

    def plus(self, segments: Sequence[Segment]) -> "Walls":
        """With some closed doors."""
        if not segments:
            return self
        more = Walls(self.grid, (*self.lines, *segments))
        more.near = self._filed(self.near, segments)
        return more

    def part(self, start: Space, end: Space) -> bool:
        """Whether one lies between two neighbours."""
        pieces = self.near.get(start, ()) + self.near.get(end, ())
        if not pieces or start == end:
            return False
        step = between(self.grid, start, end)
        return any(crosses(step, piece) for piece in pieces)

    def block(self, start: Space, end: Space) -> bool:
        """Whether one lies between any two squares."""
        line, near = between(self.grid, start, end), self.near
        pieces = {piece for space in touched(self.grid, line) for piece in near.get(space, ())}
        return start != end and any(crosses(line, piece) for piece in pieces)
