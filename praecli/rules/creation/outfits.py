"""Starting money, and a starting outfit to suit a Way."""

from contextlib import suppress
from random import Random

from praecli.core.errors import Refusal
from praecli.rules.character.model import Character
from praecli.rules.gear import inventory as gear
from praecli.rules.gear import items, load

STARTING_NIGHTS = "90+6d10"


def buy_and_equip(character: Character, name: str, count: int = 1) -> Character:
    character = gear.buy(character, name, count)
    if items.item(character, name)["kind"] in ("weapon", "armor", "shield"):
        for _ in range(min(count, items.HANDS)):
            # With full hands it simply goes in the pack.
            with suppress(Refusal):
                character = gear.equip(character, name)
    return character


def for_way(character: Character, random: Random) -> Character:
    """The Way's arms, clothes, and a kit that leaves the character unencumbered."""
    book, way = character.book, character.way_row
    for name in (*way.get("gear", ()), "travelers clothes"):
        with suppress(Refusal):
            character = buy_and_equip(character, name)
    kits = [
        name
        for name, row in book["gear"].items()
        if row.get("kind") == "kit" and "bedroll" in row.get("contents", ())
    ]
    for name in random.sample(kits, len(kits)):
        with suppress(Refusal):
            if not load.encumbrance(packed := gear.buy(character, name, 1)):
                return packed
    return character
