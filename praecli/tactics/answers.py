"""The Reactions that a sensible player would make."""

from collections.abc import Iterator, Mapping

from praecli.engine import commands
from praecli.engine.triggers import Trigger
from praecli.engine.world import World
from praecli.rules.character import derived, turn
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character
from praecli.rules.tables.words import AbilityFunction
from praecli.tactics.table import Table

_LEAST_WORTH_SOFTENING = 3


def _is_badly_hurt(trigger: Trigger, key: str) -> bool:
    return any(one.victim == key and one.dealt.value >= _LEAST_WORTH_SOFTENING for one in trigger.instances)


def _wanted(
    world: World, trigger: Trigger, actor: Character, function: AbilityFunction, use: Use
) -> Iterator[commands.React | commands.UseAbility]:
    """The engine still judges range and the rest."""
    key, outcome = actor.key, trigger.outcome
    attacker = world.characters[trigger.attacker] if trigger.attacker else None
    by_enemy = attacker is not None and not attacker.is_ally_of(actor)
    friends = [other for other in trigger.targets if other != key and not world.characters[other].npc]
    hit = outcome is not None and outcome.verdict == "hit"
    dice = trigger.attack.dice if trigger.attack else ()
    match function:
        case "dodge" if _is_badly_hurt(trigger, key):
            yield commands.React(key, use)
        case "shrug off" if any(one.victim == key and one.dropped_category for one in trigger.instances):
            yield commands.React(key, use)
        case "shelter":
            yield from (commands.React(key, use, [one]) for one in friends if _is_badly_hurt(trigger, one))
        case "calm" if by_enemy and hit and friends and (10 in dice or len(set(dice)) < len(dice)):
            yield commands.React(key, use)
        case "wink" if attacker and hit and not by_enemy and attacker.key != key:
            if trigger.attack and trigger.attack.declared.skill == "strike":
                yield commands.React(key, use)
        case "tweak" if trigger.attacker == key and outcome and outcome.verdict == "miss":
            yield commands.React(key, use)
        case "quick draw" if by_enemy and outcome and key in outcome.spared:
            yield commands.UseAbility(key, use)


def react(table: Table, reactions: Mapping[str, Mapping[AbilityFunction, Use]], were_up: list[str]) -> None:
    """Answer the trigger. Someone whom it has just dropped may still Dodge it."""
    for key in were_up:
        for function, use in reactions[key].items():
            world = table.world
            actor = world.characters[key]
            is_able = actor.state.hp > 0 or function in ("dodge", "shrug off")
            if world.trigger and is_able and use.spent <= actor.state.momentum and turn.reactions_left(actor):
                for command in _wanted(world, world.trigger, actor, function, use):
                    if table.attempt(command):
                        break


def punish(table: Table, mover: str) -> None:
    """Everyone who has been given the chance takes it."""
    assert table.world.fight
    for key, target in table.world.fight.provoked:
        punisher, victim = table.world.characters[key], table.world.characters[target]
        if (
            target == mover
            and punisher.state.hp > 0
            and victim.state.hp > 0
            and derived.punish(punisher).value
        ):
            table.attempt(commands.Punish(key, target))
