"""The files as a command sees them: what is on disk, under the changes that it has made so far."""

import os

from praecli.core.errors import BadFile
from praecli.core.values import Value
from praecli.store import paths
from praecli.store.documents import LARGEST, read_bytes


class Change(Value):
    """One file, named from the home unless it lies outside it. None is no file."""

    file: str
    before: bytes | None
    after: bytes | None
    # Where a removed sheet was a symlink: the link goes and comes back, and its target stays.
    link: str | None = None


class Draft:
    def __init__(self, home: str) -> None:
        self.home = home
        self._read: dict[str, bytes | None] = {}
        self._written: dict[str, bytes | None] = {}
        self.links: dict[str, str] = {}
        # The journal entry that these changes undo or redo.
        self.reverses: str | None = None

    def path(self, file: str) -> str:
        return os.path.normpath(os.path.join(self.home, file))

    def read(self, file: str) -> bytes | None:
        return self._written[file] if file in self._written else self._on_disk(file)

    def _on_disk(self, file: str) -> bytes | None:
        if file not in self._read:
            self._read[file] = read_bytes(self.path(file))
        return self._read[file]

    def exists(self, file: str) -> bool:
        return self._written[file] is not None if file in self._written else os.path.lexists(self.path(file))

    def is_link(self, file: str) -> bool:
        return os.path.islink(self.path(file))

    def write(self, file: str, data: bytes | None) -> None:
        if data and len(data) > LARGEST:
            raise BadFile(
                f"{self.path(file)} would grow past 1 MB, the most that prae reads. Shorten it first."
            )
        self._on_disk(file)
        self._written[file] = data
        if data is not None:
            self.links.pop(file, None)
        elif self.is_link(file):
            self.links[file] = os.readlink(self.path(file))

    def stems(self) -> list[str]:
        found = set(paths.stems(self.home))
        for file, data in self._written.items():
            stem = os.path.basename(file).removesuffix(".toml")
            if file == paths.sheet(stem):
                found = found - {stem} if data is None else found | {stem}
        return sorted(found)

    def fork(self) -> "Draft":
        """A copy whose changes go nowhere."""
        other = Draft(self.home)
        other._read, other._written = self._read, dict(self._written)
        return other

    def is_stale(self) -> bool:
        """Whether someone else has changed a file since this draft read it."""
        return any(read_bytes(self.path(file)) != data for file, data in self._read.items())

    def is_lasting(self) -> bool:
        """Whether anything beyond the disposable files has changed."""
        return bool(self.reverses) or any(
            not change.file.startswith(paths.PRIVATE) for change in self.changes()
        )

    def changes(self) -> list[Change]:
        return [
            Change(file, self._read[file], data, self.links.get(file))
            for file, data in self._written.items()
            if data != self._read[file]
        ]
