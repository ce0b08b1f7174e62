"""The words that an effect or a step may ask about, so that a misspelt one is noticed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Ability
from praecli.rules.tables.effects import Conditional, Effect, EffectRow, Style
from praecli.rules.tables.words import (
    ATTRIBUTES,
    CATEGORIES,
    OF_A_FIGHT,
    PARENT,
    EffectTarget,
    HealthCategory,
)

_OF_A_CHARACTER = ("level", "stern", "hand free", "unarmed", "unarmored", "two weapons", "large weapon")
_OF_A_CHECK = ("attack", "task", "stealth", "pool", "boosts", "marks")
_OF_AN_ATTACK = (
    *("melee", "ranged", "area", "bare handed", "wielded", "qi dice", "wide", "long", "tn above 10"),
    *(
        "target breached",
        "target protected",
        "boosted by target",
        "beside ally",
        "apart",
        "last victim",
        "creator",
    ),
    *("hit", "hits", "misses", "targets", "targeted", "praising"),
)
_OTHERS = (
    "protecting",
    "trick",
    "mana spent",
    "placed",
    "in range",
    "laid",
    "given",
    "allies named",
    *OF_A_FIGHT,
)
# These are worked out from the sheet alone, so no roll, attack or place is there to be asked about.
_OF_THE_SHEET: tuple[EffectTarget, ...] = (
    *("category", "pace", "initiative", "conversion", "max recovery", "max mana", "reactions", "punish"),
    *("action", "move", "focus", "footing", "brace", "brace ignored", "punish taken", "shaping"),
)


@lru_cache(maxsize=2)
def known_words(book: Book) -> set[str]:
    words = {*_OF_A_CHARACTER, *_OF_A_CHECK, *_OF_AN_ATTACK, *_OTHERS}
    words |= {*ATTRIBUTES, *PARENT, *CATEGORIES.values(), *book.circumstances}
    words |= {f"style {style}" for style in book.styles}
    for skill in book.skills:
        words |= {skill, f"{skill} rank"}
    for category in get_args(HealthCategory):
        words |= {category, f"target {category}"}
    for key, task in book.tasks.items():
        words.add(key.partition(" ")[2])
        words |= {f"{name} {word}" for name, rule in task.inputs.items() for word in rule.words}
    weapon_types = {"unarmed", "shield", "plain"}
    for name, item in book.gear.items():
        if item.kind in ("armor", "shield") or item.armor is not None or item.guard is not None:
            words.add(name)
        if item.type:
            weapon_types.add(item.type)
    weapon_types |= {ability.unarmed.type for ability in book.abilities.values() if ability.unarmed}
    return words | {f"with {weapon_type}" for weapon_type in weapon_types}


def out_of_place(book: Book, effect: Effect) -> Iterator[str]:
    """The words that an effect asks about, and that are never known when its number is worked out."""
    if effect.to in _OF_THE_SHEET:
        known = {*_OF_A_CHARACTER, *ATTRIBUTES, *PARENT, *book.circumstances, *book.gear}
        known |= {f"{skill} rank" for skill in book.skills}
        known.update(() if effect.to == "category" else get_args(HealthCategory))
        yield from (word for word in effect.words if word not in known and word in known_words(book))


def words_asked(row: EffectRow) -> Iterator[str]:
    """Every word that a row's effects, steps and uses depend on."""
    parts: list[Conditional] = [*row.effects, *row.after, *row.moves]
    if row.aura:
        parts.append(row.aura)
    if isinstance(row, Ability):
        for tier in row.uses:
            yield from tier.needs
            parts += [*tier.steps, *tier.after, *tier.moves]
    if isinstance(row, Style) and row.implied_by:
        yield row.implied_by
    for part in parts:
        yield from part.words
