"""The story as the players know it."""

from collections.abc import Iterable

from praecli.core.values import replace
from praecli.formats.story import Entry


def known(entries: Iterable[Entry]) -> list[Entry]:
    """With no secrets, nothing that an NPC thinks, and no enemy whom they never saw."""
    return [replace(entry, unseen="") for entry in entries if not entry.secret and entry.kind != "regard"]
