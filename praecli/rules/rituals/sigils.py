"""What a Sigil does to those in its area when it goes off."""

from collections.abc import Sequence
from typing import Literal

from praecli.core.values import Value
from praecli.rules.character.model import Condition
from praecli.rules.rituals.pricing import Price, RitualOrder
from praecli.rules.tables.words import DamageType

_CONDITIONS = {
    "overwhelming fear": (Condition("rest", "breached"),),
    "euphoria": (Condition("round", "stunned"), Condition("rest", "impaired")),
}


class Explosion(Value):
    """Healing and restoring reach only the one who set it off."""

    does: Literal["damage", "heal", "restore"]
    amount: int
    damage_type: DamageType
    conditions: Sequence[Condition]
    # Pure damage from the fire that it leaves.
    burning: int
    resist_tn: int | None


def explosion(asked: RitualOrder, priced: Price, rank: int) -> Explosion:
    conditions = [condition for name in asked.counts for condition in _CONDITIONS.get(name, ())]
    does: Literal["damage", "heal", "restore"] = "damage"
    if "restorative" in asked.counts:
        does = "restore"
    elif "healing" in asked.counts:
        does = "heal"
    return Explosion(
        does,
        priced.measures.get("damage", 0),
        "psychic" if conditions else "persistent",
        conditions,
        burning=rank if "conflagrate" in asked.counts else 0,
        resist_tn=priced.measures.get("resist tn"),
    )
