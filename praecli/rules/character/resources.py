"""Gaining what a sheet counts, each within its own limit."""

from praecli.core.errors import Refusal
from praecli.core.numbers import LIMIT
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.tables.words import Resource


def most(character: Character, resource: Resource) -> int:
    match resource:
        case "mana":
            return derived.capacities(character).mana
        case "recovery":
            return derived.capacities(character).recovery
        case "fatigue":
            return character.book.constants.max_fatigue
    return LIMIT


def gain(character: Character, resource: Resource, amount: int) -> Character:
    """Whatever does not fit is lost, but for Fatigue, which becomes Exhaustion (ruling 88)."""
    wanted = character.state.held(resource) + amount
    held = max(0, min(wanted, most(character, resource)))
    character = character.with_held(resource, held)
    if resource == "fatigue" and wanted > held:
        return gain(character, "exhaustion", wanted - held)
    return character


def receive(character: Character, resource: Resource, amount: int) -> Character:
    """As `gain`, for what someone else gives: refused where some would be lost on the way."""
    held, limit = character.state.held(resource), most(character, resource)
    if held + amount > limit:
        raise Refusal(
            f"{character.name} holds {held} of {limit} {resource}, with room for {limit - held}. Give less."
        )
    return gain(character, resource, amount)


def xp_to_level(level: int) -> int:
    """Not cumulative (house ruling 24)."""
    return 10 + level
