"""The encounter's file, read only when a command asks about the fight."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from praecli.core.errors import BadFile, Reason
from praecli.core.fields import Place
from praecli.results.ways_out import say
from praecli.store import documents, paths
from praecli.store.draft import Draft

if TYPE_CHECKING:
    from praecli.engine.fights import Fight
    from praecli.formats.fights import Sheets


class Seated(NamedTuple):
    keys: list[str]
    # Their names, by key.
    throwaways: dict[str, str]


NOBODY = Seated([], {})


class FightFile:
    def __init__(self, draft: Draft, warnings: list[Reason]) -> None:
        self._draft = draft
        self.place = Place(draft.path(paths.ENCOUNTER), warnings)
        self._changed = self._unreadable = False
        # As it was read, for the user's own keys.
        self._raw: Mapping[str, Any] = {}

    @cached_property
    def _contents(self) -> "tuple[Fight | None, Sheets]":
        contents = self._draft.read(paths.ENCOUNTER)
        if contents is None:
            return None, {}
        from praecli.formats import fights

        try:
            self._raw = documents.parse(contents, self.place.file)
            return fights.read(self._raw, self.place)
        except BadFile as error:
            raise BadFile(f"{say(error.reason)} Or drop the fight with `prae combat end`.") from None

    @property
    def fight(self) -> "Fight | None":
        return self._contents[0]

    @property
    def sheets(self) -> "Sheets":
        """Those of the throwaway enemies, by key."""
        return self._contents[1]

    @property
    def keys(self) -> list[str]:
        return self.fight.keys if self.fight else []

    @property
    def names(self) -> dict[str, str]:
        """Those of the throwaway enemies, by key."""
        return {key: str(sheet.get("name", key)) for key, sheet in self.sheets.items()}

    @property
    def seated(self) -> Seated:
        """For finding a sheet, which a broken encounter must not prevent. That is parsed only once."""
        if not self._unreadable:
            try:
                return Seated(self.keys, self.names)
            except BadFile:
                self._unreadable = True
        return NOBODY

    @property
    def is_followed(self) -> bool:
        """Whether this fight has commands follow the turn."""
        return bool(self.seated.keys and self.fight and self.fight.is_followed)

    def keep(self, fight: "Fight | None") -> None:
        self._contents, self._changed = (fight, self.sheets), True

    def keep_sheet(self, key: str, sheet: Mapping[str, Any]) -> None:
        self.sheets[key], self._changed = sheet, True

    def discard(self) -> None:
        """Drop the file without reading it."""
        self._contents, self._changed = (None, {}), True

    def flush(self) -> None:
        if self._changed:
            self._draft.write(paths.ENCOUNTER, self._render(self.fight) if self.fight else None)
            self._changed = False

    def _render(self, fight: "Fight") -> bytes:
        from praecli.actions.session.reading_back import read_back
        from praecli.formats import fights

        path, table = self.place.file, fights.to_table(fight, self.sheets)
        with read_back():
            fights.read(table, Place(path, []))
        return documents.dump_over(
            self._draft.read(paths.ENCOUNTER), fights.SHAPE.with_strays(table, self._raw), path
        )
