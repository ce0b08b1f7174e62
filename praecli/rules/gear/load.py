"""Load, slots and encumbrance (rulings 83 to 86)."""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import ceil

from praecli.core.numbers import ceil_div, clamp
from praecli.core.values import Value
from praecli.rules.character.model import Build, per_build
from praecli.rules.gear import items

PURSE = "coin purse"
_FREE_CLOTHES = 2


class LoadLine(Value):
    name: str
    count: int
    load: Fraction
    slots: int
    note: str = ""


def lines(build: Build) -> list[LoadLine]:
    rows = {name: items.item(build, name) for name in build.gear}
    counts = {name: entry.count for name, entry in build.gear.items()}
    each = {name: row.load for name, row in rows.items()}
    clothes = {name: counts[name] for name, row in rows.items() if row.kind == "clothes" and row.load <= 1}
    free = _free_clothes(clothes, each)
    notes = {name: f"{number} free" for name, number in free.items()}

    room = sum(counts[name] for name, row in rows.items() if row.kind == "container")
    liquids = [name for name, row in rows.items() if row.kind == "liquid"]
    for name in sorted(liquids, key=lambda name: counts[name]):
        if poured := min(room, counts[name]):
            free[name] = poured
            notes[name] = f"{poured} in containers"
            room -= poured

    loads = {name: (counts[name] - free.get(name, 0)) * each[name] for name in rows}
    slots = {name: ceil(load) for name, load in loads.items()}
    for ammo in sorted({row.ammo for row in rows.values() if row.ammo in rows}):
        bows = (name for name, row in rows.items() if row.ammo == ammo)
        added = {bow: ceil(loads[bow] + loads[ammo]) - slots[bow] for bow in bows}
        bow = min(added, key=added.__getitem__)
        slots[ammo] = added[bow]
        notes[ammo] = f"shares with {bow}"

    listed = [LoadLine(name, counts[name], loads[name], slots[name], notes.get(name, "")) for name in rows]
    if coins := sum(build.purse.values()):
        load = Fraction(coins, build.book.constants.coins_per_slot)
        listed.append(LoadLine(PURSE, coins, load, ceil(load)))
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


@per_build
def slots(build: Build) -> int:
    return sum(line.slots for line in lines(build))


def encumbrance(build: Build) -> int:
    free, most = build.book.constants.free_slots, build.book.constants.max_slots
    return ceil_div(clamp(slots(build), free, max(most, free)) - free, 2)


def flexible(build: Build) -> int:
    return max(0, build.book.constants.free_slots - slots(build))


def to_shed(build: Build) -> int:
    """The slots to empty for one level less of encumbrance."""
    level = encumbrance(build)
    return slots(build) - build.book.constants.free_slots - 2 * (level - 1) if level else 0
