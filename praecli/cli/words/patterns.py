"""Patterns of words, and the plain words that they stand for.

In a pattern `a|b` is either word, `[a]` may be left out, a KIND is a value that the lexicon reads, and `$` is
the end. Articles are passed over. In a meaning, `{KIND}` is that value.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from praecli.cli.words.english import ARTICLES
from praecli.cli.words.pieces import Piece, Words, first_of
from praecli.core.names import fold

if TYPE_CHECKING:
    from praecli.cli.words.lexicon import Lexicon


_WITH_ITS_ARTICLE = ("PURPOSE",)


class _Token(NamedTuple):
    # With no kind, it is one of the words.
    kind: str | None
    words: frozenset[str]
    optional: bool


class Match(NamedTuple):
    length: int = 0
    cost: int = 0
    values: Mapping[str, Piece] = {}

    def spelt(self, meaning: str) -> list[str]:
        """A value that was left out is left out here too."""
        words: list[str] = []
        for word in meaning.split():
            if word.startswith("{") and word.endswith("}"):
                if value := self.values.get(word[1:-1]):
                    words += value.words
            else:
                words.append(word.format_map({kind: value.text for kind, value in self.values.items()}))
        return words


@cache
def _tokens(pattern: str) -> Sequence[_Token]:
    tokens = []
    for part in pattern.split():
        text = part.strip("[]")
        kind = text if text.isupper() else None
        tokens.append(_Token(kind, frozenset(text.split("|")), optional=text != part))
    return tokens


def literals(pattern: str) -> set[str]:
    return {word for token in _tokens(pattern) if not token.kind for word in token.words}


def _taken(token: _Token, words: Words, so_far: Match, lexicon: "Lexicon") -> Iterator[Match]:
    rest = words[so_far.length :]
    if "$" in token.words:
        if not rest or rest[0].startswith("--"):
            yield so_far
    elif token.kind:
        for value in (value for value in lexicon.read(token.kind, rest) if not value.guessed):
            values = {**so_far.values, token.kind.partition("|")[0]: value}
            yield Match(so_far.length + value.length, so_far.cost + value.cost, values)
    elif first_of(rest) in token.words:
        yield so_far._replace(length=so_far.length + 1)
    if so_far.length and first_of(rest) in ARTICLES and token.kind not in _WITH_ITS_ARTICLE:
        yield from _taken(token, words, so_far._replace(length=so_far.length + 1), lexicon)


def matches(pattern: str, words: Words, lexicon: "Lexicon") -> list[Match]:
    """Each way in which the first words fit a pattern. Of `A|B`, the value goes by the name A."""
    # Reading a kind may parse a whole table, so the plain words are looked for first.
    present = {"$", *map(fold, words)}
    if any(not (one.kind or one.optional) and present.isdisjoint(one.words) for one in _tokens(pattern)):
        return []
    found = [Match()]
    for token in _tokens(pattern):
        taken = [after for before in found for after in _taken(token, words, before, lexicon)]
        found = [*taken, *found] if token.optional else taken
        if not found:
            break
    return [one for one in found if one.length]
