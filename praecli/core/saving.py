"""What the store has to report about undoing and saving. `command` is the one in the journal."""

from collections.abc import Sequence

from praecli.core.values import Message


class NothingToReverse(Message):
    verb: str


class TooFewToReverse(Message):
    verb: str
    most: int


class JournalDamaged(Message):
    verb: str
    folder: str


class ChangedByHand(Message):
    verb: str
    path: str
    command: str
    # An earlier change, to other files, that can still be undone.
    beyond: str | None = None


class PassedOver(Message):
    command: str


class CopyKept(Message):
    path: str
    copy: str


class SetAside(Message):
    """`file` is the name that it had."""

    file: str
    path: str


class SaveAbandoned(Message):
    command: str
    edited: Sequence[str]
    unsaved: Sequence[str]
    record: str


class SaveFinished(Message):
    command: str
    taken_back: bool = False


class SaveUnfinished(Message):
    command: str
    path: str | None
    fault: str | None
