"""Where a campaign's files are read from. Nothing here changes them."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from praecli.core.errors import Refusal
from praecli.store import disk, log, paths
from praecli.store.documents import read_bytes
from praecli.store.versions import Version

if TYPE_CHECKING:
    from praecli.store.journal import Entry


class Home(ABC):
    """A file is named from the home unless it lies outside it."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def path(self, file: str) -> str:
        return os.path.normpath(os.path.join(self.folder, file))

    @abstractmethod
    def version(self, file: str) -> Version: ...

    @abstractmethod
    def first_name(self, file: str) -> str:
        """A file that is reached by a second path, through a link or in other letters, is still one file."""

    @abstractmethod
    def exists(self, file: str) -> bool: ...

    @abstractmethod
    def stems(self, kind: str) -> Mapping[str, bool]:
        """Those of the TOML files in one of its folders, in order, and whether each is a link."""

    @abstractmethod
    def link(self, file: str) -> str | None: ...

    @abstractmethod
    def mode(self, file: str) -> int | None: ...

    @abstractmethod
    def is_same(self, first: str, second: str) -> bool:
        """Whether two paths lead to one file."""

    @abstractmethod
    def journal(self, ending: str) -> list[str]:
        """The names of the entries that are done, or undone, the earliest first."""

    @abstractmethod
    def entry(self, name: str) -> "Entry | None":
        """None for one that is damaged."""

    @abstractmethod
    def was_refused(self, name: str, remember: bool) -> bool:
        """Whether this is the entry whose undoing was last refused."""

    @abstractmethod
    def log(self) -> Iterator[str]:
        """Its lines, the latest first."""

    def skim(self, file: str) -> Version:
        """For looking through many files. Nobody will notice if one changes meanwhile."""
        return self.version(file)

    @abstractmethod
    def check_destination(self, output: str) -> None:
        """Refuse a path to which nothing may be exported."""


class Folder(Home):
    """A home on disk, as one command sees it: each file as it was when first read."""

    def __init__(self, folder: str, recent: dict[str, Version] | None = None) -> None:
        """`recent` has what earlier commands made of each file, which serves again for the same bytes."""
        super().__init__(folder)
        self._recent = {} if recent is None else recent
        self.read: dict[str, Version] = {}
        self._skimmed: dict[str, Version] = {}
        self._listed: dict[str, Mapping[str, bool]] = {}
        # The name that each file was first read under, by its device and inode.
        self._names: dict[tuple[int, int], str] = {}

    def version(self, file: str) -> Version:
        if file not in self.read:
            data, earlier = read_bytes(self.path(file)), self._recent.get(file)
            self.read[file] = self._recent[file] = (
                earlier if earlier and earlier.data == data else Version(data)
            )
        return self.read[file]

    def skim(self, file: str) -> Version:
        if file in self.read:
            return self.read[file]
        if file not in self._skimmed:
            small = disk.read_small(os.path.join(self.folder, file))
            self._skimmed[file] = self.version(file) if small is None else Version(small)
        return self._skimmed[file]

    def check_destination(self, output: str) -> None:
        from praecli.store import exports

        exports.check_destination(self.folder, output)

    def first_name(self, file: str) -> str:
        if file in self.read:
            return file
        try:
            status = os.stat(self.path(file))
        except (OSError, ValueError):
            return file
        first = self._names.setdefault((status.st_dev, status.st_ino), file)
        # An inode is only a hint: it may be shared, or have been freed and used again since.
        return first if first == file or disk.is_same(self.path(first), self.path(file)) else file

    def exists(self, file: str) -> bool:
        if file in self.read and self.read[file].exists:
            return True
        return os.path.lexists(self.path(file))

    def stems(self, kind: str) -> Mapping[str, bool]:
        if kind not in self._listed:
            self._listed[kind] = paths.stems(self.folder, kind)
        return self._listed[kind]

    def link(self, file: str) -> str | None:
        return os.readlink(self.path(file)) if os.path.islink(self.path(file)) else None

    def mode(self, file: str) -> int | None:
        return disk.mode_of(self.path(file))

    def is_same(self, first: str, second: str) -> bool:
        return disk.is_same(first, second)

    def journal(self, ending: str) -> list[str]:
        from praecli.store import journal

        return journal.names(self.folder, ending)

    def entry(self, name: str) -> "Entry | None":
        from praecli.store import journal

        return journal.load(self.path(f"{paths.JOURNAL}/{name}"))

    def was_refused(self, name: str, remember: bool) -> bool:
        marker = self.path(f"{paths.JOURNAL}/refused")
        # The journal uses a number again once its entry has been undone.
        asked = f"{name} {os.stat(self.path(f'{paths.JOURNAL}/{name}')).st_mtime_ns}".encode()
        if read_bytes(marker) == asked:
            return True
        if remember:
            with suppress(OSError):
                disk.write(marker, asked)
        return False

    def log(self) -> Iterator[str]:
        return log.latest_first(self.folder)

    def is_stale(self) -> bool:
        """Whether someone else has changed a file since it was read."""
        return any(read_bytes(self.path(file)) != version.data for file, version in self.read.items())

    def is_out_of_date(self) -> bool:
        """As `is_stale`, for a picture of it. A new sheet counts, as does a file that cannot be read."""
        try:
            return self.is_stale() or any(
                paths.stems(self.folder, kind) != was for kind, was in self._listed.items()
            )
        except Refusal:
            return True
