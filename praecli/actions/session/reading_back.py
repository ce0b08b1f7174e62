"""No command saves what the next would refuse."""

from collections.abc import Iterator
from contextlib import contextmanager

from praecli.core.errors import BadFile, Refusal
from praecli.results.saying import say


@contextmanager
def read_back() -> Iterator[None]:
    """Whatever is saved must open again, which is tried inside."""
    try:
        yield
    except BadFile as error:
        raise Refusal(
            f"That would leave a file that does not open, so nothing was changed. {say(error.reason)}"
        ) from None
