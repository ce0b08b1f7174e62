"""What each character can do with their abilities, drawn once from the engine's own offers."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from praecli.engine import options
from praecli.engine.abilities import registry, using
from praecli.engine.world import World
from praecli.rules.attacks import weapons
from praecli.rules.character import abilities, conditions, effects
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING
from praecli.rules.character.model import Character
from praecli.rules.tables.words import AbilityFunction, AttackSkill, Own, Resource
from praecli.tactics import appraisal
from praecli.tactics.appraisal import Cast, Subject
from praecli.tactics.arsenal import Arm, Arsenal

Aim = Literal["self", "ally", "enemy", "enemy's space", "flank"]
_SKILLS: tuple[AttackSkill, ...] = ("strike", "scold", "blast")
# What no row's steps can show.
_CODED_WORTH: dict[AbilityFunction | None, float] = {"weak spot": 1.6, "shatter": 0.6}
_ZONE_WORTH, _EXTRA_ATTACK = 1.5, 2.0
_LEAST_WORTH = 0.2


class Ploy(NamedTuple):
    """One use of an ability. `lasting` is what it leaves that a second use would only renew."""

    worth: float
    use: Use
    costs: Mapping[Resource, int]
    aim: Aim
    lasting: str | None


class Repertoire(NamedTuple):
    """The ploys are for each kind of attack, the best first."""

    # Those made before the attack, those declared with it, and those that are an attack of their own.
    tricks: Mapping[AttackSkill, Sequence[Ploy]]
    riders: Mapping[AttackSkill, Sequence[Ploy]]
    extra_attacks: Sequence[Ploy]
    reactions: Mapping[AbilityFunction, Use]
    # The Momentum to keep back for them.
    reserve: int
    element: str | None


def _attacking(character: Character, arm: Arm) -> dict[str, int]:
    kind = weapons.weapon(character.build, arm.name).situation if arm.skill == "strike" and arm.name else {}
    return {arm.skill: 1, "attack": 1, **kind}


def _subject(knowledge: Arsenal, key: str, enemy: str, skill: AttackSkill | None = None) -> Subject | None:
    arms = (arm for _, arm in knowledge.prospects(key, enemy) if skill in (None, arm.skill))
    arm, character = next(arms, None), knowledge.rested[key]
    return Subject(character, _attacking(character, arm)) if arm else None


def _aim(character: Character, use: Use) -> Aim | None:
    """None for a zone that only a player could make use of."""
    tier = use.tier
    if tier.zone:
        row = character.book.zones[tier.zone]
        if row.powers:
            return "enemy's space"
        return "flank" if row.threatens else None
    reached = {step.to for step in (*tier.steps, *tier.after)}
    if "ally" in reached:
        return "ally"
    return "enemy" if "target" in reached or tier.function == "weak spot" else "self"


def _lasting(character: Character, use: Use) -> str | None:
    if use.tier.function == "weak spot":
        return "weak spot"
    for step in (*use.tier.steps, *use.tier.after):
        if step.stance:
            return step.stance
        if step.condition and step.to in ("self", "friend", "us"):
            condition = conditions.parse(character.book, step.condition)
            if condition.duration not in conditions.BRIEF and condition.name in character.book.states:
                return condition.name
    return None


def _ploy(cast: Cast, use: Use) -> Ploy | None:
    character, tier = cast.actor.character, use.tier
    costs, aim = abilities.price(character, use, True, NOTHING), _aim(character, use)
    needs = (need for need in tier.needs if need not in ("own turn", "protecting"))
    if aim is None or "mana" in costs or "recovery" in costs or (aim == "ally" and cast.ally is None):
        return None
    if not all(effects.count_of(character, cast.actor.attacking, Own(need)) for need in needs):
        return None
    worth = appraisal.of_steps(cast, tier.steps) + appraisal.of_steps(cast, tier.after, on_a_hit=True)
    worth += _CODED_WORTH.get(tier.function, 0) + (_ZONE_WORTH if tier.zone else 0)
    if use.ability.kind == "trick" and aim == "ally":
        # Such as Awe, which follows a Trick that touches an ally.
        following = [
            row.after for name in character.build.known if (row := character.book.abilities.get(name))
        ]
        steps = [step for after in following for step in after if "trick" in step.when]
        worth += 0.45 * len(steps)
    # Paying costs less than the resource is worth, for what is left when the fight ends is lost.
    worth -= 0.4 * sum(appraisal.of_resource(cast.actor, resource) * cost for resource, cost in costs.items())
    return Ploy(worth, use, costs, aim, _lasting(character, use)) if worth >= _LEAST_WORTH else None


def _is_rider(use: Use) -> bool:
    return use.ability.kind == "arcana" or using.attack_needed(use) is not None


def _is_extra_attack(use: Use) -> bool:
    return use.takes == "focus" and any(skill in use.tier.needs for skill in _SKILLS)


def of(knowledge: Arsenal, key: str) -> Repertoire:
    """Judged against the first enemy, and with the first ally."""
    character = knowledge.rested[key]
    others = [other for other in knowledge.rested.values() if other.key != key]
    foe = next(other.key for other in others if not other.is_ally_of(character))
    friend = next((other.key for other in others if other.is_ally_of(character)), None)
    uses = [offer.use for offer in options.offers(World({key: character}), key) if offer.use]
    reactions = {use.tier.function: use for use in uses if use.tier.function and use.takes == "reaction"}
    ordinary = [
        use
        for use in uses
        if not registry.coded(use).react and not _is_extra_attack(use) and use.takes != "move"
        if not (use.takes == "reaction" and reactions)
    ]
    tricks: dict[AttackSkill, list[Ploy]] = {}
    riders: dict[AttackSkill, list[Ploy]] = {}
    element, enemy = None, _subject(knowledge, foe, key)
    for skill in _SKILLS:
        actor = _subject(knowledge, key, foe, skill)
        cast = (
            Cast(actor, _subject(knowledge, friend, foe) if friend else None, enemy)
            if actor and enemy
            else None
        )
        found = [ploy for use in ordinary if cast and (ploy := _ploy(cast, use))]
        found.sort(key=lambda ploy: -ploy.worth)
        tricks[skill] = [ploy for ploy in found if not _is_rider(ploy.use)]
        riders[skill] = [ploy for ploy in found if _is_rider(ploy.use)]
        if cast and skill == "blast":
            element = _best_element(cast)
    extra = [
        Ploy(_EXTRA_ATTACK, use, abilities.price(character, use, True, NOTHING), "enemy", None)
        for use in uses
        if _is_extra_attack(use)
    ]
    reserve = max((use.spent for name, use in reactions.items() if name in ("dodge", "shelter")), default=0)
    return Repertoire(tricks, riders, extra, reactions, reserve, element)


def _best_element(cast: Cast) -> str | None:
    build = cast.actor.character.build
    worth = {name: appraisal.of_steps(cast, build.book.elements[name].after) for name in build.elements}
    return max((name for name in worth if worth[name] > 0), key=worth.__getitem__, default=None)


def playable(character: Character) -> list[str]:
    """What could be played in a fight: no Ritual, and no Talent that is always on."""
    rows = {name: character.book.abilities.get(name) for name in character.build.known}
    return [
        name
        for name, row in rows.items()
        if row and (row.kind != "talent" or any("mana" not in tier.pays for tier in row.uses))
    ]
