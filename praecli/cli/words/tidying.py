"""A typed line as the tables spell it, with its punctuation and the options of every command set apart."""

import re
from itertools import pairwise
from typing import NamedTuple

from praecli.cli.registry import SHARED
from praecli.cli.words import english
from praecli.cli.words.pieces import Words, first_of
from praecli.core.names import fold

_LENGTHS = {flag: 2 if slot.parameter.kind else 1 for slot in SHARED.values() for flag in slot.flags}
# After `a` or `an`, one of these is a count of 1.
_COUNTED = ("tok", "gold", "lunar", "solar", "hour", "minute", "mile", "space", "turn", "week")
_CRIES = ("ouch", "ow", "oof")
_IDLE_OPENING = r"(the )?(gm|dm) (says|said|calls for|asks for) |wait (, )?(?=do|did|what|how|am|is|can)"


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
        # A question is a dry run already.
        kept = (option for option in kept if option != ["--dry-run"] or "--dry-run" not in command)
        return [*command, *(word for option in kept for word in option)]


def _chooses(option: Words) -> bool:
    return option[0].partition("=")[0] in ("-c", "--character")


def _parted(args: Words) -> tuple[list[str], list[list[str]]]:
    """The sentence, and the shared options. Dice stay in it, for they may run on over several words."""
    words: list[str] = []
    shared: list[list[str]] = []
    early_dice: list[str] = []
    rest = list(args)
    while rest:
        flag, equals, _ = rest[0].partition("=")
        length = 1 if equals else _LENGTHS.get(flag, 1)
        taken, rest = rest[:length], rest[length:]
        if flag == "--dice" and not words:
            early_dice += taken
        elif flag == "--dice":
            words += taken
        elif flag in _LENGTHS and len(taken) == length:
            shared.append(taken)
        else:
            # A whole sentence may come in one pair of quotes.
            words += taken if words else taken[0].split()
    return [*words, *early_dice], shared


def _spelt(word: str) -> list[str]:
    if re.match(r"--?[a-zA-Z]", word):
        return [word]
    if joined := re.fullmatch(r"([a-zA-Z]{3,}|hp|xp)([+-]\d+)|([+-]\d+)([a-zA-Z]{3,}|hp|xp)", word):
        return [part for part in joined.groups() if part]
    small = word.lower().replace("’", "'")
    if spelt_out := english.CONTRACTIONS.get(small) or english.CONTRACTIONS.get(small.replace("'", "")):
        return spelt_out.split()
    if all(part in english.NUMBERS for part in small.split("-")):
        return small.split("-")
    return [english.SPELLINGS.get(small, word)]


def _unpunctuated(words: Words) -> list[str]:
    """Whatever parts two words becomes a comma of its own."""
    tidy: list[str] = []
    for word in words:
        bare = word.rstrip(",;:.?…") if re.search(r"d\d+!$", word) else word.rstrip(",;:.?…!")
        if re.fullmatch(r"\(?[a-zA-Z]+\)?|\(\d+|\d+\)", bare) and not re.search(r"\dd\d", " ".join(words)):
            bare = bare.strip("()")
        if bare:
            tidy += _spelt(bare)
        if not bare or not word.endswith(bare):
            tidy.append(",")
    return tidy


def _multiplied(before: list[str], multiple: int) -> list[str]:
    """The words so far, once `dozen` or its like has followed them."""
    last = first_of(before[-1:])
    if [*map(fold, before[-2:])] == ["half", "a"]:
        return [*before[:-2], str(multiple // 2)]
    if last.isdecimal() and len(last) < 5:
        return [*before[:-1], str(int(last) * multiple)]
    return [*before[:-1], str(multiple)] if last == "a" else [*before, str(multiple)]


def _in_figures(words: Words) -> list[str]:
    """As for `twenty five`, `2 dozen`, `a couple of`, `half an hour` and `a tok`."""
    figures: list[str] = []
    for earlier, word in pairwise(["", *words]):
        small, follows_an_article = fold(word), fold(earlier) in ("a", "an")
        number = english.NUMBERS.get(small)
        if small in english.MULTIPLES:
            figures = _multiplied(figures, english.MULTIPLES[small])
        elif small == "hour" and [*map(fold, figures[-2:])] == ["half", "an"]:
            figures[-2:] = ["30", "minutes"]
        elif number and number < 10 and english.NUMBERS.get(fold(earlier), 0) >= 20:
            figures[-1] = str(int(figures[-1]) + number)
        elif follows_an_article and (number or word[:1].isdecimal()):
            figures[-1] = str(number or word)
        elif follows_an_article and small in _COUNTED:
            figures[-1:] = ["1", word]
        elif small != "of" or fold(earlier) not in english.MULTIPLES:
            figures.append(str(number or word))
    return figures


def is_joint(word: str) -> bool:
    """Whether it parts two statements."""
    return fold(word) in english.CONJUNCTIONS


def without_courtesies(words: Words) -> list[str]:
    kept = list(words)
    if opening := re.match(_IDLE_OPENING, " ".join(kept[:4]).lower()):
        del kept[: len(opening[0].split())]
    if first_of(kept) in _CRIES:
        del kept[: 2 if kept[1:2] == [","] else 1]
        # Only someone who is hurt says so.
        if first_of(kept).isdecimal():
            kept.insert(0, "take")
    for end in (0, -1):
        while kept and (kept[end] == "," or (len(kept) > 1 and fold(kept[end]) in english.COURTESIES)):
            del kept[end]
    return kept


def tidied(args: Words) -> Line:
    words, shared = _parted(args)
    tidy = without_courtesies(_in_figures(_unpunctuated(words)))
    return Line(tidy, shared, any("?" in word for word in words))
