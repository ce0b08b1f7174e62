"""The four small systems. Each defines the results of its own rules."""

from collections.abc import Mapping, Sequence
from typing import Generic

from praecli.core.values import Flat, Sparse, Value
from praecli.results.report import Result, T
from praecli.systems.games import Figures


class GuestSummary(Result):
    name: str
    system: str
    figures: Flat[Figures]
    player_notes: Mapping[str, Sequence[str]]


class Opponent(Value, Generic[T]):
    name: str
    result: Flat[T]


class Played(Result, Generic[T]):
    name: str
    figures: Flat[T]
    opponent: Sparse[Opponent[T]] = None
