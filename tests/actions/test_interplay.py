"""Where rules meet."""

import pytest

from tests.actions.arena import held, seat, seat_follower, shown
from tests.harness import pick

FIGHT = "combat start hero=20 foe=18 pal=16"
HOMEBREW = """
[abilities.spark]
skill = "lore"
kind = "trick"
uses = [{ steps = [{ to = "target", damage = 5%s }] }]
"""


@pytest.mark.parametrize(("kind", "hp"), [("", 27), (', type = "pure"', 25)])
def test_a_homebrew_step_meets_armor_by_its_type(prae, kind, hp):
    (prae.home / "homebrew.toml").write_text(HOMEBREW % kind)
    seat(prae, "spark")
    prae.sheet("wall", npc=True, overrides={"armor": 2})
    prae.do("ability spark -t wall")
    assert shown(prae, "wall", "hp") == (hp,)


def test_dodge_answers_a_homebrew_step(prae):
    (prae.home / "homebrew.toml").write_text(HOMEBREW % "")
    seat(prae, "dodge")
    prae.sheet("imp", npc=True, abilities=["spark"])
    prae.do("ability spark -c imp -t hero", "react dodge")
    assert shown(prae, "hero", "hp") == (29,)


def test_tweak_takes_the_dice_that_are_named(prae):
    seat(prae, "tweak")
    prae.do("strike -t foe --dice 1,2,3")
    prae.refused("react tweak --reroll 9", "shows 9")
    assert prae("react tweak --reroll 2 --dice 9")["blow"]["dice"] == [1, 9, 3]


def test_a_swap_waits_for_the_next_round(prae):
    seat(prae, "augury")
    prae.do(FIGHT)
    assert pick(prae("combat swap hero pal"), "turn order.0") == ("Hero", "Hero")
    assert [prae("next")["turn"] for _ in range(5)] == ["Foe", "Pal", "Pal", "Foe", "Hero"]


def test_short_vulnerable_waits_for_damage(prae):
    seat(prae)
    prae.do("condition add short vulnerable -t foe", "strike -t foe --dice 1,2,3")
    assert held(prae, "foe") == {"short vulnerable"}


def test_an_abilitys_condition_is_removed_by_its_book_name(prae):
    seat(prae, "mark")
    prae.do(FIGHT, "ability mark -t foe")
    assert shown(prae, "foe", "conditions.impaired") == (1,)
    prae.do("condition remove impaired -t foe")
    assert held(prae, "foe") == set()


def test_shelter_is_not_for_an_enemy(prae):
    seat(prae, "shelter")
    prae.do("damage 6 -t foe")
    prae.refused("react shelter", "ally")


@pytest.mark.parametrize(
    "line",
    [
        "boost lore",
        "gear buy rope",
        "give momentum -t pal",
        "travel 2 --go",
        "move",
        "options",
        "social invest x trust --successes 1",
    ],
)
def test_the_dead_do_nothing(prae, line):
    seat(prae)
    prae.do("damage 90")
    prae.refused(line, "dead")


def test_the_dead_contribute_no_mana(prae):
    seat(prae)
    prae.do("damage 90 -t pal")
    prae.refused("ritual harmony --cast --from pal=1", "dead")


def test_leaving_spikey_hurts_those_adjacent(prae):
    seat_follower(prae, "battlerager")
    prae.do(FIGHT, "ability battle stance", "strike -t foe --near pal --dice 1,2,3")
    # The Strike misses, and Punish damage is Body 3.
    assert shown(prae, "foe", "hp") == shown(prae, "pal", "hp") == (27,)


def test_shatter_splits_the_marks(prae):
    seat_follower(prae, "breaker")
    whole = prae("scold -t foe --with shatter --dice 9,9,1 --dry-run")["damage"]
    assert prae("scold -t foe --with shatter=1 --ally pal --dice 9,9,1")["damage"] == whole - 1
    assert shown(prae, "pal", "momentum") == (1,)


def test_the_best_blast_counts_the_targets_armor(prae):
    seat(prae)
    prae.sheet("wall", npc=True, overrides={"armor": 6})
    # A Blast deals 1 more than its Hard strings, so fewer than 6 would deal nothing.
    assert prae("blast --best")["hard"] < 6 <= prae("blast --best -t wall")["hard"]


def test_no_verdict_without_the_other_sides_passive(prae):
    seat(prae)
    assert pick(prae("roll sneak stealth --dice 9"), "outcome chance") == (None, None)
    assert prae("roll sneak stealth awareness=3 --dice 9")["outcome"] == "success"
    assert prae("roll sneak stealth --tn 5 --dice 9")["outcome"] == "success"


def test_a_long_rest_starts_the_travel_day_again(prae):
    seat(prae)
    # Passive Endurance and Poise are 3 each, so 6 hours are free.
    prae.do("travel 5 --go", "travel 3 --go")
    assert shown(prae, "hero", "fatigue") == (2,)
    prae.do("rest long", "travel 5 --go")
    assert shown(prae, "hero", "fatigue") == (0,)


def test_a_failed_endurance_check_is_a_fatigue(prae):
    seat(prae)
    prae.do("roll endurance sustain checks=5 --dice 10", "roll endurance sustain checks=5 --dice 1")
    assert shown(prae, "hero", "fatigue") == (1,)


def test_arrows_and_torches_run_out(prae):
    seat(prae, gear={"shortbow": 1, "arrow": 1, "torch": 1}, equipped=["shortbow"])
    assert "no Arrow" not in prae.text("strike --guard 8")
    prae.refused("strike --guard 8", "no Arrow", "--anyway")
    assert "no Arrow" in prae.text("strike --guard 8 --preview")
    assert pick(prae("gear use torch"), "consumed count") == (True, 0)


@pytest.mark.parametrize(("before", "degree"), [((), 1), (("ability bully",), 2)])
def test_bully_costs_a_degree_unless_mana_is_paid(prae, before, degree):
    seat(prae, "bully")
    prae.do("social set barkeep attitude like 2", *before, "roll compel press --vs barkeep")
    assert pick(prae("social barkeep"), "attitude.degree") == (degree,)


def test_serene_finds_them_calm_for_one_roll(prae):
    seat(prae, "serene")
    prae.do("social set barkeep mood angry 3", "ability serene")
    assert [prae("roll handling mood --vs barkeep")["tn"] for _ in range(2)] == [3, 6]


def test_an_npc_has_one_mood(prae):
    seat(prae)
    prae.do("social set barkeep mood angry 3", "social set barkeep attitude like 1 -c pal")
    assert pick(prae("social barkeep -c pal"), "mood intensity") == ("angry", 3)
    prae.do("social set barkeep mood calm -c pal")
    assert pick(prae("social barkeep"), "mood attitude.rank") == ("calm", "apathy")


def test_bully_lowers_the_attitude_that_the_roll_read(prae):
    regard = {"brin": {"attitude": "like 3"}, "brin oake": {"attitude": "like 2"}}
    seat(prae, "bully", social=regard)
    prae.sheet("brin", name="Brin Oake", npc=True)
    prae.do("roll compel press --vs brin")
    assert [row["attitude"]["degree"] for row in prae("social")["relationships"]] == [3, 1]
