"""Refusals: every way that a command says no. Each gives the cause and the way out."""

from praecli.core.values import Message

# A slip in some text, such as a name or a number, is explained where it is found. Anything about the game,
# and any way out that takes a flag or a command, is a Message.
Reason = str | Message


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


class BadFile(Refusal):
    code = "bad_file"


class Conflict(Refusal):
    code = "conflict"


class SystemFault(Refusal):
    code = "system_fault"


class InternalFault(Refusal):
    code = "internal_fault"
