"""Plain dice expressions, such as 90+6d10 and 4d6kh3."""

import re
from typing import NamedTuple

from praecli.core.dice import MOST_DICE, Dice
from praecli.core.errors import Usage
from praecli.core.names import quoted
from praecli.core.numbers import MINUS, whole
from praecli.core.terms import Term, Total

_PART = r"([+-])(?:(\d*)d(\d+|%)(?:k([hl]?)(\d*))?|(\d+))"


class Part(NamedTuple):
    sign: int
    number: int
    sides: int = 0
    keep: int = 0
    lowest: bool = False


def parse(expression: str) -> list[Part]:
    text = "".join(part.strip() for part in re.split("([+-])", expression.lower().replace(MINUS, "-")))
    text = text if text[:1] in ("+", "-") else f"+{text}"
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise Usage(f"{quoted(expression)} is not a dice expression. Try 2d6+3, 90+6d10 or 4d6kh3.")
    parts = []
    for found in re.finditer(_PART, text):
        sign, count, sides, end, keep, constant = found.groups()
        direction = -1 if sign == "-" else 1
        if constant:
            parts.append(Part(direction, whole(constant, "A number added to dice")))
            continue
        number = whole(count or 1, "The number of dice", 1, MOST_DICE)
        kept = number if keep is None else whole(keep or 1, "The number of dice kept", 1, number)
        faces = 100 if sides == "%" else whole(sides, "The sides of the dice", 1)
        parts.append(Part(direction, number, faces, kept, end == "l"))
    if sum(part.number for part in parts if part.sides) > MOST_DICE:
        raise Usage(f"At most {MOST_DICE:,} dice can be rolled at once.")
    return parts


def evaluate(expression: str, dice: Dice) -> tuple[Total, list[int]]:
    """The total, and every face in the order rolled."""
    terms, rolled = [], []
    for part in parse(expression):
        if not part.sides:
            terms.append(Term("flat", part.sign * part.number))
            continue
        faces = dice.roll(part.number, part.sides)
        rolled += faces
        kept = sorted(faces, reverse=not part.lowest)[: part.keep]
        source = f"on {part.number}d{part.sides}"
        if part.keep < part.number:
            source += f", the {'lowest' if part.lowest else 'highest'} {part.keep}"
        terms.append(Term(source, part.sign * sum(kept)))
    return Total(terms), rolled
