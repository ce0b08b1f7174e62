"""A home that is made up of typed values. It leads to no disk, and has no history."""

import posixpath
from collections.abc import Iterator, Mapping

from praecli.core.errors import Usage
from praecli.store.home import Home
from praecli.store.versions import Version

_NO_FILE = Version(None)


class Invented(Home):
    def __init__(self, files: Mapping[str, Version]) -> None:
        super().__init__("")
        self._files = files

    def version(self, file: str) -> Version:
        return self._files.get(file, _NO_FILE)

    def first_name(self, file: str) -> str:
        return file

    def exists(self, file: str) -> bool:
        return self.version(file).exists

    def stems(self, kind: str) -> Mapping[str, bool]:
        found = (posixpath.split(file) for file in sorted(self._files))
        return {name.removesuffix(".toml"): False for folder, name in found if folder == kind}

    def link(self, file: str) -> None:
        return None

    def mode(self, file: str) -> None:
        return None

    def is_same(self, first: str, second: str) -> bool:
        return first == second

    def journal(self, ending: str) -> list[str]:
        return []

    def entry(self, name: str) -> None:
        return None

    def was_refused(self, name: str, remember: bool) -> bool:
        return False

    def log(self) -> Iterator[str]:
        return iter(())

    def check_destination(self, output: str) -> None:
        raise Usage("No file can be written from here. Leave the path out.")
