"""What a file holds at one time, as bytes and as typed values. Each is worked out once, when it is wanted."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Literal, TypeVar, cast

from praecli.core.errors import Reason, Refusal
from praecli.core.values import Value

T = TypeVar("T")
# A file as one reader sees it, and the warnings that reading it gave.
Reading = tuple[Any, Sequence[Reason]]
# What a command did to a file, where that is more than an edit.
Fate = Literal["edited", "replaced", "moved"]


class Readable:
    """Something that never changes, and so need be read only once in each way."""

    def __init__(self, readings: Mapping[Hashable, Reading] = {}) -> None:
        self.readings = dict(readings)

    def reading(self, way: Hashable, read: Callable[[list[Reason]], T], warnings: list[Reason]) -> T:
        """`read` is given a list for its warnings, which every reader then gets."""
        if way not in self.readings:
            found: list[Reason] = []
            try:
                self.readings[way] = read(found), found
            except Refusal:
                warnings += found
                raise
        warnings += self.readings[way][1]
        return cast(T, self.readings[way][0])

    def warnings(self, way: Hashable) -> Sequence[Reason]:
        """Those that it has given, if it has been read in that way."""
        return self.readings[way][1] if way in self.readings else ()


class Version(Readable):
    """None is no file."""

    def __init__(self, data: bytes | None, readings: Mapping[Hashable, Reading] = {}) -> None:
        super().__init__(readings)
        self.exists = data is not None
        # The latest bytes that the file is known to have had.
        self.last_data = data

    @property
    def data(self) -> bytes | None:
        return self.last_data

    def differs_from(self, earlier: "Version") -> bool:
        return self is not earlier and (self.exists != earlier.exists or self.data != earlier.data)


class Deferred(Version):
    """Typed values, which become bytes only if they are saved, however many commands change them first."""

    def __init__(
        self, earlier: Version, render: Callable[[bytes | None], bytes], readings: Mapping[Hashable, Reading]
    ) -> None:
        super().__init__(earlier.last_data, readings)
        self.exists, self._earlier_data, self._render = True, earlier.last_data, render
        self._data: bytes | None = None

    @property
    def data(self) -> bytes:
        if self._data is None:
            self._data = self.last_data = self._render(self._earlier_data)
        return self._data

    def differs_from(self, earlier: Version) -> bool:
        """Only what has changed is deferred."""
        return self is not earlier


class Written(Value):
    """A file's next version, with the details that a `Change` has."""

    version: Version
    link: str | None = None
    mode: int | None = None
    fate: Fate = "edited"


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


def changes(written: Mapping[str, Written], before: Mapping[str, Version]) -> list[Change]:
    return [
        Change(file, before[file].data, one.version.data, one.link, one.mode, one.fate)
        for file, one in written.items()
        if one.version.data != before[file].data
    ]
