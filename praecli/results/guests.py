"""The four small systems. Each defines the results of its own rules."""

from collections.abc import Mapping, Sequence
from typing import Generic

from praecli.core.values import Flat, Sparse, Value
from praecli.results.report import T
from praecli.systems.games import Figures


class GuestSummary(Value):
    name: str
    system: str
    figures: Flat[Figures]
    player_notes: Mapping[str, Sequence[str]]


class Opponent(Value, Generic[T]):
    name: str
    result: Flat[T]


class Played(Value, Generic[T]):
    name: str
    result: Flat[T]
    opponent: Sparse[Opponent[T]] = None
