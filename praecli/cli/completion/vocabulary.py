"""The names that Tab offers from the tables, homebrew and the current character."""

from praecli.actions.session.current import Session
from praecli.core.dice import Dice
from praecli.formats.characters import DAMAGE_TYPES
from praecli.rules.character import conditions
from praecli.rules.character.resources import RESOURCES
from praecli.rules.downtime import social
from praecli.rules.gear import items
from praecli.rules.rituals import pricing as rituals
from praecli.rules.rolls import tasks
from praecli.rules.tables.book import PARENT
from praecli.store import paths
from praecli.store.draft import Draft

_TABLES = {
    "SKILL": ("skills",),
    "ITEM": ("gear",),
    "RITUAL": ("rituals",),
    "WAY": ("ways",),
    "STYLE": ("styles",),
    "ELEMENT": ("elements",),
    "TONE": ("tones",),
    "INJURY": ("injuries",),
    "ANY-ABILITY": ("abilities", "rituals"),
    "RULE": ("conditions", "glossary", "abilities", "rituals", "ways", "styles", "tones", "elements", "gear"),
}
# Tables of a small system's summary.
_GUEST_TABLES = {
    "EQUIPMENT": ("equipment",),
    "CRAFT": ("skills",),
    "TRACKED": ("needs", "skills", "equipment"),
    "DOMAIN": ("domains",),
    "CHECK": ("skills", "resistances"),
    "STAT": ("stats",),
    "TRAIT": ("skills", "advantages", "knowledges", "disadvantages"),
}
_FIXED = {
    "ATTRIBUTE": [*PARENT],
    "DAMAGE": [*DAMAGE_TYPES],
    "RANK": [*social.SCALES["attitude"], *social.SCALES["trust"]],
}


def words_for(kind: str, arguments: list[str], current: str, chosen: str | None) -> list[str]:
    session = Session(Draft(paths.home()), Dice(0), chosen)
    book = session.book
    if kind in _TABLES or kind in _FIXED:
        return _FIXED.get(kind) or [name for table in _TABLES[kind] for name in book[table]]
    if kind in ("DURATION", "CONDITION"):
        positions = [name for name, row in book["states"].items() if "text" in row]
        return [*conditions.DURATIONS * (kind == "DURATION"), *book["conditions"], *positions]
    if kind == "TASK":
        return list(tasks.of_skill(book, book.match("skills", arguments[0], "skill")))
    if kind == "INPUT":
        inputs = tasks.find(book, book.match("skills", arguments[0], "skill"), arguments[1]).inputs
        if "=" in current:
            return [f"{name}={word}" for name, rule in inputs.items() for word in rule.get("words", ())]
        return [name + "=" * (not rule.get("flag")) for name, rule in inputs.items()]
    if kind == "OPTION":
        row = book["rituals"][book.match("rituals", arguments[0], "ritual")]
        return [
            *(name.replace(" ", "-") for name in rituals.options(row)),
            *(f"{name}=" for name in row.get("settings", ())),
        ]
    if kind in _GUEST_TABLES:
        return _of_guest(session, kind)
    character = session.onlooker()
    own = character and {
        "WHAT": [*character.counters],
        "CARRIED": [*items.carried(character)],
        "ABILITY": [name for name in character.known if name in book["abilities"]],
        "PATTERN": [*character.patterns],
        "NPC": [*character.social],
    }
    return [*(own or {}).get(kind, ()), *("hp", *RESOURCES) * (kind == "WHAT")]


def _of_guest(session: Session, kind: str) -> list[str]:
    from praecli.actions import summary

    report = summary.of_key(session, session.key())
    return [name for table in _GUEST_TABLES[kind] for name in report.get(table, ())]
