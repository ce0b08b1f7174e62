"""A rule's text, with the numbers of whoever is reading it."""

import re

from praecli.core.names import title
from praecli.rules.character import derived
from praecli.rules.character.model import Build, Character


def fill_in(text: str, reader: Character | None) -> str:
    """With `{endurance rank}` put in words, and the reader's own number beside it."""
    if "{" not in text:
        return text
    values = derived.named(reader) if reader else {}

    def spell(found: re.Match[str]) -> str:
        words = f"your {title(found[1]).replace(' Rank', ' rank')}"
        return f"{words} ({values[found[1]]})" if found[1] in values else words

    return re.sub(r"\{([a-z ]+)\}", spell, text)


def fill_in_for_build(text: str, build: Build) -> str:
    """For a character who is still being made."""
    return fill_in(text, derived.rested("", build)) if "{" in text else text
