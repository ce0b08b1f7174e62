"""All that can be seen from a space, in one sweep. It agrees with `Terrain.is_walled_off`, line by line.

The map is cut into sectors around the viewer. In each, a space is some `ring` steps out and some `side`
steps along that ring, and the line to it has the slope side / ring. A beam is the slopes that are still
clear, and each ring narrows or splits it.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from math import ceil, copysign, floor, inf
from typing import NamedTuple

from praecli.engine.board import walls
from praecli.engine.board.grid import Grid, Space
from praecli.engine.board.terrain import FOG, WALL, Terrain, with_signs

_Beam = tuple[float, float]
_Offset = tuple[int, int]
# A line that runs just between two spaces has the clearer, so a beam is a little wider than its spaces.
_HAIR = 1e-9
_TOUCHING = 1e-6
# The map is padded with wall, so that no slice of a ring runs off it.
_PADDING = 3
_CLEAR = re.compile(f"[^{WALL}{FOG}]+")
_MOST_VIEWS = 256

_HEX = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_HEX_SECTORS = [(_HEX[turn], _HEX[(turn + 2) % 6]) for turn in range(6)]
_SQUARE_SECTORS = [
    ((x, y), (turn * y, turn * x)) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)) for turn in (1, -1)
]


class _Piece(NamedTuple):
    """A drawn wall as a sector has it: how far out and along its nearer end is, and its farther."""

    near: int
    first: int
    far: int
    last: int
    # No slope outside these meets it.
    lowest: float
    highest: float

    def shadow(self, ring: int) -> _Beam | None:
        """The slopes that meet it on their way from the last ring to this."""
        near, first, far, last, _, _ = self
        inner, outer = max(near, (ring - 1) * walls.SCALE), min(far, ring * walls.SCALE)
        if inner > outer:
            return None
        if near == far:
            return _slopes(inner, first, outer, last)
        lean = (last - first) / (far - near)
        return _slopes(inner, first + (inner - near) * lean, outer, first + (outer - near) * lean)


def _slopes(near: int, first: float, far: int, last: float) -> _Beam:
    """From that of one point to that of another. A wall through the viewer's own centre hides everything."""
    if (near == 0 and abs(first) < _TOUCHING) or (far == 0 and abs(last) < _TOUCHING):
        return -inf, inf
    one = first / near if near else copysign(inf, first)
    other = last / far if far else copysign(inf, last)
    return (one - 2 * _HAIR, other + 2 * _HAIR) if one < other else (other - 2 * _HAIR, one + 2 * _HAIR)


class _Sector(dict[walls.Segment, _Piece]):
    """It holds each drawn wall that it has met."""

    def __init__(self, eye: walls.Point, outward: _Offset, along: _Offset, stride: int) -> None:
        self._eye, self._outward, self._along = eye, outward, along
        # The same two offsets, between padded places.
        self.out, self.step = outward[0] + outward[1] * stride, along[0] + along[1] * stride

    def _seen(self, point: walls.Point) -> _Offset:
        x, y = point[0] - self._eye[0], point[1] - self._eye[1]
        return x * self._outward[0] + y * self._outward[1], x * self._along[0] + y * self._along[1]

    def __missing__(self, segment: walls.Segment) -> _Piece:
        (near, first), (far, last) = sorted(map(self._seen, segment))
        lowest, highest = _slopes(near, first, far, last) if near > 0 else (-inf, inf)
        self[segment] = _Piece(near, first, far, last, lowest, highest)
        return self[segment]


def _unshaded(low: float, high: float, shadows: list[_Beam]) -> Iterator[_Beam]:
    for start, end in sorted(shadows):
        if low <= min(start, high):
            yield low, min(start, high)
        low = max(low, end)
    if low <= high:
        yield low, high


def _place(grid: Grid, space: Space) -> int:
    """Where a space is once the map is padded. Rows of hexes slant, so a step is one offset everywhere."""
    row, column = divmod(space, grid.width)
    return (
        (row + _PADDING) * (grid.width + 2 * _PADDING) + _PADDING + column - (0 if grid.square else row // 2)
    )


@lru_cache(maxsize=2)
def _padded_spaces(grid: Grid) -> list[Space]:
    """With -1 in the padding."""
    spaces = [-1] * ((grid.width + 2 * _PADDING) * (grid.height + 2 * _PADDING))
    for first in range(0, grid.width * grid.height, grid.width):
        spaces[_place(grid, first) : _place(grid, first) + grid.width] = range(first, first + grid.width)
    return spaces


class Sightlines:
    """Made by `of`."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, self._spaces = terrain, _padded_spaces(terrain.grid)
        self._plain: dict[int, str] = {}
        self._views: dict[Space, set[Space]] = {}

    def _signs(self, level: int, veiled: Collection[Space]) -> str:
        """The padded ground, where all that blocks a line at this height and is no wall is fog."""
        if not veiled and level in self._plain:
            return self._plain[level]
        terrain, width = self._terrain, self._terrain.grid.width
        raised = terrain.levels if level >= 0 else range(len(terrain.ground))
        high = [space for space in raised if terrain.levels.get(space, 0) > level]
        ground = with_signs(
            terrain.ground, {space: FOG for space in (*high, *veiled) if terrain.ground[space] != WALL}
        )
        padded = ""
        for first in range(0, len(ground), width):
            padded = padded.ljust(_place(terrain.grid, first), WALL) + ground[first : first + width]
        padded = padded.ljust(len(self._spaces), WALL)
        if not veiled:
            self._plain[level] = padded
        return padded

    def _past_walls(self, beams: list[_Beam], sector: _Sector, ring: int, start: int) -> list[_Beam]:
        """What is left of some beams as they come to a ring, which begins at the padded place `start`."""
        near, spaces, step = self._terrain.walls.near.get, self._spaces, sector.step
        left: list[_Beam] = []
        for low, high in beams:
            first, last = start + ceil(low * ring - 1.5) * step, start + floor(high * ring + 1.5) * step
            around = spaces[first:last:step] + spaces[first - sector.out : last - sector.out : step]
            shadows = []
            for segments in filter(None, map(near, around)):
                for piece in map(sector.__getitem__, segments):
                    if piece.lowest <= high and low <= piece.highest and (shadow := piece.shadow(ring)):
                        shadows.append(shadow)
            left += _unshaded(low, high, shadows) if shadows else [(low, high)]
        return left

    def _sweep(self, viewer: Space, sector: _Sector, signs: str, seen: set[Space]) -> None:
        terrain, spaces, out, step = self._terrain, self._spaces, sector.out, sector.step
        beams, ring, start = [(-_HAIR, 1 + _HAIR)], 0, _place(terrain.grid, viewer)
        has_lines, has_corners = bool(terrain.walls), terrain.has_corners
        while beams:
            ring, start, onward = ring + 1, start + out, []
            for beam in self._past_walls(beams, sector, ring, start) if has_lines else beams:
                # A beam covers the spaces from `first` to `last`, and of some of those the centres.
                low, high = beam[0] * ring, beam[1] * ring
                first, last = ceil(low - 0.5), floor(high + 0.5)
                edge = start + last * step
                if has_corners and signs[edge - step] == WALL == signs[edge - out] and last:
                    last, edge = last - 1, edge - step
                beyond = edge + step if last <= high else edge
                seen.update(spaces[start + ceil(low) * step : beyond : step])
                covered = signs[start + first * step : edge + step : step]
                if covered and WALL not in covered and FOG not in covered:
                    onward.append(beam)
                    continue
                for run in _CLEAR.finditer(covered):
                    lowest = (first + run.start() - 0.5) / ring - _HAIR
                    highest = (first + run.end() - 0.5) / ring + _HAIR
                    onward.append((max(beam[0], lowest), min(beam[1], highest)))
            beams = onward

    def _view(self, viewer: Space, veiled: Collection[Space]) -> set[Space]:
        """Higher ground is seen over whatever is no higher than itself, so each height has its own sweep."""
        grid, levels, view = self._terrain.grid, self._terrain.levels, {viewer}
        eye, stride = walls.centre(grid, viewer), grid.width + 2 * _PADDING
        own = levels.get(viewer, 0)
        tops = {max(own, level) for level in {0, own, *levels.values()}}
        for top in tops:
            seen, signs = {viewer}, self._signs(top, veiled)
            for outward, along in _SQUARE_SECTORS if grid.square else _HEX_SECTORS:
                self._sweep(viewer, _Sector(eye, outward, along, stride), signs, seen)
            seen.discard(-1)
            if len(tops) == 1:
                return seen
            view.update(space for space in seen if max(own, levels.get(space, 0)) == top)
        return view

    def view(self, viewer: Space, veiled: Collection[Space] = ()) -> set[Space]:
        """The spaces in sight, whatever the light. The `veiled` are as fog. The answer is shared."""
        if veiled:
            return self._view(viewer, veiled)
        view = self._views.get(viewer)
        if view is None:
            if len(self._views) >= _MOST_VIEWS:
                self._views.clear()
            view = self._views[viewer] = self._view(viewer, ())
        return view


def of(terrain: Terrain) -> Sightlines:
    """The same again for the same terrain."""
    known: Sightlines | None = terrain.sightlines
    if known is None:
        known = terrain.sightlines = Sightlines(terrain)
    return known
