"""The initiative order, and its file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from praecli.core.fields import Field, Flag, Place, Text, Whole
from praecli.core.header import FORMAT, check_format
from praecli.core.numbers import LIMIT
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record

MOST_COMBATANTS = 200
# How many turns `back` can retrace.
HISTORY = 20


class Seat(NamedTuple):
    key: str
    initiative: int
    modifier: int = 0
    # The dice that settled a tie, as one number: each further die is one more digit.
    tiebreak: int = 0
    started: bool = False
    # Their turn has had its opening upkeep, and is still to be taken.
    delayed: bool = False
    stealth: bool = False
    # A throwaway enemy's whole sheet. Anyone else has a file.
    sheet: Mapping[str, Any] | None = None


class Encounter(NamedTuple):
    round: int
    turn: str
    seats: tuple[Seat, ...]
    # For each recent `next`: the round and turn that it left, who had not yet started, and what it changed.
    history: tuple[Doc, ...] = ()

    @property
    def keys(self) -> list[str]:
        return [seat.key for seat in self.seats]

    def seat(self, key: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.key == key), None)

    def with_seat(self, new: Seat) -> "Encounter":
        """Higher initiative first, then the higher modifier, then the die."""
        seats = [new if seat.key == new.key else seat for seat in self.seats] + [new] * (
            new.key not in self.keys
        )
        return self._replace(seats=tuple(sorted(seats, key=lambda seat: seat[1:4], reverse=True)))

    def without(self, key: str) -> "Encounter":
        return self._replace(seats=tuple(seat for seat in self.seats if seat.key != key))

    def next_turn_of(self, key: str) -> int:
        """The round of someone's next turn; for someone outside the fight, the next round."""
        waiting = key in self.keys and self.keys.index(key) > self.keys.index(self.turn)
        return self.round if waiting else self.round + 1


class _Table(Field):
    def read(self, raw: Any, at: Place) -> Any:
        if not isinstance(raw, Mapping):
            raise at.refuse("must be a table.")
        return raw


_KEY, _NUMBER = Text(1000), Whole(-2 * LIMIT, 2 * LIMIT)
_SEAT = Record(
    {
        "key": (_KEY, REQUIRED),
        "initiative": (_NUMBER, REQUIRED),
        "modifier": (_NUMBER, 0),
        "tiebreak": (_NUMBER, 0),
        "started": (Flag(), False),
        "delayed": (Flag(), False),
        "stealth": (Flag(), False),
        "sheet": (_Table(), None),
    }
)
PATCH = Record({"key": (_KEY, REQUIRED), "before": (_Table(), {}), "after": (_Table(), {})})
_STEP = Record(
    {
        "round": (Whole(1), REQUIRED),
        "turn": (_KEY, REQUIRED),
        "unstarted": (ListOf(_KEY), ()),
        "delayed": (ListOf(_KEY), ()),
        "patches": (ListOf(PATCH), ()),
    }
)
_SHAPE = Record(
    {
        "format": (Whole(1, FORMAT), None),
        "round": (Whole(1), REQUIRED),
        "turn": (_KEY, REQUIRED),
        "seats": (ListOf(_SEAT), REQUIRED),
        "history": (ListOf(_STEP), ()),
    }
)


def read(raw: Mapping[str, Any], at: Place) -> Encounter:
    check_format(raw, at)
    doc = _SHAPE.read(raw, at)
    encounter = Encounter(
        doc["round"], doc["turn"], tuple(Seat(**seat) for seat in doc["seats"]), doc["history"]
    )
    if encounter.turn not in encounter.keys or len(set(encounter.keys)) < len(encounter.keys):
        raise at.refuse("must seat each combatant once, the one whose turn it is among them.")
    return encounter


def to_table(encounter: Encounter) -> Doc:
    seats = [seat._asdict() for seat in encounter.seats]
    table: Doc = _SHAPE.write(encounter._asdict() | {"format": FORMAT, "seats": seats})
    return table
