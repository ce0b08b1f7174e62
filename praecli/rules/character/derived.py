"""The values that follow from a sheet (rulings 12, 15 and 25)."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TypeVar

from praecli.core.names import title
from praecli.core.terms import ZERO, Total
from praecli.core.values import Value
from praecli.rules.character import conditions, effects, profiles
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Build, Character, State, per_build
from praecli.rules.character.profiles import profile, remembered
from praecli.rules.tables.words import ATTRIBUTES, HealthCategory

T = TypeVar("T")
_QUICKNESS = ("agility", "wit", "empathy")


class Capacities(Value):
    """The most that a sheet may hold of each thing that has a limit."""

    hp: int
    mana: int
    recovery: int


def per_profile(work: Callable[[Character], T]) -> Callable[[Character], T]:
    """Remember a value that no hit point or resource can change."""

    @wraps(work)
    def once(character: Character) -> T:
        answers = (getattr(character, "_profile", None) or profile(character)).answers
        answer: T | None = answers.get(work)
        if answer is None:
            answer = answers[work] = work(character)
        return answer

    return once


def _third(character: Character, base: int, *attributes: str) -> Total:
    source = f"({' + '.join(map(title, attributes))}) / 3"
    return Total.of("base", base).plus(source, sum(map(character.build.attribute, attributes)) // 3)


@per_profile
def full_hp(character: Character) -> Total:
    """Maximum HP before Persistent damage."""
    return profiles.full_hp(profile(character), character.build)


def max_hp(character: Character) -> Total:
    return full_hp(character).plus("Persistent damage", -character.state.persistent, "ruling 96").at_least(0)


@per_profile
def category_tops(character: Character) -> Mapping[HealthCategory, int]:
    return profiles.category_tops(full_hp(character).value)


def death_threshold(character: Character) -> int:
    return profiles.death_threshold(character.build)


def is_dead(character: Character) -> bool:
    return character.state.hp <= 0 and character.state.hp < death_threshold(character)


def needs_stabilizing(character: Character) -> bool:
    return character.state.hp <= 0 and not character.state.stabilized and not is_dead(character)


def category(character: Character) -> HealthCategory:
    return profiles.category_at(character.state.hp, category_tops(character), character.build)


def damage_taken(character: Character) -> int:
    return full_hp(character).value - character.state.hp


def reinforce(character: Character) -> int:
    book, state = character.book, character.state
    return state.reinforce + sum(
        [held.stacks for held in state.conditions if conditions.row(book, held.name).reinforce]
    )


@per_build
def _base_guard(build: Build) -> Total:
    best = max(ATTRIBUTES, key=build.attribute)
    return build.book.cited("base", "guard_base").plus(title(best), build.attribute(best))


def guard(character: Character, situation: Situation = NOTHING) -> Total:
    return effects.derive(character, "guard", "guard", _base_guard(character.build), situation)


def armor(character: Character, situation: Situation = NOTHING) -> Total:
    return effects.derive(character, "armor", "armor", ZERO, situation).at_least(0)


@per_profile
def pace(character: Character) -> Total:
    return effects.derive(character, "pace", "pace", character.book.cited("base", "pace")).at_least(0)


@per_profile
def initiative(character: Character) -> Total:
    base = Total()
    for name in _QUICKNESS:
        base = base.plus(title(name), character.build.attribute(name))
    return effects.derive(character, "initiative", "initiative", base)


def initial_momentum(character: Character, situation: Situation = NOTHING) -> Total:
    def work() -> Total:
        base = _third(character, 3, *_QUICKNESS)
        return effects.derive(character, "initial momentum", "initial_momentum", base, situation).at_least(0)

    return remembered(character, (initial_momentum, *situation.items()), work)


@per_profile
def conversion(character: Character) -> Total:
    base = _third(character, 3, "might", "will", "vigor")
    return effects.derive(character, "conversion", "conversion", base).at_least(0)


def max_recovery(character: Character) -> Total:
    base = _third(character, 1, "brawn", "resolve", "faith")
    return effects.derive(character, "max recovery", "max_recovery", base).at_least(0)


def max_mana(character: Character) -> Total:
    base = character.book.cited("base", "mana_capacity")
    return effects.derive(character, "max mana", "max_mana", base).at_least(0)


@per_profile
def reactions(character: Character) -> Total:
    return effects.derive(character, "reactions", "reactions", Total.of("base", 1))


def body(build: Build) -> Total:
    """For a monster with none, the modifier of its first attack stands for it (ruling 129)."""
    modifiers = [attack.mod for attack in build.attacks.values()] or [build.overrides.get("strike_modifier")]
    if modifiers[0] is None or "body" in build.attributes or build.priority:
        return Total.of("Body", build.attribute("body"))
    return Total.of("Body", modifiers[0], "ruling 129")


@per_profile
def punish(character: Character) -> Total:
    base = body(character.build)
    return effects.derive(character, "punish", "punish", base).at_least(0)


@per_profile
def capacities(character: Character) -> Capacities:
    return Capacities(full_hp(character).value, max_mana(character).value, max_recovery(character).value)


def has_fixed_capacities(build: Build) -> bool:
    """Nothing of the book's that comes and goes changes a maximum."""
    return not build.traits and not build.book.homebrew


def within_capacity(character: Character, was: Character | None = None) -> Character:
    """After a change that may have lowered a maximum, such as taking off a homebrew amulet.

    `was` is the same character before it. If nothing has risen and no maximum can have moved, none is asked.
    """
    state = character.state
    if was is not None and was.build is character.build and has_fixed_capacities(was.build):
        old = was.state
        if state.hp <= old.hp and state.mana <= old.mana and state.recovery <= old.recovery:
            return character
    most = capacities(character)
    if state.hp <= most.hp and state.mana <= most.mana and state.recovery <= most.recovery:
        return character
    return character.with_state(
        hp=min(state.hp, most.hp),
        mana=min(state.mana, most.mana),
        recovery=min(state.recovery, most.recovery),
    )


def rested(key: str, build: Build) -> Character:
    """A character of this build with full HP, mana and Recovery, and nothing else about them."""
    character = Character(key, build, State(hp=1, mana=1, recovery=1))
    most = capacities(character)
    return character.with_state(hp=most.hp, mana=most.mana, recovery=most.recovery)


def named(character: Character) -> dict[str, int]:
    """Every number that a rule's text may mention."""
    return {
        **effects.facts(character),
        "guard": guard(character).value,
        "pace": pace(character).value,
        "initiative": initiative(character).value,
        "initial momentum": initial_momentum(character).value,
        "conversion": conversion(character).value,
        "punish": punish(character).value,
    }
