"""One writer at a time, on every platform."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from praecli.core.errors import BadFile, Conflict
from praecli.store import paths

PATIENCE_SECONDS = 30


@contextmanager
def locked(home: str) -> Iterator[None]:
    """Holds an empty SQLite database open for writing. The system frees it if the process is killed."""
    try:
        path = os.path.join(paths.make_private(home), "lock")
        if os.path.exists(path) and os.path.getsize(path):
            # Nothing is ever committed to it, so any contents are damage.
            os.truncate(path, 0)
        database = sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise _unwritable(home, error) from None
    with closing(database):
        try:
            database.execute("PRAGMA journal_mode = OFF")
            database.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Conflict("Another prae command is still saving. Try again in a moment.") from None
            raise _unwritable(home, error) from None
        yield


def _unwritable(home: str, error: Exception) -> BadFile:
    reason = getattr(error, "strerror", None) or error
    return BadFile(
        f"Cannot write in {home}: {reason}. Nothing was changed. Check its permissions and free space."
    )
