"""One key for each sheet, however it is reached.

A key is the file's stem as the folder spells it. For any other sheet it is a path, which inside the home is
relative to it, so that a home can be copied or moved.
"""

import os
from pathlib import PurePath

from praecli.core.names import exactly
from praecli.store import paths
from praecli.store.draft import Draft


def is_path(key: str) -> bool:
    return "/" in key or (os.sep in key and os.path.isabs(key))


def file_of(key: str) -> str:
    return key if is_path(key) else paths.sheet(key)


def _first_of_its_names(draft: Draft, path: str) -> str | None:
    """The stem under which the folder holds this file. The file itself comes before a link to it."""
    same = [stem for stem in draft.stems() if draft.home.is_same(draft.path(paths.sheet(stem)), path)]
    return min(same, key=lambda stem: draft.is_link(paths.sheet(stem)), default=None)


def of_stem(draft: Draft, text: str) -> str | None:
    """The sheet with this stem, in any letter case, so that every disk gives the same answer."""
    stems = draft.listing()
    spelt = [text] if text in stems else [stem for stem in stems if exactly(stem) == exactly(text)]
    if len(spelt) != 1:
        return None
    file = paths.sheet(spelt[0])
    if stems[spelt[0]]:
        return _first_of_its_names(draft, draft.path(file)) or spelt[0]
    return spelt[0]


def of_path(draft: Draft, path: str) -> str:
    folder, name = os.path.split(path)
    in_folder = folder == draft.path(paths.CHARACTERS) or draft.home.is_same(
        folder, draft.path(paths.CHARACTERS)
    )
    if in_folder and (stem := of_stem(draft, name[:-5])):
        return stem
    if stem := _first_of_its_names(draft, path):
        return stem
    for parent in PurePath(path).parents:
        if draft.home.is_same(str(parent), draft.home.folder):
            return f"./{PurePath(path).relative_to(parent).as_posix()}"
    return path
