"""What a Sigil does to those in its area when it goes off."""

from collections.abc import Sequence
from typing import Literal

from praecli.core.values import Value
from praecli.rules.character.model import Condition
from praecli.rules.rituals.pricing import Price, RitualOrder
from praecli.rules.tables.words import DamageType, Own

# For each augment: what it inflicts, and what goes on for a round for each point by which its check fails.
_CONDITIONS = {
    "overwhelming fear": (Condition("rest", "breached"), Condition("round", Own("fleeing"))),
    "euphoria": (Condition("round", "stunned"), Condition("rest", "impaired")),
}
PROLONGED = {"overwhelming fear": Own("terrified"), "euphoria": Own("euphoria")}


class Explosion(Value):
    """Healing and restoring reach only the one who set it off."""

    does: Literal["damage", "heal", "restore"]
    amount: int
    damage_type: DamageType
    conditions: Sequence[Condition]
    # Pure damage from the fire that it leaves.
    burning: int
    resist_tn: int | None
    prolonged: Sequence[Condition]
    radius: int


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
        prolonged=[Condition("round", PROLONGED[name]) for name in asked.counts if name in PROLONGED],
        radius=(priced.measures.get("diameter", 1) - 1) // 2,
    )
