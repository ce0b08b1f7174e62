"""load, and the gear commands."""

from praecli.actions import gear
from praecli.cli.jobs import Job, job
from praecli.cli.options import PARTY, TARGET, argument, choice, number, split, text
from praecli.core.numbers import amount
from praecli.core.values import replace
from praecli.rules.character.model import GearEntry
from praecli.rules.gear import money
from praecli.rules.tables.words import GEAR_KINDS, GearKind
from praecli.views import gear as views
from praecli.views.report import nothing

_ITEM, _CARRIED = argument("ITEM [N]"), argument("CARRIED [N]")
_LOAD = text("--load", "LOAD", "The load of one, for an item that the book lacks.")
_COST = text("--cost", "PRICE", "The price of one, as in 5g.")
_KIND = choice("--kind", GEAR_KINDS, "What it is, where its numbers do not say.")
_DAMAGE = number("--damage", "Its damage, as a weapon.")


def _described(load: str | None, cost: str | None, kind: GearKind | None, damage: int | None) -> GearEntry:
    each = None if load is None else amount(load, "--load")
    price = None if cost is None else money.price(cost)
    return GearEntry(load=each, cost=price, kind=kind, damage=damage)


def load(
    trying: list[str] | None = text("--add", "ITEM", "Try an item, or ITEM=COUNT, without saving."),
) -> Job:
    """Every item's slots, and what the burden costs.

    prae load
    prae load --add tent
    """
    return job(views.load, gear.weigh, split(trying))


def shop(words: list[str] | None = argument("ITEM", None)) -> Job:
    """The catalogue, or one kind or name in it.

    prae gear shop
    prae gear shop weapons
    """
    return job(views.shop, gear.shop, words or ())


def buy(
    words: list[str] = _ITEM,
    load: str | None = _LOAD,
    cost: str | None = _COST,
    kind: GearKind | None = _KIND,
    damage: int | None = _DAMAGE,
) -> Job:
    """Pay for an item and take it.

    prae gear buy rations 5
    """
    return job(nothing, gear.buy, words, _described(load, cost, kind, damage))


def sell(
    words: list[str] = _CARRIED, price: str | None = text("--for", "PRICE", "What they all fetch.")
) -> Job:
    """Sell an item, for half its price unless you agree another.

    prae gear sell dagger
    prae gear sell torch 2 --for 1g
    """
    return job(views.sold, gear.sell, words, None if price is None else money.price(price))


def add(
    words: list[str] = _ITEM,
    load: str | None = _LOAD,
    cost: str | None = _COST,
    kind: GearKind | None = _KIND,
    damage: int | None = _DAMAGE,
    capacity: int | None = number("--capacity", "The mana that it can hold, as a Tear."),
    target: list[str] | None = TARGET,
    party: bool = PARTY,
) -> Job:
    """Take an item without paying.

    prae gear add rope
    prae gear add "jade idol" --load 1/2
    """
    described = replace(_described(load, cost, kind, damage), capacity=capacity)
    return job(nothing, gear.add, words, described, party, split(target))


def fill(words: list[str] = _ITEM) -> Job:
    """Turn a flexible slot into something that you packed all along.

    prae gear fill crowbar
    """
    return job(nothing, gear.fill, words)


def drop(words: list[str] = _CARRIED) -> Job:
    """Leave an item behind.

    prae gear drop torch 2
    """
    return job(nothing, gear.drop, words)


def equip(words: list[str] = _CARRIED) -> Job:
    """Wear or hold an item: one suit of armor, and two hands.

    prae gear equip torch
    """
    return job(nothing, gear.equip, words)


def unequip(words: list[str] = argument("EQUIPPED [N]")) -> Job:
    """Stow what is worn or held.

    prae gear unequip dagger
    """
    return job(nothing, gear.unequip, words)


def use(
    words: list[str] = argument("CARRIED"), target: list[str] | None = TARGET, party: bool = PARTY
) -> Job:
    """Use up a ration, a torch or a candle; anything else is used up by a 1 on a d10.

    prae gear use candle
    """
    return job(views.used, gear.use, words, party, split(target))


def charge(words: list[str] = _CARRIED) -> Job:
    """Put mana into a Tear, for a ritual to draw on with --from.

    prae gear charge tear 2
    """
    return job(nothing, gear.charge, words)
