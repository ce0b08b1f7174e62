"""What only a monster's sheet has."""

from typing import Literal, get_args

from praecli.core.values import Value
from praecli.rules.tables.words import DamageType

Tactic = Literal["aggressive", "defensive", "flighty", "dumb", "tactical"]
TACTICS: tuple[Tactic, ...] = get_args(Tactic)
LARGEST_SIZE = 5


class NaturalAttack(Value):
    """Its damage is whole, with nothing added for Body. Without a pool or a modifier, it has the sheet's."""

    pool: int | None = None
    mod: int | None = None
    damage: int = 0
    type: DamageType = "bludgeoning"
    reach: int = 1
    range: int | None = None
    diameter: int | None = None
    # An area attack with none simply lands.
    tn: int | None = None
    condition: str | None = None
    momentum: int = 0

    @property
    def is_area(self) -> bool:
        return self.diameter is not None or self.tn is not None
