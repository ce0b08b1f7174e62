"""Rituals."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from praecli.core.terms import Total
from praecli.core.values import Flat, Message, Sparse, Value
from praecli.results.clock import Moment
from praecli.results.health import DamageTaken
from praecli.results.report import Mixed, Named, Party, Result
from praecli.results.rolls import RollResult
from praecli.rules.character.records import ActiveRitual
from praecli.rules.rituals.pricing import SustainPhase
from praecli.rules.tables.words import DamageType


class ListedRitual(Value):
    ritual: str
    known: bool
    text: str
    skill: str | None
    # Both are None for a ritual that the book leaves unfinished.
    mana: int | None
    seconds: int | None


class RitualList(Result):
    rituals: Sequence[ListedRitual]


class Bill(Value):
    name: str | None
    ritual: str
    text: str
    inputs: Mapping[str, int | str]
    mana: Total
    upfront: int
    seconds: Total
    duration_seconds: int
    contributors: int
    pause_minutes: int
    interruption_rounds: int
    effect: Mapping[str, int]
    units: Mapping[str, str]


class OfferedOption(Value):
    option: str
    kind: str
    mana: int | None
    seconds: int | None
    per_spaces: int | None
    mana_per: str | None
    text: str
    requires: str | None
    qualifies: bool | None


class ScheduleRow(Mixed):
    phase: Flat[SustainPhase]
    a_day: Fraction


class Sustaining(Value):
    sustain_days: int
    sustain_mana: int
    daily_mana: int
    schedule: Sequence[ScheduleRow]


class Quote(Bill, Mixed, kw_only=True):
    known: bool | None
    mana_held: int | None
    party_mana: int | None
    settings: Mapping[str, str]
    options: Sequence[OfferedOption]
    sustaining: Flat[Sustaining | None]


class CastResult(Bill, Result, kw_only=True):
    outcome: Literal["cast", "interrupted", "begun"]


class RunningRitual(Mixed):
    label: str
    entry: Flat[ActiveRitual]
    duration_seconds: int
    renewal_mana: int | None
    # On the clock.
    ends: Sparse[Moment] = None
    kept: Sparse[bool] = None


class RunningRituals(Result):
    name: str
    active: Sequence[RunningRitual]


class RitualEnded(Result):
    name: str
    ritual: str


class RitualRenewed(Result):
    name: str
    ritual: str
    mana: Total


class SigilSetOff(Result):
    name: str
    ritual: str
    does: Literal["damage", "heal", "restore"]
    amount: int
    type: DamageType
    burning: int
    resist_tn: int | None
    targets: Sequence[DamageTaken]
    # Each victim's check against its augments.
    rolls: Sequence[RollResult]


class Triggered(Result):
    name: str
    ritual: str


class Resisted(Result):
    name: str
    ritual: str
    cost: int


class Rewound(Result):
    name: str
    cost: int
    undone: Sequence[str]


class NoPortentInFight(Message):
    def __str__(self) -> str:
        return "Portent rerolls only outside a fight. The GM can allow it with --anyway."


RitualAnswer = (
    RitualList
    | Quote
    | CastResult
    | RunningRituals
    | Party[RunningRituals]
    | RitualRenewed
    | RitualEnded
    | SigilSetOff
    | Triggered
    | Rewound
    | Named
)
