"""The names of each kind, for Tab and for reading words. A kind is an option's or an argument's metavar."""

from collections.abc import Iterable, Mapping

from praecli.actions.session.current import Session
from praecli.actions.sheets import topics
from praecli.rules.attacks import weapons
from praecli.rules.character import abilities, bonuses, conditions
from praecli.rules.character.model import Character
from praecli.rules.downtime import social
from praecli.rules.gear import items
from praecli.rules.rituals import requirements
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import DAMAGE_TYPES, DURATIONS, PARENT, RESOURCES

# Groups of a small system's figures.
GUEST_GROUPS = {
    "EQUIPMENT": ("equipment",),
    "CRAFT": ("skills",),
    "TRACKED": ("needs", "skills", "equipment", "attributes"),
    "DOMAIN": ("domains",),
    "CHECK": ("skills", "resistances"),
    "STAT": ("stats",),
    "TRAIT": ("skills", "advantages", "knowledges", "disadvantages"),
}


def _is_reaction(book: Book, name: str) -> bool:
    return any(use.takes == "reaction" for use in abilities.uses(book, name))


def _answers_a_blow(book: Book, name: str) -> bool:
    return _is_reaction(book, name) and any(tier.function for tier in book.abilities[name].uses)


def of_the_book(book: Book, kind: str) -> list[str]:
    match kind:
        case "ABILITY":
            return [name for name in book.abilities if not _answers_a_blow(book, name)]
        case "REACTION":
            return [name for name in book.abilities if _is_reaction(book, name)]
        case "CONDITION" | "HELD":
            return [*book.conditions, *(name for name, row in book.states.items() if row.text)]
        case "LIGHT":
            return [name for name, row in book.gear.items() if row.burns]
        case "BONUS":
            return bonuses.subjects(book)
        case "RULE":
            kinds = [book.glossary, book.skills, book.abilities, book.rituals, book.ways, book.gear]
            named = [name for table in (*kinds, book.styles, book.tones, book.elements) for name in table]
            return list(dict.fromkeys([*of_the_book(book, "CONDITION"), *named]))
        case "WEAPON":
            return [name for name, row in book.gear.items() if row.kind == "weapon"]
    tables: dict[str, list[Iterable[str]]] = {
        "SKILL": [book.skills],
        "ITEM": [book.gear],
        "RITUAL": [book.rituals],
        "WAY": [book.ways],
        "STYLE": [book.styles],
        "ELEMENT": [book.elements],
        "TONE": [book.tones],
        "INJURY": [book.injuries],
        "ANY-ABILITY": [book.abilities, book.rituals],
        "ATTRIBUTE": [PARENT],
        "DAMAGE": [DAMAGE_TYPES],
        "DURATION": [DURATIONS],
        "RANK": [*social.SCALES.values()],
        "WHAT": [("hp", *RESOURCES)],
    }
    return [name for table in tables.get(kind, ()) for name in table]


def of_character(character: Character, kind: str) -> list[str]:
    """What someone knows, carries or suffers from."""
    book, build, state = character.book, character.build, character.state
    match kind:
        case "ABILITY" | "REACTION":
            fitting = of_the_book(book, kind)
            return [name for name in build.known if name in fitting and book.abilities[name].uses]
        case "RITUAL":
            return [name for name in book.rituals if requirements.knows(build, name)]
        case "TOPIC":
            return list(topics.kinds(character))
        case "HELD":
            return [*(conditions.book_name(book, held.name) for held in state.conditions), *state.stances]
    own: dict[str, Iterable[str]] = {
        "WHAT": character.records.counters,
        "CARRIED": items.carried(build),
        "EQUIPPED": build.equipped,
        "WEAPON": weapons.usable(build),
        "ATTACK": dict.fromkeys([*build.attacks, *weapons.usable(build)]),
        "AREA": [name for name, attack in build.attacks.items() if attack.is_area],
        "STYLE": build.styles,
        "ELEMENT": build.elements,
        "OWN-INJURY": state.injuries,
        "PATTERN": character.records.patterns,
        "NPC": character.records.social,
    }
    return list(own.get(kind, ()))


def of_guest(session: Session, kind: str) -> list[str]:
    from praecli.actions.guests import sheets as guests

    key = session.key()
    if session.system(key) == "prae":
        return []
    groups = map(guests.summary(session, key).figures.get, GUEST_GROUPS[kind])
    return [name for group in groups if isinstance(group, Mapping) for name in group]
