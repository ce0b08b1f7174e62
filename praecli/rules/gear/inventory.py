"""Taking, dropping, paying for and equipping gear."""

from collections import Counter
from fractions import Fraction

from praecli.core.errors import Refusal, hinted
from praecli.core.names import listed, numbered
from praecli.core.numbers import LIMIT
from praecli.core.values import Message, replace, with_entry
from praecli.rules.character.model import Build, GearEntry, per_build
from praecli.rules.gear import items, load, money
from praecli.rules.gear.money import spell_price

# It has no price, so it is in no catalogue. It fits in the coin pouch.
COMMON_TEAR = GearEntry(load=Fraction(0), capacity=2)


class NoRoom(Message):
    """Something that is worn or held is in the way."""

    sentence: str

    def __str__(self) -> str:
        return self.sentence


def _with(build: Build, name: str, entry: GearEntry | None) -> Build:
    return replace(build, gear=with_entry(build.gear, name, entry))


def add(build: Build, name: str, more: GearEntry) -> Build:
    """With more of an item. Whatever the new entry says of it now holds for them all."""
    count = items.count(build, name) + more.count
    if count > LIMIT:
        raise Refusal(f"A sheet counts at most {LIMIT:,} of one item. Take fewer.")
    entry = replace(build.gear.get(name, GearEntry()), count=count, **items.described(more))
    if more.mana:
        entry = replace(entry, mana=(entry.mana or 0) + more.mana)
    if more.used is not None:
        entry = replace(entry, used=dict(Counter(entry.used) + Counter(more.used)))
    return _with(build, name, entry)


def _properties(build: Build, name: str) -> GearEntry:
    row = items.item(build, name)
    shared = GearEntry(**{field: getattr(row, field) for field in GearEntry.FIELDS if field in row.FIELDS})
    # The book writes a price in its coins, and a sheet counts it in Toks.
    cost = None if row.cost is None else row.toks
    return replace(
        shared,
        cost=cost,
        text=row.text or None,
        classes=tuple(row.classes) or None,
        ranged=row.ranged or None,
    )


def kept_apart(build: Build, name: str, more: GearEntry, like: GearEntry) -> tuple[str, GearEntry]:
    """The name and entry under which to add something. One unlike its namesakes gets a number of its own."""
    names = numbered(name, "{} ({})")
    free = next(one for one in names if one not in build.gear or _properties(build, one) == like)
    if free == name or free in build.gear:
        return free, more
    return free, replace(more, **items.described(like))


def as_described(build: Build, name: str, more: GearEntry) -> GearEntry:
    """The properties that an item would have, with what a new entry says of it."""
    return _properties(add(build, name, more), name)


def require_room(before: Build, after: Build) -> Build:
    most = after.book.constants.max_slots
    if load.slots(after) > max(most, load.slots(before)):
        raise Refusal(
            hinted(
                f"That would take {after.name} from {load.slots(before)} to {load.slots(after)} slots, "
                f"and {most} is the most that anyone carries.",
                "overloaded",
            )
        )
    return after


def _with_no_more_used_than_packed(build: Build, kit: str) -> Build:
    """What was taken from the kits that have gone has gone with them."""
    entry, contents = build.gear[kit], items.item(build, kit).contents
    if not entry.used:
        return build
    used = {part: min(count, contents.get(part, 0) * entry.count) for part, count in entry.used.items()}
    return _with(build, kit, replace(entry, used={part: count for part, count in used.items() if count}))


def drop(build: Build, name: str, count: int) -> Build:
    """Loose ones go first, and then those in kits. A kit keeps its load however much of it is used."""
    held, loose = items.carried(build).get(name, 0), items.count(build, name)
    if count > held:
        raise Refusal(f"{build.name} has {held} of {items.shown(build.book, name)}, not {count}. Name fewer.")
    contents = items.item(build, name).contents
    if loose > count:
        build = _with(build, name, replace(build.gear[name], count=loose - count))
        build = with_stored_mana(build, name, stored_mana(build, name))
        build = _with_no_more_used_than_packed(build, name)
    elif loose:
        build = _with(build, name, None)
    count -= loose
    for kit, packed in build.gear.items():
        if (taken := min(count, items.inside(build, kit).get(name, 0))) > 0:
            used = packed.used or {}
            build = _with(build, kit, replace(packed, used={**used, name: used.get(name, 0) + taken}))
            count -= taken
    for gone in (name, *contents):
        while build.equipped.count(gone) > items.carried(build).get(gone, 0):
            build = unequip(build, gone)
    return build


def resale_price(build: Build, name: str, count: int) -> int:
    """Half its price. A kit that has been drawn on sells as what is left in it (rulings 128 and 149)."""
    row = items.item(build, name)
    if not row.contents or name not in build.gear:
        return row.toks * count // 2
    lighter = drop(build, name, count)
    kept = items.inside(lighter, name) if name in lighter.gear else {}
    sold = {part: held - kept.get(part, 0) for part, held in items.inside(build, name).items()}
    whole = min(sold.get(part, 0) // each for part, each in row.contents.items() if each)
    rest = sum(
        items.item(build, part).toks * (held - whole * row.contents[part]) for part, held in sold.items()
    )
    return (row.toks * whole + min(rest, row.toks * (count - whole))) // 2


@per_build
def after_a_shot(build: Build, ammunition: str) -> Build:
    """Remembered, so that fights played from one start share all that is worked out for each build."""
    return drop(build, ammunition, 1)


def hand_over(giver: Build, taker: Build, name: str, count: int) -> tuple[Build, Build]:
    handed, lighter = replace(giver.gear.get(name, GearEntry()), count=count), drop(giver, name, count)
    if count < items.count(giver, name):
        # The kit that has been dipped into is the one kept, and so are the fullest Tears.
        spare = stored_mana(giver, name) - mana_capacity(lighter, name)
        kept = lighter.gear[name].used or {}
        used = {part: taken - kept.get(part, 0) for part, taken in (handed.used or {}).items()}
        lacking = {part: taken for part, taken in used.items() if taken}
        handed = replace(handed, used=lacking or None, mana=spare if spare > 0 else None)
    heavier = add(taker, *kept_apart(taker, name, handed, _properties(giver, name)))
    return lighter, require_room(taker, heavier)


def mana_capacity(build: Build, name: str) -> int:
    return (items.item(build, name).capacity or 0) * items.count(build, name)


def stored_mana(build: Build, name: str) -> int:
    return min(build.gear[name].mana or 0, mana_capacity(build, name)) if name in build.gear else 0


def with_stored_mana(build: Build, name: str, mana: int) -> Build:
    return _with(build, name, replace(build.gear[name], mana=mana or None))


def pay(build: Build, toks: int, purpose: str) -> Build:
    held = money.worth(build.purse)
    if toks > held:
        raise Refusal(
            f"{purpose} takes {spell_price(toks)}, and {build.name} has {money.spell(build.purse)}: "
            f"{spell_price(toks - held)} short."
        )
    return replace(build, purse=money.pay(build.purse, toks))


def pay_coins(build: Build, coins: money.Purse) -> Build:
    """These very coins if the purse has them, and otherwise their worth."""
    if all(build.purse.get(coin, 0) >= count for coin, count in coins.items()):
        return replace(build, purse=money.add(build.purse, {coin: -count for coin, count in coins.items()}))
    return pay(build, money.worth(coins), "That")


def with_purse(build: Build, purse: money.Purse) -> Build:
    """Coins have a load too."""
    return require_room(build, replace(build, purse=purse))


def buy(build: Build, name: str, bought: GearEntry, haggled: int | None = None) -> Build:
    """`haggled` is the price of them all."""
    laden = add(build, name, bought)
    price = items.item(laden, name).toks * bought.count if haggled is None else haggled
    return require_room(build, pay(laden, price, f"Buying {bought.count} {items.shown(build.book, name)}"))


def equip(build: Build, name: str) -> Build:
    """One suit of armor, and two hands."""
    shown, row = items.shown(build.book, name), items.item(build, name)
    if build.equipped.count(name) >= items.carried(build).get(name, 0):
        raise Refusal(f"{build.name} has no {shown} that is not already equipped. Nothing more is needed.")
    if row.kind == "armor" and (worn := items.equipped(build, "armor")):
        raise Refusal(NoRoom(f"{build.name} wears {worn[0]}, and one suit is the limit. Unequip it first."))
    free = max(0, items.HANDS - items.hands_used(build))
    if items.hands(row) > free:
        raise Refusal(
            NoRoom(
                f"{shown} takes {items.hands(row)} of {build.name}'s 2 hands, with {free} free. "
                f"Unequip {listed(items.in_hand(build), 'or')} first."
            )
        )
    return replace(build, equipped=(*build.equipped, name))


def make_room(build: Build, name: str) -> Build:
    """With those of its own kind put away, and then as much else as it needs hands for."""
    row = items.item(build, name)
    if row.kind in ("weapon", "armor", "shield"):
        for other in items.equipped(build, row.kind):
            if other != name:
                build = unequip(build, other)
    held = items.in_hand(build)
    # A torch or a rope goes before a shield, and a shield before a weapon.
    worth = {"shield": 1, "weapon": 2}
    for other in sorted(held, key=lambda other: worth.get(items.item(build, other).kind or "", 0)):
        if items.hands_used(build) + items.hands(row) > items.HANDS:
            build = unequip(build, other)
    return build


def unequip(build: Build, name: str) -> Build:
    equipped = list(build.equipped)
    equipped.remove(name)
    return replace(build, equipped=tuple(equipped))
