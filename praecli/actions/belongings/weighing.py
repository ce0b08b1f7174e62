"""What is for sale, and the load that gear makes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Unpack

from praecli.actions.belongings.gear import obtainable
from praecli.actions.parameters import Common, Names, Texts
from praecli.actions.session.current import Session
from praecli.core.errors import UnknownName
from praecli.core.names import candidates_among, fold, listed, quoted, title, with_count
from praecli.core.numbers import setting, whole
from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.results.report import Result
from praecli.rules.character import derived
from praecli.rules.character.model import GearEntry
from praecli.rules.gear import inventory, items, load, money
from praecli.rules.tables.character import Item
from praecli.rules.tables.words import GEAR_KINDS


class Ware(Value):
    item: str
    kind: str
    toks: int
    price: str
    load: Fraction
    detail: str


class Shop(Result):
    items: Sequence[Ware]


class Carried(Value):
    item: str
    count: int
    load: Fraction
    slots: int
    equipped: bool
    note: str


class Load(Result):
    name: str
    items: Sequence[Carried]
    slots: int
    free_slots: int
    max_slots: int
    flexible: int
    encumbrance: int
    pace: Total
    to_shed: int
    could_drop: Sequence[str]
    purse: str
    toks: int


def _ware(name: str, row: Item) -> Ware:
    detail, toks = row.text, row.toks
    if row.kind == "weapon":
        detail = f"{items.weapon_damage(row)} damage, {title(row.type or 'plain')}"
    elif row.contents:
        detail = ", ".join(with_count(part, count) for part, count in row.contents.items())
    return Ware(name, row.kind or "adventuring", toks, money.spell_price(toks), row.load, detail)


def shop(session: Session, *words: Annotated[str, Texts("ITEM")], **_common: Unpack[Common]) -> Shop:
    """The catalogue, or one kind or name in it.

    prae gear shop
    prae gear shop weapons
    """
    rows, text = session.book.gear, " ".join(words)
    kinds = [kind for kind in GEAR_KINDS if fold(text) in (kind, f"{kind}s")]
    names = [name for name in rows if not text or rows[name].kind in kinds]
    names = names or candidates_among(text, rows)
    if not names:
        raise UnknownName(
            f"The shop has no {quoted(text)}. Ask for an item, or for {listed(GEAR_KINDS, 'or')}."
        )
    return Shop([_ware(name, rows[name]) for name in names])


def weigh(
    session: Session,
    *,
    add: Annotated[Sequence[str], Names("ITEM", "Try an item, or ITEM=COUNT, without saving.")] = (),
    **_common: Unpack[Common],
) -> Load:
    """Every item's slots, and what the burden costs.

    prae load
    prae load --add tent
    """
    character, book = session.character(), session.book
    build = character.build
    for text, count in map(setting, add):
        build = inventory.add(build, obtainable(build, text), GearEntry(whole(count or 1, "The count", 1)))
    if add:
        session.notes.append("Only tried on: nothing is saved.")
    lines, shed = load.lines(build), load.to_shed(build)
    shown = {name: items.shown(book, name) for name in build.gear}
    return Load(
        name=character.name,
        items=[
            Carried(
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
