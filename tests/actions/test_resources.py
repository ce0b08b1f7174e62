import pytest

from tests.harness import pick


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("spend mana 2", "mana", 1),
        ("spend 2 mana", "mana", 1),
        ("gain mana 5", "mana", 3),
        ("gain momentum", "momentum", 1),
        ("set hp -3", "hp", -3),
        ("gain fatigue 8", "exhaustion", 2),
        ("gain xp 4", "xp", 4),
        ("convert", "momentum", 4),
        ("boost lore", "skills.lore.pool", 4),
        ("spend 7t", "toks", 443),
        ("gain 1l", "toks", 1450),
        ("gain 1 solar", "toks", 10450),
        ("gain 2g 5t", "toks", 515),
        ("set 3g", "toks", 90),
        ("set 0g", "toks", 0),
        ("gain 2g 0t", "toks", 510),
    ],
)
def test_a_change(prae, line, key, value):
    prae.seat("mira").do(line)
    assert pick(prae("show"), key) == (value,)


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("spend mana 4", "has 3"),
        ("spend mana -1", "mana"),
        ("set hp 31", "30"),
        ("set mana", "value"),
        ("gain 1s", "solar"),
        ("spend 16g", "1g short"),
        ("gain luck", "--new"),
        ("gain xp 1000001", "1,000,000"),
        ("give mana -t bram", "room for 0"),
        ("give 1g -t mira", "themselves"),
        ("give 0g -t bram", "no money at all"),
        ("spend 0t", "no money at all"),
        ("gain 0g --split", "no money at all"),
        ("set money 5", "Money is written 5g"),
        ("gain money 5", "Money is written 5g"),
        ("give 5 money -t bram", "no item"),
    ],
)
def test_refusals(prae, line, word):
    prae.seat("mira", "bram").refused(line, word)


def test_change_loses_no_coin(prae):
    prae.sheet("ash", purse={"lunars": 1}).do("spend 1g")
    assert prae("show")["toks"] == 970
    assert prae("show")["purse"] == "32g 10t"


def test_giving(prae):
    prae.seat("mira", "bram").do(
        "spend mana -c bram", "give mana -t bram", "give 7t -t bram", "give torches 2 -t bram"
    )
    assert pick(prae("show"), "mana toks gear.Torch") == (2, 443, 2)
    assert pick(prae("show bram"), "mana toks gear.Torch") == (3, 312, 2)


def test_a_counter_of_ones_own(prae):
    prae.seat("mira").do("set luck 3 --new --max 3 --refill short", "spend luck 2", "rest breather")
    prae.refused("spend luck 2", "has 1")
    prae.do("rest long")
    assert pick(prae("show"), "counters.luck.value") == (3,)


def test_a_boost_ends_with_the_scene(prae):
    prae.seat("mira").do("boost lore", "condition add round impaired", "scene end")
    assert pick(prae("show"), "mana skills.lore.pool conditions") == (2, 3, {})
