"""Gaining what a sheet counts, each within its own limit."""

from praecli.core.numbers import LIMIT
from praecli.rules.character import derived
from praecli.rules.character.model import Character

RESOURCES = (
    *("mana", "recovery", "momentum", "power", "reinforce", "fatigue", "exhaustion", "persistent", "xp"),
    *("portent", "qi", "alacrity", "flourish"),
)


def most(character: Character, resource: str) -> int:
    limits = derived.capacities(character) | {"fatigue": character.book.constant("max_fatigue")}
    return limits.get(resource, LIMIT)


def gain(character: Character, resource: str, amount: int) -> Character:
    """Whatever does not fit is lost, but for Fatigue, which becomes Exhaustion (ruling 88)."""
    wanted = getattr(character.state, resource) + amount
    held = max(0, min(wanted, most(character, resource)))
    character = character.with_state(**{resource: held})
    if resource == "fatigue" and wanted > held:
        return gain(character, "exhaustion", wanted - held)
    return character


def xp_to_level(level: int) -> int:
    """Not cumulative (house ruling 24)."""
    return 10 + level
