"""A change to someone's state, kept in a file so that it can be taken back."""

from functools import cache

from praecli.core.fields import Place, Text, Whole, Word
from praecli.core.header import Fields
from praecli.core.shapes import REQUIRED, AnyTable, Doc, ListOf, Record
from praecli.core.values import fields
from praecli.formats.character_shape import INJURIES, state_fields
from praecli.rules.character.changes import StateChange
from praecli.rules.character.model import State
from praecli.rules.tables.book import Book

SHAPE = Record({"key": (Text(1000), REQUIRED), "before": (AnyTable(), {}), "after": (AnyTable(), {})})


@cache
def _changed_state() -> Record:
    """A patch holds only what changed. It is read without the homebrew, which may have changed since."""
    loose: Fields = {"fatigue": (Whole(), 0), "stances": (ListOf(Word()), ()), "injuries": (INJURIES, {})}
    return Record(state_fields(Book()) | loose, sparse=True)


def read(patch: Doc) -> StateChange:
    before, after = (_changed_state().read(patch[side], Place("", [])) for side in ("before", "after"))
    return StateChange(patch["key"], State(**after | before), State(**before | after))


def to_doc(change: StateChange) -> Doc:
    sides = {"before": fields(change.before), "after": fields(change.after)}
    changed = [name for name in State.FIELDS if sides["before"][name] != sides["after"][name]]
    patch: Doc = {"key": change.key}
    for side, values in sides.items():
        patch[side] = {name: _changed_state().field(name).write(values[name]) for name in changed}
    return patch
