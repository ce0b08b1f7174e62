"""The clock's file, read only when a command asks about the time."""

from functools import cached_property
from typing import TYPE_CHECKING

from praecli.core.errors import Reason
from praecli.core.fields import Place
from praecli.store import documents, paths
from praecli.store.draft import Draft

if TYPE_CHECKING:
    from praecli.rules.downtime.clock import Clock


class ClockFile:
    def __init__(self, draft: Draft, warnings: list[Reason]) -> None:
        self._draft, self._place = draft, Place(draft.path(paths.CLOCK), warnings)
        self._changed = False

    @cached_property
    def clock(self) -> "Clock | None":
        """None until it has been started."""
        contents = self._draft.read(paths.CLOCK)
        if contents is None:
            return None
        from praecli.formats import clocks

        return clocks.read(documents.parse(contents, self._place.file), self._place)

    def keep(self, clock: "Clock | None") -> None:
        self.clock, self._changed = clock, True

    def flush(self) -> None:
        if self._changed:
            from praecli.formats import clocks

            contents = None
            if self.clock:
                table = clocks.to_table(self.clock)
                # Whatever is saved must open again.
                clocks.read(table, self._place)
                contents = documents.dump_over(self._draft.read(paths.CLOCK), table, self._place.file)
            self._draft.write(paths.CLOCK, contents)
