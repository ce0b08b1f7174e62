"""The encounter's file, read only when a command asks about the fight, or the site being explored."""

from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from praecli.core.errors import BadFile, Reason
from praecli.core.fields import Place
from praecli.core.values import Value, replace
from praecli.results.saying import say
from praecli.store import documents, paths
from praecli.store.draft import Draft
from praecli.store.versions import Version

if TYPE_CHECKING:
    from praecli.actions.session.sheet_files import Throwaway
    from praecli.engine.fights import Fight
    from praecli.rules.character.model import Character


class Seated(Value):
    keys: list[str]
    # Their names, by key.
    throwaways: dict[str, str]


NOBODY = Seated([], {})


class _Contents(Value):
    fight: "Fight | None" = None
    # Those of the throwaway enemies, by key.
    sheets: Mapping[str, "Throwaway"] = {}
    # Those of the waves that are still to come, by their models' keys.
    awaited: Mapping[str, "Throwaway"] = {}
    # As it was read, for the user's own keys.
    raw: Mapping[str, Any] = {}


def _read(version: Version, path: str, way_out: str, warnings: list[Reason]) -> _Contents:
    from praecli.actions.session.sheet_files import Throwaway
    from praecli.formats import fights

    contents = version.data or b""
    try:
        raw = documents.parse(contents, path)
        fight, tables = fights.read(raw, Place(path, warnings))
    except BadFile as error:
        raise BadFile(f"{say(error.reason)} {way_out}") from None
    sheets = {key: Throwaway(table) for key, table in tables.items()}
    awaited = {wave.model: sheets.pop(wave.model) for wave in fight.waves}
    return _Contents(fight, sheets, awaited, raw)


def _render(contents: _Contents, path: str, old: bytes | None) -> bytes:
    from praecli.actions.session.reading_back import read_back
    from praecli.formats import fights

    assert contents.fight
    sheets = {**contents.sheets, **contents.awaited}
    table = fights.to_table(contents.fight, {key: sheet.table for key, sheet in sheets.items()})
    with read_back():
        fights.read(table, Place(path, []))
    return documents.dump_over(old, fights.SHAPE.with_strays(table, contents.raw), path)


def holding(fight: "Fight", throwaways: "Iterable[Character]") -> Version:
    """Such a file, which is never to be saved."""
    from praecli.actions.session.sheet_files import Throwaway

    sheets = {one.key: Throwaway.of(one) for one in throwaways}
    return Version(b"", {"fight": (_Contents(fight, sheets), ())})


def under_way(scene: "Fight | None") -> "Fight | None":
    """A site's map, between its fights, is no fight."""
    return scene if scene and scene.places else None


class FightFile:
    def __init__(self, draft: Draft, warnings: list[Reason]) -> None:
        self._draft, self._warnings = draft, warnings
        self._changed = False
        self._seated: Seated | None = None

    @cached_property
    def place(self) -> Place:
        return Place(self._draft.path(paths.ENCOUNTER), self._warnings)

    @cached_property
    def _contents(self) -> _Contents:
        version = self._draft.version(paths.ENCOUNTER)
        if not version.exists:
            return _Contents()
        read = partial(_read, version, self.place.file, "Or drop the fight with `prae combat end`.")
        return version.reading("fight", read, self._warnings)

    @property
    def scene(self) -> "Fight | None":
        """The fight or, between those of a site, what holds its map."""
        return self._contents.fight

    @property
    def fight(self) -> "Fight | None":
        return under_way(self._contents.fight)

    @property
    def is_exploring(self) -> bool:
        """Whether the party is at a site, between its fights."""
        return self.scene is not None and self.fight is None

    @property
    def present(self) -> list[str]:
        """The keys of those in the fight, and of a site's bystanders."""
        return [seat.key for seat in self.scene.present] if self.scene else []

    @property
    def sheets(self) -> Mapping[str, "Throwaway"]:
        return self._contents.sheets

    @property
    def awaited(self) -> Mapping[str, "Throwaway"]:
        return self._contents.awaited

    @property
    def keys(self) -> list[str]:
        return self.fight.keys if self.fight else []

    @property
    def names(self) -> dict[str, str]:
        """Those of the throwaway enemies, by key."""
        return {key: sheet.name(key) for key, sheet in self.sheets.items()}

    @property
    def seated(self) -> Seated:
        """For finding a sheet, which a broken encounter must not prevent."""
        if self._seated is None:
            try:
                self._seated = Seated(self.keys, self.names)
            except BadFile:
                self._seated = NOBODY
        return self._seated

    @property
    def is_in_play(self) -> bool:
        """Whether there is a fight or a site, in a file that opens."""
        return self.seated is not NOBODY and self.scene is not None

    @property
    def is_followed(self) -> bool:
        """Whether this fight has commands follow the turn."""
        return bool(self.seated.keys and self.fight and self.fight.is_followed)

    def _change(self, contents: _Contents) -> None:
        self._contents, self._changed, self._seated = contents, True, None

    def keep(self, fight: "Fight | None") -> None:
        if fight != self.scene:
            self._change(replace(self._contents, fight=fight))

    def amend(self, scene: "Fight") -> None:
        """With what is worked out from other files, and so is no change to this one."""
        self._contents = replace(self._contents, fight=scene)

    def keep_sheet(self, key: str, sheet: "Throwaway") -> None:
        self._change(replace(self._contents, sheets={**self.sheets, key: sheet}))

    def await_sheet(self, key: str, sheet: "Throwaway") -> None:
        self._change(replace(self._contents, awaited={**self.awaited, key: sheet}))

    def discard(self) -> None:
        """Drop the file without reading it."""
        self._change(_Contents())

    def take_up(self, file: str, way_out: str) -> None:
        """Move a site that was left into the encounter's file, with whatever the user has written in it."""
        version = self._draft.version(file)
        self._contents, self._seated = _read(version, self._draft.path(file), way_out, self._warnings), None
        self._draft.write(paths.ENCOUNTER, version.data)
        self._draft.write(file, None)

    def put_away(self, file: str) -> None:
        """The reverse of `take_up`."""
        self.flush()
        self._draft.write(file, self._draft.read(paths.ENCOUNTER))
        self.discard()

    def flush(self) -> None:
        if self._changed and self.scene:
            kept = replace(
                self._contents,
                sheets={key: self.sheets[key] for key in self.present if key in self.sheets},
                awaited={wave.model: self.awaited[wave.model] for wave in self.scene.waves},
            )
            render = partial(_render, kept, self.place.file)
            warnings = self._draft.version(paths.ENCOUNTER).warnings("fight")
            self._draft.defer(paths.ENCOUNTER, render, {"fight": (kept, warnings)})
        elif self._changed:
            self._draft.write(paths.ENCOUNTER, None)
        self._changed = False
