"""Making an encounter from another tool's map."""

import json
import os
from collections.abc import Mapping
from typing import Annotated, Unpack

from praecli.actions.encounters import files
from praecli.actions.parameters import Common, Flag, Text
from praecli.actions.session.current import Session
from praecli.actions.session.reading_back import read_back
from praecli.actions.sheets.characters import clean_name
from praecli.core.errors import BadFile
from praecli.core.fields import Place
from praecli.core.names import fold, title
from praecli.core.values import replace as with_fields
from praecli.formats import fixtures, prepared
from praecli.formats.imports import reading, uvtt, watabou
from praecli.formats.prepared import Prepared
from praecli.results.report import Result
from praecli.store import documents, paths

_LARGEST = 300 * documents.LARGEST
_KINDS = "prae imports a One Page Dungeon's .json, and Universal VTT: .dd2vtt, .uvtt or .df2vtt."
_HOW_TO_STOCK = b"""
# To stock it, add tables such as these. A door takes lock, force, spot, bars and open, and a room takes dark.
#
# [[monsters]]
# name = "mire hound"
# at = ["c3", "d3"]
#
# [[traps]]
# name = "Dart plate"
# at = "c4"
# spot = 7
# damage = 6
# type = "piercing"
"""


class Imported(Result):
    name: str
    width: int
    height: int
    doors: int
    rooms: int
    start: str | None
    # The stem of its file.
    encounter: str
    path: str


def _read(path: str) -> Prepared:
    contents, at = documents.read_bytes(path, _LARGEST), Place(path, [])
    if contents is None:
        raise BadFile(f"There is no file at {path}. Check the path.")
    try:
        raw = json.loads(contents)
    except (ValueError, RecursionError) as error:
        if contents[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            cause = error if isinstance(error, ValueError) else "it nests too deeply"
            raise at.refuse(f"is cut off or damaged: {cause}. {reading.AGAIN}") from None
        raise at.refuse(f"is not JSON. {_KINDS}") from None
    stem = reading.prose(os.path.splitext(os.path.basename(path))[0], 100)
    stem = title(fold(stem)) if fold(stem) else "Imported Map"
    if isinstance(raw, Mapping) and "rects" in raw:
        return watabou.read(raw, stem, at)
    if isinstance(raw, Mapping) and "resolution" in raw:
        return uvtt.read(raw, stem, at)
    raise at.refuse(f"is JSON of another kind, with neither rects nor resolution. {_KINDS}")


def _as_typed(found: Prepared) -> bytes:
    """As a GM would write it, with a heading for each door and room, so that more can follow."""
    table = prepared.to_table(found)
    table["map"]["rows"] = "\n".join([*table["map"]["rows"], ""])
    lists = {key: table.pop(key, ()) for key in fixtures.LISTS}
    entries = (f"\n[[{key}]]\n".encode() + documents.dump(entry) for key in lists for entry in lists[key])
    return b"".join([documents.dump(table, multiline=True), *entries, _HOW_TO_STOCK])


def import_map(
    session: Session,
    file: Annotated[str, Text("PATH")],
    *,
    name: Annotated[str | None, Text("TEXT", "The encounter's name, if not the map's own.")] = None,
    replace: Annotated[bool, Flag("Overwrite one of that name.")] = False,
    **_common: Unpack[Common],
) -> Imported:
    """Make an encounter from a Watabou One Page Dungeon, or from a Universal VTT file.

    prae map import tomb.json --name "Old Tomb"
    """
    found = _read(os.path.abspath(os.path.expanduser(file)))
    found = with_fields(found, name=clean_name(found.name if name is None else name))
    destination, contents = files.free_file(session, found.name, replace), _as_typed(found)
    path = session.draft.path(destination)
    with read_back():
        prepared.read(documents.parse(contents, path), "", Place(path, []))
    session.put_file(destination, contents)
    assert found.terrain
    grid, stem = found.terrain.grid, paths.stem_of(destination)
    doors, rooms = len(found.terrain.doors), len(found.terrain.fixtures.rooms)
    start = grid.name(found.party[0]) if found.party else None
    return Imported(found.name, grid.width, grid.height, doors, rooms, start, stem, path)
