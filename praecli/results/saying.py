"""A whole sentence, with its way out."""

from typing import cast

from praecli.core.errors import Reason, Refusal
from praecli.core.numbers import MINUS


def say(reason: Reason) -> str:
    if isinstance(reason, str) or not reason.hint:
        return str(reason)
    if reason.hint == "overrule":
        said = say(*cast("list[Reason]", reason.details()))
        # One that ends in a command has no full stop.
        if not said.endswith("."):
            return f"{said} (or, as the GM, add --anyway)"
        return f"{said} The GM can allow it with --anyway."
    from praecli.results.ways_out import WAYS_OUT

    way_out = WAYS_OUT[reason.hint]
    return f"{reason} {way_out if isinstance(way_out, str) else way_out(*reason.details())}".rstrip()


def message_of(refusal: Refusal) -> str:
    """With each minus as it was typed."""
    return say(refusal.reason).replace(MINUS, "-")
