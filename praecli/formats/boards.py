"""A map in a file: its rows of ground and, in a fight, who and what is on it."""

from collections.abc import Sequence
from typing import Any

from praecli.core.fields import Choice, Field, Flag, Place, Text, Whole
from praecli.core.names import quoted
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record, filled
from praecli.engine.board import model
from praecli.engine.board.fixtures import Door
from praecli.engine.board.grid import LARGEST, Grid, grid
from praecli.engine.board.model import Board, Memory, Progress, Zone
from praecli.engine.board.terrain import DOOR, SIGNS, UNKNOWN, WALL, Terrain, rows_of, spaces_with
from praecli.formats import areas, fixtures
from praecli.rules.character.monsters import LARGEST_SIZE
from praecli.rules.tables.book import Book

_KEY = Text(1000)


class _Rows(Field):
    """One text with a line for each row, or a list of them. Spaces mean nothing."""

    def __init__(self, signs: str = SIGNS) -> None:
        self.signs = set(signs)

    def read(self, raw: Any, at: Place) -> tuple[str, ...]:
        lines = raw.splitlines() if isinstance(raw, str) else raw
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise at.refuse('must be text, with a line for each row, as in """. . #""".')
        drawn = [line.lower().split() for line in lines if line.strip()]
        rows = ["".join(words) for words in drawn]
        if not _is_even(rows):
            # It may have been copied from the screen, where a wall is two signs wide.
            narrowed = ["".join(WALL if word == 2 * WALL else word for word in words) for words in drawn]
            rows = narrowed if _is_even(narrowed) else rows
        if not rows or len(rows) > LARGEST or len(rows[0]) > LARGEST:
            raise at.refuse(f"must have from 1 to {LARGEST} rows and columns.")
        lengths = [len(row) for row in rows]
        usual = max(lengths, key=lengths.count)
        for number, row in enumerate(rows, 1):
            if len(row) != usual:
                raise at.refuse(
                    f"has {len(row)} spaces in row {number}, and {usual} in others. Even them up."
                )
            if not self.signs.issuperset(row):
                strange = next(sign for sign in row if sign not in self.signs)
                raise at.refuse(f"has {quoted(strange)} in row {number}. Use . # o : ~ + _ = or 1 to 9.")
        return tuple(rows)

    def write(self, value: Any, like: Any = None) -> Any:
        """As one text if it was one, and with the even rows set in if they were."""
        earlier = like.splitlines() if isinstance(like, str) else like or ()
        is_staggered = any(line.startswith(" ") for line in earlier)
        rows = _drawn(value, is_staggered)
        return "\n".join([*rows, ""]) if isinstance(like, str) else rows


def _is_even(rows: Sequence[str]) -> bool:
    return len(set(map(len, rows))) == 1


def _drawn(rows: Sequence[str], is_staggered: bool) -> list[str]:
    """As it looks, for whoever edits it."""
    return [(" " if number % 2 and is_staggered else "") + " ".join(row) for number, row in enumerate(rows)]


TERRAIN: dict[str, tuple[Field, Any]] = {
    "grid": (Choice("grid", ("hex", "square")), "hex"),
    "rows": (_Rows(), REQUIRED),
    **fixtures.OF_THE_GROUND,
}
_CREATURE = Record(
    {
        "key": (_KEY, REQUIRED),
        "at": (areas.SPACE, REQUIRED),
        "size": (Whole(1, LARGEST_SIZE), 1),
        "moved": (Whole(), 0),
        "slid": (Whole(), 0),
        "start": (areas.SPACE, None),
    },
    known_by=("key",),
)
_ZONES = ListOf(
    Record(
        {
            "kind": (Book().zones.choice("zone"), REQUIRED),
            "spaces": (Text(20_000), REQUIRED),
            "by": (_KEY, REQUIRED),
            "until": (Whole(), 0),
            "amount": (Whole(), 0),
            "element": (Book().elements.choice("element"), None),
            "secret": (Flag(), False),
        },
        known_by=("kind", "by", "spaces"),
    )
)
_WORDS = (areas.Words(), ())
_KNOWN = Record(
    {
        "rows": (_Rows(SIGNS + UNKNOWN), REQUIRED),
        "heights": (fixtures.HEIGHTS, {}),
        "doors": (fixtures.DOORS, ()),
        "sprung": _WORDS,
    }
)
SHAPE = Record(
    {
        **TERRAIN,
        **fixtures.LISTS,
        "found": _WORDS,
        "sprung": _WORDS,
        "entered": (ListOf(Whole(1)), ()),
        "creatures": (ListOf(_CREATURE), ()),
        "zones": (_ZONES, ()),
        "known": (_KNOWN, None),
    }
)


def terrain(doc: Doc, lists: Doc, at: Place, of_lists: Place) -> Terrain:
    """`lists` has its doors, traps and rooms."""
    rows = doc["rows"]
    layout = grid(len(rows[0]), len(rows), doc["grid"] == "square")
    return Terrain(layout, "".join(rows), fixtures.read(doc, lists, layout, at, of_lists))


def terrain_doc(ground: Terrain) -> Doc:
    """Without its doors, traps and rooms."""
    square = ground.grid.square
    table = {"grid": "square" if square else "hex", "rows": _drawn(ground.rows, is_staggered=not square)}
    return table | fixtures.ground_table(ground.fixtures, ground.grid)


def _zones(docs: Sequence[Doc], layout: Grid, at: Place) -> tuple[Zone, ...]:
    zones = []
    for doc in docs:
        spaces = tuple(areas.space(layout, name, at) for name in doc["spaces"].split())
        zones.append(
            Zone(doc["kind"], spaces, doc["by"], doc["until"], doc["amount"], doc["element"], doc["secret"])
        )
    return tuple(zones)


def read_zones(raw: Any, layout: Grid, at: Place) -> tuple[Zone, ...]:
    return _zones(_ZONES.read(raw, at), layout, at)


def zones_table(zones: tuple[Zone, ...], layout: Grid) -> list[Any]:
    return _ZONES.write(
        [zone._asdict() | {"spaces": " ".join(map(layout.name, zone.spaces))} for zone in zones]
    )


def _memory(doc: Doc, layout: Grid, at: Place) -> Memory:
    if (len(doc["rows"][0]), len(doc["rows"])) != (layout.width, layout.height):
        raise at.into("rows").refuse("must be as large as the map. Mend it, or delete all of [map.known].")
    drawn = "".join(doc["rows"])
    doors = {space: Door(space) for space in spaces_with(drawn, DOOR)}
    doors |= {door.at: door for door in fixtures.doors(doc["doors"], layout, at.into("doors"))}
    return Memory(
        drawn,
        fixtures.heights(doc["heights"], layout, at.into("heights")),
        tuple(sorted(doors.values())),
        frozenset(areas.read(layout, doc["sprung"], at.into("sprung"))),
    )


def read(raw: Any, present: list[str], at: Place) -> Board:
    doc = SHAPE.read(raw, at)
    ground = terrain(doc, doc, at, at)
    layout, listed = ground.grid, at.into("creatures")
    places = {}
    for one in doc["creatures"]:
        start = None if one["start"] is None else areas.space(layout, one["start"], listed)
        if one["key"] in present:
            places[one["key"]] = model.Place(
                areas.space(layout, one["at"], listed), one["size"] - 1, one["moved"], one["slid"], start
            )
    progress = Progress(
        frozenset(areas.read(layout, doc["found"], at.into("found"))),
        frozenset(areas.read(layout, doc["sprung"], at.into("sprung"))),
        frozenset(number - 1 for number in doc["entered"]),
        _memory(doc["known"], layout, at.into("known")) if doc["known"] else None,
    )
    return Board(ground, places, _zones(doc["zones"], layout, at.into("zones")), progress)


def _memory_table(memory: Memory, layout: Grid) -> Doc:
    table = {
        "rows": rows_of(memory.drawn, layout.width),
        "heights": fixtures.heights_table(memory.heights, layout),
        "doors": fixtures.doors_table(memory.doors, layout),
        "sprung": list(map(layout.name, sorted(memory.sprung))),
    }
    return filled(table)


def to_table(board: Board) -> Doc:
    layout, progress, name = board.grid, board.progress, board.grid.name
    creatures = [
        place._asdict()
        | {
            "key": key,
            "at": name(place.at),
            "size": place.radius + 1,
            "start": None if place.start is None else name(place.start),
        }
        for key, place in board.places.items()
    ]
    played = {
        "found": list(map(name, sorted(progress.found))),
        "sprung": list(map(name, sorted(progress.sprung))),
        "entered": [place + 1 for place in sorted(progress.entered)],
        "creatures": list(map(_CREATURE.write, creatures)),
        "zones": zones_table(board.zones, layout),
        "known": _memory_table(progress.memory, layout) if progress.memory else None,
    }
    return terrain_doc(board.terrain) | fixtures.lists_table(board.terrain.fixtures, layout) | filled(played)
