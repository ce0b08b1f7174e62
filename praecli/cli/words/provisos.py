"""Kinds that take no word. They hold, or not, by what follows or by how things stand at the table."""

import re
from collections.abc import Callable

from praecli.cli.words.lexicon import Lexicon, Reader
from praecli.cli.words.pieces import Piece, Words, first_of

Proviso = Callable[[Lexicon, Words], object]


def _is_awaited(lexicon: Lexicon, words: Words) -> bool:
    """An attack of mine waits for the GM's word."""
    # A roll in words should not wait for the engine to load.
    from praecli.actions.session import worlds
    from praecli.engine import judging

    return lexicon.me is not None and judging.awaits_word(worlds.trigger(lexicon.session), lexicon.me.key)


def _is_aimed(lexicon: Lexicon, words: Words) -> bool:
    return first_of(words) in ("guard", "ac", "vs", "against", "at", "on") or bool(
        lexicon.read("NAME", words)
    )


def _has_no_height(lexicon: Lexicon, words: Words) -> bool:
    return not re.search(r"\d", "".join(words)) and not lexicon.read("CONDITION", words)


def _is_by_a_door(lexicon: Lexicon, words: Words) -> bool:
    board = lexicon.board
    if board is None or lexicon.me is None or lexicon.me.key not in board.places:
        return False
    from praecli.engine.board import doorways

    return bool(doorways.within_reach(board.terrain, board.places[lexicon.me.key]))


def _reader(proviso: Proviso) -> Reader:
    return lambda lexicon, words: iter([Piece(0)] if proviso(lexicon, words) else [])


_PROVISOS: dict[str, Proviso] = {
    "AWAITED": _is_awaited,
    "UNAWAITED": lambda lexicon, words: not _is_awaited(lexicon, words),
    "FIGHTING": lambda lexicon, _: lexicon.me and lexicon.session.in_fight(lexicon.me.key),
    "EXPLORING": lambda lexicon, _: lexicon.session.encounter.is_exploring,
    "BY-A-DOOR": _is_by_a_door,
    "NOTHING-TO-SHOOT": lambda lexicon, _: not lexicon.read("WEAPON", ["ranged"]),
    "TEMPORARY": lambda lexicon, words: lexicon.read("DURATION|LASTING|SPAN", words),
    "MORE": lambda _, words: words and not words[0].startswith("--"),
    "AIM": _is_aimed,
    "NO-HEIGHT": _has_no_height,
}
READERS = {kind: _reader(proviso) for kind, proviso in _PROVISOS.items()}
