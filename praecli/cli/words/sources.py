"""What hurt someone says how it hurts (lines 1580, 1627, 1903 and 1904)."""

from collections.abc import Iterator

from praecli.cli.words import strangers
from praecli.cli.words.pieces import Piece, Words, first_of
from praecli.rules.attacks import damage_types
from praecli.rules.tables.words import DAMAGE_TYPES

_OPTIONS = {
    "--type pure": "burning burn burns bleeding bleed punish punishment",
    "--type psychic": "scold scolding",
    "--aoe": "blast explosion",
    "--type fire --aoe": "fireball",
}
_SOURCES = {word: tuple(options.split()) for options, words in _OPTIONS.items() for word in words.split()}


def _type_of(word: str) -> str | None:
    return word if word in DAMAGE_TYPES else damage_types.other_words().get(word)


def read(words: Words) -> Iterator[Piece]:
    """As options of `damage`, from `burning`, `the hag's scold`, `a fire blast` or `the cold`."""
    for start in strangers.noun_starts(words):
        first, second = first_of(words[start:]), first_of(words[start + 1 :])
        if first in _SOURCES:
            yield Piece(start + 1, _SOURCES[first])
        elif (kind := _type_of(first)) and _SOURCES.get(second) == ("--aoe",):
            yield Piece(start + 2, ("--type", kind, "--aoe"))
        elif kind:
            yield Piece(start + 1, ("--type", kind))
