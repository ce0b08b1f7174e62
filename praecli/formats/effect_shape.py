"""The keys of an effect and of a step, which homebrew and a monster's traits share."""

from collections.abc import Sequence
from typing import get_args

from praecli.core.fields import Choice, Field, Flag, Phrase, Place, Text, Whole, Word
from praecli.core.names import nearest, quoted
from praecli.core.shapes import ListOf, Record, optional
from praecli.rules.character import conditions
from praecli.rules.tables import vocabulary
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import EffectRow
from praecli.rules.tables.words import DAMAGE_TYPES, RESOURCES, EffectTarget, Movement, Sharing

_SMALL, _FLAG, _TEXT, _WORD = Whole(-1000, 1000), Flag(), Text(2000), Word()
_WORDS = ListOf(_WORD)
_RULE: dict[str, Field] = {"when": _WORDS, "any": _WORDS, "unless": _WORDS, "per": _WORD, "over": Whole(1)}
EFFECTS = ListOf(
    optional(
        to=Choice("target of an effect", get_args(EffectTarget)),
        amount=_SMALL,
        bonus=_WORD,
        once=_FLAG,
        ruling=_TEXT,
        **_RULE,
    )
)
_CONDITION = Phrase(lambda text, _: str(conditions.parse(Book(), text)))


def step(recipients: Sequence[str]) -> Record:
    return optional(
        to=Choice("recipient", recipients),
        condition=_CONDITION,
        stance=_WORD,
        gain=Choice("resource", RESOURCES),
        scene=_SMALL,
        category=Choice("category", ("physical", "mental", "social")),
        says=_TEXT,
        **dict.fromkeys(("amount", "heal", "damage", "plus", "flies"), Whole(0, 1000)),
        shared=Choice("way of sharing", get_args(Sharing)),
        price=Choice("resource", RESOURCES),
        leaves=ListOf(_CONDITION),
        swaps=Choice("choice of whom to swap", ("allies", "anyone")),
        **dict.fromkeys(("every", "optional", "enemy", "friendly", "against", "firm"), _FLAG),
        provokes=Choice("attitude", ("hate", "dislike")),
        move=Choice("movement", get_args(Movement)),
        type=Choice("damage type", DAMAGE_TYPES),
        **_RULE,
    )


def warn_of_unknown_words(book: Book, row: EffectRow, at: Place) -> None:
    for word in dict.fromkeys(vocabulary.words_asked(row)):
        known = vocabulary.known_words(book)
        if word not in known:
            near = nearest(word, sorted(known), 0.75)
            way_out = f"Did you mean {near}?" if near else "The homebrew guide lists the words."
            at.warn(f"asks about {quoted(word)}, which names nothing, so it is never true. {way_out}")
    for effect in row.effects:
        for word in vocabulary.out_of_place(book, effect):
            at.warn(
                f"changes {effect.to} by {quoted(word)}, which is never true there: that number follows "
                "from the sheet alone. Ask about a condition, a stance, gear or a Health Category instead."
            )
