"""Load, slots and encumbrance (rulings 83 to 86)."""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import ceil
from typing import NamedTuple

from praecli.core.numbers import ceil_div, clamp
from praecli.rules.character.model import Character
from praecli.rules.gear import items

PURSE = "coin purse"
_FREE_CLOTHES = 2


class Line(NamedTuple):
    name: str
    number: int
    load: Fraction
    slots: int
    note: str = ""


def lines(character: Character) -> list[Line]:
    rows = {name: items.item(character, name) for name in character.gear}
    counts = {name: items.count(character, name) for name in rows}
    each = {name: items.load_of(row) for name, row in rows.items()}
    of_kind = {name: row["kind"] for name, row in rows.items()}
    free = _free_clothes(
        {name: counts[name] for name in rows if of_kind[name] == "clothes" and each[name] <= 1}, each
    )
    notes = {name: f"{number} free" for name, number in free.items()}

    room = sum(counts[name] for name in rows if of_kind[name] == "container")
    for name in sorted((name for name in rows if of_kind[name] == "liquid"), key=counts.__getitem__):
        if poured := min(room, counts[name]):
            free[name], notes[name], room = poured, f"{poured} in containers", room - poured

    loads = {name: (counts[name] - free.get(name, 0)) * each[name] for name in rows}
    slots = {name: ceil(load) for name, load in loads.items()}
    for ammo in sorted({row["ammo"] for row in rows.values() if row.get("ammo") in rows}):
        bows = [name for name, row in rows.items() if row.get("ammo") == ammo]
        bow = min(bows, key=lambda name: ceil(loads[name] + loads[ammo]) - slots[name])
        slots[ammo], notes[ammo] = ceil(loads[bow] + loads[ammo]) - slots[bow], f"shares with {bow}"

    listed = [Line(name, counts[name], loads[name], slots[name], notes.get(name, "")) for name in rows]
    if coins := sum(character.purse.values()):
        load = Fraction(coins, character.book.constant("coins_per_slot"))
        listed.append(Line(PURSE, coins, load, ceil(load)))
    return listed


def _free_clothes(counts: dict[str, int], each: dict[str, Fraction]) -> dict[str, int]:
    """Two sets of clothes are free, and the player would pick the two that save the most."""
    options = [
        {name: min(chosen.count(name), counts[name]) for name in chosen}
        for chosen in combinations_with_replacement(list(counts)[:20], _FREE_CLOTHES)
    ]

    def cost(free: dict[str, int]) -> tuple[int, int]:
        saved = sum(
            ceil(counts[name] * each[name]) - ceil((counts[name] - free[name]) * each[name]) for name in free
        )
        return -saved, -sum(free.values())

    return min(options, key=cost, default={})


def slots(character: Character) -> int:
    if "slots" not in character.memo:
        character.memo["slots"] = sum(line.slots for line in lines(character))
    return int(character.memo["slots"])


def encumbrance(character: Character) -> int:
    free, most = character.book.constant("free_slots"), character.book.constant("max_slots")
    return ceil_div(clamp(slots(character), free, max(most, free)) - free, 2)


def flexible(character: Character) -> int:
    return max(0, character.book.constant("free_slots") - slots(character))


def to_shed(character: Character) -> int:
    """The slots to empty for one level less of encumbrance."""
    level = encumbrance(character)
    return slots(character) - character.book.constant("free_slots") - 2 * (level - 1) if level else 0
