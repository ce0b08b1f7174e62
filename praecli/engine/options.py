"""What a combatant may do now."""

from collections.abc import Iterator, Mapping, Sequence

from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.values import Value
from praecli.engine import commands, costs
from praecli.engine.abilities import registry, using
from praecli.engine.apply import apply
from praecli.engine.commands import Command
from praecli.engine.play import Play
from praecli.engine.turns import is_out
from praecli.engine.world import World
from praecli.rules.attacks import weapons
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import abilities, derived
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character
from praecli.rules.tables.words import RESOURCES, PartOfTurn, Resource


class Option(Value):
    """A command that the engine would accept, the part of a turn that it takes, and what it costs."""

    command: Command
    takes: PartOfTurn
    costs: Mapping[Resource, int] = {}


def options(world: World, key: str) -> list[Option]:
    """Everything legal for someone: each attack on each enemy, each ability, each Reaction and the rest.

    An option is legal if trying it is not refused, so this list cannot disagree with `apply`. Where there is
    a free number, such as a Blast's strings or the Momentum put into an ability, one option stands for all.
    """
    play = Play(world, Dice(0))
    actor = play[key]
    if derived.is_dead(actor):
        return []
    others = [other for other in world.characters.values() if other.key != key]
    standing = [other for other in others if not is_out(other, play.is_throwaway(other.key))]
    allies = [other.key for other in standing if other.is_ally_of(actor)]
    enemies = [other.key for other in standing if not other.is_ally_of(actor)]
    candidates = [*_basics(actor, allies, enemies), *_abilities(world, actor, allies, enemies)]
    return [option for option in candidates if _is_legal(world, option.command)]


def _is_legal(world: World, command: Command) -> bool:
    try:
        apply(world, command, Dice(0))
    except Refusal:
        return False
    return True


def _attacks(actor: Character, enemy: str, uses: Sequence[Use] = ()) -> Iterator[Command]:
    key = actor.key
    yield commands.Strike(attacker=key, target=enemy, uses=uses)
    yield commands.Scold(attacker=key, targets=[commands.ScoldTarget(enemy)], uses=uses)
    yield commands.Blast(attacker=key, pattern=Pattern(), targets=[enemy], harden="best", uses=uses)


def _basics(actor: Character, allies: Sequence[str], enemies: Sequence[str]) -> Iterator[Option]:
    key, in_hand = actor.key, weapons.default_name(actor.build)
    for enemy in enemies:
        for attack in _attacks(actor, enemy):
            yield Option(attack, "action")
        for weapon in weapons.usable(actor.build):
            if weapon != in_hand:
                yield Option(commands.Strike(attacker=key, target=enemy, weapon=weapon), "action")
        yield Option(commands.Punish(key, enemy), "reaction")
    for ally in allies:
        yield Option(commands.Scold(attacker=key, targets=[commands.ScoldTarget(ally)]), "action")
        yield Option(commands.Stabilize(key, ally), "action")
    for name in dict.fromkeys(held.name for held in actor.state.conditions):
        yield Option(commands.Cleanse(key, name), "action")
        yield Option(commands.Cleanse(key, name, focus=True), "focus", {"recovery": 1})
    yield Option(commands.Defend(key), "action")
    yield Option(commands.Convert(key), "nothing", {"mana": 1})


def _price(world: World, key: str, use: Use) -> dict[Resource, int] | None:
    """What paying would take from someone, or None if they cannot."""
    play = Play(world, Dice(0))
    before = play[key].state
    try:
        costs.pay_for(play, key, use)
    except Refusal:
        return None
    paid = {resource: before.held(resource) - play[key].state.held(resource) for resource in RESOURCES}
    return {resource: amount for resource, amount in paid.items() if amount}


def _abilities(
    world: World, actor: Character, allies: Sequence[str], enemies: Sequence[str]
) -> Iterator[Option]:
    for name in costs.known_abilities(actor):
        for use in abilities.uses(actor.book, name):
            price = _price(world, actor.key, use)
            if price is None:
                continue
            takes = "action" if using.attack_needed(use) else use.takes
            for command in _ways_to_use(actor, use, allies, enemies):
                yield Option(command, takes, price)


def _ways_to_use(
    actor: Character, use: Use, allies: Sequence[str], enemies: Sequence[str]
) -> Iterator[Command]:
    key = actor.key
    steps = (*use.tier.steps, *use.tier.after)
    reached = {step.to for step in steps}
    if registry.coded(use).react:
        yield commands.React(key, use)
    elif using.attack_needed(use):
        for enemy in enemies:
            yield from _attacks(actor, enemy, [use])
    elif any(step.scene is not None for step in steps):
        for skill in actor.book.skills:
            yield commands.UseAbility(key, use, skill=skill)
    elif reached & {"target", "hit", "damaged"}:
        for enemy in enemies:
            yield commands.UseAbility(key, use, targets=[enemy])
    else:
        if "ally" not in reached:
            yield commands.UseAbility(key, use)
        if reached & {"ally", "friend", "us"}:
            for ally in allies:
                yield commands.UseAbility(key, use, allies=[ally])
