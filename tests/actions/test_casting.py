import pytest

from tests.harness import pick


def test_contributors_pay_in_one_undoable_step(prae):
    before = prae.seat("mira", "bram").files()
    prae.do("ritual sigil explosive=3 --cast --from bram=2")
    assert (prae("show")["mana"], prae("show bram")["mana"]) == (1, 1)
    prae.do("undo")
    assert prae.files() == before


@pytest.mark.parametrize(
    ("words", "word"),
    [
        ("ward", "does not know"),
        ("sigil mask", "Basic Deception"),
        ("sigil explosive=3", "--from"),
        ("sigil strand", "explosive"),
        ("sigil --from bram=2", "only 1"),
        ("awaken", "unfinished"),
    ],
)
def test_refusals(prae, words, word):
    prae.seat("mira", "bram").refused(f"ritual {words} --cast", word)


def test_a_contributor_supplies_an_augments_skill(prae):
    assert prae.seat("mira", "wren")("ritual sigil mask --cast --from wren=0")["mana"] == 2


def test_gagged_bars_an_invocation_augment(prae):
    prae.sheet("ash", abilities=["sigil"], skills={"tinkering": 2, "charm": 4}).do("condition add gagged")
    prae.refused("ritual sigil euphoria --cast", "Gagged")
    assert prae("ritual sigil --cast")["outcome"] == "cast"


def test_an_interruption_loses_the_upfront_half(prae):
    prae.seat("mira").do("ritual sigil explosive=2 --cast --interrupted")
    assert pick(prae("show"), "mana rituals") == (1, [])


def test_sustaining_and_ending(prae):
    prae.seat("mira").do("ritual conjure element --cast", "ritual conjure --sustain")
    assert pick(prae("ritual --active"), "active.0.renewals active.0.renewal_mana") == (1, 1)
    prae.do("ritual conjure --end")
    assert pick(prae("show"), "mana rituals") == (1, [])


def test_restoration(prae):
    prae.seat("bram", "mira").do("damage 15 -t mira", "damage 3 --type persistent -t mira")
    prae.do("ritual restoration restore-health --cast -t mira")
    # Basic Survival removes 2 of the 3 Persistent damage, and Marred rises to the top of Unscathed.
    assert pick(prae("show mira"), "hp persistent") == (29, 1)


def test_pray_moves_mana(prae):
    prae.seat("mira", "bram").do("set mana 0 -c bram", "ritual pray give=2 --cast -t bram")
    assert (prae("show")["mana"], prae("show bram")["mana"]) == (0, 2)


def test_portent_lasts_until_a_long_rest(prae):
    prae.sheet("ash", abilities=["portent"], skills={"insight": 2}).do(
        "ritual portent points --cast", "spend portent 2"
    )
    assert prae("show")["portent"] == 4
    prae.do("rest long")
    assert prae("show")["portent"] == 0
