"""A character is three values: what they are, how they are, and what their player keeps track of."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from praecli.core.errors import Refusal
from praecli.core.values import Value, replace, with_changes
from praecli.rules.character.monsters import Attitude, NaturalAttack, Quitting, Tactic, Trait
from praecli.rules.character.records import Records
from praecli.rules.refusals import cannot_afford
from praecli.rules.tables.book import Book
from praecli.rules.tables.character import Way
from praecli.rules.tables.words import (
    ATTRIBUTES,
    UNTRAINED,
    ConditionName,
    DamageType,
    Duration,
    GearKind,
    Override,
    Resource,
    Specialty,
)

Function = TypeVar("Function", bound=Callable[..., Any])
Fields = ParamSpec("Fields")

# How the key of someone whose sheet is elsewhere begins.
FRIEND = "friend:"
# As much of a name as is kept before a copy's number.
NUMBERED_NAME = 90

# The parts of a state that bring effects, besides being at 0 HP.
SHAPES_PROFILE = frozenset(
    ("conditions", "stances", "fatigue", "exhaustion", "stern", "injuries", "scene", "fired")
)


class Condition(NamedTuple):
    duration: Duration
    name: ConditionName
    stacks: int = 1
    # Its creator's key, and the round in which that creator's turn ends it.
    by: str = ""
    round: int = 0
    # The key of the one creature against whom it holds, if it is not for everyone.
    against: str = ""

    def is_named(self, name: ConditionName) -> bool:
        return self.name == name

    def is_like(self, other: "Condition") -> bool:
        """Whatever their stacks, and whoever gave them."""
        return (self.duration, self.name) == (other.duration, other.name)

    def __str__(self) -> str:
        text = f"{self.duration} {self.name}"
        if self.stacks > 1:
            text += f" {self.stacks}"
        if self.against:
            text += f" (against {self.against})"
        if self.by and self.round:
            return f"{text} (by {self.by}, round {self.round})"
        return f"{text} (by {self.by})" if self.by else text


class GearEntry(Value):
    """How many of an item are carried, and whatever the sheet says of it over the catalogue."""

    count: int = 1
    load: Fraction | None = None
    cost: int | None = None
    kind: GearKind | None = None
    damage: int | None = None
    type: str | None = None
    classes: Sequence[DamageType] | None = None
    ranged: bool | None = None
    armor: int | None = None
    guard: int | None = None
    capacity: int | None = None
    text: str | None = None
    # What a Tear holds.
    mana: int | None = None
    # What has been taken out of a kit.
    used: Mapping[str, int] | None = None
    # The minutes for which one of them has burnt.
    burnt: int | None = None


class Build(Value):
    """What a character is and carries."""

    # Where `per_build` keeps its answers. A changed copy starts without any.
    __slots__ = ("_answers",)

    book: Book
    name: str
    npc: bool = False
    sample: bool = False
    # Nobody here knows their HP. They have more than can be lost, so that damage is only counted.
    hp_unknown: bool = False
    level: int = 1
    way: str | None = None
    priority: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    elements: tuple[str, ...] = ()
    tones: tuple[str, ...] = ()
    equipped: tuple[str, ...] = ()
    attributes: Mapping[str, int] = {}
    skills: Mapping[str, int] = {}
    overrides: Mapping[Override, int] = {}
    gear: Mapping[str, GearEntry] = {}
    purse: Mapping[str, int] = {}
    size: int = 1
    attacks: Mapping[str, NaturalAttack] = {}
    tactic: Tactic | None = None
    attitudes: tuple[Attitude, ...] = ()
    resist: Mapping[DamageType, int] = {}
    # Types of damage, and conditions.
    immune: tuple[str, ...] = ()
    flies: bool = False
    routine: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()

    def rank(self, skill: str) -> int:
        return self.skills.get(skill, UNTRAINED)

    def attribute(self, name: str) -> int:
        if name in self.attributes:
            return self.attributes[name]
        if name in ATTRIBUTES and name in self.priority[:3]:
            return self.book.level(self.level).attributes[self.priority.index(name)]
        return 0

    def specialties(self, kind: Specialty) -> tuple[str, ...]:
        return {"styles": self.styles, "elements": self.elements, "tones": self.tones}[kind]

    @property
    def way_row(self) -> Way:
        return self.book.ways[self.way] if self.way else Way()

    @property
    def known(self) -> tuple[str, ...]:
        """The two abilities that the Way teaches, and those chosen."""
        return tuple(dict.fromkeys([*self.way_row.teaches, *self.abilities]))


def _answers_of(build: Build) -> dict[Hashable, Any]:
    answers: dict[Hashable, Any] | None = getattr(build, "_answers", None)
    if answers is None:
        answers = {}
        object.__setattr__(build, "_answers", answers)
    return answers


def per_build(function: Function) -> Function:
    """Remember the answers of a function of a build, which a lost hit point cannot change."""

    @wraps(function)
    def once(build: Build, *details: Hashable) -> Any:
        answers = getattr(build, "_answers", None) or _answers_of(build)
        try:
            return answers[once, details]
        except KeyError:
            pass
        answer = answers[once, details] = function(build, *details)
        return answer

    return cast(Function, once)


def adopt(build: Build, original: Build, *functions: Callable[[Build], object]) -> None:
    """Take another build's answers to some `per_build` functions."""
    _answers_of(build).update({(function, ()): function(original) for function in functions})


class State(Value):
    """How a character is at this moment."""

    hp: int = 0
    mana: int = 0
    recovery: int = 0
    momentum: int = 0
    power: int = 0
    reinforce: int = 0
    persistent: int = 0
    fatigue: int = 0
    exhaustion: int = 0
    xp: int = 0
    portent: int = 0
    qi: int = 0
    alacrity: int = 0
    flourish: int = 0
    conditions: tuple[Condition, ...] = ()
    stances: tuple[str, ...] = ()
    # Dice gained or lost on each skill until the scene ends.
    scene: Mapping[str, int] = {}
    # Once-a-day things that have been done.
    today: tuple[str, ...] = ()
    stabilized: bool = False
    # While dying, the injury whose cost follows the HP down.
    wound: str = ""
    # Since their turn began: what `ledger` has counted, Reactions used, Stern's Armor and Power from Marks.
    taken: Mapping[str, int] = {}
    reactions: int = 0
    stern: int = 0
    marked_power: int = 0
    # The weapons thrown in this fight, and those of them that were in hand.
    thrown: tuple[str, ...] = ()
    unhanded: tuple[str, ...] = ()
    # In this fight: the traits that have fired, and the round in which each attack is ready again.
    fired: tuple[str, ...] = ()
    recharging: Mapping[str, int] = {}
    # An NPC's sheet keeps it after the fight, with their wounds, until they rest or fight again.
    quit: Quitting | None = None
    # Since the last long rest: the minutes travelled, and the Fatigue that they have cost.
    travelled: int = 0
    travel_fatigue: int = 0
    # With no clock to time them, the minutes left in each light that is burning.
    lit: Mapping[str, int] = {}
    # The Recovery that each still takes.
    injuries: Mapping[str, int] = {}

    def held(self, resource: Resource) -> int:
        amount: int = getattr(self, resource)
        return amount


def _takes_fields_of(
    kind: Callable[Fields, State],
) -> Callable[[Callable[..., "Character"]], Callable[Concatenate["Character", Fields], "Character"]]:
    """Has mypy check a method's keywords against those of State."""
    return lambda method: method


class Character(Value):
    """The one combatant type, whether a sheet or a seat in a fight stands behind it."""

    # Where `profiles.profile` keeps its answer.
    __slots__ = ("_profile",)

    key: str
    build: Build
    state: State
    records: Records = Records()

    @property
    def book(self) -> Book:
        return self.build.book

    @property
    def name(self) -> str:
        return self.build.name

    @property
    def npc(self) -> bool:
        return self.build.npc

    @property
    def is_friend(self) -> bool:
        return self.key.startswith(FRIEND)

    @property
    def is_fighting(self) -> bool:
        """Whether they count for their side (ruling 133)."""
        return self.state.hp > 0 and self.state.quit is None

    def is_hidden_from(self, seeker: "Character") -> bool:
        for held in self.state.conditions:  # noqa: SIM110 (it is asked thousands of times in a rating)
            if held.name == "hidden" and held.against in ("", seeker.key):
                return True
        return False

    def is_ally_of(self, other: "Character") -> bool:
        """There are two sides: the NPCs, and everyone else."""
        return self.build.npc == other.build.npc

    def with_build(self, build: Build) -> "Character":
        return replace(self, build=build)

    def with_records(self, records: Records) -> "Character":
        return replace(self, records=records)

    @_takes_fields_of(State)
    def with_state(self, **changes: object) -> "Character":
        changed = Character(self.key, self.build, with_changes(self.state, changes), self.records)
        profile = getattr(self, "_profile", None)
        if profile and SHAPES_PROFILE.isdisjoint(changes):
            crosses_zero = (changed.state.hp > 0) != (self.state.hp > 0)
            if not crosses_zero and not (profile.minds_health and "hp" in changes):
                object.__setattr__(changed, "_profile", profile)
        return changed

    def with_held(self, resource: Resource, amount: int) -> "Character":
        return self.with_state(**cast(Any, {resource: amount}))

    def with_scene_dice(self, skill: str, more: int) -> "Character":
        scene = {**self.state.scene, skill: self.state.scene.get(skill, 0) + more}
        return self.with_state(scene={name: dice for name, dice in scene.items() if dice})

    def spend(self, resource: Resource, cost: int, purpose: str = "That") -> "Character":
        held = self.state.held(resource)
        if cost > held:
            raise Refusal(cannot_afford(self.name, purpose, resource, cost, held))
        return self.with_held(resource, held - cost)
