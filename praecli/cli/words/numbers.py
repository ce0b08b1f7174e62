"""The kinds of value that need no sheet to be known: numbers, dice, money and amounts with units."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import takewhile
from typing import get_args

from praecli.cli.words.pieces import ANY, Piece, Words, first_as_typed, phrases
from praecli.core.errors import Usage
from praecli.core.expressions.parsing import parse
from praecli.core.names import fold
from praecli.core.numbers import exact
from praecli.core.units import UNITS, Dimension, Quantity, quantity
from praecli.rules.gear import money
from praecli.rules.tables.words import DURATIONS

_LONGEST_EXPRESSION, _FINEST = 20, 60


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
    last = words[len(run) : len(run) + 2]
    if words and re.fullmatch(r"\d+([, ]+\d+)+", words[0]):
        yield Piece(1, (words[0],))
    elif len(run) > 1:
        yield Piece(len(run), (",".join(run),))
    if run and len(last) == 2 and last[0] == "and" and last[1].isdecimal():
        yield Piece(len(run) + 2, (",".join([*run, last[1]]),))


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


def _spelt(amount: Fraction) -> str:
    """Exactly, unless that is too long to read, as a metric length is in feet."""
    return str(amount) if amount.denominator <= _FINEST else f"{float(amount):.2f}"


def _in_unit(name: str) -> Callable[[Words], Iterator[Piece]]:
    def read(words: Words) -> Iterator[Piece]:
        for length, found in quantities(words):
            # Nobody walks or sleeps a whole day on end, so days are no number of hours.
            if found.unit.dimension == UNITS[name].dimension and found.unit.size < UNITS["days"].size:
                yield Piece(length, (_spelt(found.converted(UNITS[name])),))

    return read


def _miles(words: Words) -> Iterator[Piece]:
    for length, found in quantities(words):
        if found.unit.name in ("miles", "kilometres"):
            yield Piece(length, (_spelt(found.converted(UNITS["miles"])),))


def _drop(words: Words) -> Iterator[Piece]:
    """A height, as the input of a fall."""
    return (feet._replace(words=(f"feet={feet.text}",)) for feet in _in_unit("feet")(words))


def _span(words: Words) -> Iterator[Piece]:
    """As in `2 rounds` and `for the next hour`. A round or a day alone is a duration."""
    opening = re.match(r"(for )?(the )?(next )?", " ".join(words[:4]).lower())
    start = len(opening[0].split()) if opening else 0
    for length, found in quantities(words[start:]):
        if found.unit.dimension == "time" and fold(words[start + length - 1]) not in DURATIONS:
            yield Piece(start + length, tuple(words[start : start + length]))
    if start and first_as_typed(words[start:]) in ("hour", "minute"):
        yield Piece(start + 1, ("1", words[start]))


_LASTING = {
    "short": r"(on |for |to )?(my |the )?next (roll|check|attack)",
    "round": r"(for|this) (the |a |1 |this )?(round|turn)"
    r"|until (the )?(end of )?(my |the )?(next )?(turn|round)",
    "combat": r"(for|this) (the |this )?(rest of the )?(fight|combat|battle|encounter)",
    "rest": r"until (i |we |a |the |my )?(next )?(short )?rest",
    "day": r"today|all day|for (the |a |1 )(rest of the )?day|until (a |my |the )?(next )?long rest",
}


def _lasting(words: Words) -> Iterator[Piece]:
    """A condition's duration, in everyday words."""
    text = " ".join(words[:8]).lower()
    for duration, pattern in _LASTING.items():
        if found := re.match(rf"({pattern})( |$)", text):
            yield Piece(len(found[0].split()), (duration,))


def _rest(words: Words) -> Iterator[Piece]:
    """The rest that so much time makes. With a tent a long one takes 5 hours, so from there it is meant."""
    for length, found in quantities(words):
        if found.unit.dimension == "time" and found.unit.size < UNITS["days"].size:
            hours = found.converted(UNITS["hours"])
            if hours < Fraction(1, 2):
                yield Piece(length, ("breather",))
            else:
                yield Piece(length, ("long" if hours >= 5 else "short", "--hours", str(hours)))


def _half(words: Words) -> Iterator[Piece]:
    """The book rounds down."""
    return (one._replace(words=(str(int(one.text[:9]) // 2),)) for one in count(words))


def _signed_dice(words: Words) -> Iterator[Piece]:
    if found := re.fullmatch(r"([+-])(\d)", words[0]):
        yield Piece(1, ("--boosted" if found[1] == "+" else "--impaired", found[2]))


def _signed_money(sign: str) -> Callable[[Words], Iterator[Piece]]:
    def read(words: Words) -> Iterator[Piece]:
        if words[0].startswith(sign):
            yield from _money([words[0].removeprefix(sign), *words[1:]])

    return read


def _money(words: Words) -> Iterator[Piece]:
    for length, text in phrases(words):
        if (
            text[:1].isdecimal()
            and money.is_money(text)
            and all(map(money.is_coin, re.findall("[a-z]+", text.lower())))
        ):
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
    "PLUS": _matching(r"\+(\d+)"),
    "MINUS": _matching(r"-(\d+)"),
    "SIGNED-DICE": _signed_dice,
    "PLUS-MONEY": _signed_money("+"),
    "MINUS-MONEY": _signed_money("-"),
    "CLOCK": _matching(r"(?i)(\d\d?:\d\d(?:[ap]m)?|\d\d?[ap]m|noon|dawn|dusk|midnight|morning)"),
    "POSSESSIVE": _matching(r"(\w+['’]s)"),
    "FACE": _matching(r"(10|\d)"),
    "HALF": _half,
    "ALL": _matching("(all)"),
    "MILES": _miles,
    "DROP": _drop,
    "LASTING": _lasting,
    "REST": _rest,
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
