"""A piece of a command: some typed words, and the plain ones that they may stand for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from praecli.core.names import candidates, fold

Words = Sequence[str]

# How far each is from being sure. The reading whose pieces cost least is the one meant.
NOT_OWN, AS_WORD, LOOSE, BARE, IMPLIED, ANY, UNKNOWN = 1, 1, 2, 2, 3, 5, 20
_LONGEST_NAME, _SHORTEST_PART, _MOST_MEANINGS = 4, 3, 6


class Piece(NamedTuple):
    length: int
    words: tuple[str, ...] = ()
    cost: int = 0
    # The option or the argument that it fills. A filler fills none.
    slot: str = ""
    # It is only part of a name.
    loose: bool = False
    # What may follow a task, a ritual or an ability.
    inputs: Callable[[Words], Iterable["Piece"]] | None = None

    @property
    def text(self) -> str:
        return " ".join(self.words)

    def dearer(self, cost: int) -> "Piece":
        return self._replace(cost=self.cost + cost)


def phrases(words: Words) -> Iterator[tuple[int, str]]:
    """The first word, the first two and so on, as far as a name might run."""
    for length, word in enumerate(words[:_LONGEST_NAME], 1):
        if word.startswith("-"):
            return
        yield length, " ".join(words[:length])


def named(words: Words, spellings: Sequence[tuple[str, str]]) -> Iterator[Piece]:
    """The names that the first words spell, wholly or in part."""
    for length, text in phrases(words):
        if whole := [name for spelling, name in spellings if fold(spelling) == fold(text)]:
            yield from (Piece(length, (name,)) for name in dict.fromkeys(whole))
        elif len(text) >= _SHORTEST_PART and len(found := candidates(text, spellings)) <= _MOST_MEANINGS:
            yield from (Piece(length, (name,), LOOSE, loose=True) for name in found)


def one_of(words: Words, names: Iterable[str]) -> Iterator[Piece]:
    return named(words, [(name, name) for name in names])
