"""A thrown weapon is out of hand until it is picked up or the fight ends (ruling 145)."""

from collections.abc import Sequence
from contextlib import suppress

from praecli.core.errors import Refusal
from praecli.rules.character.model import Character
from praecli.rules.gear import inventory, items


def at_hand(character: Character, name: str) -> bool:
    """Whether they have one of these that is not lying on the ground."""
    lying = character.state.thrown.count(name)
    return not lying or items.carried(character.build).get(name, 0) > lying


def throw(character: Character, name: str) -> Character:
    state = character.state
    character = character.with_state(thrown=(*state.thrown, name))
    if name not in character.build.equipped:
        return character
    character = character.with_build(inventory.unequip(character.build, name))
    return character.with_state(unhanded=(*state.unhanded, name))


def _less(names: Sequence[str], name: str) -> tuple[str, ...]:
    kept = list(names)
    if name in kept:
        kept.remove(name)
    return tuple(kept)


def after_equipping(character: Character, name: str) -> Character:
    """With one picked up, if they now hold more than they had left."""
    state, carried = character.state, items.carried(character.build).get(name, 0)
    character = character.with_state(unhanded=_less(state.unhanded, name))
    if character.build.equipped.count(name) + state.thrown.count(name) > carried:
        return character.with_state(thrown=_less(state.thrown, name))
    return character


def gathered(character: Character) -> Character:
    """With them all picked up, and back in hand where they were and there is still room."""
    if not character.state.thrown:
        return character
    build = character.build
    for name in character.state.unhanded:
        with suppress(Refusal):
            build = inventory.equip(build, name)
    return character.with_build(build).with_state(thrown=(), unhanded=())
