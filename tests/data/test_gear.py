"""The catalogue. A Night is 30 Toks, and the book's "1s" and "1c" are 3 and 1 (ruling 80)."""

from fractions import Fraction

import pytest

from praecli.data import table
from tests.harness import pick

G = 30
# Price in Toks, and load.
GOODS = {
    "bedroll": (9 * G, "1/2"), "bell": (3 * G, "1/8"), "blanket": (6 * G, "1/2"), "book": (10 * G, "1/4"),
    "caltrop": (5 * G, 1), "candle": (3, "1/5"), "chain": (10 * G, 1), "chalk": (3, "1/5"),
    "cord": (5 * G, "1/5"), "crowbar": (3 * G, "1/2"), "fishing kit": (9 * G, 1),
    "grappling hook": (2 * G, "1/3"), "hunting trap": (8 * G, 3), "ink pen": (2 * G, "1/10"),
    "lantern": (6 * G, "1/2"), "lock": (5 * G, "1/10"), "lockpicks": (10 * G, "1/10"),
    "makeup kit": (9 * G, "1/2"), "mess kit": (18 * G, 1), "mirror": (5 * G, "1/10"), "paper": (3, "1/10"),
    "piton": (3, "1/10"), "portable ram": (20 * G, 4), "rations": (3, "1/5"), "rope": (10 * G, "1/2"),
    "sand timer": (3 * G, "1/4"), "shovel": (5 * G, "1/2"), "signal whistle": (10 * G, 0),
    "signet ring": (10 * G, 0), "soap": (G, "1/10"), "tent": (20 * G, 1), "torch": (1, "1/4"),
    "flask": (G, "1/8"), "vial": (G, "1/4"), "waterskin": (G, "1/2"),
    "ale": (1, "1/10"), "ink": (G, "1/10"), "oil": (G, "1/10"), "perfume": (G, "1/10"), "water": (G, "1/10"),
    "wine": (G, "1/10"),
    "common clothes": (G, "1/4"), "cold weather clothes": (G, "1/2"), "fine clothes": (G, "1/2"),
    "hot weather clothes": (G, "1/8"), "official clothes": (G, "1/2"), "travelers clothes": (G, "1/2"),
    # The book sells these by the ten, for 1g, at loads of 1/4 and 1/2.
    "arrow": (3, "1/40"), "bolt": (3, "1/20"),
    "light armor": (12 * G, 1), "heavy armor": (24 * G, 2), "shield": (G, 1), "large shield": (G, 1),
}  # fmt: skip
# Price, load, damage, classes and type.
WEAPONS = {
    "dagger": (3, "1/5", 3, "p", "dagger"),
    "gladius": (G, "1/3", 3, "sp", "straight sword"),
    "hatchet": (G, "1/3", 3, "s", "axe"),
    "hammer": (G, "1/3", 3, "b", "hammer"),
    "cutlass": (G, "1/3", 3, "p", "backsword"),
    "stiletto": (G, "1/5", 3, "p", "thrust sword"),
    "nunchaku": (G, "1/3", 3, "b", "chain"),
    "tonfa": (G, "1/3", 3, "b", "club"),
    "bolas": (G, "1/4", 3, "b", "bolas"),
    "shortbow": (G, "1/4", 3, "p", "bow"),
    "short sling": (G, 0, 3, "b", "sling"),
    "battleaxe": (G, "2/3", 4, "s", "axe"),
    "flail": (G, "2/3", 4, "b", "chain"),
    "long sword": (3, "1/2", 4, "sp", "straight sword"),
    "mace": (G, "2/3", 4, "b", "club"),
    "rapier": (G, "1/2", 4, "p", "thrust sword"),
    "sabre": (G, "1/2", 4, "s", "backsword"),
    "short spear": (G, "2/3", 4, "p", "spear"),
    "warhammer": (G, "2/3", 4, "b", "hammer"),
    "long bow": (G, "1/2", 4, "p", "bow"),
    "long sling": (G, 0, 4, "b", "sling"),  # Medium despite its load (ruling 77).
    "estoc": (G, 1, 5, "p", "thrust sword"),
    "falchion": (G, 1, 5, "s", "backsword"),
    "greataxe": (G, 1, 5, "s", "axe"),
    "greatsword": (3, 1, 5, "sp", "straight sword"),
    "kanabo": (G, 1, 5, "b", "club"),
    "maul": (G, 1, 5, "b", "hammer"),
    "meteor hammer": (G, 1, 5, "b", "chain"),
    "spear": (G, 1, 5, "p", "spear"),
}
EFFECTS = {
    "axe": "Rend at 2", "club": "Smack at 2", "dagger": "Slit at 3", "hammer": "Knock at 3",
    "spear": "Spring at 2", "straight sword": "Flow at 3", "backsword": "Flow at 3",
    "thrust sword": "Flow at 3", "bow": "Flow at 4", "sling": "Knock at 4", "bolas": "Entangle at 4",
    "chain": "no critical effect",
}  # fmt: skip
# Price, load and contents.
KITS = {
    "camp kit": (55 * G, 3, "bedroll, blanket, flask*2, oil*2, lantern, tent"),
    "cartographers kit": (25 * G, 1, "book, ink pen, paper*10, sand timer, flask*5, ink*5"),
    "entertainers kit": (30 * G, 3, """book, common clothes, fine clothes, official clothes,
        travelers clothes, flask, perfume, makeup kit"""),
    "explorers kit": (50 * G, 3, """bedroll, blanket, flask, oil, lantern, piton*10, rope, signal whistle,
        torch*4"""),
    "liquids kit": (5 * G, 1, "flask*2, ale, wine, vial, oil, waterskin"),
    "magistrate kit": (99 * G, 3, """book*2, candle*3, chain, fine clothes, flask, ink, ink pen, lock,
        mess kit, signet ring, soap, tent"""),
    "rangers kit": (60 * G, 6, """bedroll, blanket, caltrop, fishing kit, hunting trap, signal whistle,
        waterskin"""),
    "scholar kit": (35 * G, 2, "book*3, candle*5, flask*2, ink*2, ink pen, paper*10, signet ring"),
    "scout kit": (90 * G, 3, """bell, book, candle, caltrop, chalk, cord, crowbar, grappling hook, ink pen,
        lockpicks, mirror, rope, sand timer, signal whistle, signet ring*3"""),
    "traveler kit": (25 * G, 3, "bedroll, blanket, travelers clothes, flask, oil, lantern, rations*5"),
}  # fmt: skip
# Dice lost to light armor, heavy armor, a shield, a large shield, and each level of encumbrance.
DICE_LOST = {
    "blast": (1, 2, 1, 1, 1),
    "strike sling --guard 8": (0, 1, 0, 1, 1),
    "strike dagger --guard 8": (0, 0, 0, 1, 1),
    "scold --guard 8": (0, 0, 0, 1, 1),
    "roll athletics climb": (0, 1, 0, 0, 1),
    "roll acrobatics climb": (0, 1, 0, 0, 1),
    "roll athletics run": (0, 1, 0, 0, 1),
    "roll athletics jump": (0, 1, 0, 0, 2),
    "roll acrobatics jump": (0, 1, 0, 0, 2),
    "roll athletics sprint": (1, 2, 0, 0, 2),
    "roll athletics swim": (1, 2, 0, 0, 2),
    "roll acrobatics balance": (0, 2, 0, 0, 2),
    "roll sneak hide": (0, 2, 0, 0, 2),
    "roll sneak stealth": (0, 2, 0, 0, 2),
    "roll athletics crawl": (0, 0, 0, 0, 1),
    "roll acrobatics fall": (0, 0, 0, 0, 1),
    "roll sneak pickpocket": (0, 0, 0, 0, 1),
    "roll endurance sprinting": (0, 0, 0, 0, 1),
    "roll endurance jumping": (0, 0, 0, 0, 1),
    "roll lore": (0, 0, 0, 0, 1),
}


def test_every_price_and_load(prae):
    sold = {ware["item"]: (ware["toks"], ware["load"]) for ware in prae("gear shop")["items"]}
    assert sold == {
        name: (toks, pytest.approx(float(Fraction(load))))
        for name, (toks, load, *_) in (GOODS | WEAPONS | KITS).items()
    }


@pytest.mark.parametrize(
    ("order", "toks", "slots"),
    [("arrow 10", G, 1), ("bolt 30", 3 * G, 2), ("torch 4", 4, 1), ("torch 5", 5, 2), ("greatsword", 3, 1)],
)
def test_buying_charges_the_catalogues_price(prae, order, toks, slots):
    prae.sheet("ada", purse={"nights": 10}).do(f"gear buy {order}")
    # The purse takes a slot of its own.
    assert pick(prae("show"), "toks slots") == (10 * G - toks, slots + 1)


@pytest.mark.parametrize("name", WEAPONS)
def test_each_weapon(prae, name):
    _, _, damage, classes, kind = WEAPONS[name]
    row, text = table("gear")[name], prae(f"rule '{name}'")["text"]
    assert (row["type"], "".join(word[0] for word in row["classes"])) == (kind, classes)
    assert EFFECTS[kind] in text
    assert ("2 hands" if damage == 5 or kind in ("bow", "sling") else "1 hand") in text
    prae.sheet("ada", attributes={"body": 2}, gear={name: 1, "arrow": 1})
    assert prae(f"strike '{name}' --guard 5 --dice 9")["damage"] == 2 + damage


@pytest.mark.parametrize("name", KITS)
def test_each_kit(prae, name):
    _, load, contents = KITS[name]
    parts = (part.strip().partition("*") for part in contents.split(","))
    assert table("gear")[name]["contents"] == {part: int(count or 1) for part, _, count in parts}
    assert prae.sheet("ada", gear={name: 1})("load")["slots"] == load


@pytest.mark.parametrize(
    ("worn", "armor", "guard"),
    [("light armor", 1, 7), ("heavy armor", 2, 7), ("shield", 0, 8), ("large shield", 0, 8)],
)
def test_armor_and_shields_protect_only_when_equipped(prae, worn, armor, guard):
    assert pick(prae.sheet("ada", gear={worn: 1})("show"), "armor guard") == (0, 7)
    assert pick(prae.sheet("ada", gear={worn: 1}, equipped=[worn])("show"), "armor guard") == (armor, guard)


@pytest.mark.parametrize("line", DICE_LOST)
def test_dice_lost_to_gear(prae, line):
    masters = dict.fromkeys(table("skills"), 6)

    def lost(gear, equipped=()):
        prae.sheet("ada", skills=masters, gear={"dagger": 1, "short sling": 1, **gear}, equipped=equipped)
        return 6 - prae(f"{line} --dry-run")["pool"]

    *worn, per_level = DICE_LOST[line]
    assert [
        lost({name: 1}, [name]) for name in ("light armor", "heavy armor", "shield", "large shield")
    ] == worn
    # With the dagger, these fill 9, 10 and 12 slots: encumbrance 0, 1 and 2.
    assert [lost({"chain": count}) for count in (8, 9, 11)] == [0, per_level, 2 * per_level]
