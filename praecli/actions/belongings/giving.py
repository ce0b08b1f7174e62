"""Handing gear, money or mana to someone."""

from typing import Annotated, Unpack

from praecli.actions.belongings import gear
from praecli.actions.belongings.amounts import Amount, Sum, amount_of
from praecli.actions.belongings.resources import RESOURCE_NAMED
from praecli.actions.chronicle import story
from praecli.actions.parameters import NEEDED, Common, Text, Texts
from praecli.actions.session.current import Session
from praecli.core.errors import Usage
from praecli.core.names import candidates_among, fold, with_count
from praecli.core.numbers import whole
from praecli.core.values import replace
from praecli.results.report import Result
from praecli.rules.character import health, resources
from praecli.rules.character.model import Character, GearEntry
from praecli.rules.gear import inventory, items, money


class Given(Result):
    name: str
    target: str


_GIVEN = ("mana", "momentum", "power")


def _holding(friend: Character, amount: Amount | Sum) -> Character:
    """A friend has whatever they are said to give."""
    build = friend.build
    if isinstance(amount, Sum):
        return friend.with_build(replace(build, purse=amount.coins))
    if fold(amount.what) in _GIVEN:
        return friend
    entry = GearEntry(whole(amount.number or 1, "The count", 1))
    return friend.with_build(inventory.add(build, build.book.gear.match(amount.what, "item"), entry))


def give(
    session: Session,
    *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED],
    target: Annotated[str | None, Text("NAME", "Who gets it.", "-t")] = None,
    **_common: Unpack[Common],
) -> Given:
    """Hand gear, money or mana to someone.

    prae give torch 2 -t bram
    prae give 3g -t bram
    """
    if target is None:
        raise Usage("Say who gets it, with -t NAME.")
    giver, taker, amount = session.open(session.anyone()), session.target(target), amount_of(words)
    if giver.key == taker.key:
        raise Usage(f"{giver.name} cannot give to themselves. Name someone else with -t.")
    if giver.is_friend:
        giver = session.assume(_holding(giver, amount))
    if isinstance(amount, Sum):
        coins = amount.coins
        giver = giver.with_build(inventory.pay_coins(giver.build, coins))
        taker = taker.with_build(inventory.with_purse(taker.build, money.add(taker.build.purse, coins)))
        story.of_gift(session, giver, taker, money.spell(coins))
    elif fold(amount.what) in _GIVEN and not candidates_among(amount.what, items.carried(giver.build)):
        resource, number = RESOURCE_NAMED[fold(amount.what)], whole(amount.number or 1, "The amount", 1)
        # Gear and coins can be taken from the dead, but these must be given.
        health.require_alive(giver)
        giver, taker = giver.spend(resource, number), resources.receive(taker, resource, number)
    else:
        count = whole(amount.number or 1, "The count", 1)
        name = gear.carried(giver, amount.what)
        lighter, heavier = inventory.hand_over(giver.build, taker.build, name, count)
        shown = items.shown(giver.book, name)
        story.of_gift(session, giver, taker, with_count(shown, count))
        giver, taker = giver.with_build(lighter), taker.with_build(heavier)
    return Given(session.save(giver).name, session.save(taker).name)
