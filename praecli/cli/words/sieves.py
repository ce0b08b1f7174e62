"""Kinds of value that are some of another kind, sifted by what they are and who has them."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from praecli.actions.sheets import topics
from praecli.cli.registry import COMMANDS
from praecli.cli.words import english
from praecli.cli.words.lexicon import Lexicon, Reader
from praecli.cli.words.pieces import BARE, Piece, Words, first_of, phrases
from praecli.core.errors import Refusal
from praecli.core.names import fold
from praecli.rules.character import derived
from praecli.rules.gear import items, money
from praecli.rules.tables.character import Item

_WORN = ("armor", "clothes", "shield")
# No Guard is lower, so a smaller number counts something else.
_LEAST_GUARD = 5
_WAYS = r"(and )?(split )?(it )?((?P<ways>[1-9]\d?) ways|(between|among|by) (?P<among>[1-9]\d?))( |$)"


def _among(kind: str, *names: str) -> Reader:
    return lambda lexicon, words: (piece for piece in lexicon.read(kind, words) if piece.text in names)


def _gear(kind: str, is_wanted: Callable[[Item, bool], bool]) -> Reader:
    """`is_wanted` is told the item, and whether it is equipped."""

    def read(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
        if lexicon.me is None:
            return
        build = lexicon.me.build
        for piece in lexicon.read(kind, words):
            if is_wanted(items.item(build, piece.text), piece.text in build.equipped):
                yield piece

    return read


def is_enemy(lexicon: Lexicon, name: str) -> bool:
    with suppress(Refusal):
        return lexicon.session.open(lexicon.session.anyone(name)).npc
    return False


def _me(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    return (one for one in lexicon.read("NAME", words[:1]) if first_of(words) in english.MYSELF)


def _ally(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    return (one for one in lexicon.read("NAME", words) if not is_enemy(lexicon, one.text))


def _stranger(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """Anyone whose purse and pack nobody counts."""
    yield from lexicon.read("THING", words)
    yield from (one for one in lexicon.read("NAME", words) if is_enemy(lexicon, one.text))


def _unlisted(kind: str) -> Reader:
    """Where the fight holds enemies, a name that is none of theirs may be a slip."""

    def read(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
        found = lexicon.read(kind, words)
        if found and not any(is_enemy(lexicon, key) for key in lexicon.session.encounter.keys):
            yield from found

    return read


def _thrown(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """A weapon that lies where it was thrown, and is on the sheet still."""
    lying = lexicon.me.state.thrown if lexicon.me else ()
    return (piece for piece in lexicon.read("CARRIED", words) if piece.text in lying)


def _burning(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """A kind of light, of which one is lit."""
    if (found := lexicon.read("LIGHT", words)) and (me := lexicon.me):
        clock = lexicon.session.time.clock
        for light in found:
            if light.text in me.state.lit or (clock and clock.find("light", me.key, light.text)):
                yield light


def _new_item(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """A few words, of which none is a small one."""
    for length, text in phrases(words[:3]):
        if not words[length - 1].isalpha() or fold(words[length - 1]) in english.SMALL_WORDS:
            return
        yield Piece(length, (text,))


def _stance(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """One that is held, and so is left by using its ability again."""
    held = lexicon.me.state.stances if lexicon.me else ()
    return (piece._replace(cost=0) for piece in lexicon.read("ABILITY", words) if piece.text in held)


def _resource(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    return (piece for piece in lexicon.read("WHAT", words) if piece.text != "hp" and not piece.loose)


def _spendable(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    accruing = ("xp", "persistent", *(piece.text for piece in lexicon.read("ACCRUING", words)))
    return (piece for piece in _resource(lexicon, words) if piece.text not in accruing)


def _figure(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """As the options of `show`. A character of another game has only the whole sheet."""
    if first_of(words) in COMMANDS:
        return
    if lexicon.me is None:
        if first_of(words) in ("hp", "health"):
            yield Piece(1)
        return
    for piece in lexicon.read("TOPIC", words):
        kind, carried = topics.kinds(lexicon.me)[piece.text], items.carried(lexicon.me.build)
        if not piece.loose and (kind in ("figure", "attribute", "counter") or piece.text in carried):
            # Any other meaning of the word comes first.
            yield piece._replace(words=("--only", piece.text)).dearer(BARE)


def _one_ware(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """`a rope` is bought and carried away. `an ale` is drunk, and `arrows` has no count."""
    if first_of(words) not in ("a", "an"):
        return
    for ware in lexicon.read("GOODS", words[1:]):
        if not ware.loose:
            yield ware._replace(length=ware.length + 1, cost=0)


def _purpose(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """What money went on, where that leaves nothing to carry."""
    if not lexicon.read("ONE-WARE", words):
        yield from lexicon.read("THING", words)


def _lone_guard(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """In `throw 6 daggers` the number belongs to the word after it."""
    for number in lexicon.read("N", words):
        counted = (one for one in lexicon.read("ITEM|CREATURE|NAME", words[1:]) if not one.loose)
        if int(number.text[:9]) >= _LEAST_GUARD and not (any(counted) and words[1].endswith("s")):
            yield number


def _stride(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """With no map, a distance that the Move covers."""
    fight = lexicon.session.encounter.fight
    if lexicon.me and not (fight and fight.board):
        pace = derived.pace(lexicon.me).value
        yield from (one for one in lexicon.read("LENGTH|N", words) if Fraction(one.text) <= pace)


def _share(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """`90g 3 ways` is the table's split, if they are three, and otherwise a lone player's third."""
    from praecli.actions.belongings.purses import sharers

    for total in lexicon.read("MONEY", words):
        rest = " ".join(words[total.length : total.length + 5]).lower()
        if not (found := re.match(_WAYS, rest)):
            continue
        length, ways = total.length + len(found[0].split()), int(found["ways"] or found["among"])
        with suppress(Refusal):
            people, toks = sharers(lexicon.session.afresh()), money.worth(money.coins(total.text))
            if len(people) == ways:
                yield Piece(length, (total.text, "--split"))
            elif len([one for one in people if not one.is_friend]) == 1:
                yield Piece(length, (money.spell_price(toks // ways),))


def _blow(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """An amount that the next word shows to be damage."""
    for amount in lexicon.read("AMOUNT", words):
        rest = words[amount.length :]
        is_named = first_of(rest) in ("damage", "point", "points")
        if is_named or any(not one.loose for one in lexicon.read("DAMAGE", rest)):
            yield amount


def _inflict(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    if first_of(words) in english.INFLICTING:
        yield Piece(1, (english.INFLICTING[first_of(words)],))


READERS: dict[str, Reader] = {
    "ME": _me,
    "ALLY": _ally,
    "STRANGER": _stranger,
    "UNLISTED": _unlisted("SCENERY"),
    "UNLISTED-FOE": _unlisted("FOE"),
    "RESOURCE": _resource,
    "ACCRUING": _among("RESOURCE", "reinforce", "fatigue", "exhaustion"),
    "SPENDABLE": _spendable,
    "STAT": _among("BONUS", "guard", "armor", "pace"),
    "FIGURE": _figure,
    "WORN": _gear("CARRIED", lambda row, _: row.kind in _WORN),
    "WIELDED": _gear("CARRIED", lambda row, equipped: equipped and row.kind not in _WORN),
    "IN-HAND": _gear("CARRIED", lambda row, equipped: equipped and row.kind == "weapon"),
    "BURNING": _burning,
    "NEW-ITEM": _new_item,
    "NAMED-BLAST": lambda lexicon, words: (one for one in lexicon.read("USE", words) if " blast" in one.text),
    "THROWN": _thrown,
    "STANCE": _stance,
    "PACKED": _gear("CARRIED", lambda row, equipped: not equipped and row.kind not in _WORN),
    "AMMUNITION": _gear("CARRIED", lambda row, _: row.kind == "ammunition"),
    "RANGED": _gear("WEAPON", lambda row, _: row.ranged),
    "USABLE": _gear("CARRIED|ITEM", lambda row, _: row.kind in ("adventuring", "liquid")),
    "DRINK": _gear("CARRIED", lambda row, _: row.kind == "liquid"),
    "GOODS": _gear("ITEM", lambda row, _: row.kind != "liquid"),
    "ONE-WARE": _one_ware,
    "PURPOSE": _purpose,
    "LONE-GUARD": _lone_guard,
    "STRIDE": _stride,
    "SHARE": _share,
    "BLOW": _blow,
    "INFLICT": _inflict,
}
