"""Gear, load and the shop."""

from collections.abc import Sequence
from fractions import Fraction

from praecli.core.terms import Total
from praecli.core.values import Flat, Value


class GearChanged(Value):
    name: str
    item: str
    count: int
    slots: int
    encumbrance: int


class GearUsed(Value):
    gear: Flat[GearChanged]
    dice: Sequence[int]
    consumed: bool


class Ware(Value):
    item: str
    kind: str
    toks: int
    price: str
    load: Fraction
    detail: str


class Shop(Value):
    items: Sequence[Ware]


class Carried(Value):
    item: str
    count: int
    load: Fraction
    slots: int
    equipped: bool
    note: str


class Load(Value):
    name: str
    items: Sequence[Carried]
    slots: int
    free_slots: int
    max_slots: int
    flexible: int
    encumbrance: int
    pace: Total
    to_shed: int
    could_drop: Sequence[str]
    purse: str
    toks: int


class GearSold(Value):
    gear: Flat[GearChanged]
    price: int
