"""Everything that play can change, as one value."""

from collections.abc import Mapping, Sequence

from praecli.core.values import Value
from praecli.engine.fights import Fight
from praecli.engine.position import NOTHING_STATED, StatedPosition
from praecli.engine.triggers import Trigger
from praecli.rules.character.model import Character


class Reserves(Value):
    """Those who may yet come: the model of each wave, and of each monster that a trait names."""

    models: Mapping[str, Character] = {}
    # The keys that a new copy must not take.
    taken: Sequence[str] = ()
    # The stems of the sheets, which a numbered copy passes over.
    stems: Sequence[str] = ()


class World(Value):
    """It need hold only the characters that a command concerns; passing a turn concerns the whole fight."""

    characters: Mapping[str, Character]
    fight: Fight | None = None
    trigger: Trigger | None = None
    # What the table says of this command. A map, if the fight has one, adds to it.
    position: StatedPosition = NOTHING_STATED
    # The GM overrules refusals by the rules of position, timing and condition.
    overruled: bool = False
    reserves: Reserves = Reserves()
