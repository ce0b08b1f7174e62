"""The secrets of a served table's links. Only their owner can read the file, and git ignores it."""

import json
import os
from collections.abc import Callable, Mapping

from praecli.core.errors import BadFile
from praecli.store import disk, lock, paths
from praecli.store.documents import read_bytes

# Whose each is, and the secret.
Secrets = Mapping[str, str]
_SHORTEST = 32
_ONLY_ITS_OWNER = 0o600


def read(folder: str) -> Secrets:
    """One that is damaged holds none, and so every link is made anew."""
    try:
        stored = json.loads(read_bytes(os.path.join(folder, paths.LINKS)) or b"{}").items()
    except (BadFile, ValueError, AttributeError, RecursionError):
        return {}
    return {name: one for name, one in stored if isinstance(one, str) and len(one) >= _SHORTEST}


def change(folder: str, changed: Callable[[Secrets], Secrets]) -> Secrets:
    if changed(stored := read(folder)) == stored:
        return stored
    with lock.locked(folder):
        path, wanted = os.path.join(folder, paths.LINKS), changed(read(folder))
        disk.write(disk.beside(path), json.dumps(wanted, indent=2).encode(), _ONLY_ITS_OWNER)
        disk.publish(path)
    return wanted
