"""A typed line as the tables spell it, with its punctuation and the options of every command set apart."""

import re
from typing import NamedTuple

from praecli.cli.registry import SHARED
from praecli.cli.words import english
from praecli.cli.words.pieces import Words
from praecli.core.names import fold

_LENGTHS = {flag: 2 if slot.parameter.kind else 1 for slot in SHARED.values() for flag in slot.flags}
# After `a` or `an`, one of these is a count of 1.
_COUNTED = ("tok", "gold", "lunar", "solar", "hour", "minute", "mile", "space", "turn", "week")


class Line(NamedTuple):
    words: list[str]
    # Each option that every command takes, with its value.
    shared: list[list[str]]
    has_question_mark: bool

    @property
    def chosen(self) -> str | None:
        names = (
            option[-1].removeprefix("--character=") for option in reversed(self.shared) if _chooses(option)
        )
        return next(names, None)

    def after(self, command: Words) -> list[str]:
        """Someone who is named in the sentence comes before whoever was chosen."""
        kept = (option for option in self.shared if not (_chooses(option) and "--character" in command))
        return [*command, *(word for option in kept for word in option)]


def _chooses(option: Words) -> bool:
    return option[0].partition("=")[0] in ("-c", "--character")


def _parted(args: Words) -> tuple[list[str], list[list[str]]]:
    """The sentence, and the shared options. Dice stay in it, for they may run on over several words."""
    words, shared, early, rest = list[str](), list[list[str]](), list[str](), list(args)
    while rest:
        flag, equals, _ = rest[0].partition("=")
        length = 1 if equals else _LENGTHS.get(flag, 1)
        taken, rest = rest[:length], rest[length:]
        if flag == "--dice":
            (words if words else early).extend(taken)
        elif flag in _LENGTHS and len(taken) == length:
            shared.append(taken)
        else:
            # A whole sentence may come in one pair of quotes.
            words += taken if words else taken[0].split()
    return [*words, *early], shared


def _spelt(word: str) -> list[str]:
    if re.match(r"--?[a-zA-Z]", word):
        return [word]
    if joined := re.fullmatch(r"([a-zA-Z]{3,}|hp|xp)([+-]\d+)|([+-]\d+)([a-zA-Z]{3,}|hp|xp)", word):
        return [part for part in joined.groups() if part]
    small = word.lower().replace("’", "'")
    if spelt_out := english.CONTRACTIONS.get(small) or english.CONTRACTIONS.get(small.replace("'", "")):
        return spelt_out.split()
    if small in english.NUMBERS:
        return [str(english.NUMBERS[small])]
    return [english.SPELLINGS.get(small, word)]


def _unpunctuated(words: Words) -> list[str]:
    """Whatever parts two words becomes a comma of its own."""
    tidy: list[str] = []
    for word in words:
        bare = word.rstrip(",;:.?…") if re.search(r"d\d+!$", word) else word.rstrip(",;:.?…!")
        if re.fullmatch(r"\(?[a-zA-Z]+\)?|\(\d+|\d+\)", bare) and not re.search(r"\dd\d", " ".join(words)):
            bare = bare.strip("()")
        tidy += _spelt(bare) if bare else []
        tidy += [","] if not word.endswith(bare) or not bare else []
    return tidy


def _with_numbers(words: Words) -> list[str]:
    """`2 dozen`, `a couple of`, `half an hour`, `twenty five` and `a tok`, in figures."""
    text = "\0".join(words)
    text = re.sub(r"(?i)(?<![^\0])an?\0(?=\d)", "", text)
    text = re.sub(r"(?i)\bhalf\0a\0dozen\b", "6", text)
    text = re.sub(r"(?i)\bhalf\0an\0hour\b", "30\0minutes", text)

    def multiplied(found: re.Match[str]) -> str:
        return str(int(found[1] or 1) * english.MULTIPLES[found[2].lower()])

    text = re.sub(
        rf"(?i)\b(?:(\d{{1,4}})\0|a\0)?({'|'.join(english.MULTIPLES)})\b(?:\0of\b)?", multiplied, text
    )
    return re.sub(rf"(?i)\ban?(?=\0(?:{'|'.join(_COUNTED)})\b)", "1", text).split("\0") if words else []


def _tens_joined(words: Words) -> list[str]:
    text = "\0".join(words)

    def summed(found: re.Match[str]) -> str:
        tens, units = (english.NUMBERS[part.lower()] for part in found.groups())
        return str(tens + units)

    tens, units = (
        "|".join(word for word, number in english.NUMBERS.items() if number in wanted)
        for wanted in (range(20, 100), range(10))
    )
    return re.sub(rf"(?i)\b({tens})[-\0]({units})\b", summed, text).split("\0") if words else []


def without_courtesies(words: Words) -> list[str]:
    kept = list(words)
    while hearsay := re.match(
        r"(the )?(gm|dm) (says|said|calls for|asks for) |wait (, )?(?=do|what|how|am|is|can)",
        " ".join(kept[:4]).lower(),
    ):
        del kept[: len(hearsay[0].split())]
    # Only someone who is hurt says so.
    if cry := re.match(r"(ouch|ow|oof) (, )?", " ".join(kept[:3]).lower() + " "):
        del kept[: len(cry[0].split())]
        kept[:0] = ["take"] if "".join(kept[:1]).isdecimal() else []
    for end in (0, -1):
        while kept and (kept[end] == "," or (len(kept) > 1 and fold(kept[end]) in english.COURTESIES)):
            del kept[end]
    return kept


def tidied(args: Words) -> Line:
    words, shared = _parted(args)
    tidy = without_courtesies(_with_numbers(_unpunctuated(_tens_joined(words))))
    return Line(tidy, shared, any("?" in word for word in words))
