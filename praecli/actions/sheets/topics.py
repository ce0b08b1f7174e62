"""The one thing on a sheet that a short question is about."""

from praecli.core.errors import UnknownName
from praecli.core.names import fold, match, nearest, quoted
from praecli.results.summary import Topic, TopicKind
from praecli.rules.character.model import Character
from praecli.rules.gear import items
from praecli.rules.tables.words import ATTRIBUTES, PARENT, RESOURCES

_FIGURES = (
    *("hp", *RESOURCES, "guard", "armor", "pace", "initiative", "conversion", "level", "money", "slots"),
    *("conditions", "injuries", "equipped", "abilities"),
)
OTHER_WORDS = {
    **dict.fromkeys(("health", "hit points", "hitpoints", "life", "max hp", "health category"), "hp"),
    **dict.fromkeys(("unscathed", "marred", "desperate", "dying", "dead", "alive", "hurt", "stable"), "hp"),
    **dict.fromkeys(("purse", "gold", "coin", "coins", "cash", "toks", "nights"), "money"),
    **dict.fromkeys(("ac", "armor class", "defense"), "guard"),
    **dict.fromkeys(("speed", "movement"), "pace"),
    **dict.fromkeys(("load", "encumbrance", "encumbered", "overloaded", "weight", "gear"), "slots"),
    **dict.fromkeys(("weapon", "weapons", "holding", "wielding", "wearing", "damage"), "equipped"),
    **dict.fromkeys(("spells", "tricks", "talents", "arcana", "powers"), "abilities"),
    **dict.fromkeys(("condition", "buffs", "debuffs", "effects"), "conditions"),
    "experience": "xp",
    "exp": "xp",
    "init": "initiative",
    "injured": "injuries",
    "temp hp": "reinforce",
    "tired": "fatigue",
    "fatigued": "fatigue",
    "exhausted": "exhaustion",
    "armour": "armor",
}


def kinds(character: Character) -> dict[str, TopicKind]:
    """Every topic, by name. Of two with one name, the later counts."""
    book = character.book
    positions = [name for name, row in book.states.items() if row.text]
    held = [condition.name for condition in character.state.conditions]
    groups: dict[TopicKind, list[str]] = {
        "item": [*book.gear, *character.build.gear],
        "condition": [*book.conditions, *positions, *held, *character.state.stances],
        "skill": list(book.skills),
        "attribute": [*ATTRIBUTES, *PARENT],
        "counter": list(character.records.counters),
        "figure": list(_FIGURES),
    }
    return {name: kind for kind, names in groups.items() for name in names}


def find(character: Character, text: str) -> Topic:
    book, topics = character.book, kinds(character)
    aliases = book.gear.aliases | book.conditions.aliases | book.skills.aliases | OTHER_WORDS
    try:
        name = match(text, topics, "topic", aliases)
    except UnknownName:
        guess = nearest(fold(text), topics)
        hint = f" Did you mean {guess}?" if guess else ""
        raise UnknownName(
            f"A sheet has no {quoted(text)}.{hint} "
            "Ask for a number such as hp or guard, a skill, a condition or an item."
        ) from None
    if topics[name] == "item":
        return Topic("item", items.shown(book, name), items.carried(character.build).get(name, 0))
    return Topic(topics[name], name)
