"""Gear, and the load that it makes."""

from collections.abc import Iterable, Sequence

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal, UnknownName, Usage
from praecli.core.names import candidates, fold, is_name, listed, match, quoted, title
from praecli.core.numbers import exact, setting, whole
from praecli.core.terms import Report
from praecli.data import Row
from praecli.formats.characters import GEAR_KINDS
from praecli.rules.character import derived
from praecli.rules.character.model import Character
from praecli.rules.gear import inventory as gear
from praecli.rules.gear import items, load, money


def item_and_count(words: Sequence[str]) -> tuple[str, int]:
    """From `long sword`, `torch 4` or `4 torches`."""
    for end, rest in ((-1, words[:-1]), (0, words[1:])):
        if rest and exact(words[end]) is not None:
            return " ".join(rest), whole(words[end], "The count", 1)
    return " ".join(words), 1


def _among(character: Character, text: str, names: Iterable[str], where: str) -> str:
    return match(text, names, f"item {where} {character.name} called", character.book.aliases("gear"))


def _obtainable(character: Character, text: str, described: Row) -> str:
    """An item of the catalogue or the sheet; with a load, any name at all."""
    book = character.book
    names, aliases = dict.fromkeys([*book["gear"], *character.gear]), book.aliases("gear")
    if described.get("load") is not None:
        if not is_name(text, 200):
            raise Usage("An item's name is up to 200 printable characters. Type it again.")
        same = (name for name in names if fold(name) == fold(text))
        return next(same, None) or aliases.get(fold(text)) or text.strip()
    try:
        return match(text, names, "item", aliases)
    except UnknownName as unknown:
        near = f"{unknown}" if "Did you mean" in f"{unknown}" else f"There is no item {quoted(text)}."
        raise UnknownName(
            f"{near} `prae gear shop` has the list; for an item of your own, add --load 1/2."
        ) from None


def _saved(session: Session, character: Character, name: str) -> Report:
    session.save(character)
    report = {"name": character.name, "item": name, "count": items.count(character, name)}
    return report | {"slots": load.slots(character), "encumbrance": load.encumbrance(character)}


def add(session: Session, words: Sequence[str], described: Row, buying: bool) -> Report:
    character, (text, count) = session.character(), item_and_count(words)
    name = _obtainable(character, text, described)
    if not buying:
        return _saved(
            session, gear.require_room(character, gear.add(character, name, count, described)), name
        )
    if "cost" not in items.item(character, name) and described.get("cost") is None:
        raise Usage(f"{name} has no price. Give one with --cost 5g, or take it free with `prae gear add`.")
    return _saved(session, gear.buy(character, name, count, described), name)


def fill(session: Session, words: Sequence[str]) -> Report:
    """A flexible slot turns out to have held this all along. It is paid for when the slot is freed."""
    character, (text, count) = session.character(), item_and_count(words)
    name = _obtainable(character, text, {})
    filled = gear.add(character, name, count)
    row = items.item(filled, name)
    if row["kind"] in ("weapon", "armor", "shield", "kit"):
        raise Refusal(
            f"A flexible slot holds adventuring gear, and {title(name)} is not that. Use `prae gear buy`."
        )
    price = money.spell_price(items.cost_of(row) * count)
    session.notes.append(f"To make the slot flexible again, drop it and pay {price} where it is sold.")
    needed, free = load.slots(filled) - load.slots(character), load.flexible(character)
    if needed > free:
        raise Refusal(
            f"That needs {needed} flexible slots, and {character.name} has {free}. Buy it in town instead."
        )
    return _saved(session, filled, name)


def drop(session: Session, words: Sequence[str]) -> Report:
    character, (text, count) = session.character(), item_and_count(words)
    name = _among(character, text, items.carried(character), "carried by")
    return _saved(session, gear.drop(character, name, count), name)


def hand_over(giver: Character, taker: Character, text: str, count: int) -> tuple[Character, Character]:
    name = _among(giver, text, items.carried(giver), "carried by")
    described = {key: value for key, value in giver.gear.get(name, {}).items() if key != "count"}
    if count < items.count(giver, name):
        # The kit that has been dipped into is the one kept.
        described.pop("used")
    return gear.drop(giver, name, count), gear.require_room(taker, gear.add(taker, name, count, described))


def equip(session: Session, words: Sequence[str]) -> Report:
    character, (text, count) = session.character(), item_and_count(words)
    name = _among(character, text, items.carried(character), "carried by")
    for _ in range(min(count, items.HANDS + 1)):
        character = gear.equip(character, name)
    return _saved(session, character, name)


def unequip(session: Session, words: Sequence[str]) -> Report:
    character, (text, count) = session.character(), item_and_count(words)
    name = _among(character, text, dict.fromkeys(character.equipped), "equipped by")
    for _ in range(min(count, character.equipped.count(name))):
        character = gear.unequip(character, name)
    return _saved(session, character, name)


def use(session: Session, words: Sequence[str]) -> Report:
    """The consumable check: a 1 on a d10 uses it up."""
    character = session.character()
    name = _among(character, " ".join(words), items.carried(character), "carried by")
    faces = session.dice.roll(1)
    if faces == [1]:
        character = gear.drop(character, name, 1)
    return _saved(session, character, name) | {"dice": faces, "consumed": faces == [1]}


def shop(session: Session, words: Sequence[str]) -> Report:
    rows, text = session.book["gear"], " ".join(words)
    kinds = [kind for kind in GEAR_KINDS if fold(text) in (kind, f"{kind}s")]
    names = [name for name in rows if not text or rows[name].get("kind") in kinds]
    names = names or candidates(text, ((name, name) for name in rows))
    if not names:
        raise UnknownName(
            f"The shop has no {quoted(text)}. Ask for an item, or for {listed(GEAR_KINDS, 'or')}."
        )
    return {"items": [_ware(name, rows[name]) for name in names]}


def _ware(name: str, row: Row) -> Report:
    detail = row.get("text", "")
    if row.get("kind") == "weapon":
        detail = f"{items.weapon_damage(row)} damage, {title(row.get('type', 'plain'))}"
    elif "contents" in row:
        detail = ", ".join(
            part if count == 1 else f"{part} x{count}" for part, count in row["contents"].items()
        )
    toks = items.cost_of(row)
    return {
        "item": name,
        "kind": row.get("kind", "adventuring"),
        "toks": toks,
        "price": money.spell_price(toks),
        "load": items.load_of(row),
        "detail": detail,
    }


def weigh(session: Session, trying: Sequence[str]) -> Report:
    character, book = session.character(), session.book
    for word in trying:
        text, count = setting(word)
        character = gear.add(character, _obtainable(character, text, {}), whole(count or 1, "The count", 1))
    lines, shed = load.lines(character), load.to_shed(character)
    if trying:
        session.notes.append("Only tried on: nothing is saved.")
    return {
        "name": character.name,
        "items": [
            {
                "item": line.name
                if line.name in character.gear and line.name not in book["gear"]
                else title(line.name),
                "count": line.number,
                "load": line.load,
                "slots": line.slots,
                "equipped": line.name in character.equipped,
                "note": line.note,
            }
            for line in lines
        ],
        "slots": load.slots(character),
        "free_slots": book.constant("free_slots"),
        "max_slots": book.constant("max_slots"),
        "flexible": load.flexible(character),
        "encumbrance": load.encumbrance(character),
        "pace": derived.pace(character),
        "to_shed": shed,
        "could_drop": [
            items.shown(book, line.name)
            for line in lines
            if line.slots >= shed > 0 and line.name in character.gear
        ],
        "purse": money.spell(character.purse),
        "toks": money.worth(character.purse),
    }
