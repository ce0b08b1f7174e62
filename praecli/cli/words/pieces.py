"""A piece of a command: some typed words, and the plain ones that they may stand for."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from praecli.cli.words.english import SMALL_WORDS
from praecli.core.names import candidates, fold, has_words

Words = Sequence[str]

# How far each is from being sure. The reading whose pieces cost least is the one meant.
NOT_OWN, AS_WORD, LOOSE, BARE, IMPLIED, ASIDE, ANY, UNKNOWN = 1, 1, 2, 2, 3, 4, 5, 20
_LONGEST_NAME, _SHORTEST_PART, _MOST_MEANINGS = 4, 3, 6


class Piece(NamedTuple):
    length: int
    words: tuple[str, ...] = ()
    cost: int = 0
    # The option or the argument that it fills. A filler fills none.
    slot: str = ""
    # It is only part of a name.
    loose: bool = False
    # Not even a whole word, and of a name that is not the character's own.
    guessed: bool = False
    # What may follow a task, a ritual or an ability.
    inputs: Callable[[Words], Iterable["Piece"]] | None = None

    @property
    def text(self) -> str:
        return " ".join(self.words)

    def dearer(self, cost: int) -> "Piece":
        return self._replace(cost=self.cost + cost)


def first_of(words: Words) -> str:
    """In small letters, and empty at the end of a line."""
    return fold(words[0]) if words else ""


def first_as_typed(words: Words) -> str:
    """With the dashes and apostrophes that `first_of` drops."""
    return words[0] if words else ""


def has_any(words: Words, wanted: Container[str]) -> bool:
    return any(fold(word) in wanted for word in words)


def without_commas(words: Words) -> list[str]:
    return [word for word in words if word != ","]


def phrases(words: Words) -> Iterator[tuple[int, str]]:
    """The first word, the first two and so on, as far as a name might run."""
    for length, word in enumerate(words[:_LONGEST_NAME], 1):
        if word.startswith("-"):
            return
        yield length, " ".join(words[:length])


def _may_be_part(text: str) -> bool:
    return len(text) >= _SHORTEST_PART and fold(text.rpartition(" ")[2]) not in SMALL_WORDS


def named(words: Words, spellings: Sequence[tuple[str, str]]) -> Iterator[Piece]:
    """The names that the first words spell, wholly or in part."""
    for length, text in phrases(words):
        if whole := [name for spelling, name in spellings if fold(spelling) == fold(text)]:
            yield from (Piece(length, (name,)) for name in dict.fromkeys(whole))
        elif _may_be_part(text) and len(found := candidates(text, spellings)) <= _MOST_MEANINGS:
            for name in found:
                is_a_word = has_words(fold(name), fold(text))
                yield Piece(length, (name,), LOOSE, loose=True, guessed=not is_a_word)


def one_of(words: Words, names: Iterable[str]) -> Iterator[Piece]:
    return named(words, [(name, name) for name in names])
