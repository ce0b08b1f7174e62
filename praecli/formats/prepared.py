"""A prepared encounter's file, format 1: monsters, allies, notes, and a map or a whole site."""

from collections.abc import Mapping, Sequence
from typing import Any

from praecli.core.fields import Field, Flag, Phrase, Place, Text, Whole
from praecli.core.header import FORMAT, check_format
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record, filled
from praecli.core.values import Value, fields
from praecli.engine.board.grid import Space
from praecli.engine.board.terrain import Terrain
from praecli.engine.fights import MOST_COMBATANTS, Spoils
from praecli.formats import areas, boards, fixtures
from praecli.rules.character.model import NUMBERED_NAME
from praecli.rules.gear import loot


class Band(Value):
    """Some copies of one monster. One who has no sheet of their own brings it along."""

    name: str
    count: int | None = None
    at: Sequence[Space] = ()
    sheet: Mapping[str, Any] | None = None
    hidden: bool = False
    shown_as: str = ""
    # The round as which they come.
    arrives: int = 1


class Prepared(Value):
    name: str
    monsters: Sequence[Band]
    allies: Sequence[Band] = ()
    notes: str = ""
    terrain: Terrain | None = None
    # Filled in order of name.
    party: Sequence[Space] = ()
    spoils: Spoils = Spoils()


class _Spaces(ListOf):
    """A list, or one text with spaces or commas between them."""

    def read(self, raw: Any, at: Place) -> tuple[Any, ...]:
        texts = ListOf(Text(20_000)).read(raw, at)
        return super().read(" ".join(texts).lower().replace(",", " ").split(), at)


def _prize(text: str, _: Place) -> str:
    loot.read(text)
    return text


_SPACES = _Spaces(Text(10))
_BAND = Record(
    {
        "name": (Text(), REQUIRED),
        "count": (Whole(1, MOST_COMBATANTS), None),
        "at": (_SPACES, ()),
        "hidden": (Flag(), False),
        "shown_as": (Text(NUMBERED_NAME), None),
        "arrives": (Whole(1, 1000), 1),
        "sheet": (Field(), None),
    },
    short="name",
    fleeting=("at",),
    known_by=("name",),
)
SHAPE = Record(
    {
        "format": (Whole(1, FORMAT), None),
        "name": (Text(), None),
        "notes": (Text(20_000, blank=True), ""),
        "party": (_SPACES, ()),
        "loot": (ListOf(Phrase(_prize)), ()),
        "xp": (Whole(), 0),
        "map": (Record(boards.TERRAIN, fleeting=fixtures.OF_THE_GROUND), None),
        **fixtures.LISTS,
        "monsters": (ListOf(_BAND), ()),
        "allies": (ListOf(_BAND), ()),
    },
    fleeting=("party", "allies", *fixtures.LISTS),
)


def _spaces(names: Sequence[str], terrain: Terrain | None, at: Place) -> list[Space]:
    if not names:
        return []
    if terrain is None:
        raise at.refuse("names spaces, and there is no [map]. Add one, or leave them out.")
    return [areas.space(terrain.grid, name, at) for name in names]


def _band(doc: Doc, terrain: Terrain | None, at: Place) -> Band:
    spaces = _spaces(doc["at"], terrain, at.into("at"))
    if doc["count"] and len(spaces) > doc["count"]:
        raise at.into("at").refuse(
            f"has more spaces than {doc['name']} has copies. Raise count, or cut some."
        )
    if not isinstance(doc["sheet"], Mapping | None):
        raise at.into("sheet").refuse("must be a table, with the keys of a character file.")
    count = doc["count"]
    if count is None and len(spaces) > 1:
        count = len(spaces)
    return Band(
        doc["name"], count, spaces, doc["sheet"], doc["hidden"], doc["shown_as"] or "", doc["arrives"]
    )


def read(raw: Mapping[str, Any], stem: str, at: Place) -> Prepared:
    check_format(raw, at)
    doc = SHAPE.read(raw, at)
    if not doc["monsters"] and not doc["map"]:
        raise at.refuse('has no monsters. Add one, as in: [[monsters]] name = "mire hound"')
    if not doc["map"] and (listed := [key for key in fixtures.LISTS if doc[key]]):
        raise at.into(listed[0]).refuse("needs a [map]. Add one, or leave them out.")
    terrain = boards.terrain(doc["map"], doc, at.into("map"), at) if doc["map"] else None
    monsters, allies = (
        [_band(one, terrain, at.into(side)) for one in doc[side]] for side in ("monsters", "allies")
    )
    party = _spaces(doc["party"], terrain, at.into("party"))
    return Prepared(
        doc["name"] or stem, monsters, allies, doc["notes"], terrain, party, Spoils(doc["loot"], doc["xp"])
    )


def to_table(prepared: Prepared) -> Doc:
    terrain = prepared.terrain

    def names(spaces: Sequence[Space]) -> list[str]:
        return [terrain.grid.name(space) for space in spaces] if terrain else []

    def written(band: Band) -> Doc:
        values = fields(band) | {"at": names(band.at), "arrives": band.arrives if band.arrives > 1 else None}
        return filled(values)

    table = {
        "format": FORMAT,
        "name": prepared.name,
        "notes": prepared.notes,
        "party": names(prepared.party),
        "loot": list(prepared.spoils.loot),
        "xp": prepared.spoils.xp,
        "map": boards.terrain_doc(terrain) if terrain else None,
        **(fixtures.lists_table(terrain.fixtures, terrain.grid) if terrain else {}),
        "monsters": list(map(written, prepared.monsters)),
        "allies": list(map(written, prepared.allies)),
    }
    return filled(table)
