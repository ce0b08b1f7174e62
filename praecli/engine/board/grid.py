"""Hexes and squares. A space is its place in reading order, from 0."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import count, product, repeat

Space = int
_Offset = tuple[int, int]
LARGEST = 130
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_COLUMNS = [first + letter for first in ("", *"abcd") for letter in _LETTERS]
# A large map forgets its tables of distances once they hold so many in all.
_MOST_DISTANCES = 8_000_000
_MOST_LINES = 4096
_NAME = r"([a-z]{1,2})(\d{1,3})"


def is_space_name(text: str) -> bool:
    """Whether a word has the form of a space, on whatever map."""
    return re.fullmatch(_NAME, text.lower(), re.ASCII) is not None


def column_name(column: int) -> str:
    """Columns run from a to z, and then from aa to az, ba and so on."""
    return _COLUMNS[column]


def _length(across: int, down: int, square: bool) -> int:
    if square:
        return max(abs(across), abs(down))
    return (abs(across) + abs(down) + abs(across + down)) // 2


def _spread(across: int, down: int, square: bool) -> int:
    """The square of the distance as the crow flies. A hex's two axes are 60 degrees apart."""
    return across * across + down * down + (0 if square else across * down)


@lru_cache(maxsize=64)
def _disc(radius: int, square: bool) -> tuple[_Offset, ...]:
    span = range(-radius, radius + 1)
    return tuple(
        (across, down) for down, across in product(span, span) if _length(across, down, square) <= radius
    )


@cache
def _ring(square: bool) -> tuple[_Offset, ...]:
    return tuple(step for step in _disc(1, square) if any(step))


@lru_cache(maxsize=4096)
def _between(across: int, down: int, square: bool) -> tuple[tuple[_Offset, ...], ...]:
    steps, points = _length(across, down, square), []
    for step in range(1, steps):
        # Everything is multiplied by `steps`, so that a tie is exact.
        x, y = across * step, down * step
        corners = list(product((x // steps, x // steps + 1), (y // steps, y // steps + 1)))
        gaps = [_spread(column * steps - x, row * steps - y, square) for column, row in corners]
        points.append(tuple(corner for corner, gap in zip(corners, gaps, strict=True) if gap == min(gaps)))
    return tuple(points)


@lru_cache(maxsize=4096)
def _straightest(across: int, down: int, square: bool) -> tuple[_Offset, ...]:
    """Of ways that stray alike, the first in reading order."""
    ways: dict[_Offset, tuple[int, tuple[_Offset, ...]]] = {(0, 0): (0, ())}
    for left in reversed(range(_length(across, down, square))):
        further: dict[_Offset, tuple[int, tuple[_Offset, ...]]] = {}
        for (x, y), (strayed, path) in ways.items():
            for to_x, to_y in ((x + step_x, y + step_y) for step_x, step_y in _disc(1, square)):
                if _length(across - to_x, down - to_y, square) == left:
                    way = (strayed + abs(across * to_y - down * to_x), (*path, (to_y, to_x)))
                    further[to_x, to_y] = min(further.get((to_x, to_y), way), way)
        ways = further
    return tuple((x, y) for y, x in ways[across, down][1])


class Grid:
    """Made by `grid`, so that maps of one size share what has been worked out."""

    def __init__(self, width: int, height: int, square: bool) -> None:
        self.width, self.height, self.square = width, height, square
        # Axial coordinates: on hexes a column slants, so that a step is the same offset on every row.
        self._axes: list[_Offset] = []
        for row in range(height):
            self._axes += zip(range(-self._slant(row), width - self._slant(row)), repeat(row))
        self._spaces = dict(zip(self._axes, count()))
        self._within: dict[tuple[Space, int], tuple[Space, ...]] = {}
        self._distances: dict[Space, list[int]] = {}
        self._neighbours: dict[Space, tuple[Space, ...]] = {}
        self._lines: dict[tuple[Space, Space], Sequence[tuple[Space, ...]]] = {}
        # Sets of spaces, with a bit for each: all, all but the first or last column, and every other row.
        row = (1 << width) - 1
        rows = sum(1 << start for start in range(0, width * height, width))
        self._all, self._not_first, self._not_last = row * rows, (row - 1) * rows, (row >> 1) * rows
        self._set_in = row * sum(1 << start for start in range(width, width * height, 2 * width))

    @cached_property
    def everywhere(self) -> frozenset[Space]:
        """All of its spaces."""
        return frozenset(range(len(self._axes)))

    def _slant(self, row: int) -> int:
        return 0 if self.square else row // 2

    def name(self, space: Space) -> str:
        """As in c3."""
        row, column = divmod(space, self.width)
        return f"{column_name(column)}{row + 1}"

    def names(self) -> list[str]:
        """Those of all the spaces."""
        columns = _COLUMNS[: self.width]
        return [column + row for row in map(str, range(1, self.height + 1)) for column in columns]

    def find(self, text: str) -> Space | None:
        """The space of that name, if it is on the map."""
        found = re.fullmatch(_NAME, text.lower(), re.ASCII)
        if not found or found[1] not in _COLUMNS[: self.width] or not 1 <= int(found[2]) <= self.height:
            return None
        return (int(found[2]) - 1) * self.width + _COLUMNS.index(found[1])

    def box(self, first: Space, second: Space) -> list[Space]:
        """Every space in the rows and columns between two corners."""
        rows, columns = zip(divmod(first, self.width), divmod(second, self.width), strict=True)
        spaces: list[Space] = []
        for start in range(min(rows) * self.width, max(rows) * self.width + 1, self.width):
            spaces += range(start + min(columns), start + max(columns) + 1)
        return spaces

    def offset(self, start: Space, end: Space) -> _Offset:
        """From one space to another, along the two axes."""
        (x, y), (to_x, to_y) = self._axes[start], self._axes[end]
        return to_x - x, to_y - y

    def distance(self, start: Space, end: Space) -> int:
        """In steps."""
        return _length(*self.offset(start, end), self.square)

    def distances(self, start: Space) -> list[int]:
        """To every space."""
        found = self._distances.get(start)
        if found is None:
            if len(self._distances) * len(self._axes) > _MOST_DISTANCES:
                self._distances.clear()
            found = []
            for row in range(self.height):
                found += self._distances_along(start, row)
            # It is kept only once it is whole, for threads may share a map.
            self._distances[start] = found
        return found

    def _distances_along(self, start: Space, row: int) -> list[int]:
        """A stretch of a row is only as far as the row is, and from there it is one more a space."""
        x, y = self._axes[start]
        down, column = row - y, x + self._slant(row)
        least, width = abs(down), self.width
        if self.square:
            first, last = column - least, column + least
        else:
            first, last = column - max(0, down), column - min(0, down)
        level = [least] * (min(last, width - 1) - max(first, 0) + 1)
        return [*range(least + first, least, -1), *level, *range(least + 1, least + width - last)]

    def crow_flight(self, start: Space, end: Space) -> int:
        """A measure that tells a straight way from a slanting one of as many steps."""
        return _spread(*self.offset(start, end), self.square)

    def is_within_30_degrees(self, start: Space, aim: Space, space: Space) -> bool:
        """Whether the ways from one space to two others part by no more than that."""
        toward, away = self.crow_flight(start, aim), self.crow_flight(start, space)
        # By the law of cosines, in whole numbers: the cosine squared is 3/4 at 30 degrees.
        twice_dot = toward + away - self.crow_flight(aim, space)
        return twice_dot > 0 and twice_dot**2 >= 3 * toward * away

    def stray(self, start: Space, end: Space, space: Space) -> int:
        """A measure of how far a space lies from the line through two others."""
        (x, y), (to_x, to_y), (at_x, at_y) = self._axes[start], self._axes[end], self._axes[space]
        return abs((to_x - x) * (at_y - y) - (to_y - y) * (at_x - x))

    def _moved(self, start: Space, offsets: tuple[_Offset, ...]) -> tuple[Space, ...]:
        (x, y), spaces = self._axes[start], self._spaces
        return tuple([spaces[axes] for across, down in offsets if (axes := (x + across, y + down)) in spaces])

    def within(self, centre: Space, radius: int) -> tuple[Space, ...]:
        """The spaces of the map that are no farther than this, the centre too."""
        found = self._within.get((centre, radius))
        if found is None:
            found = self._moved(centre, _disc(min(radius, self.width + self.height), self.square))
            self._within[centre, radius] = found
        return found

    def holds(self, centre: Space, radius: int) -> bool:
        """Whether all of something this large is on the map."""
        return len(self.within(centre, radius)) == len(_disc(radius, self.square))

    def neighbours(self, space: Space) -> tuple[Space, ...]:
        """On squares, the diagonal ones too."""
        found = self._neighbours.get(space)
        if found is None:
            found = self._neighbours[space] = self._moved(space, _ring(self.square))
        return found

    def spread(self, spaces: int) -> int:
        """The neighbours of a set of spaces, which has a bit for each."""
        left, right = (spaces & self._not_first) >> 1, (spaces & self._not_last) << 1
        slanted = left | right if self.square else (left & ~self._set_in) | (right & self._set_in)
        across = spaces | slanted
        return (left | right | across << self.width | across >> self.width) & self._all

    def line(self, start: Space, end: Space) -> Sequence[tuple[Space, ...]]:
        """For each point between two spaces, the space nearest to it, or the two that are equally near."""
        found = self._lines.get((start, end))
        if found is None:
            if len(self._lines) >= _MOST_LINES:
                self._lines.clear()
            points = _between(*self.offset(start, end), self.square)
            found = self._lines[start, end] = tuple([self._moved(start, point) for point in points])
        return found

    def beeline(self, start: Space, end: Space) -> tuple[Space, ...]:
        """The spaces entered on the straightest of the shortest ways. Empty if that leaves the map."""
        steps = _straightest(*self.offset(start, end), self.square)
        path = self._moved(start, steps)
        return path if len(path) == len(steps) else ()

    def ray(self, start: Space, direction: _Offset, steps: int) -> list[tuple[Space, ...]]:
        """As `line`, going on from a space in some direction. A point off the map has no space."""
        length = _length(*direction, self.square)
        times = steps // length + 1
        points = _between(direction[0] * times, direction[1] * times, self.square)
        return [self._moved(start, point) for point in points[:steps]]


@lru_cache(maxsize=8)
def grid(width: int, height: int, square: bool = False) -> Grid:
    """The grid of a size."""
    return Grid(width, height, square)
