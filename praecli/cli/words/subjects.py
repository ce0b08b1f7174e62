"""Who a statement is about, and the forms that its verb may be in."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from praecli.cli.registry import COMMANDS
from praecli.cli.words import english, sieves, strangers
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.pieces import Words, first_of
from praecli.core.names import fold

# `each` is we, one by one. An enemy is surely one, and a stranger might be on either side.
Role = Literal["unsaid", "me", "we", "each", "ally", "enemy", "stranger"]
_OPENINGS: dict[Role, str] = {
    "me": "i",
    "each": "we (all|each|both)|everyone|everybody|each of us",
    "we": "we|(the )?party",
}
_ADVERBS = ("just", "now", "also", "then", "finally", "quickly", "carefully", "already")
_INTENT = (
    r"((try|tries|want|need|attempt|have|would like|am going|am about) to"
    r"|will|am gonna|wanna|let (me|us)|let'?s)( |$)"
)


class Subject(NamedTuple):
    role: Role = "unsaid"
    # How many words it took, and the one that names it.
    length: int = 0
    word: str = ""
    # They have a sheet here, or are a friend.
    is_known: bool = False
    # How it hurts, as the options of `damage`.
    source: tuple[str, ...] = ()


def _is_third_person(verb: Words) -> bool:
    """A bare word that means nothing is someone only if its verb says so."""
    first = first_of(verb)
    return (first.isalpha() and first.endswith("s")) or (english.is_past(first) and "me" in map(fold, verb))


def _known(words: Words, lexicon: Lexicon) -> Iterator[Subject]:
    if first_of(words) in (*COMMANDS, *english.MYSELF):
        return
    start = 1 if first_of(words) == "the" else 0
    for person in lexicon.read("NAME", words[start:]):
        if not person.loose:
            side: Role = "enemy" if sieves.is_enemy(lexicon, person.text) else "ally"
            yield Subject(side, start + person.length, person.text, is_known=True)


def _unknown(words: Words, lexicon: Lexicon) -> Iterator[Subject]:
    if first_of(words) in (*COMMANDS, "my", "our"):
        return
    for thing in lexicon.read("SOMEONE", words):
        if strangers.is_creature(thing.text):
            yield Subject("enemy", thing.length, thing.text)
        elif thing.length > 1 or fold(thing.text) in english.PRONOUNS or _is_third_person(words[1:]):
            yield Subject("stranger", thing.length, thing.text)


def subjects(words: Words, lexicon: Lexicon) -> Iterator[Subject]:
    yield Subject()
    for role, opening in _OPENINGS.items():
        if found := re.match(f"({opening}) ", " ".join(words[:4]).lower()):
            yield Subject(role, len(found[0].split()))
            return
    yield from _known(words, lexicon)
    for source in lexicon.read("SOURCE", words):
        yield Subject("stranger", source.length, words[source.length - 1], source=source.words)
    yield from _unknown(words, lexicon)


def without_intent(words: Words) -> Words | None:
    """What follows `try to`, `will` and their like, if they begin so."""
    found = re.match(_INTENT, " ".join(words[:4]).lower())
    return words[len(found[0].split()) :] if found else None


def verb_forms(words: Words, has_subject: bool) -> list[Words]:
    """The words as they are, and with each verb that the first could be a form of."""
    while words[1:] and fold(words[0]) in _ADVERBS:
        words = words[1:]
    if not words:
        return []
    first, second = fold(words[0]), first_of(words[1:])
    forms = [words, *([stem, *words[1:]] for stem in english.stems(first, has_subject))]
    is_continuous = first in ("am", "is", "are") and second.endswith("ing")
    if is_continuous or (first in ("have", "has") and english.is_past(second)):
        forms += verb_forms(words[1:], has_subject)
    if first in ("am", "is", "are") and second in _ADVERBS:
        forms.append(["am", *words[2:]])
    return forms
