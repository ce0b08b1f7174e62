"""The rows of what lies on the ground."""

from collections.abc import Sequence

from praecli.core.values import Value
from praecli.rules.tables.effects import Step


class ZoneRow(Value):
    # Two characters, for the map.
    sign: str
    # Through how many of its creator's turns it lasts. With none, it lasts the fight.
    rounds: int = 0
    radius: int = 0
    # Only its centre is laid, though it follows a Blast.
    single: bool = False
    # It must be laid on an empty space.
    empty: bool = False
    # Nobody comes into it.
    solid: bool = False
    # The players are not shown an enemy's.
    covert: bool = False
    difficult: int = 0
    # What it adds to the cost of coming in or going out.
    toll: int = 0
    # Pure damage, times one of its creator's numbers.
    damage: int = 0
    per: str | None = None
    hurts_entering: bool = False
    hurts_staying: bool = False
    blocks_sight: bool = False
    # Nobody but its creator sees into it or out of it.
    dark: bool = False
    dim: bool = False
    threatens: bool = False
    # What holds for whoever stands within `range` of it, or only for its creator's allies.
    state: str | None = None
    range: int = 0
    for_allies: bool = False
    # Its creator's Move onto it is a pull, and ends it.
    pulls: bool = False
    # Its creator's next Blast on it is Powered.
    powers: bool = False
    # It goes off as a Blast, and then its steps are done to the nearest creature.
    bursts: bool = False
    after: Sequence[Step] = ()
