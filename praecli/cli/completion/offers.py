"""The names that Tab offers from the tables, homebrew and the current character: only those that fit."""

import os

from praecli.actions.session.current import Manner, Session
from praecli.cli import vocabulary
from praecli.core.dice import Dice
from praecli.rules.rolls import task_words, tasks
from praecli.rules.tables.book import Book
from praecli.store import paths
from praecli.store.draft import Draft
from praecli.store.home import Folder

_LEARNING = ("new", "level-up", "choose")
_ONLY_OWN = ("ABILITY", "REACTION", "HELD", "WEAPON", "STYLE", "ELEMENT")


def _inputs(book: Book, arguments: list[str], current: str) -> list[str]:
    inputs = task_words.find(book, book.skills.match(arguments[0], "skill"), arguments[1]).inputs
    if "=" in current:
        return [f"{name}={word}" for name, rule in inputs.items() for word in rule.words]
    return [name if rule.flag else f"{name}=" for name, rule in inputs.items()]


def words_for(command: str, kind: str, arguments: list[str], current: str, chosen: str | None) -> list[str]:
    session = Session(
        Draft(Folder(paths.home())), Dice(0), Manner(chosen, os.environ.get("PRAE_CHARACTER") or None)
    )
    book = session.book
    match kind:
        case "DURATION":
            following = "HELD" if command == "condition remove" else "CONDITION"
            return [*vocabulary.of_the_book(book, kind), *words_for(command, following, [], current, chosen)]
        case "TASK":
            return list(tasks.of_skill(book, book.skills.match(arguments[0], "skill")))
        case "INPUT":
            return _inputs(book, arguments, current)
        case "OPTION":
            row = book.rituals[book.rituals.match(arguments[0], "ritual")]
            return [*(name.replace(" ", "-") for name in row.options), *(f"{name}=" for name in row.settings)]
        case "MONSTER":
            return session.roster.built_in()
        case "ENCOUNTER":
            return [*session.draft.stems(paths.ENCOUNTERS), *session.roster.built_in()]
        case "FRIEND":
            return list(session.roster.friends().values())
    if kind in vocabulary.GUEST_GROUPS:
        return vocabulary.of_guest(session, kind)
    character = None if command in _LEARNING else session.onlooker()
    own = vocabulary.of_character(character, kind) if character else []
    return own if character and kind in _ONLY_OWN else [*own, *vocabulary.of_the_book(book, kind)]
