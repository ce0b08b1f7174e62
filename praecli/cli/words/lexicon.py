"""Which words are a value of some kind, at this table and for this character."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from praecli.actions.session.current import Session
from praecli.actions.session.roster import answering_to
from praecli.actions.sheets import topics
from praecli.cli import vocabulary
from praecli.cli.words import english, inputs, numbers, sources, strangers
from praecli.cli.words.pieces import (
    BARE,
    LOOSE,
    NOT_OWN,
    Piece,
    Words,
    first_as_typed,
    first_of,
    named,
    one_of,
    phrases,
)
from praecli.core.errors import Refusal
from praecli.core.names import fold
from praecli.rules.attacks import damage_types, weapons
from praecli.rules.character.model import Character
from praecli.rules.gear import items, money
from praecli.rules.rolls import tasks

if TYPE_CHECKING:
    from praecli.engine.board.model import Board

Reader = Callable[["Lexicon", Words], Iterator[Piece]]
Spellings = list[tuple[str, str]]
_GEAR = ("ITEM", "CARRIED", "EQUIPPED", "WEAPON", "LIGHT")
# Whatever has one of these meanings is no stranger's name.
_MEANINGFUL = "NAME|CONDITION|SKILL|WHAT|DAMAGE|REACTION|ABILITY|RITUAL"
# Kinds of which the character's own are preferred.
_PERSONAL = ("ABILITY", "REACTION", "RITUAL", "HELD", "WEAPON", "ITEM", "INJURY")


def _inverted(others: Mapping[str, str]) -> Spellings:
    return [(spelling, name) for name, spellings in others.items() for spelling in spellings.split(", ")]


def _with_aliases(names: list[str], aliases: Spellings) -> Spellings:
    return [(name, name) for name in names] + [(alias, name) for alias, name in aliases if name in names]


class Lexicon:
    def __init__(
        self, session: Session, sieves: Mapping[str, Reader], speaker: "Lexicon | None" = None
    ) -> None:
        """`speaker` is that of whoever typed the words, where they tell of someone else."""
        self.session, self.book, self._speaker = session, session.book, speaker
        self._sieves = sieves
        self._others: dict[str, Lexicon] = {}
        self._spelt: dict[str, tuple[Spellings, Spellings]] = {}
        self._read: dict[tuple[str, ...], list[Piece]] = {}

    @cached_property
    def me(self) -> Character | None:
        with suppress(Refusal):
            return self.session.character()
        return None

    def of(self, name: str) -> "Lexicon":
        if name not in self._others:
            self._others[name] = Lexicon(self.session.afresh(name), self._sieves, self)
        return self._others[name]

    @cached_property
    def my_name(self) -> str | None:
        """`me` is whoever typed it, even where the command is someone else's."""
        if self._speaker:
            return self._speaker.my_name
        with suppress(Refusal):
            return self.session.name(self.session.key())
        return None

    @cached_property
    def _people(self) -> dict[str, str]:
        return self.session.roster.names()

    @property
    def board(self) -> "Board | None":
        scene = self.session.encounter.scene
        return scene.board if scene else None

    def _is_taken(self, words: Words) -> bool:
        meanings = self.read(_MEANINGFUL, words[:1])
        return money.is_coin(fold(words[0])) or any(not (one.loose or one.cost) for one in meanings)

    def read(self, kind: str, words: Words) -> list[Piece]:
        """Each way in which the first words are a value of this kind."""
        key = (kind, *words)
        if key not in self._read:
            self._read[key] = list(self._pieces(kind, words)) if words or kind in self._sieves else []
        return self._read[key]

    def _pieces(self, kind: str, words: Words) -> Iterator[Piece]:
        if kind.islower():
            return one_of(words, kind.split("|"))
        if "|" in kind:
            return (piece for one in kind.split("|") for piece in self.read(one, words))
        if kind in numbers.READERS:
            return numbers.READERS[kind](words)
        if kind in strangers.READERS:
            return strangers.READERS[kind](words, self._is_taken)
        if kind in self._sieves:
            return self._sieves[kind](self, words)
        readers = {
            "SOURCE": sources.read,
            "NAME": self._person,
            "NAME=N": self._person_with_number,
            "ENTRANT": self._entrant,
            "ENCOUNTER": self._encounter,
            "SPACE": self._space,
            "ROOM": self._room,
            "PLACING": self._placing,
            "TASK": self._task,
            "USE": self._use,
        }
        return readers[kind](words) if kind in readers else self._name(kind, words)

    def _aliases(self, kind: str) -> Spellings:
        book = self.book
        tables = {"SKILL": book.skills, "RITUAL": book.rituals, "ELEMENT": book.elements}
        tables |= dict.fromkeys(("ABILITY", "REACTION"), book.abilities)
        tables |= dict.fromkeys(("CONDITION", "HELD"), book.conditions) | dict.fromkeys(_GEAR, book.gear)
        others = {
            "SKILL": _inverted(english.OTHER_SKILLS),
            "CONDITION": _inverted(english.OTHER_CONDITIONS),
            "HELD": [*_inverted(english.OTHER_CONDITIONS), *english.INFLICTING.items()],
            "DAMAGE": list(damage_types.other_words().items()),
            "TOPIC": [
                *topics.OTHER_WORDS.items(),
                *book.gear.aliases.items(),
                *book.conditions.aliases.items(),
            ],
            "BONUS": [
                ("ac", "guard"),
                ("speed", "pace"),
                ("attacks", "attack"),
                *book.skills.aliases.items(),
            ],
            "RULE": [*(book.glossary.aliases | book.conditions.aliases | book.states.aliases).items()],
            "WHAT": [("experience", "xp"), ("exp", "xp"), ("health", "hp")],
        }
        return [*(tables[kind].aliases.items() if kind in tables else ()), *others.get(kind, ())]

    def _types(self, owner: Character, names: list[str]) -> Iterator[tuple[str, str]]:
        """What is carried also answers to its type and its kind: a bow, a sword, armor."""
        for name in names:
            row = items.item(owner.build, name)
            sorts = [row.type, row.kind, "ranged" if row.ranged else None]
            if name == weapons.UNARMED:
                sorts = ["fists", "fist"]
            if name in owner.build.gear and name not in self.book.gear:
                sorts.append(f"{name}s")
            yield from ((sort, name) for sort in sorts if sort)

    def _spellings(self, kind: str) -> tuple[Spellings, Spellings]:
        """Those of the character's own, and those of the book's."""
        if kind not in self._spelt:
            own = vocabulary.of_character(self.me, kind) if self.me else []
            aliases = self._aliases(kind)
            mine = _with_aliases(own, aliases)
            others = _with_aliases(vocabulary.of_the_book(self.book, kind), aliases)
            if self.me and kind in _GEAR:
                mine += [(sort, name) for sort, name in self._types(self.me, own) if sort not in own]
            self._spelt[kind] = mine, others
        return self._spelt[kind]

    def _name(self, kind: str, words: Words) -> Iterator[Piece]:
        own, others = self._spellings(kind)
        strange = NOT_OWN if kind in _PERSONAL or (own and kind != "WHAT") else 0
        mine = (piece._replace(guessed=False) for piece in named(words, own))
        for piece in (*mine, *(piece.dearer(strange) for piece in named(words, others))):
            if kind == "ITEM" and piece.loose and piece.text not in dict(own).values():
                # `bow` is a word of Long Bow, but it may as well mean a Shortbow.
                endings = [name for name in self.book.gear if name.endswith(fold(words[piece.length - 1]))]
                yield piece._replace(guessed=piece.guessed or endings != [piece.text])
                yield from (
                    piece._replace(words=(name,), guessed=True) for name in endings if name != piece.text
                )
            elif kind == "RITUAL":
                yield piece._replace(inputs=partial(inputs.of_ritual, self.book.rituals[piece.text]))
            elif kind == "ABILITY":
                yield piece._replace(inputs=partial(inputs.of_ability, self.book.abilities[piece.text]))
            else:
                yield piece

    def _is_a_first_name(self, word: str) -> bool:
        """Someone may be called Will or Hope."""
        is_an_article = fold(word) in english.ARTICLES
        return not is_an_article and any(
            fold(name).split()[:1] == [fold(word)] for name in self._people.values()
        )

    def _may_be_a_name(self, text: str) -> bool:
        if len(text) <= 1 or text.isdecimal():
            return False
        return fold(text) not in english.SMALL_WORDS or self._is_a_first_name(text)

    def _person(self, words: Words) -> Iterator[Piece]:
        """The command itself tells namesakes apart, so the name stays as it was typed."""
        throwaways = self.session.encounter.seated.throwaways
        if fold(words[0]) in english.MYSELF and self.my_name:
            yield Piece(1, (self.my_name,))
        for length, text in phrases(words):
            parts = text.split(",")
            found = [
                answering_to(part, self._people, throwaways) for part in parts if self._may_be_a_name(part)
            ]
            if len(found) == len(parts) and all(found):
                spelt = {word for key in found[0] for word in fold(f"{key} {self._people[key]}").split()}
                loose = fold(parts[0]).split()[-1] not in spelt and not parts[0][-1].isdecimal()
                yield Piece(length, (text,), LOOSE if loose else 0, loose=loose)
            elif re.search(r"\w{3}s$", text) and answering_to(text[:-1], self._people, throwaways):
                yield Piece(length, (text[:-1],), LOOSE, loose=True)

    def _space(self, words: Words) -> Iterator[Piece]:
        """One that is also someone's name is the less sure."""
        if self.board and self.board.grid.find(words[0].removeprefix("@")) is not None:
            is_name = any(person.length == 1 for person in self.read("NAME", words))
            yield Piece(1, (words[0],), NOT_OWN if is_name else 0)

    def _room(self, words: Words) -> Iterator[Piece]:
        if self.board and self.session.encounter.is_exploring:
            yield from one_of(words, (room.name for room in self.board.terrain.fixtures.rooms))

    def _placing(self, words: Words) -> Iterator[Piece]:
        if "=" in words[0]:
            yield Piece(1, (words[0],))
        for person in self.read("NAME", words):
            start = person.length + (1 if first_as_typed(words[person.length :]) in ("at", "on", "to") else 0)
            for space in self.read("SPACE", words[start:]):
                yield Piece(start + 1, (f"{person.text}={space.text}",), person.cost)

    def _person_with_number(self, words: Words) -> Iterator[Piece]:
        if "=" in words[0] and not words[0][0].isdecimal():
            yield Piece(1, (words[0],))
        for person in self.read("NAME", words):
            yield person
            for count in numbers.count(words[person.length :]):
                yield Piece(person.length + 1, (f"{person.text}={count.text}",), person.cost + NOT_OWN)

    def _entrant(self, words: Words) -> Iterator[Piece]:
        """Someone and their initiative, some copies of a monster, or an initiative of my own."""
        if re.search(r".[=:]-?\d", words[0]):
            yield Piece(1, (words[0],))
        groups = list(self.read("NAME", words))
        for person in self.read("NAME", words):
            if copies := re.fullmatch(r"x(\d+)", first_as_typed(words[person.length :])):
                groups.append(Piece(person.length + 1, (f"{person.text}:{copies[1]}",), person.cost))
        for count in numbers.count(words):
            for person in self.read("NAME", words[1:]):
                if words[person.length].endswith("s") and not person.text.endswith("s"):
                    groups.append(Piece(person.length + 1, (f"{person.text}:{count.text}",)))
        groups = groups or [piece for piece in self._encounter(words) if piece.length > 1]
        for group in groups:
            yield group
            for total in numbers.number(words[group.length :]):
                yield Piece(group.length + 1, (f"{group.text}={total.text}",), group.cost)
        if self.me:
            for total in numbers.number(words):
                yield Piece(1, (f"{self.me.name}={total.text}",), BARE)

    def _encounter(self, words: Words) -> Iterator[Piece]:
        """The command finds the names. Here `3 hounds` only becomes hound:3."""
        for count in numbers.count(words):
            for length, text in phrases(words[1:]):
                for name in (text, text.removesuffix("s")):
                    with suppress(Refusal):
                        self.session.roster.find(name, with_throwaways=False)
                        yield Piece(length + 1, (f"{name}:{count.text}",))
                        break
        if not words[0].isdecimal():
            yield Piece(1, (words[0],), BARE)

    def _task(self, words: Words) -> Iterator[Piece]:
        """A skill, a task of it, or a task alone."""
        book = self.book
        for skill in self.read("SKILL", words):
            yield skill
            start = skill.length + (1 if first_of(words[skill.length :]) == "to" else 0)
            for task in self._of_skill(skill.text, list(tasks.of_skill(book, skill.text)), words[start:]):
                yield task._replace(length=start + task.length, loose=skill.loose).dearer(skill.cost)
        for key in book.tasks:
            owner, _, name = key.partition(" ")
            yield from (task.dearer(NOT_OWN) for task in self._of_skill(owner, [name], words))

    def _of_skill(self, skill: str, names: list[str], words: Words) -> Iterator[Piece]:
        aliases = self.book.tasks.aliases
        spellings = [(name, name) for name in names]
        spellings += [
            (alias, name) for alias, name in aliases.items() if name in names and alias not in names
        ]
        for name in named(words, spellings):
            task = tasks.of_skill(self.book, skill)[name.text]
            yield name._replace(words=(skill, name.text), inputs=partial(inputs.of_task, task))

    def _use(self, words: Words) -> Iterator[Piece]:
        """An ability for an attack, perhaps with its cost or its option."""
        for ability in self.read("ABILITY", words):
            yield ability._replace(inputs=None)
            row, rest = self.book.abilities[ability.text], words[ability.length :]
            costs = [
                str(cost) for tier in row.uses for cost in range(tier.cost, tier.highest_cost + 1) if cost
            ]
            for choice in (*one_of(rest[:1], costs), *inputs.options_of(row, rest)):
                length, cost = ability.length + choice.length, ability.cost + choice.cost
                yield Piece(length, (f"{ability.text}={choice.text}",), cost)
