"""From an ability's name, and a typed cost or option, to one of its uses."""

from collections import Counter
from collections.abc import Sequence
from shlex import quote

from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import fold, match, title
from praecli.core.numbers import exact, setting, whole
from praecli.core.values import replace
from praecli.engine import costs
from praecli.rules.character import abilities, illusions
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character


def _find(character: Character, text: str) -> str:
    """A known ability wins a prefix; any other is refused by its own name."""
    book, known = character.book, costs.known_abilities(character)
    aliases = book.abilities.aliases | {book.abilities[name].name or name: name for name in known}
    try:
        name = match(text, known, "ability", aliases)
    except Usage:
        name = match(text, [*book.abilities, *book.rituals], "ability", aliases)
    if name not in book.abilities:
        raise Usage(f"{title(name)} is a ritual. Use: prae ritual {quote(name)}")
    costs.require_known(character, name)
    return name


def _points(words: Sequence[str]) -> Counter[str]:
    points = Counter[str]()
    for text, count in map(setting, words):
        name = match(text, illusions.CATEGORIES, "use of a point", {"sight": "visual"})
        points[name] += whole(count or 1, f"The points in {name}")
    return points


def declared(character: Character, text: str) -> Use:
    """As it is given with an attack: NAME, NAME=COST, NAME=OPTION, or NAME and then its points."""
    name, choices = setting(text)
    if choices is None or fold(name.rpartition(" ")[2]) in illusions.CATEGORIES:
        return named(character, text, [])
    return named(character, name, choices.split(",") if choices else [])


def named(character: Character, text: str, choices: Sequence[str]) -> Use:
    """Each choice is a cost, or the name of an option. With points and no cost, it costs their sum."""
    words = text.replace(",", " ").split()
    name = _find(character, " ".join(word for word in words if "=" not in word))
    points = _points([word for word in words if "=" in word])
    tiers = character.book.abilities[name].uses
    option, cost = None, None
    if not tiers:
        # An ability that is always on is refused for that, whatever was chosen.
        choices = ()
    for choice in choices:
        if exact(choice) is None:
            offered = [tier.option for tier in tiers if tier.option]
            option = match(choice, offered, f"option of {title(name)} called")
        else:
            cost = whole(choice, "The cost")
    use = abilities.choose(character.book, name, option, cost)
    if cost is None and use.spent < points.total() <= use.tier.highest_cost:
        use = replace(use, spent=points.total())
    return replace(use, points=dict(points)) if points else use


def space(session: Session, text: str) -> int:
    """The space that something is aimed at. A command without one does not load the map's code."""
    from praecli.actions.board.spaces import aimed_at

    return aimed_at(session, text)
