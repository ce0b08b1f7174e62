"""A command's options, typed with their dashes or without."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from praecli.cli.registry import slots
from praecli.cli.words import numbers
from praecli.cli.words.english import ARTICLES, SPELLINGS
from praecli.cli.words.forms import OPTION_KINDS, SYNONYMS, Form
from praecli.cli.words.lexicon import Lexicon
from praecli.cli.words.patterns import matches
from praecli.cli.words.pieces import ANY, AS_WORD, ASIDE, BARE, IMPLIED, Piece, Words, first_as_typed, phrases
from praecli.core.names import fold

# `boosted 2` is two Boosts and `boosted 9` has a TN. Between these it could be either.
_SURELY_STACKS, _PERHAPS_STACKS = 3, 5
# An option's name says what a bare number is, so these kinds take one after it.
_AFTER_A_NAME = {"FACES": "FACES|N", "PERCENT": "PERCENT|NUMBER", "MILES": "MILES|NUMBER"}
# Before an option that names itself, as in `with advantage`, these say nothing more.
_LINKS = ("with", "using", "vs", "against", "at", "and")


class Option(NamedTuple):
    name: str
    # None for a flag.
    kind: str | None
    repeats: bool

    def filled(self, value: Piece, more_words: int, cost: int) -> Piece:
        return Piece(value.length + more_words, (self.name, value.text), value.cost + cost, self.name)


class OptionReader:
    def __init__(self, name: str, form: Form, lexicon: Lexicon) -> None:
        self._form, self._lexicon = form, lexicon
        self.options: dict[str, Option] = {}
        # By every flag, and every word, that names one.
        self._spelt: dict[str, Option] = {}
        for slot in slots(name):
            if flags := slot.flags:
                repeats = slot.parameter.repeats
                kind = OPTION_KINDS.get(flags[0], slot.parameter.kind)
                if kind == "N":
                    kind = "GUARD" if repeats else "NUMBER"
                option = self.options[flags[0]] = Option(flags[0], kind, repeats)
                self._spelt |= {fold(flag) if flag.startswith("--") else flag: option for flag in flags}
        synonyms = SYNONYMS | {word: (meant,) for word, meant in form.synonyms.items()}
        for word, names in synonyms.items():
            for meant in (name for name in names if name in self.options):
                self._spelt.setdefault(word, self.options[meant])

    def _named(self, text: str) -> Option | None:
        return self._spelt.get(text) or self._spelt.get(SPELLINGS.get(fold(text), fold(text)))

    def _values(self, option: Option, words: Words) -> list[Piece]:
        assert option.kind is not None
        return self._lexicon.read(_AFTER_A_NAME.get(option.kind, option.kind), words)

    def _stacks(self, option: Option, words: Words, length: int, cost: int) -> Iterator[Piece]:
        if first_as_typed(words) == "twice":
            yield Piece(length + 1, (option.name, "2"), cost, option.name)
        for count in numbers.count(words):
            if len(count.text) == 1 and int(count.text) <= _PERHAPS_STACKS:
                doubt = BARE if int(count.text) > _SURELY_STACKS else 0
                yield Piece(length + 1, (option.name, count.text), cost + doubt, option.name)

    def _after_name(self, option: Option, rest: Words, length: int, cost: int) -> Iterator[Piece]:
        if option.kind is None:
            yield Piece(length, (option.name,), cost, option.name)
            if option.repeats:
                yield from self._stacks(option, rest, length, cost)
            return
        yield from (option.filled(value, length, cost) for value in self._values(option, rest))
        if option.kind == "NUMBER" and (self._form.counts or option.name == "--threats") and cost:
            yield Piece(length, (option.name, "1"), IMPLIED, option.name)

    def _dashed(self, words: Words) -> Iterator[Piece]:
        """Whatever is wrong with a flag, the parser says."""
        flag, equals, value = words[0].partition("=")
        option = self._named(flag) if flag.startswith("--") else self._spelt.get(flag)
        if option is None or (equals and option.kind is None):
            yield Piece(1, (words[0],), slot=words[0])
            return
        rest, length = ([value, *words[1:]], 0) if equals else (words[1:], 1)
        yield from self._after_name(option, rest, length, 0)
        if option.kind or (option.repeats and any(numbers.count(rest))):
            yield Piece(
                length + len(rest[:1]),
                (option.name, *rest[:1]),
                0 if option.kind is None else ANY,
                option.name,
            )

    def _naming_itself(self, words: Words) -> Iterator[Piece]:
        for length, text in phrases(words[:2]):
            if option := self._named(text):
                yield from self._after_name(option, words[length:], length, AS_WORD)
        joined = re.fullmatch(r"([a-zA-Z-]+)(?:[=:](.+)|(\+?\d+))", words[0])
        if joined and (option := self._named(joined[1])):
            pieces = self._after_name(option, [joined[2] or joined[3], *words[1:]], 0, AS_WORD)
            yield from (piece for piece in pieces if piece.length)
        yield from self._number_first(words)

    def _linked(self, words: Words) -> Iterator[Piece]:
        start = 2 if first_as_typed(words[1:]) in ARTICLES else 1
        if fold(words[0]) in _LINKS and words[start:]:
            yield from (one._replace(length=one.length + start) for one in self._naming_itself(words[start:]))

    def _in_phrases(self, words: Words) -> Iterator[Piece]:
        for phrase, meaning in self._form.phrases.items():
            for match in matches(phrase, words, self._lexicon):
                if spelt := match.spelt(meaning):
                    yield Piece(match.length, tuple(spelt), match.cost, spelt[0])
                else:
                    yield Piece(
                        match.length, (), match.cost + (ASIDE if match.values else 0), f"aside {phrase}"
                    )

    def read(self, words: Words, last: str) -> Iterator[Piece]:
        """`last` is the option before these words, whose list they may go on with."""
        if re.match(r"--?[a-zA-Z]", words[0]):
            yield from self._dashed(words)
            return
        yield from (*self._naming_itself(words), *self._linked(words), *self._in_phrases(words))
        for kind, name in self._form.bare.items():
            values = (value for value in self._lexicon.read(kind, words) if not value.guessed)
            yield from (self.options[name].filled(value, 0, BARE) for value in values)
        if (option := self.options.get(last)) and option.repeats and option.kind not in (None, "GUARD"):
            start = 1 if fold(words[0]) == "and" else 0
            values = (value for value in self._values(option, words[start:]) if not value.guessed)
            yield from (option.filled(value, start, 0) for value in values)

    def _number_first(self, words: Words) -> Iterator[Piece]:
        """As in `3 hard` and `3hard`."""
        joined = re.fullmatch(r"(\d+)([a-zA-Z]+)", words[0])
        typed, length = (list(joined.groups()), 1) if joined else (words[:2], 2)
        if len(typed) < 2 or typed[1].startswith("-"):
            return
        option = self._named(typed[1])
        if option and option.kind in ("NUMBER", "HOURS"):
            yield from (option.filled(value, length - 1, AS_WORD) for value in numbers.number(typed))
        elif option and option.kind is None and option.repeats:
            yield from self._stacks(option, typed, length - 1, AS_WORD)
