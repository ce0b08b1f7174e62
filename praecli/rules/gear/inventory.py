"""Taking, dropping, paying for and equipping gear."""

from praecli.core.errors import Refusal
from praecli.core.names import listed
from praecli.core.numbers import LIMIT
from praecli.data import Row
from praecli.rules.character.model import Character
from praecli.rules.gear import items, load, money

_DESCRIBED = ("load", "cost", "kind", "damage", "type", "classes", "ranged", "armor", "guard", "text")


def add(character: Character, name: str, count: int, described: Row | None = None) -> Character:
    entry = {"count": 0, "used": None, **dict.fromkeys(_DESCRIBED), **character.gear.get(name, {})}
    entry |= {key: value for key, value in (described or {}).items() if value is not None}
    entry["count"] = items.count(character, name) + count
    if entry["count"] > LIMIT:
        raise Refusal(f"A sheet counts at most {LIMIT:,} of one item. Take fewer.")
    return character.with_entry("gear", name, entry)


def require_room(before: Character, after: Character) -> Character:
    most = after.book.constant("max_slots")
    if load.slots(after) > max(most, load.slots(before)):
        raise Refusal(
            f"That would take {after.name} from {load.slots(before)} to {load.slots(after)} slots, "
            f"and {most} "
            "is the most that anyone carries. Drop something first: `prae load` lists it all."
        )
    return after


def drop(character: Character, name: str, count: int) -> Character:
    """Loose ones go first, and then those in kits. A kit keeps its load however much of it is used."""
    held, loose = items.carried(character).get(name, 0), items.count(character, name)
    if count > held:
        raise Refusal(
            f"{character.name} has {held} of {items.shown(character.book, name)}, not {count}. Name fewer."
        )
    if loose:
        entry = {**character.gear[name], "count": loose - count}
        character = character.with_entry("gear", name, entry if loose > count else None)
    count -= loose
    for kit, packed in character.gear.items():
        if (taken := min(count, items.inside(character, kit).get(name, 0))) > 0:
            used = packed["used"] or {}
            character = character.with_entry(
                "gear", kit, {**packed, "used": {**used, name: used.get(name, 0) + taken}}
            )
            count -= taken
    for gone in (name, *character.book["gear"].get(name, {}).get("contents", ())):
        while character.equipped.count(gone) > items.carried(character).get(gone, 0):
            character = unequip(character, gone)
    return character


def pay(character: Character, toks: int, purpose: str) -> Character:
    held = money.worth(character.purse)
    if toks > held:
        raise Refusal(
            f"{purpose} takes {money.spell_price(toks)}, "
            f"and {character.name} has {money.spell(character.purse)}: "
            f"{money.spell_price(toks - held)} short."
        )
    return character.but(purse=money.pay(character.purse, toks))


def receive(character: Character, coins: money.Purse) -> Character:
    return require_room(character, character.but(purse=money.add(character.purse, coins)))


def buy(character: Character, name: str, count: int, described: Row | None = None) -> Character:
    laden = add(character, name, count, described)
    price = items.cost_of(items.item(laden, name)) * count
    purpose = f"Buying {count} {items.shown(character.book, name)}"
    return require_room(character, pay(laden, price, purpose))


def equip(character: Character, name: str) -> Character:
    """One suit of armor, and two hands."""
    shown, row = items.shown(character.book, name), items.item(character, name)
    if character.equipped.count(name) >= items.carried(character).get(name, 0):
        raise Refusal(
            f"{character.name} has no {shown} that is not already equipped. Add one with `prae gear add`."
        )
    if row["kind"] == "armor" and (worn := items.equipped(character, "armor")):
        raise Refusal(f"{character.name} wears {worn[0]}, and one suit is the limit. Unequip it first.")
    free = items.HANDS - items.hands_used(character)
    if items.hands(row) > max(0, free):
        held = [other for other in character.equipped if items.hands(items.item(character, other))]
        raise Refusal(
            f"{shown} takes {items.hands(row)} of {character.name}'s 2 hands, with {max(0, free)} free. "
            f"Unequip {listed(held, 'or')} first."
        )
    return character.but(equipped=(*character.equipped, name))


def unequip(character: Character, name: str) -> Character:
    equipped = list(character.equipped)
    equipped.remove(name)
    return character.but(equipped=tuple(equipped))
