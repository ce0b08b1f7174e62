"""Which sheet a name means. A sheet's key is its file's stem or, outside the folder, its whole path."""

import os
import re
from collections.abc import Mapping
from typing import Any

from praecli import data
from praecli.core.errors import AmbiguousName, BadFile, Reason, UnknownName
from praecli.core.fields import Flag, Place, Text, Whole
from praecli.core.header import FORMAT, check_format
from praecli.core.names import advice, candidates, fold, listed, quoted, slug
from praecli.core.shapes import Doc, Record
from praecli.core.values import Value
from praecli.results.session import NoneChosen, NoSheetAt
from praecli.store import documents, paths
from praecli.store.draft import Draft

SAMPLE = "tamsin-vale"
_CONFIG = Record(
    {"format": (Whole(1, FORMAT), None), "character": (Text(1000), None), "follow_turn": (Flag(), False)},
    fleeting=("follow_turn",),
)


class Config(Value):
    character: str | None
    follow_turn: bool


class Roster:
    def __init__(self, draft: Draft, warnings: list[Reason]) -> None:
        self._draft, self._warnings = draft, warnings
        self._parsed: dict[bytes, dict[str, Any]] = {}

    def file(self, key: str) -> str:
        return key if os.path.isabs(key) else paths.sheet(key)

    def path(self, key: str) -> str:
        return self._draft.path(self.file(key))

    def exists(self, key: str) -> bool:
        return self._draft.exists(self.file(key))

    def place(self, key: str) -> Place:
        return Place(self.path(key), self._warnings)

    def contents(self, key: str) -> bytes:
        found = self._draft.read(self.file(key))
        if found is None and key == SAMPLE:
            return data.source("sample").encode()
        if found is None:
            raise BadFile(NoSheetAt(self.path(key)))
        return found

    def raw(self, key: str) -> dict[str, Any]:
        """Parsed once, though a command may ask first for its system and then for the rest."""
        contents = self.contents(key)
        if contents not in self._parsed:
            self._parsed[contents] = documents.parse(contents, self.path(key))
        return self._parsed[contents]

    def name(self, key: str) -> str:
        """The name on a sheet, or its key if it is too broken to say."""
        try:
            return documents.peek_name(self.contents(key), key) or key
        except BadFile:
            return key

    def everyone(self) -> list[str]:
        """Every sheet in the folder. The sample stands in only while there is no other."""
        stems = self._draft.stems()
        if SAMPLE in stems and re.search(rb"(?m)^sample = true", self.contents(SAMPLE)):
            stems.remove(SAMPLE)
        return stems or [SAMPLE]

    def direct(self, text: str) -> str | None:
        """The key of a path or an exact stem, found without reading any other sheet."""
        if text.lower().endswith(".toml"):
            path = os.path.abspath(os.path.expanduser(text))
            stem = os.path.basename(text)[:-5]
            inside = path == self.path(stem) or (text == os.path.basename(text) and not os.path.exists(path))
            return stem if inside else path
        if text and text == os.path.basename(text) and not text.startswith(".") and self.exists(text):
            return text
        return slug(text) if self.exists(slug(text)) and fold(self.name(slug(text))) == fold(text) else None

    def search(self, text: str, throwaways: Mapping[str, str], fighting: list[str]) -> str:
        """Among equally good matches, those in the fight win."""
        names = {key: self.name(key) for key in self.everyone()} | dict(throwaways)
        found = candidates(
            text, [*((name, key) for key, name in names.items()), *((key, key) for key in names)]
        )
        if not found and (short := re.fullmatch(r"(.+?) ?(\d+)", fold(text))):
            numbered = (key for key in throwaways if key.endswith(f" {short[2]}"))
            found = [
                key
                for key in numbered
                if f" {short[1]}" in f" {key}" or short[1] == "".join(word[0] for word in key.split()[:-1])
            ]
        found = [key for key in found if key in fighting] or found
        if len(found) == 1:
            return found[0]
        if found:
            options = (
                names[key] if fold(names[key]) == fold(key) else f"{names[key]} ({key})" for key in found
            )
            raise AmbiguousName(f"{quoted(text)} could be {listed(options, 'or')}. Type more of the name.")
        if fighting:
            seated = listed(names.get(key) or self.name(key) for key in fighting)
            raise UnknownName(f"There is no character {quoted(text)}. In the fight are {seated}.")
        raise UnknownName(f"There is no character {quoted(text)}. {advice(text, names.values())}")

    def only(self) -> str:
        keys = self.everyone()
        if len(keys) > 1:
            raise AmbiguousName(NoneChosen(keys))
        return keys[0]

    def free_key(self, name: str) -> str:
        stems = (slug(name) + (f"-{number}" if number > 1 else "") for number in range(1, 1_000_000))
        return next(stem for stem in stems if not self.exists(stem))

    def _read_config(self, contents: bytes) -> Doc:
        at = Place(self._draft.path(paths.CONFIG), self._warnings)
        raw = documents.parse(contents, at.file)
        check_format(raw, at)
        return _CONFIG.read(raw, at)

    def config(self) -> Config:
        held = self._read_config(self._draft.read(paths.CONFIG) or b"")
        return Config(held["character"], held["follow_turn"])

    def choose(self, key: str | None) -> None:
        self._configure("character", key)

    def follow_turn(self, following: bool) -> None:
        self._configure("follow_turn", following)

    def _configure(self, setting: str, value: str | bool | None) -> None:
        from praecli.store.editing import rewrite

        contents, path = self._draft.read(paths.CONFIG) or b"", self._draft.path(paths.CONFIG)
        held = self._read_config(contents)
        if (wanted := held | {setting: value}) != held:
            self._draft.write(paths.CONFIG, rewrite(contents, path, _CONFIG, self._read_config, wanted))
