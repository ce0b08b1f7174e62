"""The numbers that describe a monster, for `new --npc` and `combat add`."""

from praecli.cli.options import given, number
from praecli.core.numbers import LIMIT
from praecli.rules.character.monsters import LARGEST_SIZE
from praecli.rules.tables.words import Override

SIZE = number("--size", "It fills every space within N-1 of its own.", low=1, high=LARGEST_SIZE)
HP = number("--hp", "A monster's maximum HP.", low=1)
GUARD = number("--guard", "Its Guard.")
ARMOR = number("--armor", "Its Armor.")
POOL = number("--pool", "Its dice on a Strike.", low=1, high=10)
MOD = number("--mod", "Its modifier on a Strike.", low=-LIMIT)
DAMAGE = number("--damage", "Its damage on a Strike, before Marks.")


def overrides(
    hp: int | None,
    guard: int | None,
    armor: int | None,
    pool: int | None,
    mod: int | None,
    damage: int | None,
) -> dict[Override, int]:
    numbers: dict[Override, int | None] = {"max_hp": hp, "guard": guard, "armor": armor}
    numbers |= {"strike_pool": pool, "strike_modifier": mod, "strike_damage": damage}
    return given(numbers)
