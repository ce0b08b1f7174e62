"""Starting money, and a starting outfit to suit a Way."""

from contextlib import suppress
from random import Random

from praecli.core.errors import Refusal
from praecli.rules.character.model import Build, GearEntry
from praecli.rules.gear import inventory, items, load

STARTING_NIGHTS = "90+6d10"


def buy_and_equip(build: Build, name: str, count: int = 1) -> Build:
    build = inventory.buy(build, name, GearEntry(count))
    if items.item(build, name).kind in ("weapon", "armor", "shield"):
        for _ in range(min(count, items.HANDS)):
            # With full hands it simply goes in the pack.
            with suppress(Refusal):
                build = inventory.equip(build, name)
    return build


def for_way(build: Build, random: Random) -> Build:
    """The Way's arms, clothes, and a kit that leaves the character unencumbered."""
    for name in (*build.way_row.gear, "travelers clothes"):
        with suppress(Refusal):
            build = buy_and_equip(build, name)
    kits = [name for name, row in build.book.gear.items() if row.kind == "kit" and "bedroll" in row.contents]
    for name in random.sample(kits, len(kits)):
        with suppress(Refusal):
            packed = inventory.buy(build, name, GearEntry())
            if not load.encumbrance(packed):
                return packed
    return build
