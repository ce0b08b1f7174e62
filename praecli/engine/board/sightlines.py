"""All that can be seen from a space, in one sweep. It agrees with `Terrain.is_walled_off`, line by line.

The map is cut into sectors around the viewer. In each, a space is some `ring` steps out and some `side`
steps along that ring, and the line to it has the slope side / ring. A beam is the slopes that are still
clear, and each ring narrows or splits it.
"""

import re
from collections.abc import Collection, Iterator
from math import ceil, copysign, floor, inf
from typing import NamedTuple

from praecli.engine.board import walls
from praecli.engine.board.grid import Space
from praecli.engine.board.terrain import FOG, WALL, Terrain, with_signs

_Beam = tuple[float, float]
_Offset = tuple[int, int]
# A line that runs just between two spaces has the clearer, so a beam is a little wider than its spaces.
_HAIR = 1e-9
# The map is padded with wall, so that no slice of a ring runs off it.
_PADDING = 3
_CLEAR = re.compile(f"[^{WALL}{FOG}]+")
_MOST_VIEWS = 256

_HEX = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_HEX_SECTORS = [(_HEX[turn], _HEX[(turn + 2) % 6]) for turn in range(6)]
_SQUARE_SECTORS = [
    ((x, y), (turn * y, turn * x)) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)) for turn in (1, -1)
]


class _Sector(NamedTuple):
    viewer: Space
    outward: _Offset
    along: _Offset


def _slope(out: float, along: float) -> float:
    return along / out if out else copysign(inf, along)


def _shadow(piece: walls.Segment, eye: walls.Point, sector: _Sector, ring: int) -> _Beam | None:
    """The slopes that meet a drawn wall on their way from the last ring to this."""
    (out_x, out_y), (along_x, along_y) = sector.outward, sector.along
    (near, first), (far, last) = sorted(
        ((x - eye[0]) * out_x + (y - eye[1]) * out_y, (x - eye[0]) * along_x + (y - eye[1]) * along_y)
        for x, y in piece
    )
    inner, outer = max(near, (ring - 1) * walls.SCALE), min(far, ring * walls.SCALE)
    if inner > outer:
        return None
    ends: list[tuple[float, float]] = [(inner, first), (outer, last)]
    if near != far:
        ends = [(out, first + (out - near) * (last - first) / (far - near)) for out in (inner, outer)]
    if (0, 0) in ends:
        return -inf, inf
    low, high = sorted(_slope(*end) for end in ends)
    return low - 2 * _HAIR, high + 2 * _HAIR


def _unshaded(beam: _Beam, shadows: Iterator[_Beam | None]) -> Iterator[_Beam]:
    low, high = beam
    for start, end in sorted(filter(None, shadows)):
        if low <= min(start, high):
            yield low, min(start, high)
        low = max(low, end)
    if low <= high:
        yield low, high


class Sightlines:
    """Made by `of`."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, grid = terrain, terrain.grid
        self._stride = grid.width + 2 * _PADDING
        # Every space in its padded place, and -1 in the padding.
        self._spaces = [-1] * (self._stride * (grid.height + 2 * _PADDING))
        for first in range(0, len(terrain.ground), grid.width):
            self._spaces[self._place(first) : self._place(first) + grid.width] = range(
                first, first + grid.width
            )
        self._plain: dict[int, str] = {}
        self._views: dict[Space, set[Space]] = {}

    def _place(self, space: Space) -> int:
        """On hexes the rows slant, so that a step is the same offset everywhere."""
        grid = self._terrain.grid
        row, column = divmod(space, grid.width)
        return (row + _PADDING) * self._stride + _PADDING + column - (0 if grid.square else row // 2)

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
            padded = padded.ljust(self._place(first), WALL) + ground[first : first + width]
        padded = padded.ljust(len(self._spaces), WALL)
        if not veiled:
            self._plain[level] = padded
        return padded

    def _past_walls(
        self, beam: _Beam, sector: _Sector, ring: int, start: int, out: int, step: int
    ) -> list[_Beam]:
        """`start` is the padded place at which the ring begins, and `out` and `step` are its two offsets."""
        first, last = ceil(beam[0] * ring - 0.5) - 1, floor(beam[1] * ring + 0.5) + 1
        near, pieces = self._terrain.walls.near, set[walls.Segment]()
        for origin in (start - out, start):
            spaces = self._spaces[origin + first * step : origin + last * step : step]
            pieces.update(*filter(None, map(near.get, spaces)))
        if not pieces:
            return [beam]
        eye = walls.centre(self._terrain.grid, sector.viewer)
        return list(_unshaded(beam, (_shadow(piece, eye, sector, ring) for piece in pieces)))

    def _sweep(self, sector: _Sector, signs: str, seen: set[Space]) -> None:
        out, step = (x + y * self._stride for x, y in (sector.outward, sector.along))
        terrain, spaces = self._terrain, self._spaces
        beams, ring, start = [(-_HAIR, 1 + _HAIR)], 0, self._place(sector.viewer)
        while beams:
            ring, start, onward = ring + 1, start + out, list[_Beam]()
            if terrain.walls.lines:
                beams = [
                    part for beam in beams for part in self._past_walls(beam, sector, ring, start, out, step)
                ]
            for low, high in beams:
                first, last = ceil(low * ring - 0.5), floor(high * ring + 0.5)
                edge = start + last * step
                if terrain.has_corners and last and signs[edge - step] == WALL == signs[edge - out]:
                    last -= 1
                centres = ceil(low * ring), min(last, floor(high * ring)) + 1
                seen.update(spaces[start + centres[0] * step : start + centres[1] * step : step])
                for run in _CLEAR.finditer(signs[start + first * step : start + (last + 1) * step : step]):
                    lowest = (first + run.start() - 0.5) / ring - _HAIR
                    highest = (first + run.end() - 0.5) / ring + _HAIR
                    onward.append((max(low, lowest), min(high, highest)))
            beams = onward

    def _view(self, viewer: Space, veiled: Collection[Space]) -> set[Space]:
        """Higher ground is seen over whatever is no higher than itself, so each height has its own sweep."""
        levels, view = self._terrain.levels, {viewer}
        own = levels.get(viewer, 0)
        tops = {max(own, level) for level in {0, own, *levels.values()}}
        for top in tops:
            seen, signs = set[Space](), self._signs(top, veiled)
            for outward, along in _SQUARE_SECTORS if self._terrain.grid.square else _HEX_SECTORS:
                self._sweep(_Sector(viewer, outward, along), signs, seen)
            seen.discard(-1)
            if len(tops) == 1:
                return seen | view
            view.update(space for space in seen if max(own, levels.get(space, 0)) == top)
        return view

    def view(self, viewer: Space, veiled: Collection[Space] = ()) -> set[Space]:
        """The spaces in sight, whatever the light. The `veiled` are as fog. The answer is shared."""
        if veiled:
            return self._view(viewer, veiled)
        if viewer not in self._views:
            if len(self._views) >= _MOST_VIEWS:
                self._views.clear()
            self._views[viewer] = self._view(viewer, ())
        return self._views[viewer]


def of(terrain: Terrain) -> Sightlines:
    """The same again for the same terrain."""
    known: Sightlines | None = terrain.sightlines
    if known is None:
        known = terrain.sightlines = Sightlines(terrain)
    return known
