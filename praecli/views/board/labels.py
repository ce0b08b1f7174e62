"""The two letters that stand for each creature: capitals for the party, small ones for its enemies."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from praecli.core.names import slug
from praecli.results.board import Token


def _choices(name: str) -> Iterator[str]:
    words = re.findall(r"[a-z]+|\d+", slug(name), re.ASCII) if name else []
    letters = "".join(word for word in words if word.isalpha()) or "x"
    if words and words[-1].isdecimal() and len(words[-1]) <= 2:
        yield letters[0] + words[-1]
    yield from (letters[0] + letter for letter in letters[1:] or letters)
    yield from (f"{letters[0]}{number}" for number in count(1))


def labels(tokens: Sequence[Token]) -> list[str]:
    chosen: list[str] = []
    for token in tokens:
        cased = (label if token.npc else label.upper() for label in _choices(token.name))
        chosen.append(next(label for label in cased if label not in chosen))
    return chosen
