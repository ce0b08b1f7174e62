"""A home in memory. It never changes: saving gives another, which shares all that is the same."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import partial

from praecli.core.errors import BadFile, Reason
from praecli.store import journal, paths
from praecli.store.draft import Draft
from praecli.store.home import Folder, Home
from praecli.store.journal import Entry
from praecli.store.versions import Change, Version, changes

_LOOSE_FILES = (
    *(paths.CONFIG, paths.HOMEBREW, paths.ENCOUNTER, paths.CLOCK),
    *(paths.TRIGGER, paths.LAST_ROLL, paths.WITNESSED),
)
_KINDS = (paths.CHARACTERS, paths.ENCOUNTERS, paths.SITES, paths.STORY, paths.REMOVED)
_LOGGED_AT_MOST = 1000
_NO_FILE = Version(None)


class _Unreadable(Version):
    """A file that was refused when the snapshot was taken, as it is again whenever it is read."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(b"")
        self._reason = reason

    @property
    def data(self) -> bytes:
        raise BadFile(self._reason)


def _listed(folder: Folder) -> list[str]:
    """A file itself comes before any link to it."""
    found = [
        (is_link, f"{kind}/{stem}.toml") for kind in _KINDS for stem, is_link in folder.stems(kind).items()
    ]
    return [file for _, file in sorted(found)]


class Snapshot(Home):
    """Entries of the journal and lines of the log are worked out only if someone asks for them."""

    def __init__(self, folder: Folder) -> None:
        """With all of a home, and whatever has been read from outside it."""
        super().__init__(folder.folder)
        self._files: dict[str, Version] = {}
        # The first name of each file, by every path that leads to it.
        self._names: dict[str, str] = {}
        for file in (*_LOOSE_FILES, *_listed(folder), *folder.read):
            first = self._names[self.path(file)] = folder.first_name(file)
            try:
                self._files[file] = folder.version(first)
            except BadFile as error:
                self._files[file] = _Unreadable(error.reason)
        self._links = {file: link for file in self._files if (link := folder.link(file))}
        self._stems = {kind: folder.stems(kind) for kind in _KINDS}
        self._journal: dict[str, Callable[[], Entry | None]] = {
            name: partial(journal.decode, journal.contents(self.path(f"{paths.JOURNAL}/{name}")))
            for name in journal.names(self.folder)
        }
        self._refused: set[str] = set()
        self._old_log = list(folder.log())
        self._log: tuple[Callable[[], Sequence[str]], ...] = ()

    def version(self, file: str) -> Version:
        return self._files.get(file, _NO_FILE)

    def first_name(self, file: str) -> str:
        if file in self._files and file not in self._links:
            return file
        return self._names.get(self.path(file), file)

    def exists(self, file: str) -> bool:
        return self.version(self.first_name(file)).exists

    def stems(self, kind: str) -> Mapping[str, bool]:
        return self._stems[kind]

    def link(self, file: str) -> str | None:
        return self._links.get(file)

    def mode(self, file: str) -> None:
        return None

    def is_same(self, first: str, second: str) -> bool:
        one, other = (self.path(self._names.get(self.path(path), path)) for path in (first, second))
        return one == other

    def journal(self, ending: str) -> list[str]:
        return sorted(name for name in self._journal if name.endswith(ending))

    def entry(self, name: str) -> Entry | None:
        return self._journal[name]()

    def was_refused(self, name: str, remember: bool) -> bool:
        was = name in self._refused
        if remember:
            self._refused.add(name)
        return was

    def log(self) -> Iterator[str]:
        for lines in reversed(self._log):
            yield from reversed(lines())
        yield from self._old_log

    def check_destination(self, output: str) -> None:
        """A copy's keeper refuses them all."""

    def after(
        self, draft: Draft, entry: Callable[[list[Change]], Entry], lines: Callable[[bool], Sequence[str]]
    ) -> "Snapshot":
        """With a draft saved, as `transaction.commit` saves one. `lines` is told if the change is lasting."""
        later = copy(self)
        written, before = draft.written, {file: self.version(file) for file in draft.written}
        is_lasting = any(_is_lasting(file, one.version, before[file]) for file, one in written.items())
        later._log = (*self._log[-_LOGGED_AT_MOST:], partial(lines, is_lasting))
        later._files = self._files | {file: one.version for file, one in written.items()}
        if any(one.version.exists != before[file].exists for file, one in written.items()):
            later._stems = {kind: draft.listing(kind) for kind in _KINDS}
            later._links = {file: link for file, link in self._links.items() if file not in written}
        if draft.reverses:
            flipped = {name: journal.flipped(name) for name in draft.reverses}
            later._journal = {flipped.get(name, name): one for name, one in self._journal.items()}
        elif is_lasting:
            name, dropped = journal.succession(self._journal)
            later._journal = dict(self._journal)
            for stale in dropped:
                del later._journal[stale]
            later._journal[name] = lambda: entry(changes(written, before))
        return later


def _is_lasting(file: str, version: Version, before: Version) -> bool:
    return not file.startswith(paths.PRIVATE) and version.differs_from(before)
