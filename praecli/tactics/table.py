"""Where a turn is played: a real fight, or one of many in a simulation."""

from collections.abc import Sequence
from typing import Protocol

from praecli.engine.commands import Command
from praecli.engine.events import Event
from praecli.engine.world import World
from praecli.rules.character import derived
from praecli.rules.character.model import Character


class Table(Protocol):
    world: World
    # Whether those at 0 HP or less still fight, as they do outside a simulation (ruling 131).
    dying_fight_on: bool

    def attempt(self, command: Command) -> Sequence[Event] | None:
        """Carry out a command, or give None if the engine refuses it."""


def enemies(table: Table, actor: Character) -> list[Character]:
    """Those whom someone could attack, in the fight's order. On a map, only those who are on it."""
    world, found = table.world, []
    assert world.fight
    places = world.fight.board.places if world.fight.board else {}
    for seat in world.fight.places:
        other = world.characters.get(seat.key)
        if other is None or seat.gone or other.build.npc == actor.build.npc:
            continue
        fights_on = table.dying_fight_on and not other.npc and not seat.throwaway
        is_up = other.state.hp > 0 or (fights_on and not derived.is_dead(other))
        if is_up and (actor.key not in places or seat.key in places) and not other.is_hidden_from(actor):
            found.append(other)
    return found


def allies(world: World, actor: Character) -> list[Character]:
    """Those of someone's side who are above 0 HP."""
    return [
        other
        for other in world.characters.values()
        if other.build.npc == actor.build.npc and other.state.hp > 0 and other.key != actor.key
    ]
