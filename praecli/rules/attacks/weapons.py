"""What a Strike is made with (rulings 55, 69 and 74 to 77)."""

from typing import NamedTuple

from praecli.data import Row
from praecli.rules.character.model import Character
from praecli.rules.gear import items
from praecli.rules.tables.book import Book

UNARMED = "unarmed"
_SHOT = (6, 12, 90)
_THROWN = {3: (4, 8, 30), 4: (3, 6, 20), 5: (2, 4, 10)}


class Weapon(NamedTuple):
    name: str
    damage: int
    type: str
    classes: tuple[str, ...]
    # The ends of close, distant and arc range; none in melee.
    bands: tuple[int, ...] = ()
    wielded: bool = False

    @property
    def situation(self) -> dict[str, int]:
        return {
            "ranged" if self.bands else "melee": 1,
            f"with {self.type}": 1,
            "bare handed": self.name == UNARMED,
            "wielded": self.wielded,
        }


def weapon(character: Character, name: str, thrown: bool = False) -> Weapon:
    if name == UNARMED:
        rows = (character.book["abilities"].get(ability, {}) for ability in character.known)
        art: Row = next((row["unarmed"] for row in rows if "unarmed" in row), {})
        return Weapon(name, 0, art.get("type", UNARMED), (art.get("class", "bludgeoning"),))
    row = items.item(character, name)
    if row["kind"] == "shield":
        return Weapon(name, 0, "shield", ("bludgeoning",))
    damage = items.weapon_damage(row)
    bands: tuple[int, ...] = ()
    if row.get("ranged"):
        bands = _SHOT
    elif thrown or row.get("thrown"):
        bands = _THROWN[items.weapon_damage({"load": items.load_of(row)})]
    classes = tuple(row.get("classes") or ("bludgeoning",))
    return Weapon(name, damage, row.get("type", "plain"), classes, bands, name in character.equipped)


def default_name(character: Character) -> str:
    return next(iter(items.equipped(character, "weapon")), UNARMED)


def in_hand(character: Character) -> Weapon:
    return weapon(character, default_name(character))


def usable(character: Character) -> list[str]:
    held = dict.fromkeys([*character.equipped, *items.carried(character)])
    return [name for name in held if items.item(character, name)["kind"] in ("weapon", "shield")] + [UNARMED]


def criticals(book: Book, weapon_type: str) -> list[Row]:
    """The weapon's critical effects, the easiest first."""
    rows = book["criticals"]
    found = [row for name, row in rows.items() if name == weapon_type or weapon_type in row.get("types", ())]
    return sorted(found, key=lambda row: int(row["marks"]))
