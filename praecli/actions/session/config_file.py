"""The config: who is in use, and who the friends are."""

from collections.abc import Sequence
from functools import partial

from praecli.core.errors import Reason
from praecli.core.fields import Flag, Place, Text, Whole
from praecli.core.header import FORMAT, check_format
from praecli.core.shapes import Doc, ListOf, Record
from praecli.core.values import Value
from praecli.store import documents, paths
from praecli.store.draft import Draft

_CONFIG = Record(
    {
        "format": (Whole(1, FORMAT), None),
        "character": (Text(1000), None),
        "follow_turn": (Flag(), False),
        "friends": (ListOf(Text()), ()),
    },
    fleeting=("follow_turn", "friends"),
)


class Settings(Value):
    character: str | None
    follow_turn: bool
    friends: Sequence[str]


class ConfigFile:
    def __init__(self, draft: Draft, warnings: list[Reason]) -> None:
        self._draft, self._warnings = draft, warnings

    def _read(self, contents: bytes, warnings: list[Reason]) -> Doc:
        at = Place(self._draft.path(paths.CONFIG), warnings)
        raw = documents.parse(contents, at.file)
        check_format(raw, at)
        return _CONFIG.read(raw, at)

    def settings(self) -> Settings:
        version = self._draft.version(paths.CONFIG)
        held = version.reading("config", partial(self._read, version.data or b""), self._warnings)
        return Settings(held["character"], held["follow_turn"], held["friends"])

    def choose(self, key: str | None) -> None:
        self._set("character", key)

    def follow_turn(self, following: bool) -> None:
        self._set("follow_turn", following)

    def keep_friends(self, names: Sequence[str]) -> None:
        self._set("friends", tuple(names))

    def _set(self, setting: str, value: str | bool | tuple[str, ...] | None) -> None:
        from praecli.store.editing import rewrite

        contents, path = self._draft.read(paths.CONFIG) or b"", self._draft.path(paths.CONFIG)
        read = partial(self._read, warnings=self._warnings)
        held = read(contents)
        if (wanted := held | {setting: value}) != held:
            self._draft.write(paths.CONFIG, rewrite(contents, path, _CONFIG, read, wanted))
