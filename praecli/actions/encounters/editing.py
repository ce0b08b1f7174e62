"""Changing a prepared encounter's file, in which whatever else the GM wrote stays."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from praecli.actions.encounters import files
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal
from praecli.core.fields import Place
from praecli.core.shapes import Doc
from praecli.formats import fixtures, prepared
from praecli.formats.prepared import Band, Prepared
from praecli.store import comments, documents, editing, paths


def _doc(contents: bytes, path: str) -> Doc:
    raw, at = documents.parse(contents, path), Place(path, [])
    prepared.read(raw, "", at)
    return prepared.SHAPE.read(raw, at)


def edited(session: Session, file: str, wanted: Prepared) -> bytes:
    """The file with these combatants and this map."""
    contents, path = session.draft.read(file) or b"", session.draft.path(file)
    old, new = _doc(contents, path), prepared.SHAPE.read(prepared.to_table(wanted), Place(path, []))
    doc = old | {key: new[key] for key in ("party", "map", *fixtures.LISTS, "monsters", "allies")}
    return _rewritten(contents, path, doc)


def _rewritten(contents: bytes, path: str, doc: Doc) -> bytes:
    changed = editing.rewrite(contents, path, prepared.SHAPE, partial(_doc, path=path), doc)
    before, after = (documents.decode(one, path).replace("\r\n", "\n") for one in (contents, changed))
    return documents.encode_like(contents, comments.none_lost(before, after))


def meaning(session: Session, band: Band) -> str | None:
    """The key of the sheet, or the built-in monster, that a band is copied from."""
    if band.sheet is None:
        with suppress(Refusal):
            return session.roster.find(band.name, with_throwaways=False)
    return None


def naming(session: Session, key: str) -> dict[str, list[str]]:
    """For each encounter's file that names a sheet, what it calls them."""
    found, warned = {}, len(session.warnings)
    for file in map(paths.prepared, session.draft.stems(paths.ENCOUNTERS)):
        with suppress(BadFile):
            encounter = files.read(session, file)
            bands = (*encounter.monsters, *encounter.allies)
            if names := [band.name for band in bands if meaning(session, band) == key]:
                found[file] = names
    del session.warnings[warned:]
    return found


def rename(session: Session, file: str, names: Sequence[str], new: str) -> None:
    contents, path = session.draft.read(file) or b"", session.draft.path(file)
    doc = _doc(contents, path)
    for side in ("monsters", "allies"):
        doc[side] = tuple(
            band | {"name": new} if band["name"] in names and band["sheet"] is None else band
            for band in doc[side]
        )
    session.draft.write(file, _rewritten(contents, path, doc))
