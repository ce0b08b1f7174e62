"""What a Strike is made with (rulings 55, 69 and 74 to 77)."""

from collections.abc import Sequence
from functools import lru_cache

from praecli.core.errors import Refusal
from praecli.core.names import listed, title
from praecli.core.values import Value, replace
from praecli.rules.character.effects import whether
from praecli.rules.character.model import Build, per_build
from praecli.rules.gear import items
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Item
from praecli.rules.tables.effects import CriticalEffect
from praecli.rules.tables.words import DamageType

UNARMED, NATURAL = "unarmed", "natural"


class Ranges(Value):
    """The last space of each band."""

    close: int
    distant: int
    arc: int


_SHOT = Ranges(6, 12, 90)
# By the damage of a small, a medium and a large weapon.
_THROWN = {3: Ranges(4, 8, 30), 4: Ranges(3, 6, 20), 5: Ranges(2, 4, 10)}


class Weapon(Value):
    name: str
    damage: int
    type: str
    damage_type: DamageType = "bludgeoning"
    # None in melee.
    ranges: Ranges | None = None
    wielded: bool = False
    reach: int = 1

    @property
    def situation(self) -> dict[str, int]:
        kinds = {"ranged" if self.ranges else "melee": 1, f"with {self.type}": 1}
        return kinds | whether(bare_handed=self.name == UNARMED, wielded=self.wielded)


def _unarmed(build: Build) -> Weapon:
    abilities = build.book.abilities
    for name in build.known:
        if name in abilities and (art := abilities[name].unarmed):
            return Weapon(UNARMED, 0, art.type, art.damage_type)
    return Weapon(UNARMED, 0, UNARMED)


def ranges_of(row: Item, thrown: bool) -> Ranges | None:
    if row.ranged:
        return _SHOT
    return _THROWN[items.damage_for_load(row.load)] if thrown or row.thrown else None


@per_build
def weapon(build: Build, name: str, thrown: bool = False) -> Weapon:
    if attack := build.attacks.get(name):
        far = attack.range or None
        return Weapon(
            name,
            attack.damage,
            NATURAL,
            attack.type,
            Ranges(far, far, far) if far else None,
            reach=attack.reach,
        )
    if name == UNARMED:
        return _unarmed(build)
    row = items.item(build, name)
    if row.kind == "shield":
        return Weapon(name, 0, "shield")
    ranges = ranges_of(row, thrown)
    damage_type = row.classes[0] if row.classes else "bludgeoning"
    return Weapon(
        name, items.weapon_damage(row), row.type or "plain", damage_type, ranges, name in build.equipped
    )


def dealing(build: Build, held: Weapon, damage_type: DamageType) -> Weapon:
    """The attacker chooses among a weapon's types of damage."""
    types = items.item(build, held.name).classes or [held.damage_type]
    if damage_type not in types:
        raise Refusal(f"{title(held.name)} deals no {damage_type} damage. Choose {listed(types, 'or')}.")
    return replace(held, damage_type=damage_type)


@per_build
def is_barred_by_shield(build: Build, name: str) -> bool:
    """Whether a weapon needs the very hand that holds a shield."""
    if name in build.equipped or name in build.attacks or not items.equipped(build, "shield"):
        return False
    return items.hands(items.item(build, name)) == items.HANDS


def natural(build: Build) -> list[str]:
    """A monster's own Strikes."""
    return [name for name, attack in build.attacks.items() if not attack.is_area]


@per_build
def default_name(build: Build) -> str:
    return next(iter([*natural(build), *items.equipped(build, "weapon")]), UNARMED)


def in_hand(build: Build) -> Weapon:
    return weapon(build, default_name(build))


def usable(build: Build) -> list[str]:
    held = dict.fromkeys([*build.equipped, *items.carried(build)])
    return [
        *natural(build),
        *(name for name in held if items.item(build, name).kind in ("weapon", "shield")),
        UNARMED,
    ]


@lru_cache(maxsize=64)
def criticals(book: Book, weapon_type: str) -> Sequence[CriticalEffect]:
    """The critical effects of a type of weapon, the easiest first."""
    found = [row for name, row in book.criticals.items() if name == weapon_type or weapon_type in row.types]
    return sorted(found, key=lambda row: row.marks)
