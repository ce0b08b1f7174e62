"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from praecli.core.errors import AmbiguousName, UnknownName

Name = TypeVar("Name", bound=str)
_PUNCTUATION = str.maketrans("-_", "  ", "'’‘`ʼ")
_SMALL_WORDS = frozenset({"of", "the", "with", "and", "or", "a"})
_INITIALS = frozenset({"hp", "xp", "tn", "cr", "dc", "npc"})
_LISTED_AT_MOST = 24
_WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """A name without its case, accents, apostrophes or choice of separator."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(text.casefold().translate(_PUNCTUATION).split())


def is_name(text: str, longest: int) -> bool:
    """Whether someone's own name for a thing can be kept, shown and found again."""
    return bool(fold(text)) and text.isprintable() and len(text) <= longest


@lru_cache(maxsize=4096)
def title(name: str) -> str:
    """A rule's name as the book prints it."""
    words = []
    for index, word in enumerate(name.replace("_", " ").split(" ")):
        if word in _INITIALS:
            words.append(word.upper())
        elif index and word in _SMALL_WORDS:
            words.append(word)
        else:
            words.append("/".join(part[:1].upper() + part[1:] for part in word.split("/")))
    return " ".join(words)


def slug(name: str) -> str:
    """A short file stem that is safe on every system."""
    stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[:40].strip("-") or "character"
    return f"{stem}-1" if re.fullmatch(_WINDOWS_DEVICES, stem) else stem


def listed(names: Iterable[str], last: str = "and") -> str:
    words = list(names)
    if len(words) > _LISTED_AT_MOST:
        return f"{', '.join(words[:_LISTED_AT_MOST])} and {len(words) - _LISTED_AT_MOST} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: object, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def quoted(value: object) -> str:
    text = str(value)
    return f"'{text[:57]}...'" if len(text) > 60 else f"'{text}'"


def nearest(text: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    folded = {fold(name): name for name in names}
    close = get_close_matches(fold(text[:80]), folded, 1, cutoff)
    return folded[close[0]] if close else None


def advice(text: str, names: Iterable[str]) -> str:
    """The nearest name, and the valid ones where they are few enough to read."""
    choices = list(names)
    near = nearest(text, choices)
    guess = f"Did you mean {near}?" if near else ""
    if not choices or (near and len(choices) > _LISTED_AT_MOST):
        return guess or "There are none."
    return f"{guess} Choose from {listed(choices, 'or')}.".strip()


def candidates(text: str, spellings: Iterable[tuple[str, Name]]) -> list[Name]:
    """The names that the text could mean: exact matches, else prefixes, else words."""
    wanted = fold(text)
    if not wanted:
        return []
    folded = [(fold(spelling), name) for spelling, name in spellings]
    found = (
        [name for spelling, name in folded if spelling == wanted]
        or [name for spelling, name in folded if spelling.startswith(wanted)]
        or [name for spelling, name in folded if f" {wanted} " in f" {spelling} "]
        or [name for spelling, name in folded if f" {wanted}" in spelling]
    )
    return list(dict.fromkeys(found))


def match(text: str, names: Iterable[Name], kind: str, aliases: Mapping[str, str] | None = None) -> Name:
    """The one name that the text means. An alias counts only when it is typed whole."""
    choices = list(names)
    found = candidates(text, ((name, name) for name in choices))
    alias = (aliases or {}).get(fold(text))
    if alias in choices and not any(fold(name) == fold(text) for name in found):
        return next(name for name in choices if name == alias)
    if len(found) == 1:
        return found[0]
    if found:
        raise AmbiguousName(f"{quoted(text)} could be {listed(found, 'or')}. Type more of the name.")
    raise UnknownName(f"There is no {kind} {quoted(text)}. {advice(text, choices)}")
