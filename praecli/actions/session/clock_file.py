"""The clock's file, read only when a command asks about the time."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from praecli.core.errors import Reason
from praecli.core.fields import Place
from praecli.store import documents, paths
from praecli.store.draft import Draft
from praecli.store.versions import Version

if TYPE_CHECKING:
    from praecli.rules.downtime.clock import Clock


def _read(version: Version, path: str, warnings: list[Reason]) -> "Clock":
    from praecli.formats import clocks

    return clocks.read(documents.parse(version.data or b"", path), Place(path, warnings))


def _render(clock: "Clock", path: str, old: bytes | None) -> bytes:
    from praecli.actions.session.reading_back import read_back
    from praecli.formats import clocks

    table = clocks.to_table(clock)
    with read_back():
        clocks.read(table, Place(path, []))
    return documents.dump_over(old, clocks.SHAPE.with_strays(table, documents.parse(old or b"", path)), path)


class ClockFile:
    def __init__(self, draft: Draft, warnings: list[Reason]) -> None:
        self._draft, self._warnings, self._changed = draft, warnings, False

    @cached_property
    def clock(self) -> "Clock | None":
        """None until it has been started."""
        version = self._draft.version(paths.CLOCK)
        if not version.exists:
            return None
        return version.reading(
            "clock", partial(_read, version, self._draft.path(paths.CLOCK)), self._warnings
        )

    def keep(self, clock: "Clock | None") -> None:
        self.clock, self._changed = clock, True

    def flush(self) -> None:
        if self._changed and self.clock:
            render = partial(_render, self.clock, self._draft.path(paths.CLOCK))
            warnings = self._draft.version(paths.CLOCK).warnings("clock")
            self._draft.defer(paths.CLOCK, render, {"clock": (self.clock, warnings)})
        elif self._changed:
            self._draft.write(paths.CLOCK, None)
