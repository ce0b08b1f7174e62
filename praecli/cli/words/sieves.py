"""Kinds of value that are some of another kind, or that hold only as things stand at the table."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from praecli.actions.sheets import topics
from praecli.cli.registry import COMMANDS
from praecli.cli.words import english
from praecli.cli.words.lexicon import Lexicon, Reader
from praecli.cli.words.pieces import Piece, Words, first_of
from praecli.core.errors import Refusal
from praecli.core.names import fold
from praecli.rules.character import derived
from praecli.rules.gear import items, money
from praecli.rules.tables.character import Item

_WORN = ("armor", "clothes", "shield")
# No Guard is lower, so a smaller number counts something else.
_LEAST_GUARD = 5


def _among(kind: str, *names: str) -> Reader:
    return lambda lexicon, words: (piece for piece in lexicon.read(kind, words) if piece.text in names)


def _gear(kind: str, is_wanted: Callable[[Item, bool], object]) -> Reader:
    """`is_wanted` is told the item, and whether it is equipped."""

    def read(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
        for piece in lexicon.read(kind, words):
            if lexicon.me and is_wanted(
                items.item(lexicon.me.build, piece.text), piece.text in lexicon.me.build.equipped
            ):
                yield piece

    return read


def _before(kinds: str, or_words: str = "") -> Reader:
    """It takes no word, and holds if such a value comes next."""

    def read(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
        if first_of(words) in or_words.split() or lexicon.read(kinds, words):
            yield Piece(0)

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
        if (found := lexicon.read(kind, words)) and not any(
            is_enemy(lexicon, key) for key in lexicon.session.encounter.keys
        ):
            yield from found

    return read


def _awaited(so: bool) -> Reader:
    def read(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
        # A roll in words should not wait for the engine to load.
        from praecli.actions.session import worlds
        from praecli.engine import judging

        if lexicon.me and judging.awaits_word(worlds.trigger(lexicon.session), lexicon.me.key) == so:
            yield Piece(0)

    return read


def _fighting(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    if lexicon.me and lexicon.session.in_fight(lexicon.me.key):
        yield Piece(0)


def _nothing_to_shoot(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    if not lexicon.read("WEAPON", ["ranged"]):
        yield Piece(0)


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
        yield from [Piece(1)] if first_of(words) in ("hp", "health") else []
        return
    for piece in lexicon.read("TOPIC", words):
        kind, carried = topics.kinds(lexicon.me)[piece.text], items.carried(lexicon.me.build)
        if not piece.loose and (kind in ("figure", "attribute", "counter") or piece.text in carried):
            yield piece._replace(words=("--only", piece.text))


def _one_ware(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """`a rope` is bought and carried away. `an ale` is drunk, and `arrows` has no count."""
    for ware in lexicon.read("GOODS", words[1:]) if first_of(words) in ("a", "an") else ():
        yield from [] if ware.loose else [ware._replace(length=ware.length + 1, cost=0)]


def _purpose(lexicon: Lexicon, words: Words) -> Iterator[Piece]:
    """What money went on, where that leaves nothing to carry."""
    yield from [] if lexicon.read("ONE-WARE", words) else lexicon.read("THING", words)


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
    from praecli.actions.belongings.resources import sharers

    for total in lexicon.read("MONEY", words):
        rest = [fold(word) for word in words[total.length :]]
        ways = [word for word in rest[:2] if word.isdecimal() and int(word[:9]) > 0]
        if len(ways) == 1 and rest[:2] in (
            [ways[0], "ways"],
            ["between", ways[0]],
            ["among", ways[0]],
            ["by", ways[0]],
        ):
            with suppress(Refusal):
                people, toks = sharers(lexicon.session.afresh()), money.worth(money.coins(total.text))
                if len(people) == int(ways[0]):
                    yield Piece(total.length + 2, (total.text, "--split"))
                elif len([one for one in people if not one.is_friend]) == 1:
                    yield Piece(total.length + 2, (money.spell_price(toks // int(ways[0])),))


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
    "AWAITED": _awaited(True),
    "UNAWAITED": _awaited(False),
    "FIGHTING": _fighting,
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
    "NOTHING-TO-SHOOT": _nothing_to_shoot,
    "STANCE": _stance,
    "PACKED": _gear("CARRIED", lambda row, equipped: not equipped and row.kind not in _WORN),
    "AMMUNITION": _gear("CARRIED", lambda row, _: row.kind == "ammunition"),
    "RANGED": _gear("WEAPON", lambda row, _: row.ranged),
    "USABLE": _gear("CARRIED|ITEM", lambda row, _: row.kind in ("adventuring", "liquid")),
    "GOODS": _gear("ITEM", lambda row, _: row.kind != "liquid"),
    "ONE-WARE": _one_ware,
    "PURPOSE": _purpose,
    "TEMPORARY": _before("DURATION|LASTING|SPAN"),
    "AIM": _before("NAME", "guard ac vs against at on"),
    "LONE-GUARD": _lone_guard,
    "STRIDE": _stride,
    "SHARE": _share,
    "BLOW": _blow,
    "INFLICT": _inflict,
}
