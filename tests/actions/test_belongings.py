import pytest

from tests.harness import pick


@pytest.mark.parametrize(
    ("gear", "slots"),
    [
        ({"torch": 4}, 1),
        ({"torch": 5}, 2),
        ({"torch": 1, "candle": 1}, 2),
        ({"signet ring": 9}, 0),
        ({"fine clothes": 1, "common clothes": 1}, 0),
        ({"fine clothes": 1, "common clothes": 1, "official clothes": 1}, 1),
        ({"shortbow": 1, "arrow": 30}, 1),
        ({"shortbow": 1, "arrow": 31}, 2),
        ({"explorers kit": 1}, 3),
        ({"flask": 8, "oil": 8}, 1),
        ({"bead": {"count": 10, "load": 0.1}}, 1),
        ({"idol": {"count": 3, "load": "1/3"}}, 1),
    ],
)
def test_slots(prae, gear, slots):
    assert prae.sheet("ash", gear=gear)("load")["slots"] == slots


@pytest.mark.parametrize(("coins", "slots"), [(0, 0), (1, 1), (400, 1), (401, 2)])
def test_coins_weigh(prae, coins, slots):
    assert prae.sheet("ash", purse={"toks": coins})("load")["slots"] == slots


@pytest.mark.parametrize(
    ("slots", "level"), [(9, 0), (10, 1), (11, 1), (12, 2), (15, 3), (17, 4), (18, 5), (25, 5)]
)
def test_encumbrance_reaches_pace_and_dice(prae, slots, level):
    prae.sheet("ash", gear={"chain": slots}, skills={"lore": 6})
    assert pick(prae("show"), "encumbrance pace skills.lore.pool") == (level, 6 - level, 6 - level)


def test_trying_an_item_saves_nothing(prae):
    before = prae.seat("bram").files()
    assert pick(prae("load --add 'hunting trap'"), "slots encumbrance flexible to_shed") == (12, 2, 0, 1)
    assert prae.files() == before
    prae.refused("gear add 'portable ram' 3", "18")


def test_buying(prae):
    prae.seat("mira").do("gear buy rope", "gear buy rations 5")
    assert prae("show")["toks"] == 450 - 300 - 15
    prae.refused("gear buy tent", "20g", "short")


def test_one_suit_and_two_hands(prae):
    prae.seat("bram").do("gear add 'light armor'", "gear add dagger")
    prae.refused("gear equip light", "one suit")
    prae.refused("gear equip dagger", "hands")
    prae.do("gear unequip shield", "gear equip dagger", "gear drop heavy armor")
    assert pick(prae("show"), "guard armor equipped") == (10, 1, ["Long Sword", "Dagger"])


def test_an_item_that_the_book_lacks(prae):
    prae.seat("mira", "wren").refused("gear add 'jade idol'", "--load")
    prae.do("gear add '[/x] idol :fire:' 3 --load 1/2", "give idol -t wren")
    assert "[/x] idol :fire:" in prae.text("load")
    assert pick(prae("load -c wren"), "items.3.load items.3.slots") == (0.5, 1)


def test_a_kit_stays_packed_as_it_is_used_up(prae):
    prae.seat("mira").do("gear use candle", "gear use candle", "gear drop candle 3")
    assert prae("load")["slots"] == 5
    prae.refused("gear drop candle", "no item")


def test_a_flexible_slot_is_free_to_fill(prae):
    prae.seat("mira", "bram").do("gear fill crowbar")
    assert pick(prae("load"), "flexible toks") == (3, 450)
    prae.refused("gear fill crowbar -c bram", "has 0")
    prae.refused("gear fill greatsword", "adventuring")
