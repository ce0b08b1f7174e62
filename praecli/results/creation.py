"""Making a character, checking one, and gaining a level."""

from collections.abc import Mapping, Sequence

from praecli.core.header import Problem
from praecli.core.values import Flat, ForText, Message, Value
from praecli.results.report import Change, Judged
from praecli.results.summary import AnySummary


class Created(Value):
    summary: Flat[AnySummary]
    path: str


class Grown(Value):
    name: str
    level: int
    unspent: Mapping[str, int]
    # The changes to the sheet, and to all that follows from it.
    table: ForText[Sequence[Change]]


class Checked(Judged):
    name: str
    problems: Sequence[Problem]
    unspent: Mapping[str, int]


class PartyChecked(Judged):
    problems: Sequence[Problem]
    party: Sequence[Checked]


class NeedsAName(Message):
    pass


class NameTaken(Message):
    name: str
    path: str


class NotForThatGame(Message):
    system: str


class OnlyForMonsters(Message):
    pass


class StillToChoose(Message):
    name: str
    unspent: Mapping[str, int]


class AtTopLevel(Message):
    name: str
    level: int


class UnknownSubject(Message):
    attitude: str
