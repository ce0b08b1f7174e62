"""Gear, and the load that it makes."""

from collections.abc import Sequence
from shlex import quote

from praecli.actions import story
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.core.dice import TypedDice
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import candidates, fold, is_name, listed, match, nearest, quoted, title
from praecli.core.numbers import exact, setting, whole
from praecli.core.values import replace
from praecli.results import gear as results
from praecli.results.gear import GearChanged
from praecli.results.report import Party, one_or_party
from praecli.results.session import Skipped
from praecli.rules.character import derived, health
from praecli.rules.character.model import Build, Character, GearEntry
from praecli.rules.downtime.clock import HOUR
from praecli.rules.gear import inventory, items, load, money, thrown
from praecli.rules.tables.character import Item
from praecli.rules.tables.words import GEAR_KINDS


def item_and_count(words: Sequence[str]) -> tuple[str, int]:
    """From `long sword`, `torch 4` or `4 torches`."""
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


def _obtainable(build: Build, text: str, has_load: bool = False) -> str:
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


def _saved(session: Session, character: Character, build: Build, name: str) -> GearChanged:
    session.save(character.with_build(build))
    return GearChanged(
        character.name, name, items.count(build, name), load.slots(build), load.encumbrance(build)
    )


def _people(session: Session, party: bool, names: Sequence[str]) -> list[Character]:
    return [session.with_sheet(one) for one in session.selected(party, names, changing=True)]


def buy(session: Session, words: Sequence[str], described: GearEntry) -> GearChanged:
    return _obtain(session, session.character(), words, described, buying=True)


def add(
    session: Session, words: Sequence[str], described: GearEntry, party: bool, names: Sequence[str]
) -> GearChanged | Party[GearChanged]:
    people = _people(session, party, names)
    return one_or_party([_obtain(session, one, words, described, buying=False) for one in people], party)


def sell(session: Session, words: Sequence[str], toks: int | None) -> results.GearSold:
    """For half its price, rounded down, unless another is agreed (ruling 128)."""
    character, (text, count) = session.character(), item_and_count(words)
    name = carried(character, text)
    row = items.item(character.build, name)
    if toks is None and row.cost is None:
        raise Usage(f"{title(name)} has no price to halve. Say what it fetches, as in --for 5g.")
    build = inventory.drop(character.build, name, count)
    price = inventory.resale_price(character.build, name, count) if toks is None else toks
    build = inventory.with_purse(build, money.add(build.purse, money.in_nights(price)))
    return results.GearSold(_saved(session, character, build, name), price)


def _obtain(
    session: Session, character: Character, words: Sequence[str], described: GearEntry, buying: bool
) -> GearChanged:
    text, count = item_and_count(words)
    if fold(text) in ("tear", "tears") and "tear" not in character.book.gear:
        text = "tear"
        described = replace(
            inventory.COMMON_TEAR,
            **items.described(character.build.gear.get(text, GearEntry())) | items.described(described),
        )
    build, entry = character.build, replace(described, count=count)
    name = _obtainable(build, text, has_load=described.load is not None)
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


def fill(session: Session, words: Sequence[str]) -> GearChanged:
    """A flexible slot turns out to have held this all along. It is paid for when the slot is freed."""
    character, (text, count) = session.character(), item_and_count(words)
    name = _obtainable(character.build, text)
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


def drop(session: Session, words: Sequence[str]) -> GearChanged:
    character, (text, count) = session.character(), item_and_count(words)
    name = carried(character, text)
    return _saved(session, character, inventory.drop(character.build, name, count), name)


def equip(session: Session, words: Sequence[str]) -> GearChanged:
    character, (text, count) = session.character(), item_and_count(words)
    name = carried(character, text)
    for _ in range(min(count, items.HANDS + 1)):
        character = thrown.after_equipping(character.with_build(inventory.equip(character.build, name)), name)
    return _saved(session, character, character.build, name)


def unequip(session: Session, words: Sequence[str]) -> GearChanged:
    character, (text, count) = session.character(), item_and_count(words)
    build, kind = character.build, f"item equipped by {character.name} called"
    name = match(text, dict.fromkeys(build.equipped), kind, build.book.gear.aliases)
    for _ in range(min(count, build.equipped.count(name))):
        build = inventory.unequip(build, name)
    return _saved(session, character, build, name)


def use(
    session: Session, words: Sequence[str], party: bool, names: Sequence[str]
) -> results.GearUsed | Party[results.GearUsed]:
    """Those of a party who have none are passed over."""
    people, rows = _people(session, party, names), []
    for character in people:
        try:
            rows.append(_use(session, character, words))
        except Refusal as refusal:
            if not party or (character is people[-1] and not rows):
                raise
            session.notes.append(Skipped(refusal.reason))
    return one_or_party(rows, party)


def _use(session: Session, character: Character, words: Sequence[str]) -> results.GearUsed:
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
    return results.GearUsed(_saved(session, character, build, name), faces, consumed)


def charge(session: Session, words: Sequence[str]) -> GearChanged:
    """Move mana from the character into a Tear."""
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


def shop(session: Session, words: Sequence[str]) -> results.Shop:
    rows, text = session.book.gear, " ".join(words)
    kinds = [kind for kind in GEAR_KINDS if fold(text) in (kind, f"{kind}s")]
    names = [name for name in rows if not text or rows[name].kind in kinds]
    names = names or candidates(text, ((name, name) for name in rows))
    if not names:
        raise UnknownName(
            f"The shop has no {quoted(text)}. Ask for an item, or for {listed(GEAR_KINDS, 'or')}."
        )
    return results.Shop([_ware(name, rows[name]) for name in names])


def _ware(name: str, row: Item) -> results.Ware:
    detail, toks = row.text, row.toks
    if row.kind == "weapon":
        detail = f"{items.weapon_damage(row)} damage, {title(row.type or 'plain')}"
    elif row.contents:
        detail = ", ".join(part if count == 1 else f"{part} x{count}" for part, count in row.contents.items())
    return results.Ware(name, row.kind or "adventuring", toks, money.spell_price(toks), row.load, detail)


def weigh(session: Session, trying: Sequence[str]) -> results.Load:
    character, book = session.character(), session.book
    build = character.build
    for text, count in map(setting, trying):
        build = inventory.add(build, _obtainable(build, text), GearEntry(whole(count or 1, "The count", 1)))
    if trying:
        session.notes.append("Only tried on: nothing is saved.")
    lines, shed = load.lines(build), load.to_shed(build)
    shown = {name: items.shown(book, name) for name in build.gear}
    return results.Load(
        name=character.name,
        items=[
            results.Carried(
                shown.get(line.name, title(line.name)),
                line.count,
                line.load,
                line.slots,
                line.name in build.equipped,
                line.note,
            )
            for line in lines
        ],
        slots=load.slots(build),
        free_slots=book.constants.free_slots,
        max_slots=book.constants.max_slots,
        flexible=load.flexible(build),
        encumbrance=load.encumbrance(build),
        pace=derived.pace(character.with_build(build)),
        to_shed=shed,
        could_drop=[shown[line.name] for line in lines if line.slots >= shed > 0 and line.name in shown],
        purse=money.spell(build.purse),
        toks=money.worth(build.purse),
    )
