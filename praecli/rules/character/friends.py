"""Friends: people at the table whose sheets are elsewhere."""

from praecli.core.numbers import LIMIT
from praecli.rules.character.model import FRIEND, Build, Character, State
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import TOP_LEVEL, Override

_PLENTY = 1000


def key_of(name: str) -> str:
    return FRIEND + name


def stand_in(book: Book, key: str) -> Character:
    """One who can pay for anything and has room for anything. What changes on it is what they are told."""
    most: dict[Override, int] = {"max_mana": 2 * _PLENTY, "max_recovery": 2 * _PLENTY}
    build = Build(book, key.removeprefix(FRIEND), level=TOP_LEVEL, hp_unknown=True, overrides=most)
    state = State(LIMIT * 5 // 6, _PLENTY, _PLENTY, momentum=_PLENTY, power=_PLENTY, qi=_PLENTY)
    return Character(key, build, state).with_state(alacrity=_PLENTY, flourish=_PLENTY)
