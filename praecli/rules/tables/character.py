"""The rows that a character is made from: skills, levels, Ways, abilities and gear."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from praecli.core.values import Value
from praecli.data import RawRow
from praecli.rules.gear import money
from praecli.rules.tables.effects import EffectRow, Step, nested
from praecli.rules.tables.words import (
    AbilityFunction,
    AbilityKind,
    AttackSkill,
    DamageType,
    GearKind,
    PartOfTurn,
    Resource,
)


class Skill(Value):
    attribute: str
    text: str
    attack: bool = False


class Level(Value):
    # Each in order of priority.
    attributes: Sequence[int]
    points: Sequence[int]
    abilities: int
    max_rank: int
    # The HP in each Health Category.
    category: int


class Way(Value):
    attacks: Sequence[AttackSkill] = ()
    talent: str | None = None
    trick: str | None = None
    element: str | None = None
    text: str = ""
    suits: Sequence[str] = ()
    gear: Sequence[str] = ()

    @property
    def teaches(self) -> list[str]:
        return [name for name in (self.talent, self.trick) if name is not None]


class Tier(Value):
    """One of an ability's `uses`."""

    cost: int = 0
    # With this, the user chooses any cost from `cost` up to it.
    most: int | None = None
    option: str | None = None
    takes: PartOfTurn | None = None
    pays: Mapping[Resource, int] = {}
    needs: Sequence[str] = ()
    # How often a round the ability's limited uses can be made, between them.
    a_round: int | None = None
    # Its target is an enemy.
    hostile: bool = False
    says: str | None = None
    steps: Sequence[Step] = ()
    after: Sequence[Step] = ()
    # On a map: the movement that it grants, and what it lays on a space.
    moves: Sequence[Step] = ()
    zone: str | None = None
    # In the place of the ability's range, and of the zone's radius.
    range: int | None = None
    radius: int | None = None
    function: AbilityFunction | None = None
    amount: int = 1

    @property
    def highest_cost(self) -> int:
        return self.cost if self.most is None else self.most


class UnarmedArt(Value):
    type: str
    damage_type: DamageType


class Ability(EffectRow, kw_only=True):
    kind: AbilityKind
    # Its name in the book, where another row has taken that.
    name: str | None = None
    skill: str | None = None
    way: str | None = None
    handling: str = "effect"
    keywords: Sequence[str] = ()
    # How far away, on a map, those whom it is for may be.
    range: int | None = None
    uses: Sequence[Tier] = ()
    unarmed: UnarmedArt | None = None
    # It works on others unasked, so someone playing with one sheet is reminded of it. An aura always is.
    reminds: bool = False


class Item(EffectRow, kw_only=True):
    kind: GearKind | None = None
    load: Fraction = Fraction(0)
    # In Toks, or as the book writes it. A roll weighs the gear but never asks its price.
    cost: int | str | None = None
    damage: int | None = None
    type: str | None = None
    classes: Sequence[DamageType] = ()
    ranged: bool = False
    thrown: bool = False
    ammo: str | None = None
    armor: int | None = None
    guard: int | None = None
    contents: Mapping[str, int] = {}
    # The hours that it takes off a long rest.
    sleep: int = 0
    # The hours for which it gives light.
    burns: int = 0
    # The spaces around its bearer that it lights, and what it burns if not itself (ruling 140).
    light: int = 0
    fuel: str | None = None
    consumable: bool = False
    # The book says how long one lasts, so using it needs no roll (ruling 128).
    lasts_one_use: bool = False
    # The mana that one can hold.
    capacity: int | None = None

    @property
    def toks(self) -> int:
        return money.price(self.cost) if isinstance(self.cost, str) else self.cost or 0


def ability(raw: RawRow) -> Ability:
    values = nested(raw)
    values["uses"] = tuple(Tier(**nested(tier)) for tier in raw.get("uses", ()))
    if art := raw.get("unarmed"):
        values["unarmed"] = UnarmedArt(art.get("type", "unarmed"), art.get("class", "bludgeoning"))
    return Ability(**values)


def item(raw: RawRow) -> Item:
    values = nested(raw)
    values["load"] = Fraction(raw.get("load", 0))
    return Item(**values)
