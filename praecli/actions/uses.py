"""From an ability's name, and a typed cost or option, to one of its uses."""

from collections.abc import Sequence

from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import match, title
from praecli.core.numbers import exact, whole
from praecli.engine import costs
from praecli.results.abilities import IsARitual
from praecli.rules.character import abilities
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
        raise Usage(IsARitual(name))
    costs.require_known(character, name)
    return name


def named(character: Character, text: str, choices: Sequence[str]) -> Use:
    """Each choice is a cost, or the name of an option."""
    name = _find(character, text)
    tiers = character.book.abilities[name].uses
    option, cost = None, None
    # An ability that is always on is refused for that, whatever was chosen.
    for choice in choices if tiers else ():
        if exact(choice) is None:
            offered = [tier.option for tier in tiers if tier.option]
            option = match(choice, offered, f"option of {title(name)} called")
        else:
            cost = whole(choice, "The cost")
    return abilities.choose(character.book, name, option, cost)


def space(session: Session, text: str) -> int:
    """The space that something is aimed at. A command without one does not load the map's code."""
    from praecli.actions.board.spaces import aimed_at

    return aimed_at(session, text)
