"""A chapter of the story, format 1: notes, and what play has brought."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args

from praecli.core.fields import Choice, Flag, Place, Text, Whole
from praecli.core.header import FORMAT, check_format
from praecli.core.numbers import LONG_LIMIT
from praecli.core.shapes import Doc, ListOf, Record
from praecli.core.values import Value, fields

EntryKind = Literal[
    "note", "fight", "money", "item", "xp", "level", "regard", "death", "revival", "journey", "gift", "close"
]
LONGEST_NOTE = 5000


class Entry(Value):
    """Of a fight, `amount` is its rounds, `who` those who fell, and `text` the enemies.

    Of a journey, `amount` is its minutes. Of a gift, `who` is the giver and then the taker.
    """

    kind: EntryKind
    text: str = ""
    who: Sequence[str] = ()
    amount: int = 0
    # Of a fight: its enemies, and how many of them were beaten.
    enemies: int = 0
    beaten: int = 0
    # On the clock, if one was running.
    seconds: int | None = None
    # It is for the GM alone; and, of a fight, the enemies whom the players never saw.
    secret: bool = False
    unseen: str = ""


_ENTRY = Record(
    {
        "kind": (Choice("kind of entry", get_args(EntryKind)), "note"),
        "seconds": (Whole(0, LONG_LIMIT), None),
        "who": (ListOf(Text()), ()),
        "text": (Text(100_000, blank=True), ""),
        "amount": (Whole(0, LONG_LIMIT), 0),
        "enemies": (Whole(), 0),
        "beaten": (Whole(), 0),
        "secret": (Flag(), False),
        "unseen": (Text(100_000, blank=True), ""),
    }
)
_SHAPE = Record({"format": (Whole(1, FORMAT), None), "entries": (ListOf(_ENTRY), ())})


def read(raw: Mapping[str, Any], at: Place) -> list[Entry]:
    check_format(raw, at)
    return [Entry(**entry) for entry in _SHAPE.read(raw, at)["entries"]]


def to_table(entry: Entry) -> Doc:
    table: Doc = _ENTRY.write(fields(entry) | {"who": tuple(entry.who)})
    return table
