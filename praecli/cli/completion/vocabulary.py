"""The names that Tab offers from the tables, homebrew and the current character."""

from collections.abc import Iterable, Mapping

from praecli.actions.session.current import Session
from praecli.core.dice import Dice
from praecli.rules.character.model import Character
from praecli.rules.downtime import social
from praecli.rules.gear import items
from praecli.rules.rolls import task_words, tasks
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import DAMAGE_TYPES, DURATIONS, PARENT, RESOURCES
from praecli.store import paths
from praecli.store.draft import Draft

# Groups of a small system's figures.
_GUEST_GROUPS = {
    "EQUIPMENT": ("equipment",),
    "CRAFT": ("skills",),
    "TRACKED": ("needs", "skills", "equipment"),
    "DOMAIN": ("domains",),
    "CHECK": ("skills", "resistances"),
    "STAT": ("stats",),
    "TRAIT": ("skills", "advantages", "knowledges", "disadvantages"),
}


def _tables(book: Book) -> dict[str, list[Iterable[str]]]:
    learnt = [book.abilities, book.rituals]
    return {
        "SKILL": [book.skills],
        "ITEM": [book.gear],
        "RITUAL": [book.rituals],
        "WAY": [book.ways],
        "STYLE": [book.styles],
        "ELEMENT": [book.elements],
        "TONE": [book.tones],
        "INJURY": [book.injuries],
        "ANY-ABILITY": [*learnt],
        "RULE": [
            book.conditions,
            book.glossary,
            *learnt,
            book.ways,
            book.styles,
            book.tones,
            book.elements,
            book.gear,
        ],
        "ATTRIBUTE": [PARENT],
        "DAMAGE": [DAMAGE_TYPES],
        "RANK": [*social.SCALES.values()],
    }


def _inputs(book: Book, arguments: list[str], current: str) -> list[str]:
    inputs = task_words.find(book, book.skills.match(arguments[0], "skill"), arguments[1]).inputs
    if "=" in current:
        return [f"{name}={word}" for name, rule in inputs.items() for word in rule.words]
    return [name if rule.flag else f"{name}=" for name, rule in inputs.items()]


def words_for(kind: str, arguments: list[str], current: str, chosen: str | None) -> list[str]:
    session = Session(Draft(paths.home()), Dice(0), chosen)
    book = session.book
    if tables := _tables(book).get(kind):
        return [name for table in tables for name in table]
    match kind:
        case "DURATION" | "CONDITION":
            names = [*book.conditions, *(name for name, row in book.states.items() if row.text)]
            return [*DURATIONS, *names] if kind == "DURATION" else names
        case "TASK":
            return list(tasks.of_skill(book, book.skills.match(arguments[0], "skill")))
        case "INPUT":
            return _inputs(book, arguments, current)
        case "OPTION":
            row = book.rituals[book.rituals.match(arguments[0], "ritual")]
            return [*(name.replace(" ", "-") for name in row.options), *(f"{name}=" for name in row.settings)]
    if kind in _GUEST_GROUPS:
        return _of_guest(session, kind)
    character = session.onlooker()
    own = _of_character(character).get(kind, ()) if character else ()
    return [*own, "hp", *RESOURCES] if kind == "WHAT" else [*own]


def _of_character(character: Character) -> dict[str, Iterable[str]]:
    return {
        "WHAT": character.records.counters,
        "CARRIED": items.carried(character.build),
        "ABILITY": [name for name in character.build.known if name in character.book.abilities],
        "PATTERN": character.records.patterns,
        "NPC": character.records.social,
    }


def _of_guest(session: Session, kind: str) -> list[str]:
    from praecli.actions import guests

    key = session.key()
    if session.system(key) == "prae":
        return []
    groups = map(guests.summary(session, key).figures.get, _GUEST_GROUPS[kind])
    return [name for group in groups if isinstance(group, Mapping) for name in group]
