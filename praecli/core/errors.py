"""Refusals: every way that a command says no. Each gives the cause and the way out."""

from collections.abc import Sequence

from praecli.core.values import Message

# A sentence, or the facts of one.
Reason = str | Message


class Hinted(Message):
    sentence: str
    hint: str
    about: Sequence[object]

    def details(self) -> Sequence[object]:
        return self.about

    def __str__(self) -> str:
        return self.sentence


def hinted(sentence: str, hint: str, *details: object) -> Hinted:
    return Hinted(sentence, hint, details)


class Refusal(Exception):
    """The rules do not allow it."""

    code = "against_rules"
    status = 1

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Usage(Refusal):
    code = "usage"
    status = 2


class UnknownName(Usage):
    code = "unknown_name"


class AmbiguousName(Usage):
    code = "ambiguous_name"


class Forbidden(Refusal):
    """It is not for the holder of that link to do."""

    code = "forbidden"


class BadFile(Refusal):
    code = "bad_file"


class Conflict(Refusal):
    code = "conflict"


class SystemFault(Refusal):
    code = "system_fault"


class InternalFault(Refusal):
    code = "internal_fault"
