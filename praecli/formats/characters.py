"""The character file, format 1: its shape, and the way from its values to a Character and back."""

from collections.abc import Mapping
from typing import Any

from praecli.core.fields import Amount, Choice, Field, Flag, Ladder, Phrase, Place, Schema, Text, Whole, Word
from praecli.core.header import FORMAT, header
from praecli.core.names import fold, nearest, quoted
from praecli.core.numbers import LIMIT
from praecli.core.shapes import Doc, ListOf, MapOf, Record
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character, Condition, State
from praecli.rules.downtime import social
from praecli.rules.gear import load, money
from praecli.rules.tables.book import ATTRIBUTES, PARENT, RANKS, TOP_LEVEL, Book

GEAR_KINDS = (
    "adventuring",
    "container",
    "liquid",
    "clothes",
    "kit",
    "weapon",
    "ammunition",
    "armor",
    "shield",
)
DAMAGE_TYPES = ("bludgeoning", "piercing", "slashing", "cold", "fire", "psychic", "pure", "persistent")
STRINGS = ("hard", "wide", "long", "soft")
RESTS = ("breather", "short", "long")
OVERRIDES = (
    *("max_hp", "guard", "armor", "pace", "initiative", "initial_momentum", "conversion", "max_recovery"),
    *("max_mana", "punish", "reactions", "strike_pool", "strike_modifier", "strike_damage"),
)
_FLEETING = ("stances", "scene", "today", "stabilized", "wound", "acts", "reactions", "stern", "marked_power")
_COUNT, _SIGNED, _TEXT, _FLAG = Whole(), Whole(-LIMIT), Text(), Flag()


class ItemName(Choice):
    """An item of the catalogue, or any other as its owner spells it."""

    def read(self, raw: Any, at: Place) -> str:
        return self.known(raw) or _TEXT.read(raw, at)

    def schema(self) -> Schema:
        return {"type": "string", "examples": list(self.names)}


class _Ability(Choice):
    def schema(self) -> Schema:
        return {"enum": [name for name in self.names if name != "awaken"]}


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
        "text": Text(2000),
    }


def _state(book: Book) -> Record:
    def condition(text: str, at: Place) -> Condition:
        held = conditions.parse(book, text)
        if near := conditions.misspelling(book, held.name):
            at.warn(f"holds {quoted(held.name)}, which has no effect. Did you mean {near}?")
        return held

    fields: dict[str, tuple[Field, Any]] = dict.fromkeys(State._fields, (_COUNT, 0))
    fields |= {
        "hp": (_SIGNED, None),
        "mana": (_COUNT, None),
        "recovery": (_COUNT, None),
        "fatigue": (Whole(0, book.constant("max_fatigue")), 0),
        "conditions": (ListOf(Phrase(condition)), ()),
        "stances": (ListOf(book.choice("states", "stance")), ()),
        "scene": (MapOf(book.choice("skills", "skill"), _SIGNED, none=0), {}),
        "today": (ListOf(Word()), ()),
        "stabilized": (_FLAG, False),
        "wound": (Text(blank=True), ""),
    }
    return Record(fields, fleeting=_FLEETING)


def _belongings(book: Book, item: ItemName) -> dict[str, Field]:
    described = {key: (field, None) for key, field in item_fields().items()}
    described["used"] = MapOf(item, _COUNT, none=0), None
    rest = Choice("rest", RESTS)
    counter = Record({"value": (_COUNT, 0), "max": (_COUNT, None), "refill": (rest, None)}, short="value")
    element = book.choice("elements", "element")
    pattern = Record(dict.fromkeys(STRINGS, (_COUNT, 0)) | {"element": (element, None)})
    active = Record(
        {
            "ritual": (book.choice("rituals", "ritual"), None),
            "inputs": (ListOf(_TEXT), ()),
            "renewals": (_COUNT, 0),
        }
    )
    return {
        "gear": MapOf(item, Record({"count": (_COUNT, 1)} | described, short="count"), none=0),
        "purse": MapOf(Choice("coin", money.COINS, lambda: money.SINGULAR), _COUNT, none=0),
        "counters": MapOf(Word(), counter),
        "injuries": MapOf(Word(), _COUNT, none=0),
        "patterns": MapOf(Word(), pattern),
        "rituals": MapOf(Word(), active),
        "social": MapOf(Word(), social.RELATIONSHIP),
        "reputation": MapOf(Word(), Text(2000)),
    }


def shape(book: Book) -> Record:
    if "sheet" not in book.memo:
        book.memo["sheet"] = _shape(book)
    record: Record = book.memo["sheet"]
    return record


def _shape(book: Book) -> Record:
    item = ItemName("item", lambda: book["gear"], lambda: book.aliases("gear"))
    abilities = dict.fromkeys([*book["abilities"], *book["rituals"]])
    overrides = Record(
        dict.fromkeys(OVERRIDES, (_SIGNED, None))
        | {"max_hp": (Whole(1), None), "strike_pool": (Whole(1, 10), None)}
        | dict.fromkeys(("max_mana", "max_recovery", "conversion", "initial_momentum"), (_COUNT, None)),
        sparse=True,
    )
    attribute = Choice("attribute", (*ATTRIBUTES, *PARENT))
    state = _state(book)
    top, notes = header("prae")
    return Record(
        top
        | {
            "sample": (_FLAG, False),
            "level": (Whole(1, TOP_LEVEL), 1),
            "way": (book.choice("ways", "Way"), None),
            "priority": (ListOf(Choice("attribute", ATTRIBUTES)), ()),
            "abilities": (ListOf(_Ability("ability", abilities, lambda: book.aliases("abilities"))), ()),
            "styles": (ListOf(book.choice("styles", "fighting style")), ()),
            "elements": (ListOf(book.choice("elements", "element")), ()),
            "tones": (ListOf(book.choice("tones", "tone")), ()),
            "equipped": (ListOf(item), ()),
            "attributes": (MapOf(attribute, Whole(0, 100)), {}),
            "skills": (MapOf(book.choice("skills", "skill"), Ladder(RANKS)), {}),
            "overrides": (overrides, {}),
        }
        | {key: (field, {}) for key, field in _belongings(book, item).items()}
        | {"state": (state, state.blank)}
        | notes
    )


def read(raw: Mapping[str, Any], key: str, book: Book, at: Place) -> Character:
    doc = shape(book).read(raw, at)
    _warn_of_unknown_items(doc, book, at)
    character = from_doc(doc, key, book)
    for resource, most in derived.capacities(character).items():
        at.into("state").into(resource).at_most(getattr(character.state, resource), most)
    if load.slots(character) > (most := book.constant("max_slots")):
        at.into("gear").warn(f"fills {load.slots(character)} slots, and {most} is the most. Drop something.")
    return character


def _rested(character: Character) -> dict[str, int]:
    return derived.capacities(character) | {"hp": derived.max_hp(character).value}


def from_doc(doc: Doc, key: str, book: Book) -> Character:
    """Missing state is fully rested."""
    values = {name: value for name, value in doc.items() if name not in ("format", "system", "state")}
    state = doc["state"]
    unknown = [resource for resource in ("hp", "mana", "recovery") if state[resource] is None]
    character = Character(key=key, book=book, state=State(**state | dict.fromkeys(unknown, 1)), **values)
    if not unknown:
        return character
    full = _rested(character)
    return character.with_state(**{resource: full[resource] for resource in unknown})


def to_doc(character: Character) -> Doc:
    doc = {key: getattr(character, key, default) for key, default in shape(character.book).blank.items()}
    return doc | {"state": character.state._asdict()}


def blank(name: str, book: Book, **values: Any) -> Character:
    return from_doc(shape(book).blank | {"name": name} | values, fold(name), book)


def to_table(character: Character) -> Doc:
    """The character as a new file, which leaves out whatever goes without saying."""
    doc = to_doc(character)
    full = _rested(character)
    doc["state"] |= {resource: None for resource, most in full.items() if doc["state"][resource] == most}
    table: Doc = shape(character.book).write(doc)
    return {"format": FORMAT, "name": character.name, "level": character.level} | table


def _warn_of_unknown_items(doc: Doc, book: Book, at: Place) -> None:
    for name, entry in doc["gear"].items():
        if name not in book["gear"] and entry["load"] is None:
            near = nearest(name, book["gear"], 0.75)
            way_out = f"Did you mean {near}?" if near else 'Write { count = 1, load = "1/2" }, or load = 0.'
            at.into("gear").into(name).warn(
                f"is not in the book and has no load, so it weighs nothing. {way_out}"
            )
