"""Refusals: every way that a command says no. Each message gives the cause and the way out."""


class Refusal(Exception):
    """The rules do not allow it."""

    code = "against_rules"
    status = 1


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
