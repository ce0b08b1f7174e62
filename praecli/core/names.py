"""Matching names as people type them."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from praecli.core.errors import AmbiguousName, UnknownName

Name = TypeVar("Name", bound=str)
_JOINERS = str.maketrans("", "", "\u200c\u200d")
_PUNCTUATION = str.maketrans("-_", "  ", "'’‘`ʼ\u200c\u200d")
# Latin letters that Unicode does not take apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "ı": "i",
        "ŧ": "t",
        "ŋ": "n",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)
_SMALL_WORDS = frozenset({"of", "the", "with", "and", "or", "a"})
_INITIALS = frozenset({"hp", "xp", "tn", "cr", "dc", "npc"})
_LISTED_AT_MOST = 24
_WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"


@lru_cache(maxsize=4096)
def exactly(text: str) -> str:
    """A name without its case, apostrophes or choice of separator. Names are one only if this is equal."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.casefold().translate(_PUNCTUATION).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """As `exactly`, and with no accents on Latin letters. In other scripts a mark makes another letter."""
    if not text.isascii():
        text = re.sub("(?<=[\x00-\u02af])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
    return exactly(text)


def _plainly(text: str) -> str:
    """A name as it is typed by someone who has none of its special letters."""
    if text.isascii():
        return fold(text)
    letters = unicodedata.normalize("NFKD", fold(text).translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_printable(text: str) -> bool:
    """Persian, the scripts of India and emoji are spelt with joiners, which have no shape of their own."""
    return text.translate(_JOINERS).isprintable()


def is_name(text: str, longest: int) -> bool:
    """Whether someone's own name for a thing can be kept, shown and found again."""
    return bool(fold(text)) and is_printable(text) and len(text) <= longest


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
    letters = fold(name).translate(_PLAIN_LETTERS)
    spaced = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    stem = "-".join(spaced.split())[:40].strip("-") or "character"
    return f"{stem}-1" if re.fullmatch(_WINDOWS_DEVICES, stem) else stem


def numbered(name: str, form: str = "{} {}") -> Iterator[str]:
    """The name, and then the name with 2, with 3 and so on, for finding one that is free."""
    yield name
    for number in itertools.count(2):
        yield form.format(name, number)


def unnumbered(name: str) -> str:
    """Howler, for Howler 2."""
    return re.sub(r" \d+$", "", name)


def has_words(text: str, words: str) -> bool:
    """Whether they stand in it whole, and in a row. Both are folded already."""
    return f" {words} " in f" {text} "


def overlaps(first: str, second: str) -> bool:
    """Whether one name begins the other, or is some of its words."""
    shorter, longer = sorted((fold(first), fold(second)), key=len)
    return longer.startswith(shorter) or has_words(longer, shorter)


def rejoined(words: Sequence[str], names: Sequence[str]) -> list[str]:
    """Words that were cut at commas, with those that spell one of these names as one again.

    The last part may carry a copy's number, a :COUNT or an =VALUE.
    """

    def spelt(text: str) -> str:
        return unnumbered(fold(re.sub(r"(:\d+)?(=[^=]*)?$", "", text).replace(",", ", ")))

    wanted = set(map(spelt, names))
    most = max((name.count(",") + 1 for name in names), default=1)
    whole, start = [], 0
    while start < len(words):
        lengths = range(min(most, len(words) - start), 1, -1)
        length = next(
            (count for count in lengths if spelt(",".join(words[start : start + count])) in wanted), 1
        )
        whole.append(", ".join(words[start : start + length]))
        start += length
    return whole


def listed(names: Iterable[str], last: str = "and") -> str:
    words = list(names)
    if len(words) > _LISTED_AT_MOST:
        return f"{', '.join(words[:_LISTED_AT_MOST])} and {len(words) - _LISTED_AT_MOST} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: object, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def with_count(name: str, count: int) -> str:
    """As in 'Torch x3'. One alone is just its name."""
    return name if count == 1 else f"{name} x{count}"


def quoted(value: object) -> str:
    text = str(value)
    return f"'{text[:57]}...'" if len(text) > 60 else f"'{text}'"


def for_shell(text: str) -> str:
    """As one word of a command. `shlex` is too slow to load for every roll."""
    from shlex import quote

    return quote(text)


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
    if not fold(text):
        return []
    pairs = list(spellings)
    for spell in (exactly, fold, _plainly):
        wanted = spell(text)
        if same := [name for spelling, name in pairs if spell(spelling) == wanted]:
            return list(dict.fromkeys(same))
    for spell in (fold, _plainly):
        wanted, spelt = spell(text), [(spell(spelling), name) for spelling, name in pairs]
        found = (
            [name for spelling, name in spelt if spelling.startswith(wanted)]
            or [name for spelling, name in spelt if has_words(spelling, wanted)]
            or [name for spelling, name in spelt if f" {wanted}" in spelling]
        )
        if found and wanted:
            return list(dict.fromkeys(found))
    return []


def candidates_among(text: str, names: Iterable[Name]) -> list[Name]:
    """As `candidates`, for names that have no other spelling."""
    return candidates(text, ((name, name) for name in names))


def match(text: str, names: Iterable[Name], kind: str, aliases: Mapping[str, str] | None = None) -> Name:
    """The one name that the text means. An alias counts only when it is typed whole."""
    choices = list(names)
    found = candidates_among(text, choices)
    alias = (aliases or {}).get(fold(text))
    if alias in choices and not any(fold(name) == fold(text) for name in found):
        return next(name for name in choices if name == alias)
    if len(found) == 1:
        return found[0]
    if found:
        raise AmbiguousName(f"{quoted(text)} could be {listed(found, 'or')}. Type more of the name.")
    raise UnknownName(f"There is no {kind} {quoted(text)}. {advice(text, choices)}")
