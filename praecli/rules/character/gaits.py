"""How far someone runs, sprints or crawls in a Move."""

from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.character.sources import remembered
from praecli.rules.rolls import tasks
from praecli.rules.tables.book import Book


def reached_by(book: Book, gait: str, result: int) -> int:
    return int(tasks.reach(tasks.named(book, "athletics", gait), {}, result).get("spaces") or 0)


def spaces(character: Character, gait: str) -> int:
    """At the passive value of Athletics. Anyone crawls 1, and runs at least their Pace."""

    def work() -> int:
        attempt = tasks.attempt(character, tasks.named(character.book, "athletics", gait), {})
        least = 1 if gait == "crawl" else derived.pace(character).value
        return max(least, reached_by(character.book, gait, attempt.check.passive.value))

    return remembered(character, (spaces, gait), work)


def exertion(book: Book, gait: str) -> int:
    row = tasks.named(book, "athletics", gait).row
    return (row.exertion if row else None) or 0
