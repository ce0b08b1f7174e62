"""Free words: someone or something that the game does not know, and so cannot change.

Each is one word, with at most an article, an owner and an adjective, so that no stray word hides in it.
"""

from collections.abc import Callable, Iterator

from praecli.cli.words import english
from praecli.cli.words.pieces import Piece, Words, first_as_typed, first_of
from praecli.core.names import fold

# Whether the first of some words means something in the game.
IsTaken = Callable[[Words], bool]
_MOST_COPIES = 4
_OWNERS = ("his", "her", "their", "another", "that", "this")


def is_creature(word: str) -> bool:
    return fold(word) in english.CREATURES or fold(word).removesuffix("s") in english.CREATURES


def _is_free(words: Words, is_taken: IsTaken) -> bool:
    first = first_of(words)
    return first.isalpha() and first not in english.SMALL_WORDS and not is_taken(words)


def noun_starts(words: Words) -> list[int]:
    """Where the noun may be, after whatever describes it."""
    starts = [0]
    if first_of(words) in (*english.ARTICLES, *_OWNERS):
        starts.append(1)
    if first_as_typed(words[starts[-1] :]).lower().endswith(("'s", "’s", "s'")):
        starts.append(starts[-1] + 1)
    word, following = first_of(words[starts[-1] :]), first_of(words[starts[-1] + 1 :])
    if word in english.ADJECTIVES or (is_creature(word) and is_creature(following)):
        starts.append(starts[-1] + 1)
    return starts


def things(words: Words, is_taken: IsTaken) -> Iterator[Piece]:
    """As in `ale`, `the old door`, `goblin 2` and `him`."""
    if first_of(words) in english.PRONOUNS:
        yield Piece(1, (words[0],))
    for start in noun_starts(words):
        if _is_free(words[start:], is_taken):
            yield Piece(start + 1, (words[start],))
            copy = first_as_typed(words[start + 1 :])
            if is_creature(words[start]) and copy in map(str, range(1, _MOST_COPIES + 1)):
                yield Piece(start + 2, (words[start],))


def whole_things(words: Words, is_taken: IsTaken) -> Iterator[Piece]:
    """In `from banana burning`, the free word might only describe the next."""
    for thing in things(words, is_taken):
        after = first_of(words[thing.length :])
        is_flag = first_as_typed(words[thing.length :]).startswith("--")
        if is_creature(thing.text) or is_flag or after in ("", *english.PREPOSITIONS, *english.CONJUNCTIONS):
            yield thing


def creatures(words: Words, is_taken: IsTaken) -> Iterator[Piece]:
    return (thing for thing in things(words, is_taken) if is_creature(thing.text))


def foes(words: Words, is_taken: IsTaken) -> Iterator[Piece]:
    """A creature, or a pronoun."""
    found = things(words, is_taken)
    return (thing for thing in found if is_creature(thing.text) or fold(thing.text) in english.PRONOUNS)


def scenery(words: Words, is_taken: IsTaken) -> Iterator[Piece]:
    """A foe, or anything with `the`. A bare word could be a slip in a name or an option."""
    return things(words, is_taken) if first_of(words) == "the" else foes(words, is_taken)


def owners(words: Words, is_taken: IsTaken) -> Iterator[Piece]:
    if words[0].lower().endswith(("'s", "’s")) and is_creature(words[0][:-2]):
        yield Piece(1)


def payees(words: Words, is_taken: IsTaken) -> Iterator[Piece]:
    yield from scenery(words, is_taken)
    if first_of(words) in english.TRADESFOLK and not is_taken(words):
        yield Piece(1, (words[0],))


READERS = {
    "PAYEE": payees,
    "OWNER": owners,
    "SOMEONE": things,
    "THING": whole_things,
    "CREATURE": creatures,
    "FOE": foes,
    "SCENERY": scenery,
}
