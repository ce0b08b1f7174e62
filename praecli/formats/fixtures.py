"""A site's doors, traps, rooms, heights and drawn walls, in an encounter's file and in a fight's."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from praecli.core.fields import Choice, Field, Flag, Phrase, Place, Text, Whole
from praecli.core.names import quoted
from praecli.core.shapes import REQUIRED, Doc, ListOf, MapOf, Record, filled
from praecli.engine.board.fixtures import Door, Fixtures, Room, Trap
from praecli.engine.board.grid import Grid, Space
from praecli.engine.board.walls import SCALE, Point, touched
from praecli.formats import areas
from praecli.rules.character import conditions
from praecli.rules.character.gaits import HIGHEST
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import DAMAGE_TYPES

# In spaces, on or off the map.
FARTHEST = 100_000
MOST_POINTS = 60_000


class _Line(Field):
    """Points from the map's top left corner, in spaces across and down, as in "3,2 11,2 11,10.5"."""

    def read(self, raw: Any, at: Place) -> tuple[Point, ...]:
        try:
            pairs = [word.split(",") for word in raw.replace(", ", ",").split()]
            points = tuple((round(float(x) * SCALE), round(float(y) * SCALE)) for x, y in pairs)
        except (AttributeError, ValueError, OverflowError):
            points = ()
        if len(points) < 2 or any(abs(x) > FARTHEST * SCALE or abs(y) > FARTHEST * SCALE for x, y in points):
            raise at.refuse(f'has {quoted(raw)}, which is no line. Write its points, as in "3,2 3,10.5".')
        return points

    def write(self, value: Any, like: Any = None) -> str:
        return " ".join(f"{x / SCALE:.10g},{y / SCALE:.10g}" for x, y in value)


class _Lines(ListOf):
    """Their limit is in points."""

    def read(self, raw: Any, at: Place) -> tuple[Any, ...]:
        lines = tuple(self.item.read(line, at) for line in (raw if isinstance(raw, list) else [raw]))
        if sum(map(len, lines)) > MOST_POINTS:
            raise at.refuse(f"has more than {MOST_POINTS:,} points. Remove some.")
        return lines


class _Height(Field):
    def read(self, raw: Any, at: Place) -> str:
        return str(Whole(-HIGHEST, HIGHEST).read(raw, at))


def _condition(text: str, at: Place) -> str:
    book = Book()
    if near := conditions.misspelling(book, conditions.parse(book, text).name):
        at.warn(f"has {quoted(text)}, which is taken for a condition of your own. Did you mean {near}?")
    return text


_TN, _PROSE = Whole(0, 1000), Text(20_000, blank=True)
_DOOR = {
    "at": (areas.SPACE, REQUIRED),
    "line": (_Line(), None),
    **dict.fromkeys(("open", "bars", "tried"), (Flag(), False)),
    **dict.fromkeys(("lock", "force", "spot"), (_TN, 0)),
}
DOORS = ListOf(Record(_DOOR, known_by=("at",)))
_TRAP = {
    "name": (Text(), "Trap"),
    "at": (areas.SPACE, REQUIRED),
    "spot": (_TN, 0),
    "damage": (Whole(), 0),
    "type": (Choice("type of damage", DAMAGE_TYPES), "bludgeoning"),
    "condition": (Phrase(_condition), None),
}
_ROOM = {
    "name": (Text(), None),
    "spaces": (areas.Words(), REQUIRED),
    "text": (_PROSE, ""),
    "notes": (_PROSE, ""),
    "dark": (Flag(), False),
}
HEIGHTS = MapOf(_Height(), areas.Words())
# These go under [map].
OF_THE_GROUND: dict[str, tuple[Field, Any]] = {
    "dark": (Flag(), False),
    "lines": (_Lines(_Line()), ()),
    "heights": (HEIGHTS, {}),
}
# And these beside it in an encounter's file, or under it in a fight's.
LISTS: dict[str, tuple[Field, Any]] = {
    "doors": (DOORS, ()),
    "traps": (ListOf(Record(_TRAP, known_by=("at",))), ()),
    "rooms": (ListOf(Record(_ROOM, known_by=("name",))), ()),
}


def _require_apart(spaces: Sequence[Space], layout: Grid, at: Place) -> None:
    if len(set(spaces)) < len(spaces):
        twice = next(space for space in spaces if spaces.count(space) > 1)
        raise at.refuse(f"has two at {layout.name(twice)}. Keep one of them.")


def _door(doc: Doc, layout: Grid, at: Place) -> Door:
    space, line = areas.space(layout, doc["at"], at.into("at")), doc["line"]
    if line and (len(line) != 2 or not layout.square):
        raise at.into("line").refuse('must have just two points, on a map with grid = "square".')
    if line and all(layout.distance(space, near) > 1 for near in touched(layout, line)):
        raise at.into("at").refuse(
            f"has {layout.name(space)}, which is not by its line. Name a space that is."
        )
    return Door(**doc)._replace(at=space)


def doors(docs: Sequence[Doc], layout: Grid, at: Place) -> tuple[Door, ...]:
    found = tuple(_door(doc, layout, at) for doc in docs)
    _require_apart([door.at for door in found], layout, at)
    return found


def _trap(doc: Doc, layout: Grid, at: Place) -> Trap:
    condition = conditions.parse(Book(), doc["condition"]) if doc["condition"] else None
    return Trap(**doc)._replace(at=areas.space(layout, doc["at"], at.into("at")), condition=condition)


def heights(doc: Mapping[str, Sequence[str]], layout: Grid, at: Place) -> dict[Space, int]:
    """Where two give a space, the later counts, so that a tower can be written on a hill."""
    found: dict[Space, int] = {}
    for height, words in doc.items():
        found |= dict.fromkeys(areas.read(layout, words, at.into(height)), int(height))
    return {space: height for space, height in found.items() if height}


def read(ground: Doc, lists: Doc, layout: Grid, of_ground: Place, of_lists: Place) -> Fixtures:
    if ground["lines"] and not layout.square:
        raise of_ground.into("lines").refuse(
            'is for a map with grid = "square". Change that, or leave it out.'
        )
    traps = tuple(_trap(doc, layout, of_lists.into("traps")) for doc in lists["traps"])
    _require_apart([trap.at for trap in traps], layout, of_lists.into("traps"))
    rooms = []
    for number, doc in enumerate(lists["rooms"], 1):
        spaces = areas.read(layout, doc["spaces"], of_lists.into("rooms").into("spaces"))
        rooms.append(Room(**doc | {"name": doc["name"] or f"Room {number}", "spaces": spaces}))
    return Fixtures(
        doors(lists["doors"], layout, of_lists.into("doors")),
        traps,
        tuple(rooms),
        heights(ground["heights"], layout, of_ground.into("heights")),
        ground["lines"],
        ground["dark"],
    )


def doors_table(listed: Iterable[Door], layout: Grid) -> list[Any]:
    """A plain closed door needs only its sign."""
    told = (door for door in listed if door != Door(door.at))
    return DOORS.write([door._asdict() | {"at": layout.name(door.at)} for door in told])


def heights_table(given: Mapping[Space, int], layout: Grid) -> Doc:
    spaces: dict[int, list[Space]] = {}
    for space, height in given.items():
        spaces.setdefault(height, []).append(space)
    return HEIGHTS.write({str(height): areas.written(layout, spaces[height]) for height in sorted(spaces)})


def ground_table(fixtures: Fixtures, layout: Grid) -> Doc:
    lines = OF_THE_GROUND["lines"][0].write(fixtures.lines)
    table = {"dark": fixtures.dark, "lines": lines, "heights": heights_table(fixtures.heights, layout)}
    return filled(table)


def lists_table(fixtures: Fixtures, layout: Grid) -> Doc:
    traps = [
        trap._asdict()
        | {"at": layout.name(trap.at), "condition": str(trap.condition) if trap.condition else None}
        for trap in fixtures.traps
    ]
    rooms = [room._asdict() | {"spaces": areas.written(layout, room.spaces)} for room in fixtures.rooms]
    table = {
        "doors": doors_table(fixtures.doors, layout),
        "traps": LISTS["traps"][0].write(traps),
        "rooms": LISTS["rooms"][0].write(rooms),
    }
    return filled(table)
