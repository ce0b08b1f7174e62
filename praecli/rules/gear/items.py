"""What an item is, and what a character carries and holds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from praecli.core.names import title
from praecli.core.numbers import exact, whole
from praecli.core.values import fields, replace
from praecli.rules.character.model import Build, GearEntry, per_build
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Item
from praecli.rules.tables.effects import Effect
from praecli.rules.tables.words import GearKind

HANDS = 2


def described(entry: GearEntry) -> dict[str, Any]:
    """The fields of an item that an entry on a sheet gives."""
    return {key: value for key, value in fields(entry).items() if key in Item.FIELDS and value is not None}


def _guessed_kind(row: Item) -> GearKind:
    if row.damage is not None or row.type is not None:
        return "weapon"
    if row.armor is not None:
        return "armor"
    return "adventuring" if row.guard is None else "shield"


@per_build
def item(build: Build, name: str) -> Item:
    """The catalogue's row, under whatever the sheet says of it. It always has a kind."""
    row = build.book.gear[name] if name in build.book.gear else Item()
    if name in build.gear:
        row = replace(row, **described(build.gear[name]))
    effects = list(row.effects)
    if row.armor is not None:
        effects.append(Effect(to="armor", amount=row.armor, bonus="suit"))
    if row.guard is not None:
        effects.append(Effect(to="guard", amount=row.guard, bonus="shield"))
    return replace(row, kind=row.kind or _guessed_kind(row), effects=effects)


def label(book: Book, name: str) -> str:
    return book.gear.label(name) if name in book.gear else name


def shown(book: Book, name: str) -> str:
    return title(name) if name in book.gear else name


def count(build: Build, name: str) -> int:
    return build.gear[name].count if name in build.gear else 0


def inside(build: Build, kit: str) -> dict[str, int]:
    entry = build.gear[kit]
    used = entry.used or {}
    left = {part: each * entry.count - used.get(part, 0) for part, each in item(build, kit).contents.items()}
    return {part: number for part, number in left.items() if number > 0}


@per_build
def carried(build: Build) -> Mapping[str, int]:
    """Everything on the character, what is inside kits included."""
    counts = {name: entry.count for name, entry in build.gear.items()}
    for kit in build.gear:
        for part, number in inside(build, kit).items():
            counts[part] = counts.get(part, 0) + number
    return counts


def damage_for_load(load: Fraction) -> int:
    """What a large, a medium or a small weapon deals."""
    if load >= 1:
        return 5
    return 4 if load >= Fraction(1, 2) else 3


def weapon_damage(row: Item) -> int:
    return damage_for_load(row.load) if row.damage is None else row.damage


def hands(row: Item) -> int:
    if row.kind == "weapon":
        return 2 if row.ranged or row.load >= 1 else 1
    return 0 if row.kind in ("armor", "clothes") else 1


def equipped(build: Build, kind: GearKind) -> list[str]:
    return [name for name in build.equipped if item(build, name).kind == kind]


def in_hand(build: Build) -> list[str]:
    return [name for name in build.equipped if hands(item(build, name))]


def hands_used(build: Build) -> int:
    return sum(hands(item(build, name)) for name in build.equipped)


def item_and_count(typed: Sequence[str | int]) -> tuple[str, int]:
    """From `long sword`, `torch 4` or `4 torches`."""
    words = list(map(str, typed))
    for end, rest in ((-1, words[:-1]), (0, words[1:])):
        if rest and exact(words[end]) is not None:
            return " ".join(rest), whole(words[end], "The count", 1)
    return " ".join(words), 1
