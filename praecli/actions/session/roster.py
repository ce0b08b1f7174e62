"""Which sheet, or which throwaway, a name means."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from praecli import data
from praecli.actions.session import sheet_keys
from praecli.actions.session.config_file import ConfigFile
from praecli.actions.session.fight_file import NOBODY, FightFile
from praecli.core.errors import AmbiguousName, BadFile, Reason, Refusal, UnknownName
from praecli.core.fields import Place
from praecli.core.header import system_of
from praecli.core.names import (
    advice,
    candidates,
    exactly,
    fold,
    for_shell,
    has_words,
    listed,
    numbered,
    quoted,
    rejoined,
    slug,
)
from praecli.rules.character.model import FRIEND, NUMBERED_NAME
from praecli.store import documents, paths
from praecli.store.draft import Draft
from praecli.store.versions import Version

SAMPLE = "tamsin-vale"
# How the key of a built-in monster begins.
BESTIARY = "bestiary:"


def answering_to(text: str, names: Mapping[str, str], throwaways: Iterable[str]) -> list[str]:
    """The keys of those whom part of a name could mean. Howler 2 is also h2."""
    stems = ((key, key) for key in names if not key.startswith(FRIEND))
    found = candidates(text, [*((name, key) for key, name in names.items()), *stems])
    if found or not (short := re.fullmatch(r"(.+?) ?(\d+)", fold(text))):
        return found
    copies = (key for key in throwaways if key.endswith(f" {short[2]}"))
    return [
        key
        for key in copies
        if f" {short[1]}" in f" {key}" or short[1] == "".join(word[0] for word in key.split()[:-1])
    ]


@cache
def _bundled(key: str) -> Version:
    if key == SAMPLE:
        return Version(data.source("sample").encode())
    return Version(f"npc = true\n{data.table('bestiary').text(key.removeprefix(BESTIARY))}".encode())


def _name_in(version: Version) -> str | None:
    return version.reading("name", lambda _: documents.peek_name(version.data or b"", ""), [])


class Roster:
    def __init__(self, draft: Draft, encounter: FightFile, warnings: list[Reason]) -> None:
        self._draft, self._encounter, self._warnings = draft, encounter, warnings
        self.config = ConfigFile(draft, warnings)
        self._found_by_path: list[str] = []

    def file(self, key: str) -> str:
        self.require_own(key)
        return sheet_keys.file_of(key)

    def require_own(self, key: str) -> None:
        if key.startswith(BESTIARY):
            raise Refusal(
                f"{self.name(key)} is in the bestiary, which play does not change. "
                f'Bring a copy into a fight with `prae combat add "{self.name(key)}"`, '
                f"or make it a sheet with `prae bestiary {self.name(key)} --copy`."
            )

    def path(self, key: str) -> str:
        return key if key.startswith(BESTIARY) else self._draft.path(self.file(key))

    def exists(self, key: str) -> bool:
        return key.startswith(BESTIARY) or self._draft.exists(self.file(key))

    def place(self, key: str) -> Place:
        return Place(self.path(key), self._warnings)

    def version(self, key: str) -> Version:
        if key.startswith(BESTIARY):
            return _bundled(key)
        found = self._draft.version(self.file(key))
        if found.exists:
            return found
        if key == SAMPLE:
            return _bundled(key)
        raise BadFile(f"There is no sheet at {self.path(key)}. `prae list` shows those that there are.")

    def contents(self, key: str) -> bytes:
        return self.version(key).data or b""

    def raw(self, key: str) -> dict[str, Any]:
        return self.version(key).reading(
            "raw", lambda _: documents.parse(self.contents(key), self.path(key)), []
        )

    def system(self, key: str) -> str:
        def read(warnings: list[Reason]) -> str:
            return system_of(self.raw(key), Place(self.path(key), warnings))

        return self.version(key).reading("system", read, self._warnings)

    def name(self, key: str) -> str:
        """The name on a sheet, or its key if it is too broken to say."""
        if key.startswith(FRIEND):
            return key.removeprefix(FRIEND)
        try:
            version = self._draft.skim(sheet_keys.file_of(key))
            return _name_in(version if version.exists else self.version(key)) or key
        except BadFile:
            return key

    def sheets(self) -> list[str]:
        """Every sheet in the folder, once each."""
        stems = [
            stem
            for stem, is_link in self._draft.listing().items()
            if not is_link or sheet_keys.of_stem(self._draft, stem) == stem
        ]
        return list(map(self._in_play, stems)) if self._encounter.seated.keys else stems

    def originals(self) -> dict[str, str]:
        """One sheet for each name, and that name. The others are copies, such as a sync tool makes."""
        names = {key: self.name(key) for key in self.sheets()}
        namesakes: dict[str, list[str]] = {}
        for key, name in names.items():
            namesakes.setdefault(exactly(name), []).append(key)
        for same in (same for same in namesakes.values() if len(same) > 1):
            original = min(same, key=self._unlikeliness)
            for key in same:
                if key != original:
                    self._warnings.append(
                        f"{self.path(key)} is a second sheet for {names.pop(key)}, "
                        "as a sync tool's conflict copy is, and is skipped. "
                        f"Merge it into {self.path(original)} and delete it, or give it a name of its own."
                    )
        return names

    def _unlikeliness(self, key: str) -> tuple[bool, int]:
        """A copy is named by adding to the stem of its original, which is usually part of the name inside."""
        return fold(key) not in fold(self.name(key)), len(key)

    def everyone(self) -> list[str]:
        """The sample stands in only while there is no other sheet."""
        keys = list(self.originals())
        if SAMPLE in keys and re.search(rb"(?m)^sample = true", self.contents(SAMPLE)):
            keys.remove(SAMPLE)
        return keys or [SAMPLE]

    def _in_play(self, key: str) -> str:
        """The key under which the fight has a sheet. If a throwaway has its key, it goes by its path."""
        seated, throwaways = self._encounter.seated.keys, self._encounter.seated.throwaways
        if key in throwaways:
            return f"./{paths.sheet(key)}"
        if key in seated:
            return key
        # A seat may have been taken under another path, or in other letters.
        others = (seat for seat in seated if sheet_keys.is_path(seat) or seat.lower() == key.lower())
        return next(
            (seat for seat in others if self._draft.home.is_same(self.path(seat), self.path(key))), key
        )

    def _by_path(self, path: str) -> str:
        key = sheet_keys.of_path(self._draft, path)
        key = next(
            (seen for seen in self._found_by_path if self._draft.home.is_same(self.path(seen), path)), key
        )
        self._found_by_path.append(key)
        return self._in_play(key)

    def _by_stem(self, text: str) -> str | None:
        stem = sheet_keys.of_stem(self._draft, text)
        return self._in_play(stem) if stem else None

    def in_use(self, stored: str) -> str | None:
        """The key that the config holds, found without reading any sheet. None if the file is gone."""
        if sheet_keys.is_path(stored):
            return self._by_path(self._draft.path(os.path.expanduser(stored)))
        return self._by_stem(stored.removesuffix(".toml")) or self._by_stem(slug(stored))

    def is_chosen(self, key: str) -> bool:
        stored = self.config.settings().character
        return stored is not None and self.in_use(stored) == key

    def find(self, text: str, with_throwaways: bool = True) -> str:
        """A path; else someone's exact name; else a file's stem; else part of a name."""
        if text.lower().endswith(".toml"):
            path = os.path.abspath(os.path.expanduser(text))
            bare = text == os.path.basename(text) and not self._draft.exists(path)
            return self._by_path(self._draft.path(paths.sheet(text[:-5])) if bare else path)
        present = self._encounter.seated if with_throwaways else NOBODY
        seated, throwaways = present.keys, present.throwaways
        wanted = exactly(text)
        for key, name in throwaways.items():
            if exactly(name) == wanted:
                return key
        stem = self._by_stem(text)
        likely = stem or self._by_stem(slug(text))
        if likely and exactly(self.name(likely)) == wanted:
            return likely
        names = self.originals() if stem else {key: self.name(key) for key in self.everyone()}
        named = {key: name for key, name in names.items() if exactly(name) == wanted}
        if named:
            return self._search(text, named, throwaways, seated)
        return stem or self._search(text, names | throwaways | self.friends(), throwaways, seated)

    def _search(
        self, text: str, names: Mapping[str, str], throwaways: Mapping[str, str], fighting: list[str]
    ) -> str:
        """Among equally good matches, those in the fight win."""
        found = answering_to(text, names, throwaways)
        found = [key for key in found if key in fighting] or found
        if not found and fighting and (fight := self._encounter.fight):
            found = candidates(text, [(seat.shown_as, seat.key) for seat in fight.seats if seat.shown_as])
        if not found and fold(text):
            # Last of all, and only by whole words, so that a slip in a name is still refused.
            beasts = [name for name in data.table("bestiary") if has_words(name, fold(text))]
            if len(beasts) == 1:
                return BESTIARY + beasts[0]
        if len(found) == 1:
            return found[0]
        if found:
            options = (
                names[key] if fold(names[key]) == fold(key.removeprefix(FRIEND)) else f"{names[key]} ({key})"
                for key in found
            )
            raise AmbiguousName(f"{quoted(text)} could be {listed(options, 'or')}. Type more of the name.")
        if fighting:
            seated = listed(names.get(key) or self.name(key) for key in fighting)
            raise UnknownName(f"There is no character {quoted(text)}. In the fight are {seated}.")
        raise UnknownName(f"There is no character {quoted(text)}. {advice(text, names.values())}")

    def copies_of(self, key: str) -> list[str]:
        """The throwaways who bear the name on a sheet that is not itself in the fight."""
        seated, throwaways = self._encounter.seated.keys, self._encounter.seated.throwaways
        if not throwaways or key in seated or key.startswith(FRIEND):
            return []
        name = self.name(key)
        pattern = rf"{re.escape(fold(name))}|{re.escape(fold(name[:NUMBERED_NAME]))} \d+"
        return [other for other, shown in throwaways.items() if re.fullmatch(pattern, fold(shown))]

    def rejoined(self, words: Sequence[str]) -> list[str]:
        """A list that was cut at its commas, with each name that holds one put together again."""
        if len(words) < 2:
            return list(words)
        names = [*map(self.name, self.sheets()), *self._encounter.seated.throwaways.values()]
        return rejoined(words, [name for name in names if "," in name])

    def only(self) -> str:
        keys = self.everyone()
        if len(keys) > 1:
            raise AmbiguousName(
                f"No character is chosen, and there are several: {listed(keys)}. "
                f"Add -c NAME, or choose one, as in: prae use {for_shell(keys[0])}"
            )
        return keys[0]

    def free_key(self, name: str) -> str:
        # Stems that differ only in case or accents would be one file on another disk.
        taken = {fold(key) for key in (*self._draft.stems(), *self._encounter.seated.throwaways)}
        stems = numbered(slug(name), "{}-{}")
        return next(stem for stem in stems if fold(stem) not in taken and not self.exists(stem))

    def friends(self) -> dict[str, str]:
        """Their names, by key. A broken config must not hide the sheets."""
        try:
            return {FRIEND + name: name for name in self.config.settings().friends}
        except BadFile:
            return {}

    def built_in(self) -> list[str]:
        return list(data.table("bestiary"))

    def names(self) -> dict[str, str]:
        """Everyone who can be named, by key."""
        sheets = {key: self.name(key) for key in self.everyone()}
        return sheets | self._encounter.seated.throwaways | self.friends()
