"""The clock's file, read only when a command asks about the time."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, cast

from praecli.core.errors import Reason
from praecli.core.fields import Place
from praecli.store import documents, paths
from praecli.store.draft import Deferred, Draft

if TYPE_CHECKING:
    from praecli.rules.downtime.clock import Clock


class ClockFile:
    def __init__(self, draft: Draft, warnings: list[Reason]) -> None:
        self._draft, self._place = draft, Place(draft.path(paths.CLOCK), warnings)
        self._changed = False

    @cached_property
    def clock(self) -> "Clock | None":
        """None until it has been started."""
        if waiting := self._draft.deferred(paths.CLOCK):
            return cast("Clock", waiting)
        contents = self._draft.read(paths.CLOCK)
        if contents is None:
            return None
        from praecli.formats import clocks

        return clocks.read(documents.parse(contents, self._place.file), self._place)

    def keep(self, clock: "Clock | None") -> None:
        self.clock, self._changed = clock, True

    def flush(self) -> None:
        if self._changed and self.clock:
            self._draft.defer(paths.CLOCK, Deferred(self.clock, partial(self._render, self.clock)))
        elif self._changed:
            self._draft.write(paths.CLOCK, None)

    def _render(self, clock: "Clock") -> bytes:
        from praecli.actions.session.reading_back import read_back
        from praecli.formats import clocks

        path, old, table = self._place.file, self._draft.read(paths.CLOCK), clocks.to_table(clock)
        with read_back():
            clocks.read(table, Place(path, []))
        return documents.dump_over(
            old, clocks.SHAPE.with_strays(table, documents.parse(old or b"", path)), path
        )
