"""What an earlier prae wrote of a character, as today's values."""

from praecli.core.terms import Total
from praecli.rules.character import conditions, health
from praecli.rules.character.model import Character

# No turn has this many acts, and a slip of the hand must not take minutes to read.
_MOST_ACTS = 100


def bled_for(character: Character, acts: int) -> Character:
    """Bleeding once waited for the end of the turn, and `acts` counted how often it was owed."""
    for _ in range(min(acts, _MOST_ACTS)):
        stacks = conditions.stacks(character).get("bleeding", 0)
        character, _ = health.take(character, Total.of("Bleeding", stacks), "pure")
    return character


def state_without_acts(stored: dict[str, object]) -> dict[str, object]:
    """In the last blow or roll. Whatever it owed is taken once, as the sheet itself opens."""
    return {name: value for name, value in stored.items() if name != "acts"}
