"""Brace: how much less someone is forced to move (ruling 146)."""

from praecli.core.terms import Total
from praecli.rules.character import effects
from praecli.rules.character.model import Character
from praecli.rules.rolls import tasks
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import Own

# The state that a successful roll leaves, with a stack for each space.
ROLLED = Own("braced")
_A_SIZE = 2


def reached_by(book: Book, result: int) -> int:
    """The Brace whose TN a result of Poise meets."""
    return int(tasks.reach(tasks.named(book, "poise", "brace"), {}, result).get("spaces") or 0)


def against(victim: Character, source: Character) -> Total:
    """From size, from Poise rolled or passive, and from abilities. Nobody Braces against an ally."""
    if victim.is_ally_of(source):
        return Total()
    passive = tasks.attempt(victim, tasks.named(victim.book, "poise", "brace"), {}).check.passive.value
    standing, rolled = reached_by(victim.book, passive), effects.facts(victim).get(ROLLED, 0)
    brace = Total().plus("size", _A_SIZE * (victim.build.size - 1))
    brace = brace.plus("Poise" if rolled > standing else "passive Poise", max(standing, rolled), "ruling 146")
    brace += effects.total(victim, "brace")
    if victim.build.size > 1:
        brace += -effects.total(source, "brace ignored")
    return brace.at_least(0)
