"""The one combatant type, whether a sheet or an entry in an encounter stands behind it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.data import Row
from praecli.rules.tables.book import ATTRIBUTES, UNTRAINED, Book


class Condition(NamedTuple):
    duration: str
    name: str
    stacks: int = 1
    # Its creator's key, and the round in which that creator's turn ends it.
    by: str = ""
    round: int = 0

    @property
    def label(self) -> str:
        return title(f"{self.duration} {self.name}") + (f" {self.stacks}" if self.stacks > 1 else "")

    def __str__(self) -> str:
        stacks = f" {self.stacks}" if self.stacks > 1 else ""
        ends = f", round {self.round}" if self.round else ""
        return f"{self.duration} {self.name}{stacks}" + (f" (by {self.by}{ends})" if self.by else "")


class State(NamedTuple):
    hp: int
    mana: int
    recovery: int
    momentum: int
    power: int
    reinforce: int
    persistent: int
    fatigue: int
    exhaustion: int
    xp: int
    portent: int
    qi: int
    alacrity: int
    flourish: int
    conditions: tuple[Condition, ...]
    stances: tuple[str, ...]
    # Dice gained or lost on each skill until the scene ends.
    scene: Mapping[str, int]
    # Once-a-day things that have been done.
    today: tuple[str, ...]
    stabilized: bool
    # While dying, the injury whose cost follows the HP down.
    wound: str
    # Within a turn of a fight: acts taken while Bleeding, Reactions used, Stern's Armor, Power from Marks.
    acts: int
    reactions: int
    stern: int
    marked_power: int


@dataclass(frozen=True, eq=False, repr=False, match_args=False)
class Character:
    key: str
    book: Book
    name: str
    npc: bool
    sample: bool
    level: int
    way: str | None
    priority: tuple[str, ...]
    abilities: tuple[str, ...]
    styles: tuple[str, ...]
    elements: tuple[str, ...]
    tones: tuple[str, ...]
    equipped: tuple[str, ...]
    attributes: Mapping[str, int]
    skills: Mapping[str, int]
    gear: Mapping[str, Row]
    purse: Mapping[str, int]
    overrides: Mapping[str, int]
    counters: Mapping[str, Row]
    injuries: Mapping[str, int]
    patterns: Mapping[str, Row]
    rituals: Mapping[str, Row]
    social: Mapping[str, Row]
    reputation: Mapping[str, str]
    notes: Mapping[str, str]
    state: State
    # What has been worked out from this very value. A changed character starts with none.
    memo: dict[str, Any] = field(default_factory=dict, init=False)

    def but(self, **changes: Any) -> "Character":
        return replace(self, **changes)

    def with_state(self, **changes: Any) -> "Character":
        return replace(self, state=self.state._replace(**changes))

    def with_entry(self, table: str, name: str, value: Any) -> "Character":
        """With one entry of a table such as `gear` set or, for None, removed."""
        entries = {**getattr(self, table), name: value}
        return self.but(**{table: {key: entry for key, entry in entries.items() if entry is not None}})

    def with_scene_dice(self, skill: str, more: int) -> "Character":
        scene = {**self.state.scene, skill: self.state.scene.get(skill, 0) + more}
        return self.with_state(scene={name: dice for name, dice in scene.items() if dice})

    def rank(self, skill: str) -> int:
        return self.skills.get(skill, UNTRAINED)

    def attribute(self, name: str) -> int:
        if name in self.attributes:
            return self.attributes[name]
        if name in ATTRIBUTES and name in self.priority[:3]:
            return int(self.book.level(self.level)["attributes"][self.priority.index(name)])
        return 0

    @property
    def way_row(self) -> Row:
        return self.book["ways"][self.way] if self.way else {}

    @property
    def known(self) -> tuple[str, ...]:
        """Chosen abilities, and the two that the Way teaches."""
        way = self.way_row
        taught = [way[kind] for kind in ("talent", "trick") if kind in way]
        return tuple(dict.fromkeys([*taught, *self.abilities]))

    def spend(self, resource: str, amount: int, purpose: str = "That") -> "Character":
        held: int = getattr(self.state, resource)
        if amount > held:
            way_out = _WAYS_OUT.get(resource, "Spend no more than that.")
            raise Refusal(
                f"{purpose} takes {amount} {_named(resource)}, and {self.name} has {held}. {way_out}"
            )
        return self.with_state(**{resource: held - amount})


def _named(resource: str) -> str:
    return resource if resource == "mana" else title(resource)


_WAYS_OUT = {
    "mana": "A long rest refills it, and a friend can `prae give` some.",
    "recovery": "A long rest refills it, and at a rest --exchange buys it with mana.",
    "power": "Soft strings and Marks on a Blast store it.",
    "portent": "The Portent ritual gives points.",
    "qi": "Marks on unarmed Strikes build it.",
    "alacrity": "Bide Time builds it.",
    "flourish": "Flourish at 5 Momentum gives 4.",
}
