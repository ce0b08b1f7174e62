"""The part of a map that is drawn, and the drawn walls and doors in it."""

from typing import Literal, NamedTuple

from praecli.core.numbers import clamp
from praecli.engine.board import walls
from praecli.engine.board.grid import column_name
from praecli.engine.board.terrain import UNKNOWN, rows_of
from praecli.results.board import Doorway, Picture

Edge = tuple[int, int]
Barrier = Literal["wall", "door", "open door", "bars", "secret door"]


class Window(NamedTuple):
    columns: range
    rows: range

    def spaces(self, picture: Picture) -> list[int]:
        return [row * picture.width + column for row in self.rows for column in self.columns]

    def around(self, picture: Picture, columns: int, rows: int) -> "Window":
        """As much of it as fits, around the picture's focus."""
        row, column = divmod(picture.focus, picture.width)
        return Window(_part(self.columns, column, columns), _part(self.rows, row, rows))

    def __str__(self) -> str:
        first, last = (f"{column_name(self.columns[end])}{self.rows[end] + 1}" for end in (0, -1))
        return f"{first}:{last}"


def _part(whole: range, focus: int, room: int) -> range:
    start = clamp(focus - room // 2, whole.start, max(whole.start, whole.stop - room))
    return range(start, min(whole.stop, start + room))


def name(picture: Picture, space: int) -> str:
    return f"{column_name(space % picture.width)}{space // picture.width + 1}"


def extent(picture: Picture) -> Window:
    """All of the map or, on the players' own, what they know and a space more."""
    known = {
        number: row for number, row in enumerate(rows_of(picture.ground, picture.width)) if row.strip(UNKNOWN)
    }
    if not known:
        return Window(range(min(3, picture.width)), range(min(3, picture.height)))
    left = min(picture.width - len(row.lstrip(UNKNOWN)) for row in known.values())
    right = max(len(row.rstrip(UNKNOWN)) for row in known.values())
    columns = range(max(0, left - 1), min(picture.width, right + 1))
    return Window(columns, range(max(0, min(known) - 1), min(picture.height, max(known) + 2)))


def kind_of(door: Doorway) -> Barrier:
    if door.open:
        return "open door"
    if door.spot:
        return "secret door"
    return "bars" if door.bars else "door"


def barriers(picture: Picture, window: Window) -> dict[Edge, Barrier]:
    """What lies between squares that are side by side, or one above the other. One of them must be known."""
    found: dict[Edge, Barrier] = {}
    if drawn := picture.walls:
        edges = (edge for space in window.spaces(picture) for edge in walls.edges_of(drawn.grid, space))
        found = {edge: "wall" for edge in edges if drawn.part(*edge)}
    found |= {(first, second): kind_of(door) for door in picture.doors for first, second in door.edges}
    return {edge: kind for edge, kind in found.items() if any(picture.ground[at] != UNKNOWN for at in edge)}
