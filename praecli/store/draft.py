"""The files as a command sees them: what is on disk, under the changes that it has made so far."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from praecli.core.errors import BadFile, Refusal
from praecli.core.values import Value
from praecli.store import disk, paths
from praecli.store.documents import LARGEST, read_bytes

# What a command did to a file, where that is more than an edit.
Fate = Literal["edited", "replaced", "moved"]


class Change(Value):
    """One file, named from the home unless it lies outside it. None is no file."""

    file: str
    before: bytes | None
    after: bytes | None
    # Where a removed sheet was a symlink: the link goes and comes back, and its target stays.
    link: str | None = None
    # The permissions of a file that is made or removed, where they are not the usual ones for a new file.
    mode: int | None = None
    fate: Fate = "edited"


class Deferred(NamedTuple):
    """A file's next contents as a value, which becomes bytes only when they are wanted."""

    value: object
    render: Callable[[], bytes]


class Draft:
    def __init__(self, home: str) -> None:
        self.home = home
        self._read: dict[str, bytes | None] = {}
        self._written: dict[str, bytes | None] = {}
        self.links: dict[str, str] = {}
        self._modes: dict[str, int | None] = {}
        self._fates: dict[str, Fate] = {}
        self._deferred: dict[str, Deferred] = {}
        # The name that each file was first read under, by its device and inode.
        self._names: dict[tuple[int, int], str] = {}
        self.is_fork = False
        # The journal entries that these changes undo or redo.
        self.reverses: list[str] = []

    def path(self, file: str) -> str:
        return os.path.normpath(os.path.join(self.home, file))

    def _first_name(self, file: str) -> str:
        """A file that is reached by a second path, through a link or in other letters, is still one file."""
        if file in self._read:
            return file
        try:
            status = os.stat(self.path(file))
        except (OSError, ValueError):
            return file
        first = self._names.setdefault((status.st_dev, status.st_ino), file)
        # An inode is only a hint: it may be shared, or have been freed and used again since.
        return first if first == file or disk.is_same(self.path(first), self.path(file)) else file

    def read(self, file: str) -> bytes | None:
        self._render(file)
        file = self._first_name(file)
        return self._written[file] if file in self._written else self._on_disk(file)

    def defer(self, file: str, deferred: Deferred) -> None:
        """For a file that line after line of a script may change, so that it is written just once."""
        self._deferred[file] = deferred

    def deferred(self, file: str) -> object:
        """The value that is waiting to be written, or None."""
        return self._deferred[file].value if file in self._deferred else None

    def _render(self, file: str) -> None:
        if waiting := self._deferred.pop(file, None):
            self.write(file, waiting.render())

    def render_all(self) -> None:
        for file in list(self._deferred):
            self._render(file)

    def has_written(self, file: str) -> bool:
        return file in self._written

    def _on_disk(self, file: str) -> bytes | None:
        if file not in self._read:
            self._read[file] = read_bytes(self.path(file))
        return self._read[file]

    def exists(self, file: str) -> bool:
        return self._written[file] is not None if file in self._written else os.path.lexists(self.path(file))

    def is_link(self, file: str) -> bool:
        return os.path.islink(self.path(file))

    def write(self, file: str, data: bytes | None, mode: int | None = None) -> None:
        """Removing takes away just the name that is given."""
        if data and len(data) > LARGEST:
            raise BadFile(
                f"{self.path(file)} would grow past 1 MB, the most that prae reads. Shorten it first."
            )
        if data is not None:
            file = self._first_name(file)
        self._on_disk(file)
        self._deferred.pop(file, None)
        self._written[file] = data
        if data is None:
            self._modes[file] = disk.mode_of(self.path(file))
        elif mode is not None:
            self._modes[file] = mode
        if data is not None:
            self.links.pop(file, None)
        elif self.is_link(file):
            self.links[file] = os.readlink(self.path(file))

    def supplant(self, file: str, data: bytes) -> None:
        """Put something else in a file's place."""
        self.write(file, data)
        self._fates[file] = "replaced"

    def move(self, old: str, new: str, data: bytes) -> None:
        self.write(new, data, disk.mode_of(self.path(old)))
        self.write(old, None)
        # One that was made or replaced earlier in this draft has no older self to go back to.
        if self._on_disk(old) is not None and old not in self._fates:
            self._fates[old] = self._fates[new] = "moved"

    def stems(self, kind: str = paths.CHARACTERS) -> list[str]:
        found = set(paths.stems(self.home, kind))
        for file, data in self._written.items():
            stem = os.path.basename(file).removesuffix(".toml")
            if file == f"{kind}/{stem}.toml":
                found = found - {stem} if data is None else found | {stem}
        return sorted(found)

    def fork(self) -> "Draft":
        """A copy whose changes go nowhere."""
        other = Draft(self.home)
        other._read, other._written = self._read, dict(self._written)
        other._names, other._deferred, other.is_fork = self._names, dict(self._deferred), True
        return other

    @contextmanager
    def whole_or_not(self) -> Iterator[None]:
        """A refusal inside takes back whatever was written inside."""
        before = (
            dict(self._written),
            dict(self.links),
            dict(self._modes),
            dict(self._fates),
            dict(self._deferred),
        )
        try:
            yield
        except Refusal:
            self._written, self.links, self._modes, self._fates, self._deferred = before
            raise

    def is_stale(self) -> bool:
        """Whether someone else has changed a file since this draft read it."""
        return any(read_bytes(self.path(file)) != data for file, data in self._read.items())

    def strictest_mode(self) -> int:
        """For a private file that holds the text of those read, and so must be no easier to read."""
        strictest = disk.ANYONE
        for file in self._read:
            mode = self._modes.get(file) or disk.mode_of(self.path(file))
            if mode is not None and not file.startswith(paths.PRIVATE):
                strictest &= mode
        return strictest

    def is_lasting(self) -> bool:
        """Whether anything beyond the disposable files has changed."""
        return bool(self.reverses) or any(
            not change.file.startswith(paths.PRIVATE) for change in self.changes()
        )

    def changes(self) -> list[Change]:
        self.render_all()
        return [
            Change(
                file,
                self._read[file],
                data,
                self.links.get(file),
                self._modes.get(file),
                self._fates.get(file, "edited"),
            )
            for file, data in self._written.items()
            if data != self._read[file]
        ]
