"""People whose sheets are elsewhere, and what to tell them."""

from collections.abc import Mapping, Sequence
from typing import Literal

from praecli.core.errors import Reason
from praecli.core.values import Message, Value


class Friends(Value):
    friends: Sequence[str]


class TellOfChanges(Message):
    name: str
    # By how much each thing on their sheet goes up or down, and their purse in Toks.
    changes: Mapping[str, int]
    toks: int


class TellTo(Message):
    """What a friend must do that is no gain or loss."""

    name: str
    deed: Literal["remove", "set", "restore", "restoration", "harmony", "contest"]
    what: str = ""
    number: int = 0


class TakenOnTrust(Message):
    name: str
    option: str
    requirement: str


class SheetIsElsewhere(Message):
    name: str


class NotAtTheTable(Message):
    reason: Reason
    typed: str


class HasASheet(Message):
    name: str


class UnfitName(Message):
    pass


class NeedsTheirInitiative(Message):
    name: str


class NeedsTheirGuard(Message):
    name: str


class DepthAssumed(Message):
    name: str
