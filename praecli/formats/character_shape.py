"""The keys of a character file, and what each may hold."""

from functools import lru_cache, partial
from typing import Any, get_args

from praecli.core.errors import Usage
from praecli.core.fields import Amount, Choice, Field, Flag, Ladder, Phrase, Place, Schema, Text, Whole, Word
from praecli.core.header import Fields, header
from praecli.core.names import fold, match, nearest, quoted
from praecli.core.numbers import LIMIT, LONG_LIMIT
from praecli.core.shapes import ListOf, MapOf, Record
from praecli.rules.character import conditions, monsters
from praecli.rules.character.model import Condition, State
from praecli.rules.gear import money
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import (
    ATTRIBUTES,
    DAMAGE_TYPES,
    DEBTS,
    GEAR_KINDS,
    PARENT,
    RANKS,
    RESTS,
    STRINGS,
    TOP_LEVEL,
    Override,
    Scale,
)

_FLEETING = (
    "stances",
    "scene",
    "today",
    "stabilized",
    "wound",
    "acts",
    "reactions",
    "stern",
    "marked_power",
    "taken",
    "thrown",
    "unhanded",
    "fired",
    "recharging",
    "quit",
    "travelled",
    "travel_fatigue",
)
_COUNT, _SIGNED, _TEXT, _FLAG = Whole(), Whole(-LIMIT), Text(), Flag()
INJURIES = MapOf(Word(), _COUNT, none=0)


class _ItemName(Choice):
    """An item of the catalogue, or any other as its owner spells it."""

    def read(self, raw: Any, at: Place) -> str:
        return self.known(raw) or _TEXT.read(raw, at)

    def schema(self) -> Schema:
        return {"type": "string", "examples": list(self.names)}


class _Ability(Choice):
    def schema(self) -> Schema:
        return {"enum": [name for name in self.names if name != "awaken"]}


class _Traits(Field):
    """Its code is loaded only for a sheet that has some."""

    def __init__(self, book: Book) -> None:
        self._book = book

    def read(self, raw: Any, at: Place) -> tuple[monsters.Trait, ...]:
        from praecli.formats import traits

        return traits.read(self._book, raw, at)

    def write(self, value: Any, like: Any = None) -> list[Any]:
        from praecli.formats import traits

        return traits.write(value)

    def schema(self) -> Schema:
        from praecli.formats import traits

        return traits.SHAPE.schema()


def item_fields() -> dict[str, Field]:
    """What describes an item, on a sheet or in homebrew."""
    return {
        "load": Amount(),
        "cost": Phrase(lambda text, _: money.price(text), lambda toks: f"{toks}t"),
        "kind": Choice("kind of item", GEAR_KINDS),
        "damage": _COUNT,
        "type": Word(),
        "classes": ListOf(Choice("damage type", DAMAGE_TYPES)),
        "ranged": _FLAG,
        "armor": _COUNT,
        "guard": _COUNT,
        "capacity": _COUNT,
        "text": Text(2000),
    }


def _condition(book: Book, text: str, at: Place) -> Condition:
    held = conditions.parse(book, text)
    if near := conditions.misspelling(book, held.name):
        at.warn(f"holds {quoted(held.name)}, which has no effect. Did you mean {near}?")
    return held


def _immunity(book: Book, text: str, at: Place) -> str:
    """A type of damage, or else a condition, which may be the GM's own."""
    if fold(text) in DAMAGE_TYPES:
        return fold(text)
    name = conditions.parse(book, text).name
    if name not in book.circumstances:
        from praecli.rules.attacks import damage_types

        near = damage_types.other_words().get(name) or nearest(name, [*DAMAGE_TYPES, *book.conditions], 0.75)
        if near := conditions.misspelling(book, name) or near:
            at.warn(f"has {quoted(text)}, which stops only a condition of that name. Did you mean {near}?")
    return name


def state_fields(book: Book) -> Fields:
    """The keys under [state]. Injuries have a table of their own."""
    counts: Fields = {name: (_COUNT, 0) for name in State.FIELDS if name != "injuries"}
    return counts | {
        "hp": (_SIGNED, None),
        "mana": (_COUNT, None),
        "recovery": (_COUNT, None),
        "fatigue": (Whole(0, book.constants.max_fatigue), 0),
        "conditions": (ListOf(Phrase(partial(_condition, book))), ()),
        "stances": (ListOf(book.states.choice("stance")), ()),
        "scene": (MapOf(book.skills.choice("skill"), _SIGNED, none=0), {}),
        "today": (ListOf(Word()), ()),
        "thrown": (ListOf(_TEXT), ()),
        "unhanded": (ListOf(_TEXT), ()),
        "taken": (MapOf(Word(), _COUNT, none=0), {}),
        "lit": (MapOf(_TEXT, _COUNT, none=0), {}),
        "fired": (ListOf(_TEXT), ()),
        "recharging": (MapOf(Word(), _COUNT, none=0), {}),
        "quit": (Choice("way of quitting", get_args(monsters.Quitting)), None),
        "stabilized": (_FLAG, False),
        "wound": (Text(blank=True), ""),
    }


def _standing(scale: Scale) -> Phrase:
    """Its rules are loaded only for a sheet that has a relationship."""

    def parse(text: str, _: Place) -> int:
        from praecli.rules.downtime import social

        rank, _space, degree = text.partition(" ")
        if fold(rank) not in social.SCALES[scale]:
            raise Usage(
                f"Write it in full, as in: {match(rank, social.SCALES[scale], f'rank of {scale}')} 1."
            )
        return social.step_of(scale, fold(rank), degree.strip() or None)

    def spell(step: int) -> str:
        from praecli.rules.downtime import social

        return social.spell(scale, step)

    return Phrase(parse, spell)


def _relationship() -> Record:
    debt = Choice("debt", DEBTS)
    return Record(
        {
            "attitude": (_standing("attitude"), 0),
            "attitude_successes": (_COUNT, 0),
            "trust": (_standing("trust"), 0),
            "trust_successes": (_COUNT, 0),
            "mood": (_TEXT, "calm"),
            "intensity": (Whole(0, 4), 0),
            "owes": (debt, None),
            "owed": (debt, None),
        }
    )


def attack_shape(book: Book) -> Record:
    spaces = Whole(1, 1000)
    return Record(
        {
            "pool": (Whole(1, 10), None),
            "mod": (_SIGNED, None),
            "damage": (_COUNT, 0),
            "type": (Choice("damage type", DAMAGE_TYPES), "bludgeoning"),
            "reach": (spaces, 1),
            "range": (Whole(0, 1000), None),
            "diameter": (spaces, None),
            "tn": (_COUNT, None),
            "condition": (Phrase(lambda text, at: str(_condition(book, text, at))), None),
            "momentum": (_COUNT, 0),
            "shape": (Choice("shape", get_args(monsters.Shape)), None),
            "recharge": (Whole(0, 1000), 0),
            "push": (Whole(0, 1000), 0),
        }
    )


def ritual_shape(name: Field) -> Record:
    return Record(
        {
            "ritual": (name, None),
            "inputs": (ListOf(_TEXT), ()),
            "renewals": (_COUNT, 0),
            "used": (_COUNT, 0),
            "touched": (MapOf(Text(1000), Whole(0, LONG_LIMIT)), {}),
        }
    )


def _tables(book: Book, item: _ItemName) -> dict[str, Field]:
    described = {key: (field, None) for key, field in item_fields().items()}
    described["used"] = MapOf(item, _COUNT, none=0), None
    described["mana"] = described["burnt"] = _COUNT, None
    rest = Choice("rest", RESTS)
    counter = Record({"value": (_COUNT, 0), "max": (_COUNT, None), "refill": (rest, None)}, short="value")
    strings: Fields = dict.fromkeys(STRINGS, (_COUNT, 0))
    pattern = Record(strings | {"element": (book.elements.choice("element"), None)})
    return {
        "gear": MapOf(item, Record({"count": (_COUNT, 1)} | described, short="count"), none=0),
        "resist": MapOf(Choice("damage type", DAMAGE_TYPES), _SIGNED, none=0),
        "attacks": MapOf(Word(), attack_shape(book)),
        "purse": MapOf(Choice("coin", money.COINS, lambda: money.SINGULAR), _COUNT, none=0),
        "counters": MapOf(Word(), counter),
        "injuries": INJURIES,
        "patterns": MapOf(Word(), pattern),
        "rituals": MapOf(Word(), ritual_shape(book.rituals.choice("ritual"))),
        "social": MapOf(Word(), _relationship()),
        "reputation": MapOf(Word(), Text(2000)),
    }


@lru_cache(maxsize=4)
def shape(book: Book) -> Record:
    item = _ItemName("item", book.gear, lambda: book.gear.aliases)
    ability = _Ability(
        "ability", dict.fromkeys([*book.abilities, *book.rituals]), lambda: book.abilities.aliases
    )
    overrides = Record(
        dict.fromkeys(get_args(Override), (_SIGNED, None))
        | {"max_hp": (Whole(1), None), "strike_pool": (Whole(1, 10), None)}
        | dict.fromkeys(("max_mana", "max_recovery", "conversion", "initial_momentum"), (_COUNT, None)),
        sparse=True,
    )
    # An earlier prae wrote `acts`, which `migrations` reads.
    state = Record(state_fields(book) | {"acts": (_COUNT, 0)}, fleeting=_FLEETING)
    top, notes = header("prae")
    return Record(
        top
        | {
            "sample": (_FLAG, False),
            "hp_unknown": (_FLAG, False),
            "level": (Whole(1, TOP_LEVEL), 1),
            "size": (Whole(1, monsters.LARGEST_SIZE), 1),
            "tactic": (Choice("tactic", monsters.TACTICS), None),
            "attitudes": (ListOf(Phrase(lambda text, _: monsters.attitude(text))), ()),
            "flies": (_FLAG, False),
            "immune": (ListOf(Phrase(partial(_immunity, book))), ()),
            "routine": (ListOf(Word()), ()),
            "traits": (_Traits(book), ()),
            "way": (book.ways.choice("Way"), None),
            "priority": (ListOf(Choice("attribute", ATTRIBUTES)), ()),
            "abilities": (ListOf(ability), ()),
            "styles": (ListOf(book.styles.choice("fighting style")), ()),
            "elements": (ListOf(book.elements.choice("element")), ()),
            "tones": (ListOf(book.tones.choice("tone")), ()),
            "equipped": (ListOf(item), ()),
            "secret": (ListOf(Text(1000)), ()),
            "attributes": (MapOf(Choice("attribute", (*ATTRIBUTES, *PARENT)), Whole(0, 100)), {}),
            "skills": (MapOf(book.skills.choice("skill"), Ladder(RANKS)), {}),
            "overrides": (overrides, {}),
        }
        | {key: (field, {}) for key, field in _tables(book, item).items()}
        | {"state": (state, state.blank)}
        | notes,
        fleeting=("secret",),
    )
