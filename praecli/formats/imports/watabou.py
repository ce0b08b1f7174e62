"""Watabou's One Page Dungeon: rectangles of floor, with a cell for each door."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from math import floor
from typing import Any, NamedTuple

from praecli.core.fields import Place
from praecli.core.names import listed
from praecli.engine.board.fixtures import Door, Fixtures, Room
from praecli.engine.board.grid import Space, grid
from praecli.engine.board.terrain import OPEN, WALL, Terrain, with_signs
from praecli.formats.imports import reading
from praecli.formats.prepared import Prepared

_Cell = tuple[int, int]
_ENTRANCE, _PORTCULLIS, _SECRET = 3, 4, 6
# With a plain door, a double one and one of steel. The other types are openings and stairs.
_SHUT = (1, _PORTCULLIS, 5, _SECRET, 7)
# The file gives no TN, so this is prae's choice, for the GM to edit.
SPOT = 9
# Its water is shallow, and is waded.
_SHALLOWS = "1"
_LONGEST_NOTE = 2000


class _Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    is_round: bool

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def cells(self) -> Iterator[_Cell]:
        """Of a rotunda, those whose centres are in its circle."""
        for down, across in product(range(self.height), range(self.width)):
            off_x, off_y = (2 * across + 1) / self.width - 1, (2 * down + 1) / self.height - 1
            if not self.is_round or off_x**2 + off_y**2 <= 1:
                yield self.x + across, self.y + down

    def sides(self) -> dict[str, list[_Cell]]:
        """The cells just outside each."""
        columns, rows = range(self.x, self.x + self.width), range(self.y, self.y + self.height)
        return {
            "north": [(x, self.y - 1) for x in columns],
            "east": [(self.x + self.width, y) for y in rows],
            "south": [(x, self.y + self.height) for x in columns],
            "west": [(self.x - 1, y) for y in rows],
        }


class _Note(NamedTuple):
    text: str
    # Its number on Watabou's own picture.
    ref: str
    at: tuple[float, float]


def _rect(raw: Any, at: Place) -> _Rect:
    x, y, width, height = (round(reading.number(reading.table(raw, at), key, at)) for key in "xywh")
    if width < 1 or height < 1:
        raise at.refuse(f"has a rectangle with no floor. {reading.AGAIN}")
    return _Rect(x, y, width, height, raw.get("rotunda") is True)


def _cell(raw: Any, at: Place) -> _Cell:
    x, y = reading.point(raw, at)
    return floor(x), floor(y)


def _note(raw: Any, at: Place) -> _Note:
    where = reading.point(reading.table(raw, at).get("pos"), at.into("pos"))
    return _Note(
        reading.prose(raw.get("text"), _LONGEST_NOTE), reading.prose(str(raw.get("ref", "")), 10), where
    )


def _described(rect: _Rect, doors: Mapping[_Cell, int], wet: set[_Cell], columns: Sequence[_Cell]) -> str:
    """What a look tells, and so nothing of a secret door."""
    shape = (
        f"round room, {rect.width} spaces across"
        if rect.is_round
        else f"room of {rect.width} spaces by {rect.height}"
    )
    things = []
    if any(rect.holds(*column) for column in columns):
        things.append("columns")
    if not wet.isdisjoint(rect.cells()):
        things.append("shallow water")
    ways = [
        side
        for side, cells in rect.sides().items()
        if any(doors.get(cell, _SECRET) != _SECRET for cell in cells)
    ]
    said = f"A {shape}, with {listed(things)}." if things else f"A {shape}."
    if not ways:
        return said
    return f"{said} {'Ways lead' if len(ways) > 1 else 'A way leads'} {listed(ways)}."


def _noted(rects: Sequence[_Rect], notes: Sequence[_Note]) -> dict[_Rect, list[_Note]]:
    """Each room, and each passage that has a note, with its notes. One in no floor goes to the nearest."""
    rooms: dict[_Rect, list[_Note]] = {rect: [] for rect in rects if rect.width > 1 and rect.height > 1}
    for note in notes:
        x, y = note.at
        nearest = min(rects, key=lambda rect: (not rect.holds(x, y), abs(rect.x - x) + abs(rect.y - y)))
        rooms.setdefault(nearest, []).append(note)
    return rooms


def _names(rooms: Mapping[_Rect, Sequence[_Note]]) -> dict[_Rect, str]:
    """A room has the number of its note, as on the picture, and the others take those that are left."""
    refs = {notes[0].ref: rect for rect, notes in rooms.items() if notes and notes[0].ref}
    numbers = {rect: ref for ref, rect in refs.items()}
    free = (number for number in map(str, count(1)) if number not in refs)
    return {rect: f"Room {numbers.get(rect) or next(free)}" for rect in rooms}


def read(raw: Mapping[str, Any], stem: str, at: Place) -> Prepared:
    def each(key: str) -> Iterator[tuple[Any, Place]]:
        return ((item, at.into(key)) for item in reading.listed(raw.get(key), at.into(key)))

    rects = list(dict.fromkeys(_rect(*item) for item in each("rects")))
    if not rects:
        raise at.into("rects").refuse(f"has no floor. {reading.AGAIN}")
    left, top = min(rect.x for rect in rects) - 1, min(rect.y for rect in rects) - 1
    width = max(rect.x + rect.width for rect in rects) + 1 - left
    height = max(rect.y + rect.height for rect in rects) + 1 - top
    reading.require_fit(width, height, at)
    if sum(rect.width * rect.height for rect in rects) > 4 * width * height:
        raise at.into("rects").refuse(f"has floor upon floor, many times over. {reading.AGAIN}")

    def space(cell: _Cell) -> Space:
        return (cell[1] - top) * width + cell[0] - left

    types = {_cell(door, place): round(reading.number(door, "type", place)) for door, place in each("doors")}
    cells = {cell for rect in rects for cell in rect.cells()}
    cells.update(cell for cell in types if 0 <= cell[0] - left < width and 0 <= cell[1] - top < height)
    wet = cells.intersection(_cell(*item) for item in each("water"))
    signs = {space(cell): _SHALLOWS if cell in wet else OPEN for cell in cells}
    doors = tuple(
        Door(space(cell), bars=kind == _PORTCULLIS, spot=SPOT if kind == _SECRET else 0)
        for cell, kind in types.items()
        if kind in _SHUT and cell in cells
    )
    columns = [_cell(*item) for item in each("columns")]
    noted = _noted(rects, [_note(*item) for item in each("notes")])
    rooms = (
        Room(
            name,
            tuple(sorted(map(space, rect.cells()))),
            _described(rect, types, wet, columns),
            " ".join(note.text for note in noted[rect])[: 10 * _LONGEST_NOTE],
        )
        for rect, name in _names(noted).items()
    )
    numbered = tuple(sorted(rooms, key=lambda room: (len(room.name), room.name)))
    terrain = Terrain(
        grid(width, height, True), with_signs(WALL * (width * height), signs), Fixtures(doors, rooms=numbered)
    )
    # The main entrance is at Watabou's own 0,0.
    entrances = sorted(
        (cell for cell in cells if types.get(cell) == _ENTRANCE), key=lambda cell: cell != (0, 0)
    )
    starts = [space(cell) for cell in (*entrances, *sorted(cells)) if types.get(cell) not in _SHUT]
    name, story = reading.prose(raw.get("title"), 100), reading.prose(raw.get("story"), 10 * _LONGEST_NOTE)
    return Prepared(name or stem, (), notes=story, terrain=terrain, party=starts[:1])
