import pytest

from tests.harness import pick

HOMEBREW = """
[constants]
pair_marks = 1
free_slots = 4
mana_capacity = 5

[gear.rope]
cost = "1g"

[gear."Lucky Hat"]
load = "1/4"
cost = "2g"
kind = "clothes"
effects = [{ to = "modifier", amount = 2, when = ["charm"] }]

[tasks."athletics vault"]
base = 4
inputs.feet = { from = 3, step = 2, reach = true }

[rituals.mend]
mana = 2
seconds = 90
enhancements.large = { mana = 3, seconds = 30 }

[abilities."thick skin"]
way = "boar"
kind = "talent"
effects = [{ to = "armor", amount = 2 }]

[abilities.snort]
way = "boar"
kind = "trick"
uses = [{ steps = [{ condition = "round boosted 2" }] }]

[ways.boar]
attacks = ["strike"]
talent = "thick skin"
trick = "snort"
"""


@pytest.fixture
def brewed(prae):
    (prae.seat("mira").home / "homebrew.toml").write_text(HOMEBREW)
    return prae


def test_constants(brewed):
    assert brewed("roll lore --dice 7,7")["marks"] == 1
    assert pick(brewed("show"), "encumbrance max_mana") == (1, 5)


def test_gear_and_its_source(brewed):
    brewed.do("gear buy rope", "gear buy lucky hat", "gear equip hat")
    assert pick(brewed("show"), "toks skills.charm.modifier") == (360, 3)
    assert "Lucky Hat (homebrew)" in brewed.text("roll charm --why")


def test_tasks_and_rituals(brewed):
    assert brewed("tn athletics vault feet=8")["tn"] == 7
    assert pick(brewed("ritual mend large"), "mana seconds") == (5, 120)
    assert "homebrew" in brewed.text("tn athletics vault feet=8 --why")


def test_a_way_and_its_abilities(brewed):
    brewed.do("new Tusk --way boar --random --seed 1", "ability snort")
    assert pick(brewed("show"), "armor conditions.boosted") == (2, 2)
    assert "Thick Skin" in brewed.text("rule boar")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("[gear.hat]\ncost = '1g'", "no load"),
        ("[gear.hat]\nload = -1", "gear.hat.load"),
        ("[gear.hat]\nload = 1\neffects = [{ to = 'gaurd' }]", "guard"),
        ("[tasks.'flying loop']\nbase = 3", "flying"),
        ("[tasks.'lore x']\nbase = 3\ninputs.a = { step = 0 }", "more than 0"),
        ("[ways.x]\nattacks = ['strike']\ntalent = 'nope'", "nope"),
        ("[constants]\ncoins_per_slot = 0", "coins_per_slot"),
    ],
)
def test_bad_homebrew_is_refused_by_its_key(prae, text, word):
    (prae.seat("mira").home / "homebrew.toml").write_text(text)
    prae.refused("roll lore", "homebrew.toml", word)


@pytest.mark.parametrize(
    "row",
    [
        "[gear.hat]\nload = 1\neffects = [{ to = 'dice', when = ['melle'] }]",
        "[conditions.giddy]\neffects = [{ to = 'dice', unless = ['melle'] }]",
        "[abilities.jab]\nskill = 'lore'\nkind = 'trick'\nuses = [{ steps = [{ heal = 1, per = 'melle' }] }]",
    ],
)
def test_a_word_that_names_nothing_brings_a_warning(prae, row):
    (prae.seat("mira").home / "homebrew.toml").write_text(row)
    (warning,) = prae("roll lore")["warnings"]
    assert "'melle'" in warning and "Did you mean melee?" in warning


def test_homebrew_may_ask_about_its_own_conditions(prae):
    rows = "[conditions.giddy]\n[gear.hat]\nload = 1\neffects = [{ to = 'dice', when = ['giddy', 'lore'] }]"
    (prae.seat("mira").home / "homebrew.toml").write_text(rows)
    assert "warnings" not in prae("roll lore")
