"""Everything that play can change, as one value."""

from collections.abc import Mapping

from praecli.core.values import Value
from praecli.engine.fights import Fight
from praecli.engine.position import NOTHING_STATED, StatedPosition
from praecli.engine.triggers import Trigger
from praecli.rules.character.model import Character


class World(Value):
    """It need hold only the characters that a command concerns; passing a turn concerns the whole fight."""

    characters: Mapping[str, Character]
    fight: Fight | None = None
    trigger: Trigger | None = None
    # What the table says of this command. A map, if the fight has one, adds to it.
    position: StatedPosition = NOTHING_STATED
    # The GM overrules refusals by the rules of position, timing and condition.
    overruled: bool = False
