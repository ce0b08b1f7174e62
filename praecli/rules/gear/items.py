"""What an item is, and what a character carries and holds."""

from fractions import Fraction

from praecli.core.names import title
from praecli.data import Row
from praecli.rules.character.model import Character
from praecli.rules.gear import money
from praecli.rules.tables.book import Book

HANDS = 2


def item(character: Character, name: str) -> Row:
    """The catalogue's row, under whatever the sheet says of it."""
    own = {key: value for key, value in character.gear.get(name, {}).items() if value is not None}
    row = {**character.book["gear"].get(name, {}), **own}
    guessed = "weapon" if "damage" in row or "type" in row else "armor" if "armor" in row else "shield"
    row.setdefault("kind", guessed if row.keys() & {"damage", "type", "armor", "guard"} else "adventuring")
    bonuses = [
        {"to": target, "amount": row[target], "bonus": bonus}
        for target, bonus in (("armor", "suit"), ("guard", "shield"))
        if target in row
    ]
    return row | {"effects": [*row.get("effects", ()), *bonuses]}


def label(book: Book, name: str) -> str:
    return book.label("gear", name) if name in book["gear"] else name


def shown(book: Book, name: str) -> str:
    return title(name) if name in book["gear"] else name


def load_of(row: Row) -> Fraction:
    return Fraction(row.get("load", 0))


def cost_of(row: Row) -> int:
    cost = row.get("cost", 0)
    return money.price(cost) if isinstance(cost, str) else int(cost)


def count(character: Character, name: str) -> int:
    return int(character.gear[name]["count"]) if name in character.gear else 0


def inside(character: Character, kit: str) -> dict[str, int]:
    row = item(character, kit)
    full = {part: number * count(character, kit) for part, number in row.get("contents", {}).items()}
    return {
        part: left for part, number in full.items() if (left := number - row.get("used", {}).get(part, 0)) > 0
    }


def carried(character: Character) -> dict[str, int]:
    """Everything on the character, what is inside kits included."""
    counts = {name: count(character, name) for name in character.gear}
    for kit in character.gear:
        for part, number in inside(character, kit).items():
            counts[part] = counts.get(part, 0) + number
    return counts


def weapon_damage(row: Row) -> int:
    load = load_of(row)
    return int(row.get("damage", 5 if load >= 1 else 4 if load >= Fraction(1, 2) else 3))


def hands(row: Row) -> int:
    if row["kind"] == "weapon":
        return 2 if row.get("ranged") or load_of(row) >= 1 else 1
    return 0 if row["kind"] in ("armor", "clothes") else 1


def equipped(character: Character, kind: str) -> list[str]:
    return [name for name in character.equipped if item(character, name)["kind"] == kind]


def hands_used(character: Character) -> int:
    return sum(hands(item(character, name)) for name in character.equipped)
