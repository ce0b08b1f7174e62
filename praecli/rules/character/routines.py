"""A routine: several of a monster's attacks for one Action (ruling 134)."""

from collections import Counter

from praecli.rules.character import turn
from praecli.rules.character.model import Character

# What `State.taken` counts each attack under, while it is still to be made.
_OWED = "routine "


def left(character: Character) -> list[str]:
    """The attacks still to be made, of a routine that has been begun in this turn."""
    if not character.build.routine:
        return []
    owed = Counter({name: turn.taken(character, _OWED + name) for name in character.build.routine})
    found = []
    for name in reversed(character.build.routine):
        if owed[name]:
            owed[name] -= 1
            found.append(name)
    return found[::-1]


def begun(character: Character, first: str) -> Character:
    """With the rest of the routine still to be made, if that attack is part of it."""
    if first not in character.build.routine:
        return character
    for name in character.build.routine:
        character = turn.count(character, _OWED + name)
    return continued(character, first)


def continued(character: Character, name: str) -> Character:
    return turn.count(character, _OWED + name, -1)
