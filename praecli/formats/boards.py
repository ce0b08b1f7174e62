"""A map in a file: its rows of ground and, in a fight, who and what is on it."""

from collections.abc import Sequence
from typing import Any

from praecli.core.fields import Choice, Field, Flag, Place, Text, Whole
from praecli.core.names import quoted
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record
from praecli.engine.board import model
from praecli.engine.board.grid import LARGEST, Grid, Space, grid
from praecli.engine.board.model import Board, Zone
from praecli.engine.board.terrain import SIGNS, WALL, Terrain
from praecli.rules.character.monsters import LARGEST_SIZE
from praecli.rules.tables.book import Book

_KEY, _SPACE = Text(1000), Text(10)


class _Rows(Field):
    """One text with a line for each row, or a list of them. Spaces mean nothing."""

    def read(self, raw: Any, at: Place) -> tuple[str, ...]:
        lines = raw.splitlines() if isinstance(raw, str) else raw
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise at.refuse('must be text, with a line for each row, as in """. . #""".')
        drawn = [line.lower().split() for line in lines if line.strip()]
        rows = ["".join(words) for words in drawn]
        narrowed = ["".join(WALL if word == 2 * WALL else word for word in words) for words in drawn]
        if _is_even(narrowed) and not _is_even(rows):
            # It was copied from the screen, where a wall is two signs wide.
            rows = narrowed
        if not rows or len(rows) > LARGEST or len(rows[0]) > LARGEST:
            raise at.refuse(f"must have from 1 to {LARGEST} rows and columns.")
        usual = max(map(len, rows), key=[len(row) for row in rows].count)
        for number, row in enumerate(rows, 1):
            if len(row) != usual:
                raise at.refuse(
                    f"has {len(row)} spaces in row {number}, and {usual} in others. Even them up."
                )
            if strange := [sign for sign in row if sign not in SIGNS]:
                raise at.refuse(f"has {quoted(strange[0])} in row {number}. Use . # o : ~ or 1 to 9.")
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
}
_CREATURE = Record(
    {
        "key": (_KEY, REQUIRED),
        "at": (_SPACE, REQUIRED),
        "size": (Whole(1, LARGEST_SIZE), 1),
        "moved": (Whole(), 0),
        "slid": (Whole(), 0),
        "start": (_SPACE, None),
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
SHAPE = Record(TERRAIN | {"creatures": (ListOf(_CREATURE), ()), "zones": (_ZONES, ())})


def terrain(doc: Doc) -> Terrain:
    rows = doc["rows"]
    return Terrain(grid(len(rows[0]), len(rows), doc["grid"] == "square"), "".join(rows))


def terrain_doc(ground: Terrain) -> Doc:
    square = ground.grid.square
    return {"grid": "square" if square else "hex", "rows": _drawn(ground.rows, is_staggered=not square)}


def space(layout: Grid, text: str, at: Place) -> Space:
    found = layout.find(text)
    if found is None:
        last = layout.name(layout.width * layout.height - 1)
        raise at.refuse(f"has {quoted(text)}, which is not on the map. Its spaces run from a1 to {last}.")
    return found


def _zones(docs: Sequence[Doc], layout: Grid, at: Place) -> tuple[Zone, ...]:
    zones = []
    for doc in docs:
        spaces = tuple(space(layout, name, at) for name in doc["spaces"].split())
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


def read(raw: Any, seated: list[str], at: Place) -> Board:
    doc = SHAPE.read(raw, at)
    ground, places, listed = terrain(doc), {}, at.into("creatures")
    for one in doc["creatures"]:
        start = None if one["start"] is None else space(ground.grid, one["start"], listed)
        if one["key"] in seated:
            places[one["key"]] = model.Place(
                space(ground.grid, one["at"], listed), one["size"] - 1, one["moved"], one["slid"], start
            )
    return Board(ground, places, _zones(doc["zones"], ground.grid, at.into("zones")))


def to_table(board: Board) -> Doc:
    name = board.grid.name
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
    table = terrain_doc(board.terrain) | {"creatures": list(map(_CREATURE.write, creatures))}
    return table | {"zones": zones_table(board.zones, board.grid)} if board.zones else table
