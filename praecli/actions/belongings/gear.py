"""Getting, wearing and leaving gear."""

from collections.abc import Sequence
from shlex import quote
from typing import Annotated, Unpack

from praecli.actions.chronicle import story
from praecli.actions.parameters import NEEDED, Choice, Common, Number, Targets, Text, Texts, WholeParty
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.core.dice import TypedDice
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import fold, is_name, match, nearest, quoted, title
from praecli.core.numbers import amount, exact, whole
from praecli.core.values import fields, replace
from praecli.results.report import Party, Result, one_or_party
from praecli.results.session import Skipped
from praecli.rules.character import health
from praecli.rules.character.model import Build, Character, GearEntry
from praecli.rules.downtime.clock import HOUR
from praecli.rules.gear import inventory, items, load, money, thrown
from praecli.rules.tables.words import GEAR_KINDS, GearKind


class GearChanged(Result):
    name: str
    item: str
    count: int
    slots: int
    encumbrance: int


class GearUsed(GearChanged, kw_only=True):
    dice: Sequence[int]
    consumed: bool


class GearSold(GearChanged, kw_only=True):
    price: int


def item_and_count(typed: Sequence[str | int]) -> tuple[str, int]:
    """From `long sword`, `torch 4` or `4 torches`."""
    words = list(map(str, typed))
    for end, rest in ((-1, words[:-1]), (0, words[1:])):
        if rest and exact(words[end]) is not None:
            return " ".join(rest), whole(words[end], "The count", 1)
    return " ".join(words), 1


def carried(character: Character, text: str) -> str:
    """The carried item that a typed name means."""
    kind = f"item carried by {character.name} called"
    return match(text, items.carried(character.build), kind, character.book.gear.aliases)


def _no_such_item(typed: str, near: str | None) -> str:
    guess = f" Did you mean {near}?" if near else ""
    return (
        f"There is no item {quoted(typed)}.{guess} `prae gear shop` has the list; for an item of your own, "
        "add --load 1/2."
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
        raise UnknownName(_no_such_item(text, nearest(text, names))) from None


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


def _saved(session: Session, character: Character, build: Build, name: str) -> GearChanged:
    session.save(character.with_build(build))
    return GearChanged(
        character.name, name, items.count(build, name), load.slots(build), load.encumbrance(build)
    )


def _people(session: Session, party: bool, names: Sequence[str]) -> list[Character]:
    return [session.with_sheet(one) for one in session.selected(party, names, changing=True)]


def buy(
    session: Session, *words: Annotated[str | int, Texts("ITEM [N]"), NEEDED], **how: Unpack[Describing]
) -> GearChanged:
    """Pay for an item and take it.

    prae gear buy rations 5
    """
    return _obtain(session, session.character(), words, _described(how), buying=True)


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
    people = _people(session, party, target)
    return one_or_party([_obtain(session, one, words, described, buying=False) for one in people], party)


def sell(
    session: Session,
    *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED],
    for_: Annotated[str | None, Text("PRICE", "What they all fetch.")] = None,
    **_common: Unpack[Common],
) -> GearSold:
    """Sell an item, for half its price unless you agree another.

    prae gear sell dagger
    prae gear sell torch 2 --for 1g
    """
    # For half its price, rounded down, unless another is agreed (ruling 128).
    toks = None if for_ is None else money.price(for_)
    character, (text, count) = session.character(), item_and_count(words)
    name = carried(character, text)
    row = items.item(character.build, name)
    if toks is None and row.cost is None:
        raise Usage(f"{title(name)} has no price to halve. Say what it fetches, as in --for 5g.")
    build = inventory.drop(character.build, name, count)
    price = inventory.resale_price(character.build, name, count) if toks is None else toks
    build = inventory.with_purse(build, money.add(build.purse, money.in_nights(price)))
    return GearSold(**fields(_saved(session, character, build, name)), price=price)


def _obtain(
    session: Session, character: Character, words: Sequence[str | int], described: GearEntry, buying: bool
) -> GearChanged:
    text, count = item_and_count(words)
    if fold(text) in ("tear", "tears") and "tear" not in character.book.gear:
        text = "tear"
        described = replace(
            inventory.COMMON_TEAR,
            **items.described(character.build.gear.get(text, GearEntry())) | items.described(described),
        )
    build, entry = character.build, replace(described, count=count)
    name = obtainable(build, text, has_load=described.load is not None)
    # The same thing may be bought at another price.
    compared = replace(entry, cost=None) if buying else entry
    name, entry = inventory.kept_apart(build, name, entry, inventory.as_described(build, name, compared))
    if buying and described.cost is not None:
        entry = replace(entry, cost=described.cost)
    if not buying:
        story.of_party(session, character, "item", items.shown(character.book, name), count)
        return _saved(
            session, character, inventory.require_room(build, inventory.add(build, name, entry)), name
        )
    health.require_alive(character)
    if items.item(build, name).cost is None and described.cost is None:
        raise Usage(
            f"{name} has no price. Give one with --cost 5g, "
            f"or take it free with `prae gear add {quote(name)}`."
        )
    return _saved(session, character, inventory.buy(build, name, entry), name)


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
    return _saved(session, character, filled, name)


def drop(
    session: Session, *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED], **_common: Unpack[Common]
) -> GearChanged:
    """Leave an item behind.

    prae gear drop torch 2
    """
    character, (text, count) = session.character(), item_and_count(words)
    name = carried(character, text)
    return _saved(session, character, inventory.drop(character.build, name, count), name)


def equip(
    session: Session, *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED], **_common: Unpack[Common]
) -> GearChanged:
    """Wear or hold an item: one suit of armor, and two hands.

    prae gear equip torch
    """
    character, (text, count) = session.character(), item_and_count(words)
    name = carried(character, text)
    for _ in range(min(count, items.HANDS + 1)):
        character = thrown.after_equipping(character.with_build(inventory.equip(character.build, name)), name)
    return _saved(session, character, character.build, name)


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
    return _saved(session, character, build, name)


def use(
    session: Session,
    *words: Annotated[str, Texts("CARRIED"), NEEDED],
    target: Targets = (),
    party: WholeParty = False,
    **_common: Unpack[Common],
) -> GearUsed | Party[GearUsed]:
    """Use up a ration, a torch or a candle; anything else is used up by a 1 on a d10.

    prae gear use candle
    """
    # Those of a party who have none are passed over.
    people, rows = _people(session, party, target), []
    for character in people:
        try:
            rows.append(_use(session, character, words))
        except Refusal as refusal:
            if not party or (character is people[-1] and not rows):
                raise
            session.notes.append(Skipped(refusal.reason))
    return one_or_party(rows, party)


def _use(session: Session, character: Character, words: Sequence[str]) -> GearUsed:
    """What lasts a known time is used up (ruling 128). For anything else, a 1 on a d10 uses it up."""
    name = carried(character, " ".join(words))
    health.require_alive(character)
    if hours := items.item(character.build, name).burns:
        timers.start(session, "light", character.key, name, hours * HOUR)
    if items.item(character.build, name).lasts_one_use:
        faces, consumed = [], True
        if isinstance(session.dice, TypedDice):
            # A die that was rolled for it is harmless.
            session.dice.roll(1)
    else:
        faces = session.dice.roll(1)
        consumed = faces == [1]
    build = inventory.drop(character.build, name, 1) if consumed else character.build
    return GearUsed(**fields(_saved(session, character, build, name)), dice=faces, consumed=consumed)


def charge(
    session: Session, *words: Annotated[str | int, Texts("CARRIED [N]"), NEEDED], **_common: Unpack[Common]
) -> GearChanged:
    """Put mana into a Tear, for a ritual to draw on with --from.

    prae gear charge tear 2
    """
    character, (text, mana) = session.character(), item_and_count(words)
    name, build = carried(character, text), character.build
    health.require_alive(character)
    held, most = inventory.stored_mana(build, name), inventory.mana_capacity(build, name)
    if not most:
        raise Refusal(f"{title(name)} holds no mana. A Tear does: prae gear add tear")
    if held + mana > most:
        raise Refusal(f"{title(name)} holds {held} of {most} mana, with room for {most - held}. Put in less.")
    drained = character.spend("mana", mana, "Charging it")
    return _saved(session, drained, inventory.with_stored_mana(build, name, held + mana), name)
