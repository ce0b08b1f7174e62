"""A command as it was typed before a word processor changed its dashes, quotes and spaces."""

import re
from collections.abc import Mapping, Sequence

from praecli.cli.registry import SHARED, slots
from praecli.core.errors import Usage

QUOTED = "[“”„][^“”„]*[“”]|«[^«»]*»|[‘‚][^‘‚]*?[’‘](?!\\w)"
# A byte-order mark, a zero-width space, a word joiner and a soft hyphen.
_UNSEEN = str.maketrans("", "", "\ufeff\u200b\u2060\u00ad")
_NO_BREAK_SPACE = "[\u00a0\u2007\u202f]"
_HYPHENS = str.maketrans("\u2010\u2011", "--")
_DASH = "[-\u2010-\u2015\N{MINUS SIGN}]"
_FLAG = rf"{_DASH}+(?P<name>[a-zA-Z](?:[a-zA-Z0-9]|{_DASH})*)(=.*)?"
_SHORT_FLAG = r"[a-zA-Z]|[bi]+\d*"
# Quotes around a whole value, among words with a NUL between them: “Ash”, --way=“bravo”, “Ash”=12,“Edda”.
_QUOTED_VALUE = rf"(?<![^\0=,])(?:{QUOTED})(?![^\0=,:])"
_UNCLOSED = r"\0[“„«][^“”„«»]*$"
# The words before some free text, and the command whose text it is.
_BEFORE_TEXT = {
    "note": "note",
    r"(time |wait )?remind( me)? \S+|(time|wait) forget": "time",
    "new": "new",
    "friend (add|remove)|add friend": "friend add",
    "encounter save": "encounter save",
}
_SENTENCES = ("note", "time")


def respaced(line: str) -> str:
    """With ordinary spaces, and nothing unseen."""
    return re.sub(_NO_BREAK_SPACE, " ", line.translate(_UNSEEN))


def _flag(word: str) -> str | None:
    """The flag that a word begins with, in hyphens."""
    if not (found := re.fullmatch(_FLAG, word)):
        return None
    typed = word.partition("=")[0]
    if typed.isascii():
        return typed
    name = re.sub(_DASH, "-", found["name"])
    return f"-{name}" if re.fullmatch(_SHORT_FLAG, name) else f"--{name}"


def _parted(args: Sequence[str]) -> list[str]:
    """A shell does not split at a no-break space. One inside an option's value may be meant."""
    words: list[str] = []
    for word in args:
        text = respaced(word)
        parts = text.split()
        is_value = bool(words and _flag(words[-1]) and parts[1:]) and not any(map(_flag, parts))
        if text == word or " " in word.strip() or is_value:
            words.append(word.translate(_UNSEEN))
        else:
            words += parts
    return words


def _rejoined(words: list[str]) -> list[str]:
    """A shell does split between curly quotes."""
    joined = re.sub(_QUOTED_VALUE, lambda found: found[0].replace("\0", " "), "\0".join(words))
    return joined.split("\0") if words else []


def _lengths(name: str | None = None) -> dict[str, int]:
    """How many words each option takes up: those of a command, or those that may come before any."""
    options = slots(name) if name else SHARED.values()
    lengths = {flag: 2 if one.parameter.kind else 1 for one in options for flag in one.flags}
    return {"-h": 1, "--help": 1} | lengths


def _past_options(words: list[str], place: int, lengths: Mapping[str, int]) -> int:
    while place < len(words) and (flag := _flag(words[place])) and flag in lengths:
        place += 1 if "=" in words[place] else lengths[flag]
    return place


def _text_of(name: str, words: list[str], place: int) -> set[int]:
    """In a sentence a dash begins an option only before the text or after it. In a name it always does."""
    text, lengths, is_sentence = set[int](), _lengths(name), name in _SENTENCES
    while place < len(words):
        after = _past_options(words, place, lengths)
        if after == place:
            after += 1
            is_text = is_sentence or not _flag(words[place])
        else:
            is_text = is_sentence and bool(text) and after != len(words) and words[place][0] != "-"
        if is_text:
            text.update(range(place, after))
        place = after
    return text


def _free_text(words: list[str], start: int) -> tuple[str | None, set[int]]:
    """The command, and the places of its words that make up a note or a new name."""
    for length in (4, 3, 2, 1):
        opening = " ".join(word.lower().replace(" ", "_") for word in words[start : start + length])
        for pattern, name in _BEFORE_TEXT.items():
            if re.fullmatch(pattern, opening):
                return name, _text_of(name, words, start + length)
    return None, set()


def _unquoted(word: str) -> str:
    return re.sub(_QUOTED_VALUE, lambda found: found[0][1:-1].strip(), word)


def _plain(word: str, has_dice_or_file: bool) -> str:
    if flag := _flag(word):
        word = flag + "".join(word.partition("=")[1:])
    is_sum = re.fullmatch(rf"(?:[\ddkhl+*/() ]|{_DASH})+", word)
    if is_sum and (has_dice_or_file or re.search(r"\d", word)):
        return re.sub(_DASH, "-", word)
    return _unquoted(re.sub(rf"(?<![^=]){_DASH}(?=\.?\d)", "-", word)).translate(_HYPHENS)


def retyped(args: Sequence[str]) -> list[str]:
    """Free text loses only the quotes around the whole of it, and what follows `--` loses nothing."""
    if all(map(str.isascii, args)):
        return list(args)
    end = args.index("--") if "--" in args else len(args)
    words = _rejoined(_parted(args[:end]))
    start = _past_options(words, 0, _lengths())
    name, text = _free_text(words, start)
    if name not in _SENTENCES and re.search(_UNCLOSED, "\0".join(words)):
        raise Usage("A quote is not closed. Close it, or leave it out.")
    # Only for these is a dash on its own a minus, or standard input.
    has_dice_or_file = "".join(words[start : start + 1]).lower() in ("dice", "damage", "heal", "run")
    for place, word in enumerate(words):
        if place not in text:
            words[place] = _plain(word, has_dice_or_file)
        elif len(text) == 1 and re.fullmatch(QUOTED, word):
            words[place] = _unquoted(word)
    return [*words, *args[end:]]
