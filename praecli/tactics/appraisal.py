"""What an ability is worth, in rough HP. It is read from the ability's row, so homebrew has a worth too."""

from collections.abc import Sequence
from typing import NamedTuple

from praecli.rules.character import conditions, derived, effects
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import BookCondition, Duration, EffectTarget, Resource

# What one point of each number is worth to its owner for a round: when attacking, and when attacked.
_OFFENCE: dict[EffectTarget, float] = {
    "dice": 1.0,
    "modifier": 0.8,
    "critical range": 0.45,
    "marks": 0.8,
    "damage": 0.8,
    "action": 5,
    "move": 0.2,
    "focus": 0.5,
    "threat": 0.4,
    "spikes": 1.5,
}
_DEFENCE: dict[EffectTarget, float] = {
    "guard": 0.55,
    "armor": 0.7,
    "incoming dice": -0.7,
    "incoming critical range": -0.3,
    "vulnerable": -0.9,
    "protected": 0.5,
}
_HARM: dict[BookCondition, float] = {"burning": 1.0, "bleeding": 2.0, "stunned": 6.0}
_ROUNDS: dict[Duration, float] = {"short": 0.9, "round": 1}
_LASTING = 2.5
_RESOURCES: dict[Resource, float] = {
    "momentum": 0.7,
    "power": 0.8,
    "alacrity": 0.9,
    "flourish": 0.9,
    "qi": 0.7,
}
_ATTACKED = {"strike": 1, "melee": 1, "fighting": 1}
_HIT = {"hit": 1, "hits": 1, "marks": 1, "targeted": 1}
_CHANCE_TO_HIT = 0.75
_FOR_ENEMIES = ("target", "hit", "damaged")


class Subject(NamedTuple):
    """Someone, and the situation of their usual attack."""

    character: Character
    attacking: Situation


class Cast(NamedTuple):
    """An ability's user, and a typical ally and enemy."""

    actor: Subject
    ally: Subject | None
    enemy: Subject


def _fitness(character: Character, attacking: Situation) -> float:
    attacking = {**attacking, "pool": 3, "marks": 1, "targets": 1}
    offence = sum(worth * effects.total(character, to, attacking).value for to, worth in _OFFENCE.items())
    defence = sum(worth * effects.total(character, to, _ATTACKED).value for to, worth in _DEFENCE.items())
    stacks = conditions.stacks(character)
    return offence + defence - sum(harm * stacks.get(name, 0) for name, harm in _HARM.items())


def of_resource(subject: Subject, resource: Resource) -> float:
    if resource == "power" and not subject.attacking.get("blast"):
        return 0.1
    return _RESOURCES.get(resource, 0)


def _to_recipient(step: Step, times: int, subject: Subject) -> float:
    before = subject.character
    if step.condition is not None:
        condition = conditions.parse(before.book, step.condition)
        after = conditions.add(before, condition._replace(stacks=condition.stacks * times))
        gain = _fitness(after, subject.attacking) - _fitness(before, subject.attacking)
        shield = derived.reinforce(after) - derived.reinforce(before)
        is_brief = condition.duration in conditions.BRIEF
        return gain * _ROUNDS.get(condition.duration, _LASTING) + shield * (0.4 if is_brief else 0.8)
    if step.stance is not None and step.stance not in before.state.stances:
        after = before.with_state(stances=(*before.state.stances, step.stance))
        return _LASTING * (_fitness(after, subject.attacking) - _fitness(before, subject.attacking))
    if step.gain is not None:
        return of_resource(subject, step.gain) * (step.amount * times + step.plus)
    if step.heal is not None:
        return 0.6 * (step.heal * times + step.plus)
    return -0.8 * (step.damage * times + step.plus) if step.damage else 0


def of_steps(cast: Cast, steps: Sequence[Step], on_a_hit: bool = False) -> float:
    """What some steps do for their user's side."""
    actor, total = cast.actor, 0.0
    situation = {**actor.attacking, **_HIT}
    for step in steps:
        if step.optional or not effects.holds(step, actor.character, situation):
            continue
        times = max(1, effects.times(step, actor.character, situation))
        if step.to in _FOR_ENEMIES:
            total -= _to_recipient(step, times, cast.enemy)
        if step.to in ("self", "friend", "us"):
            total += _to_recipient(step, times, actor)
        if step.to in ("ally", "us") and cast.ally:
            total += _to_recipient(step, times, cast.ally)
    return total * _CHANCE_TO_HIT if on_a_hit else total
