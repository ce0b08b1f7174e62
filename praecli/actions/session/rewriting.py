"""Saving a file that prae writes and a user may annotate."""

from collections.abc import Iterator
from contextlib import contextmanager

from praecli.core.errors import BadFile, Refusal
from praecli.core.shapes import Doc, Record
from praecli.results.session import WouldNotOpen
from praecli.store import documents


@contextmanager
def read_back() -> Iterator[None]:
    """Whatever is saved must open again, which is tried inside."""
    try:
        yield
    except BadFile as error:
        raise Refusal(WouldNotOpen(error.reason)) from None


def over(old: bytes | None, table: Doc, shape: Record, path: str) -> bytes:
    """A file's next contents, with all of the old one that is the user's: keys, comments and line endings."""
    if old is None:
        return documents.dump(table)
    return documents.dump_over(old, shape.with_strays(table, documents.parse(old, path)), path)
