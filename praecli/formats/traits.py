"""A monster's traits, as its sheet has them under [[traits]]."""

from collections.abc import Sequence
from typing import Any, get_args

from praecli.core.errors import Usage
from praecli.core.fields import Field, Phrase, Place, Text, Whole
from praecli.core.names import fold, listed, quoted
from praecli.core.numbers import whole
from praecli.core.shapes import REQUIRED, Doc, ListOf, Record
from praecli.core.values import fields, unusual
from praecli.formats import effect_shape
from praecli.rules.character.monsters import MOST_SUMMONED, Cue, Summons, Trait
from praecli.rules.tables.book import Book
from praecli.rules.tables.effects import Effect, EffectRow, Step

_MOST_TRAITS = 20
_UNPROVOKED = ("turn start", "turn end")
_RECIPIENTS = ("self", "attacker", "target", "around", "ally", "friend", "us", "side")


def _summons(text: str, _: Place) -> Summons:
    name, colon, number = (part.strip() for part in text.rpartition(":"))
    if not colon:
        return Summons(text)
    if not name:
        raise Usage('Name the monster, as in "mire hound:2".')
    return Summons(name, whole(number, "The count", 1, MOST_SUMMONED))


class _Cue(Field):
    def read(self, raw: Any, at: Place) -> str:
        if fold(str(raw)) not in get_args(Cue):
            raise at.refuse(f"has an unknown trigger, {quoted(raw)}. Choose {listed(get_args(Cue), 'or')}.")
        return fold(str(raw))

    def schema(self) -> Doc:
        return {"enum": list(get_args(Cue))}


SHAPE = ListOf(
    Record(
        {
            "name": (Text(100), REQUIRED),
            "text": (Text(2000, blank=True), ""),
            "on": (_Cue(), None),
            "range": (Whole(1, 1000), 1),
            "effects": (effect_shape.EFFECTS, ()),
            "steps": (ListOf(effect_shape.step(_RECIPIENTS)), ()),
            "summon": (Phrase(_summons), None),
        }
    )
)


def _trait(book: Book, doc: Doc, at: Place) -> Trait:
    if doc["on"] is None and (doc["steps"] or doc["summon"]):
        raise at.refuse(f"does not say when it fires. Give it `on`: {listed(get_args(Cue), 'or')}.")
    if doc["on"] and not any(doc[key] for key in ("steps", "summon", "effects", "text")):
        raise at.refuse("does nothing. Give it steps, a summon, effects, or a text to be read when it fires.")
    if any("to" not in effect for effect in doc["effects"]):
        raise at.refuse('has an effect with no target. Give each a key such as: to = "armor".')
    effects = tuple(Effect(**effect) for effect in doc["effects"])
    steps = tuple(Step(**step) for step in doc["steps"])
    for step in steps:
        if step.to in ("attacker", "target") and doc["on"] in _UNPROVOKED:
            raise at.into("steps").refuse(
                f'has one for the {step.to}, and "{doc["on"]}" has none. Try "around".'
            )
        if step.stance is not None:
            book.states.choice("stance").read(step.stance, at.into("steps"))
        if step.scene is not None:
            raise at.into("steps").refuse("has `scene`, and a trait names no skill. Use a condition.")
    effect_shape.warn_of_unknown_words(book, EffectRow(effects=effects, after=steps), at)
    values: Doc = doc | {"effects": effects, "steps": steps}
    return Trait(**values)


def read(book: Book, raw: Any, at: Place) -> tuple[Trait, ...]:
    docs = SHAPE.read(raw, at)
    if len(docs) > _MOST_TRAITS:
        raise at.refuse(f"has more than {_MOST_TRAITS} entries. Remove some.")
    names = [fold(doc["name"]) for doc in docs]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise at.refuse(f"has two called {quoted(twice)}. Rename one.")
    return tuple(_trait(book, doc, at.into(doc["name"])) for doc in docs)


def write(traits: Sequence[Trait]) -> list[Any]:
    return SHAPE.write(
        fields(trait)
        | {"effects": tuple(map(unusual, trait.effects)), "steps": tuple(map(unusual, trait.steps))}
        for trait in traits
    )
