"""How far someone runs, sprints or crawls in a Move."""

from praecli.core.values import replace
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import remembered
from praecli.rules.rolls import tasks
from praecli.rules.tables.book import Book


def reached_by(book: Book, gait: str, result: int, farther: int = 1) -> int:
    task = replace(tasks.named(book, "athletics", gait), farther=farther)
    return int(tasks.reach(task, {}, result).get("spaces") or 0)


def spaces(character: Character, gait: str) -> int:
    """At the passive value of Athletics. Anyone crawls 1, and runs at least their Pace."""

    def work() -> int:
        task = tasks.done_by(character, tasks.named(character.book, "athletics", gait))
        passive = tasks.attempt(character, task, {}).check.passive.value
        least = 1 if gait == "crawl" else derived.pace(character).value
        return max(least, reached_by(character.book, gait, passive, task.farther))

    return remembered(character, (spaces, gait), work)


def exertion(book: Book, gait: str) -> int:
    row = tasks.named(book, "athletics", gait).row
    return (row.exertion if row else None) or 0
