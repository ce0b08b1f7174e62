"""What a won fight brings, handed out or left for the GM to."""

from collections.abc import Sequence
from fractions import Fraction
from shlex import quote

from praecli.actions.belongings import gear, purses, resources
from praecli.actions.chronicle import story
from praecli.actions.fights.tracking import is_player
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.names import fold
from praecli.engine.fights import Spoils
from praecli.rules.character import derived
from praecli.rules.character.model import Character, GearEntry
from praecli.rules.gear import inventory, items, load, loot, money


def _entry(session: Session, text: str, count: int) -> tuple[str, GearEntry]:
    """What the book lacks is the GM's own treasure, and weighs nothing."""
    known = session.book.gear.choice("item").known(text)
    return (known, GearEntry(count)) if known else (text, GearEntry(count, load=Fraction(0)))


def _to_add(session: Session, text: str, count: int) -> str:
    name, entry = _entry(session, text, count)
    return f"prae gear add {quote(name)} {count}{'' if entry.load is None else ' --load 0'} -t NAME"


def commands_for(session: Session, spoils: Spoils) -> list[str]:
    said = [
        _to_add(session, item, number) if item else f"prae gain {money.spell_price(number)} --party --split"
        for item, number in map(loot.read, spoils.loot)
    ]
    return [*said, f"prae gain xp {spoils.xp} --party"] if spoils.xp else said


def _hand_over(session: Session, keys: Sequence[str], text: str, count: int) -> None:
    """To whoever carries least, unless it would Encumber even them."""
    name, entry = _entry(session, text, count)
    taker = min(map(session.open, keys), key=lambda one: (load.slots(one.build), fold(one.name)))
    laden = inventory.add(taker.build, name, entry)
    if load.encumbrance(laden) > load.encumbrance(taker.build):
        session.notes.append(
            f"Nobody can carry {text} unencumbered. To take it: {_to_add(session, text, count)}"
        )
        return
    story.of_party(session, taker, "item", items.shown(session.book, name), count)
    gear.saved(session, taker, laden, name)


def award(session: Session, spoils: Spoils, fighters: Sequence[Character]) -> None:
    """To the party's living members who were in the fight. Money is split to the Tok."""
    party = [one for one in fighters if is_player(session, one)]
    alive = [one for one in party if not derived.is_dead(one)]
    if not alive:
        raise Refusal("Nobody of the party is alive in this fight to take it. Leave --award out.")
    prizes = list(map(loot.read, spoils.loot))
    if toks := sum(number for item, number in prizes if item is None):
        purses.share_among(session, toks, alive)
    carriers = [one.key for one in alive if not one.is_friend]
    for item, number in prizes:
        if item and carriers:
            _hand_over(session, carriers, item, number)
    if spoils.xp:
        for one in alive:
            resources.give_xp(session, session.open(one.key), spoils.xp)
