"""What a player keeps track of on a sheet. None of it changes a number of the character's."""

from collections.abc import Mapping, Sequence

from praecli.core.values import Value, replace, with_entry
from praecli.rules.tables.words import RestKind


class Counter(Value):
    value: int = 0
    max: int | None = None
    refill: RestKind | None = None


class SavedPattern(Value):
    hard: int = 0
    wide: int = 0
    long: int = 0
    soft: int = 0
    element: str | None = None


class ActiveRitual(Value):
    # Without it, the entry's own name is the ritual's.
    ritual: str | None = None
    inputs: Sequence[str] = ()
    renewals: int = 0
    # The times that a Sigil or a Ward has gone off, or a Harmony been rolled.
    used: int = 0
    # When each creature last set off a Sigil, if a clock was running.
    touched: Mapping[str, int] = {}


class Relationship(Value):
    """What an NPC thinks of the character. Attitude and trust are steps from -7 to 7 (ruling 111)."""

    attitude: int = 0
    attitude_successes: int = 0
    trust: int = 0
    trust_successes: int = 0
    mood: str = "calm"
    intensity: int = 0
    owes: str | None = None
    owed: str | None = None


class Records(Value):
    """In each `with_` method, None removes the entry."""

    counters: Mapping[str, Counter] = {}
    patterns: Mapping[str, SavedPattern] = {}
    rituals: Mapping[str, ActiveRitual] = {}
    social: Mapping[str, Relationship] = {}
    reputation: Mapping[str, str] = {}
    notes: Mapping[str, str] = {}
    # The conditions, gear and the like that the players are not shown.
    secret: tuple[str, ...] = ()

    def with_counter(self, name: str, counter: Counter) -> "Records":
        return replace(self, counters=with_entry(self.counters, name, counter))

    def with_pattern(self, name: str, pattern: SavedPattern | None) -> "Records":
        return replace(self, patterns=with_entry(self.patterns, name, pattern))

    def with_ritual(self, label: str, ritual: ActiveRitual | None) -> "Records":
        return replace(self, rituals=with_entry(self.rituals, label, ritual))

    def with_relationship(self, npc: str, relationship: Relationship) -> "Records":
        return replace(self, social=with_entry(self.social, npc, relationship))

    def with_reputation(self, group: str, text: str | None) -> "Records":
        return replace(self, reputation=with_entry(self.reputation, group, text))
