"""Relationships."""

from collections.abc import Mapping, Sequence

from praecli.core.values import Flat, Value
from praecli.results.rolls import RollResult


class Progress(Value):
    rank: str
    degree: int
    successes: int
    needed: int


class Regard(Value):
    """What one NPC thinks of the character."""

    npc: str
    attitude: Progress
    trust: Progress
    mood: str
    intensity: int
    owes: str | None
    owed: str | None


class OneRelationship(Value):
    name: str
    regard: Flat[Regard]


class Relationships(Value):
    name: str
    relationships: Sequence[Regard]
    reputation: Mapping[str, str]


class Reputation(Value):
    name: str
    group: str
    reputation: str


class Invested(Value):
    name: str
    successes: int
    hours: int
    rolls: Sequence[RollResult]
    regard: Flat[Regard]
