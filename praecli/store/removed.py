"""The folder `removed/`. What is put there stays until its owner deletes it: not even undo takes it out."""

import os

from praecli.core.errors import BadFile
from praecli.core.names import numbered
from praecli.store import paths
from praecli.store.draft import Draft
from praecli.store.versions import Change


def keep(draft: Draft, file: str) -> list[str]:
    """Keep a file as it stands, before it is removed or replaced, and say where if there was one."""
    contents = draft.read(file)
    if contents is None:
        return []
    stem = paths.stem_of(file)
    copies = (f"{paths.REMOVED}/{name}.toml" for name in numbered(stem, "{}-{}"))
    copy = next(copy for copy in copies if not draft.exists(copy) or _holds(draft, copy, contents))
    draft.write(copy, contents, draft.home.mode(file))
    is_a_site = file.startswith(f"{paths.SITES}/")
    what = "The site as it stood" if is_a_site else f"What {os.path.basename(file)} held"
    return [f"{what} is kept as {draft.path(copy)}"]


def _holds(draft: Draft, copy: str, contents: bytes) -> bool:
    try:
        return draft.read(copy) == contents
    except BadFile:
        return False


def is_lost_with(change: Change, restored: bytes | None) -> bool:
    """Whether putting these bytes back would be the end of a sheet or an encounter."""
    if not paths.is_owned(change.file) or change.fate == "moved":
        return False
    return restored is None or change.fate == "replaced"
