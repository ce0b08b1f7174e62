"""A simulated fight, as the engine's commands."""

from collections.abc import Mapping, Sequence

from praecli.core.values import Value
from praecli.engine.board.terrain import Terrain
from praecli.tactics.simulation import Deed


class Stock(Value):
    """A generated character."""

    name: str
    way: str
    level: int
    seed: int


class Recording(Value):
    number: int
    seed: int
    must_end_fight: bool
    stock: Sequence[Stock]
    encounter: Sequence[str]
    # The word for each of the party, by key.
    party: Mapping[str, str]
    terrain: Terrain
    # Where everyone begins, if the encounter has no map of its own.
    spaces: Mapping[str, int]
    deeds: Sequence[Deed]
    won: bool
    hp: Mapping[str, int]
