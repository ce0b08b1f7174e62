"""The files as a command sees them: those of a home, under the changes that have been made so far."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from praecli.core.errors import BadFile
from praecli.core.values import replace, with_entry
from praecli.store import paths
from praecli.store.documents import LARGEST
from praecli.store.home import Home
from praecli.store.versions import Change, Deferred, Fate, Reading, Version, Written, changes

_UNWRITTEN = Written(Version(None))


def within_limit(data: bytes, path: str) -> bytes:
    if len(data) > LARGEST:
        raise BadFile(f"{path} would grow past 1 MB, the most that prae reads. Shorten it first.")
    return data


class Draft:
    def __init__(self, home: Home, written: Mapping[str, Written] = {}, reverses: Sequence[str] = ()) -> None:
        self.home, self.path, self.written = home, home.path, dict(written)
        # The journal entries that these changes undo or redo.
        self.reverses = list(reverses)

    def version(self, file: str) -> Version:
        file = self.home.first_name(file)
        return self.written[file].version if file in self.written else self.home.version(file)

    def skim(self, file: str) -> Version:
        return self.written[file].version if file in self.written else self.home.skim(file)

    def read(self, file: str) -> bytes | None:
        return self.version(file).data

    def exists(self, file: str) -> bool:
        return self.written[file].version.exists if file in self.written else self.home.exists(file)

    def is_link(self, file: str) -> bool:
        return self.home.link(file) is not None

    def _put(self, file: str, version: Version, link: str | None = None, mode: int | None = None) -> None:
        # What it replaces is read now, so that another writer's change is noticed.
        self.home.version(file)
        earlier = self.written.get(file, _UNWRITTEN)
        self.written[file] = Written(version, link, earlier.mode if mode is None else mode, earlier.fate)

    def write(self, file: str, data: bytes | None, mode: int | None = None, link: str | None = None) -> None:
        """Removing takes away just the name that is given."""
        if data is None:
            self._put(file, Version(None), link or self.home.link(file), self.home.mode(file))
        else:
            self._put(self.home.first_name(file), Version(within_limit(data, self.path(file))), link, mode)

    def defer(
        self, file: str, render: Callable[[bytes | None], bytes], readings: Mapping[Hashable, Reading]
    ) -> None:
        """Write typed values. `render` makes the file from an older one, and must hold on to no draft."""
        self._put(self.home.first_name(file), Deferred(self.version(file), render, readings))

    def _seal(self, file: str, fate: Fate) -> None:
        self.written[file] = replace(self.written[file], fate=fate)

    def supplant(self, file: str, data: bytes) -> None:
        """Put something else in a file's place."""
        self.write(file, data)
        self._seal(self.home.first_name(file), "replaced")

    def move(self, old: str, new: str, data: bytes) -> None:
        self.write(new, data, self.home.mode(old))
        self.write(old, None)
        # One that was made or replaced earlier in this draft has no older self to go back to.
        if self.home.version(old).exists and self.written[old].fate == "edited":
            self._seal(old, "moved")
            self._seal(self.home.first_name(new), "moved")

    def listing(self, kind: str = paths.CHARACTERS) -> Mapping[str, bool]:
        """As `Home.stems`."""
        found = self.home.stems(kind)
        for file, written in self.written.items():
            folder, _, name = file.rpartition("/")
            stem = name.removesuffix(".toml")
            if folder == kind and written.version.exists and stem not in found:
                found = dict(sorted({**found, stem: False}.items()))
            elif folder == kind and not written.version.exists:
                found = with_entry(found, stem, None)
        return found

    def stems(self, kind: str = paths.CHARACTERS) -> list[str]:
        return list(self.listing(kind))

    def fork(self) -> "Draft":
        return Draft(self.home, self.written)

    def changes(self) -> list[Change]:
        found = changes(self.written, {file: self.home.version(file) for file in self.written})
        for change in found:
            within_limit(change.after or b"", self.path(change.file))
        return found

    def is_lasting(self) -> bool:
        """Whether anything beyond the disposable files has changed."""
        return bool(self.reverses) or any(
            not change.file.startswith(paths.PRIVATE) for change in self.changes()
        )
