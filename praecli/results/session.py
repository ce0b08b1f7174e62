"""What there is to say about finding characters and opening files."""

from collections.abc import Sequence

from praecli.core.errors import Reason
from praecli.core.values import Message


class PlaysAnotherGame(Message):
    name: str
    system: str
    wanted: str


class NoSheetAt(Message):
    path: str


class NoneChosen(Message):
    keys: Sequence[str]


class ChosenIsGone(Message):
    key: str


class NoParty(Message):
    pass


class LeftOutOfParty(Message):
    reason: Reason


class Skipped(Message):
    reason: Reason


class PassedOverDead(Message):
    name: str


class FightUnreadable(Message):
    reason: Reason


class CombatantUnreadable(Message):
    reason: Reason
    key: str


class SecondCopy(Message):
    path: str
    name: str
    original: str


class HasCopies(Message):
    name: str
    copies: Sequence[str]
    key: str


class WouldNotOpen(Message):
    reason: Reason


class BuiltIn(Message):
    name: str
