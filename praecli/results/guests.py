"""The four small systems. Each defines the results of its own rules."""

from collections.abc import Mapping, Sequence
from typing import Generic

from praecli.core.values import Flat, Sparse
from praecli.results.report import Mixed, T
from praecli.systems.games import Figures


class GuestSummary(Mixed):
    name: str
    system: str
    figures: Flat[Figures]
    player_notes: Mapping[str, Sequence[str]]


class Opponent(Mixed, Generic[T]):
    name: str
    result: Flat[T]


class Played(Mixed, Generic[T]):
    name: str
    figures: Flat[T]
    opponent: Sparse[Opponent[T]] = None
