"""A character at a glance."""

from collections.abc import Mapping, Sequence
from typing import Literal

from praecli.core.terms import Total
from praecli.core.values import Flat, ForText, Sparse, Value
from praecli.results.clock import Time
from praecli.results.guests import GuestSummary
from praecli.results.health import UnknownHp
from praecli.results.report import Mixed, Result
from praecli.results.rolls import Passive
from praecli.rules.character.records import Counter
from praecli.rules.tables.words import RESOURCES, ConditionName, DamageType, HealthCategory, Resource


class Held(Value):
    name: str
    mana: int
    recovery: int
    momentum: int
    power: int
    reinforce: int
    fatigue: int
    exhaustion: int
    persistent: int
    xp: int
    portent: int
    qi: int
    alacrity: int
    flourish: int

    @property
    def resources(self) -> dict[Resource, int]:
        return {name: getattr(self, name) for name in RESOURCES}


class Vitals(Held):
    """What a line of the party or the tracker needs."""

    npc: bool
    hp: int
    category: HealthCategory
    category_tops: Mapping[HealthCategory, int]
    stabilized: bool
    max_hp: Total
    guard: Total
    armor: Total
    pace: Total
    initiative: Total
    initial_momentum: Total
    conversion: Total
    max_mana: Total
    max_recovery: Total
    conditions: Mapping[ConditionName, int]
    holding: Sequence[str]
    unknown: Flat[UnknownHp | None]


class SkillLine(Mixed):
    value: Flat[Passive]
    category: str


class KnownAbility(Value):
    name: str
    kind: str
    costs: Sequence[int]
    text: str


class WeaponInHand(Value):
    name: str
    damage: int


class AttackLine(Value):
    """One of a monster's own attacks, with the sheet's dice where it gives none."""

    pool: int
    mod: int
    damage: int
    type: str
    reach: int
    range: int | None
    diameter: int | None
    tn: int | None
    condition: str | None
    momentum: int
    shape: Sparse[str]
    recharge: Sparse[int]
    push: Sparse[int]
    # The round from which it can be used again, once it has been.
    ready: Sparse[int]


class TraitLine(Value):
    name: str
    on: str | None
    text: str
    fired: bool


TopicKind = Literal["figure", "skill", "attribute", "condition", "counter", "item"]


class Topic(Value):
    kind: TopicKind
    name: str
    # How many of an item are carried, in kits too.
    count: int = 0


class Summary(Vitals, Result, kw_only=True):
    system: str
    level: int
    way: str | None
    attributes: Mapping[str, int]
    skills: Mapping[str, SkillLine]
    death_threshold: int
    xp_to_level: int
    abilities: Sequence[KnownAbility]
    styles: Sequence[str]
    elements: Sequence[str]
    tones: Sequence[str]
    injuries: Mapping[str, int]
    counters: Mapping[str, Counter]
    scene: Mapping[str, int]
    rituals: Sequence[str]
    weapon: WeaponInHand
    equipped: Sequence[str]
    gear: Mapping[str, int]
    slots: int
    free_slots: int
    encumbrance: int
    purse: str
    toks: int
    player_notes: Mapping[str, Sequence[str]]
    punish: int
    size: int
    attacks: Sparse[Mapping[str, AttackLine]]
    tactic: Sparse[str]
    attitudes: Sparse[Sequence[str]]
    resist: Sparse[Mapping[DamageType, int]]
    immune: Sparse[Sequence[str]]
    flies: Sparse[bool]
    routine: Sparse[Sequence[str]]
    traits: Sparse[Sequence[TraitLine]]
    time: Sparse[Time] = None
    only: ForText[Topic | None] = None

    @property
    def is_monster(self) -> bool:
        return self.npc and self.way is None


AnySummary = Summary | GuestSummary


class Entry(Value):
    """A rule on a printed sheet. `terms` are its cost and its timing."""

    name: str
    terms: str
    text: str


class Export(Result):
    sheets: Sequence[AnySummary]
    # For each sheet, its rules under their headings.
    references: ForText[Sequence[Mapping[str, Sequence[Entry]]]]
    form: ForText[str]
