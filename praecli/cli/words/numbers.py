"""The kinds of value that need no sheet to be known: numbers, dice, money and amounts with units."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import get_args

from praecli.cli.words.pieces import ANY, Piece, Words, phrases
from praecli.core.errors import Usage
from praecli.core.expressions.parsing import parse
from praecli.core.names import fold
from praecli.core.numbers import exact
from praecli.core.units import UNITS, Dimension, Quantity, quantity
from praecli.rules.gear import money
from praecli.rules.tables.words import DURATIONS

_LONGEST_EXPRESSION = 20


def _matching(pattern: str) -> Callable[[Words], Iterator[Piece]]:
    def read(words: Words) -> Iterator[Piece]:
        if words and (found := re.fullmatch(pattern, words[0], re.ASCII)):
            yield Piece(1, (found[1],))

    return read


def number(words: Words) -> Iterator[Piece]:
    if words and exact(words[0]) is not None:
        yield Piece(1, (words[0],))


count = _matching(r"x?(\d+)x?")


def _faces(words: Words) -> Iterator[Piece]:
    """One number alone is more likely something else."""
    run = list(takewhile(lambda word: re.fullmatch(r"\d+", word), words))
    if words and re.fullmatch(r"\d+([, ]+\d+)+", words[0]):
        yield Piece(1, (words[0],))
    elif run[1:]:
        yield Piece(len(run), (",".join(run),))


def _dice(words: Words) -> Iterator[Piece]:
    """The longest run of words that is an expression with dice in it."""
    for length in range(min(len(words), _LONGEST_EXPRESSION), 0, -1):
        text = " ".join(words[:length])
        with suppress(Usage):
            expression = parse(text)
            if expression.dice and (length == 1 or not expression.label):
                yield Piece(length, (re.sub(r" ?([-+*/]) ?", r"\1", text),))
                return
    # It is meant as dice, so the command should say what is wrong with it.
    if words and re.match(r"\(*\d*d\d", words[0]):
        yield Piece(1, (words[0],), ANY)


def quantities(words: Words) -> Iterator[tuple[int, Quantity]]:
    for length, _ in phrases(words):
        for dimension in get_args(Dimension):
            if found := quantity(words[:length], dimension):
                yield length, found


def _in_unit(name: str) -> Callable[[Words], Iterator[Piece]]:
    def read(words: Words) -> Iterator[Piece]:
        for length, found in quantities(words):
            # Nobody walks or sleeps a whole day on end, so days are no number of hours.
            if found.unit.dimension == UNITS[name].dimension and found.unit.size < UNITS["days"].size:
                yield Piece(length, (str(found.converted(UNITS[name])),))

    return read


def _span(words: Words) -> Iterator[Piece]:
    for length, found in quantities(words):
        if found.unit.dimension == "time" and fold(words[length - 1]) not in DURATIONS:
            yield Piece(length, tuple(words[:length]))


def _money(words: Words) -> Iterator[Piece]:
    for length, text in phrases(words):
        if money.is_money(text) and all(map(money.is_coin, re.findall("[a-z]+", text.lower()))):
            yield Piece(length, (text,))


def _any_word(words: Words) -> Iterator[Piece]:
    if words and not words[0].startswith("-"):
        yield Piece(1, (words[0],), ANY, loose=True)


def _either(*readers: Callable[[Words], Iterator[Piece]]) -> Callable[[Words], Iterator[Piece]]:
    return lambda words: (piece for reader in readers for piece in reader(words))


READERS: dict[str, Callable[[Words], Iterator[Piece]]] = {
    "N": count,
    "NUMBER": number,
    "LOAD": number,
    "SIGNED": _matching(r"([+-]\d+)"),
    "GUARD": _matching(r"(\d+(?:=\d+)?)"),
    "PERCENT": _matching(r"([\d.]+%)"),
    "FACES": _faces,
    "DICE": _dice,
    "AMOUNT": _either(_matching(r"(\d+)(?:hp|dmg)?"), _dice),
    "HOURS": _either(number, _in_unit("hours")),
    "LENGTH": _in_unit("spaces"),
    "SPACES": _matching(r"(?i)([a-z]+\d+(?:[,:][a-z]+\d+)*)"),
    "SPAN": _span,
    "MONEY": _money,
    "PRICE": _money,
    "TEXT": _any_word,
    "PATH": _any_word,
}
