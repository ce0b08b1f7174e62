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

    def attempt(self, command: Command) -> Sequence[Event] | None:
        """Carry out a command, or give None if the engine refuses it or there is no more to play."""


def opponents(world: World, actor: Character) -> list[Character]:
    """The other side, but for those who are out of the fight. On a map, only those who are on it."""
    assert world.fight
    places, found = world.fight.board.places if world.fight.board else {}, []
    for seat in world.fight.places:
        other = world.characters.get(seat.key)
        if other is None or seat.gone or other.build.npc == actor.build.npc or other.state.quit:
            continue
        is_dying = other.state.hp <= 0 and not (other.npc or seat.throwaway or derived.is_dead(other))
        if (other.state.hp > 0 or is_dying) and (actor.key not in places or seat.key in places):
            found.append(other)
    return found
