"""Getting, wearing and leaving gear."""

from collections.abc import Sequence
from shlex import quote
from typing import Annotated, Unpack

from praecli.actions.belongings.purses import Split, share_out
from praecli.actions.chronicle import story
from praecli.actions.parameters import NEEDED, Choice, Common, Flag, Number, Targets, Text, Texts, WholeParty
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import fold, is_name, match, nearest, quoted, title
from praecli.core.numbers import amount
from praecli.core.values import Flat, fields, replace
from praecli.results.report import Party, Result, one_or_party
from praecli.rules.character import health
from praecli.rules.character.model import Build, Character, GearEntry
from praecli.rules.gear import inventory, items, load, money, thrown
from praecli.rules.gear.items import item_and_count
from praecli.rules.tables.words import GEAR_KINDS, GearKind


class GearChanged(Result):
    name: str
    item: str
    count: int
    slots: int
    encumbrance: int


class GearSold(GearChanged, kw_only=True):
    price: int
    split: Flat[Split | None] = None


def carried(character: Character, text: str) -> str:
    """The carried item that a typed name means."""
    kind = f"item carried by {character.name} called"
    return match(text, items.carried(character.build), kind, character.book.gear.aliases)


def _some_carried(character: Character, words: Sequence[str | int]) -> tuple[str, int]:
    """As `item_and_count`, where the count may also be `all`."""
    others = [word for word in words if fold(str(word)) != "all"]
    if others and len(others) < len(words):
        name = carried(character, " ".join(map(str, others)))
        return name, items.carried(character.build)[name]
    text, count = item_and_count(words)
    return carried(character, text), count


def _no_such_item(typed: str, near: str | None) -> str:
    guess = f" Did you mean {near}?" if near else ""
    return (
        f"There is no item {quoted(typed)}.{guess} `prae gear shop` has the list. An item of your own needs "
        f"its load, as in: prae gear add {quote(typed[:60])} --load 1/10"
    )


def obtainable(build: Build, text: str, has_load: bool = False) -> str:
    """An item of the catalogue or the sheet; with a load, any name at all."""
    names, aliases = dict.fromkeys([*build.book.gear, *build.gear]), build.book.gear.aliases
    if has_load:
        if not is_name(text, 200):
            raise Usage("An item's name is up to 200 printable characters. Type it again.")
        same = (name for name in names if fold(name) == fold(text))
        return next(same, None) or aliases.get(fold(text)) or text.strip()
    try:
        return match(text, names, "item", aliases)
    except UnknownName:
        raise UnknownName(_no_such_item(text, nearest(text, names, 0.75))) from None


class Describing(Common, total=False):
    load: Annotated[float | str | None, Text("LOAD", "The load of one, for an item that the book lacks.")]
    cost: Annotated[str | None, Text("PRICE", "The price of one, as in 5g.")]
    kind: Annotated[GearKind | None, Choice(GEAR_KINDS, "What it is, where its numbers do not say.")]
    damage: Annotated[int | None, Number("Its damage, as a weapon.")]


def _described(how: Describing) -> GearEntry:
    each, cost = how.get("load"), how.get("cost")
    return GearEntry(
        load=None if each is None else amount(each, "--load"),
        cost=None if cost is None else money.price(cost),
        kind=how.get("kind"),
        damage=how.get("damage"),
    )


def saved(session: Session, character: Character, build: Build, name: str) -> GearChanged:
    session.save(character.with_build(build))
    return GearChanged(
        character.name, name, items.count(build, name), load.slots(build), load.encumbrance(build)
    )


def with_sheets(session: Session, party: bool, names: Sequence[str]) -> list[Character]:
    return [session.with_sheet(one) for one in session.selected(party, names, changing=True)]


def buy(
    session: Session,
    *words: Annotated[str | int, Texts("ITEM [N]"), NEEDED],
    for_: Annotated[str | None, Text("PRICE", "What you pay for them all, if you have haggled.")] = None,
    **how: Unpack[Describing],
) -> GearChanged:
    """Pay for an item and take it.

    prae gear buy rations 5
    prae gear buy rope --for 20t
    """
    character, described = session.character(), _described(how)
    haggled = None if for_ is None else money.price(for_)
    name, entry = _to_obtain(character.build, words, described, buying=True)
    health.require_alive(character)
    if items.item(character.build, name).cost is None and described.cost is None and haggled is None:
        raise Usage(
            f"{name} has no price. Give one with --for 5g, "
            f"or take it free with `prae gear add {quote(name)}`."
        )
    return saved(session, character, inventory.buy(character.build, name, entry, haggled), name)


def add(
    session: Session,
    *words: Annotated[str | int, Texts("ITEM [N]"), NEEDED],
    capacity: Annotated[int | None, Number("The mana that it can hold, as a Tear.")] = None,
    target: Targets = (),
    party: WholeParty = False,
    **how: Unpack[Describing],
) -> GearChanged | Party[GearChanged]:
    """Take an item without paying.

    prae gear add rope
    prae gear add "jade idol" --load 1/2
    """
    described = replace(_described(how), capacity=capacity)
    rows = []
    for character in with_sheets(session, party, target):
        build = character.build
        name, entry = _to_obtain(build, words, described, buying=False)
        story.of_party(session, character, "item", items.shown(character.book, name), entry.count)
        laden = inventory.require_room(build, inventory.add(build, name, entry))
        rows.append(saved(session, character, laden, name))
    return one_or_party(rows, party)


def sell(
    session: Session,
    *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED],
    for_: Annotated[str | None, Text("PRICE", "What they all fetch.")] = None,
    split: Annotated[bool, Flag("Share the money with the party and your friends.")] = False,
    **_common: Unpack[Common],
) -> GearSold:
    """Sell an item, for half its price unless you agree another.

    prae gear sell dagger
    prae gear sell torch 2 --for 1g
    prae gear sell torch all --split
    """
    toks = None if for_ is None else money.price(for_)
    character = session.character()
    name, count = _some_carried(character, words)
    row = items.item(character.build, name)
    if toks is None and row.cost is None:
        raise Usage(f"{title(name)} has no price to halve. Say what it fetches, as in --for 5g.")
    build = inventory.drop(character.build, name, count)
    # For half its price, rounded down, unless another is agreed (ruling 128).
    price = inventory.resale_price(character.build, name, count) if toks is None else toks
    if split:
        session.save(character.with_build(build))
        shared, richer = share_out(session, price), session.open(character.key)
        return GearSold(**fields(saved(session, richer, richer.build, name)), price=price, split=shared)
    build = inventory.with_purse(build, money.add(build.purse, money.in_nights(price)))
    return GearSold(**fields(saved(session, character, build, name)), price=price)


def _to_obtain(
    build: Build, words: Sequence[str | int], described: GearEntry, buying: bool
) -> tuple[str, GearEntry]:
    """The name and the entry under which it will be carried."""
    text, count = item_and_count(words)
    if fold(text) in ("tear", "tears") and "tear" not in build.book.gear:
        text = "tear"
        described = replace(
            inventory.COMMON_TEAR,
            **items.described(build.gear.get(text, GearEntry())) | items.described(described),
        )
    entry = replace(described, count=count)
    name = obtainable(build, text, has_load=described.load is not None)
    # The same thing may be bought at another price.
    compared = replace(entry, cost=None) if buying else entry
    name, entry = inventory.kept_apart(build, name, entry, inventory.as_described(build, name, compared))
    if buying and described.cost is not None:
        entry = replace(entry, cost=described.cost)
    return name, entry


def fill(
    session: Session, *words: Annotated[str | int, Texts("ITEM [N]"), NEEDED], **_common: Unpack[Common]
) -> GearChanged:
    """Turn a flexible slot into something that you packed all along.

    prae gear fill crowbar
    """
    # It is paid for only when the slot is freed.
    character, (text, count) = session.character(), item_and_count(words)
    name = obtainable(character.build, text)
    filled = inventory.add(character.build, name, GearEntry(count))
    row = items.item(filled, name)
    if row.kind in ("weapon", "armor", "shield", "kit"):
        raise Refusal(
            f"A flexible slot holds adventuring gear, and {title(name)} is not that. "
            f"Use: prae gear buy {quote(name)}"
        )
    price = money.spell_price(row.toks * count)
    session.notes.append(f"To make the slot flexible again, drop it and pay {price} where it is sold.")
    needed, free = load.slots(filled) - load.slots(character.build), load.flexible(character.build)
    if needed > free:
        raise Refusal(
            f"That needs {needed} flexible slots, and {character.name} has {free}. Buy it in town instead."
        )
    return saved(session, character, filled, name)


def drop(
    session: Session, *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED], **_common: Unpack[Common]
) -> GearChanged:
    """Leave an item behind.

    prae gear drop torch 2
    """
    character = session.character()
    name, count = _some_carried(character, words)
    return saved(session, character, inventory.drop(character.build, name, count), name)


def equip(
    session: Session,
    *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED],
    swap: Annotated[bool, Flag("Put away whatever is in the way. In a fight, that is your Focus.")] = False,
    **_common: Unpack[Common],
) -> GearChanged:
    """Wear or hold an item: one suit of armor, and two hands.

    prae gear equip torch
    prae gear equip candle --swap
    """
    character, (text, count) = session.character(), item_and_count(words)
    name = carried(character, text)
    if swap:
        # The other commands here should not wait for the engine to load.
        from praecli.actions.session import worlds
        from praecli.engine.commands import TakeInHand

        worlds.run(session, TakeInHand(character.key, name))
        character, count = session.open(character.key), count - 1
    for _ in range(min(count, items.HANDS + 1)):
        character = thrown.after_equipping(character.with_build(inventory.equip(character.build, name)), name)
    return saved(session, character, character.build, name)


def unequip(
    session: Session, *words: Annotated[str | int, Texts("EQUIPPED [N]"), NEEDED], **_common: Unpack[Common]
) -> GearChanged:
    """Stow what is worn or held.

    prae gear unequip dagger
    """
    character, (text, count) = session.character(), item_and_count(words)
    build, kind = character.build, f"item equipped by {character.name} called"
    name = match(text, dict.fromkeys(build.equipped), kind, build.book.gear.aliases)
    for _ in range(min(count, build.equipped.count(name))):
        build = inventory.unequip(build, name)
    return saved(session, character, build, name)
