"""One writer at a time, on every platform."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from praecli.core.errors import BadFile, Conflict
from praecli.store import paths

PATIENCE_SECONDS = 30
_PAUSE_SECONDS = 0.02
# What SQLite makes of a disk that has never heard of locks.
_LOCK_FAULTS = (sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK)


@contextmanager
def locked(home: str) -> Iterator[None]:
    """Holds an empty SQLite database open for writing. The system frees it if the process is killed."""
    try:
        path = os.path.join(paths.make_private(home), "lock")
        if os.path.exists(path) and os.path.getsize(path):
            # Nothing is ever committed to it, so any contents are damage.
            os.truncate(path, 0)
        database = _open(path)
    except (OSError, sqlite3.Error) as error:
        raise _unwritable(home, error) from None
    with closing(database):
        try:
            if not _take(database):
                if not _has_locks(path):
                    raise _lockless(home)
                _wait_for(database)
        except sqlite3.Error as error:
            if error.sqlite_errorcode in _LOCK_FAULTS:
                raise _lockless(home) from None
            raise _unwritable(home, error) from None
        yield


def _open(path: str) -> sqlite3.Connection:
    # SQLite's own waiting is deaf to Ctrl-C, so it is given none to do.
    return sqlite3.connect(path, timeout=0, isolation_level=None)


def _take(database: sqlite3.Connection) -> bool:
    try:
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _has_locks(path: str) -> bool:
    """SQLite says "busy" for ENOLCK too. Only then is a file that nobody else knows of busy as well."""
    trial = f"{path}-{os.urandom(8).hex()}"
    try:
        with closing(_open(trial)) as database:
            return _take(database)
    finally:
        with suppress(OSError):
            os.remove(trial)


def _wait_for(database: sqlite3.Connection) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not _take(database):
        if time.monotonic() >= deadline:
            raise Conflict("Another prae command is still saving. Try again in a moment.")
        time.sleep(_PAUSE_SECONDS)


def _lockless(home: str) -> BadFile:
    return BadFile(
        f"Cannot save in {home}: its disk gives no file locks. Nothing was changed. "
        "Switch locking on for that share, or move the folder to a local disk and set PRAE_HOME to it."
    )


def _unwritable(home: str, error: Exception) -> BadFile:
    reason = getattr(error, "strerror", None) or error
    return BadFile(
        f"Cannot write in {home}: {reason}. Nothing was changed. Check its permissions and free space."
    )
