"""The Talents and Tricks of the Ways that Strike."""

import pytest

from tests.actions.arena import held, seat_follower, shown
from tests.harness import pick

FIGHT = "combat start hero=9 pal=5 foe=3"


@pytest.mark.parametrize(
    ("attack", "dealt"),
    [
        ("--dice 8,2,1", 3),
        ("--flanked --dice 8,3,2,1", 3 + 1),
        ("-c pal --flanked --dice 8,3,2,1", 6),
        ("-c pal --flanked --near hero --dice 8,3,2,1", 6 + 1),
    ],
)
def test_expose_makes_a_flanked_neighbour_vulnerable(prae, attack, dealt):
    seat_follower(prae, "adjunct")
    assert prae(f"strike -t foe {attack}")["dealt"] == dealt


def test_battement_opens_a_target_for_one_allys_attack(prae):
    seat_follower(prae, "adjunct")
    prae.do(FIGHT, "ability battement -t foe")
    assert prae("strike -t foe --dice 3,2,1")["pool"] == 3
    assert prae("strike -c pal -t foe --dice 4,3,2,1")["pool"] == 4
    assert held(prae, "foe") == set()


@pytest.mark.parametrize("way", ["berserker", "battlerager"])
@pytest.mark.parametrize("threats", [0, 1, 3])
def test_reckless_and_spikey_widen_by_threats(prae, way, threats):
    seat_follower(prae, way)
    assert prae(f"strike -t foe --threats {threats} --dice 9,8,7")["marks"] == threats


@pytest.mark.parametrize("dice", ["10,2,1", "3,2,1"])
def test_spikey_hurts_an_attacker_and_shuns_protection(prae, dice):
    seat_follower(prae, "battlerager")
    assert prae(f"strike -c foe -t hero --protected --dice {dice}")["pool"] == 3
    assert shown(prae, "foe", "hp") == (30 - (3 - 1),)


def test_battle_stance_hardens_and_returns(prae):
    seat_follower(prae, "battlerager")
    prae.do("ability battle stance")
    assert prae("strike -c foe -t hero --dice 2,1")["pool"] == 2
    assert shown(prae, "foe", "hp") == (30,)
    first, second = (prae("strike -t foe --threats 2 --dice 9,8,1") for _ in range(2))
    assert first["marks"] == 0
    assert "3 Pure" in first["notes"][0] and not second.get("notes")
    prae.do("ability battle stance")
    assert held(prae, "hero") == {"round boosted", "round breached"}


def test_rage_boosts_only_strikes_and_breaches(prae):
    seat_follower(prae, "berserker")
    prae.do("ability rage", "strike -t foe --dice 4,3,2,1")
    assert shown(prae, "hero", "skills.strike.pool skills.scold.pool") == (4, 3)
    assert prae("strike -c foe -t hero --preview")["pool"] == 4


@pytest.mark.parametrize(
    ("attack", "marks"),
    [
        ("strike -t foe --dice 8,2,1", 0),
        ("strike -t foe --flanked --dice 8,3,2,1", 1),
        ("strike -t foe --target-is breached --dice 8,8,2,1", 3),
        ("scold foe --flanked --dice 8,2,1", 0),
    ],
)
def test_blade_adds_a_mark_against_the_breached(prae, attack, marks):
    seat_follower(prae, "blade dancer")
    assert prae(attack)["marks"] == marks


@pytest.mark.parametrize(("option", "guard"), [("guard", 11), ("slide", 10)])
def test_dance(prae, option, guard):
    seat_follower(prae, "blade dancer")
    prae.do(f"ability dance --option {option}", "strike -c foe -t hero --dice 3,2,1")
    assert shown(prae, "hero", "guard") == (guard,)


@pytest.mark.parametrize(
    ("way", "equipped", "guard"),
    [
        ("bravo", ["rapier", "light armor"], 11),
        ("bravo", ["rapier", "heavy armor"], 10),
        ("bravo", ["rapier", "dagger"], 10),
        ("bravo", ["greatsword"], 10),
        ("unfettered", [], 12),
        ("unfettered", ["dagger"], 10),
        ("unfettered", ["light armor"], 10),
        # Only the highest shield bonus counts.
        ("bravo", ["shield"], 11),
        ("unfettered", ["shield"], 12),
    ],
)
def test_shield_bonuses_of_flaunt_and_unburdened_power(prae, way, equipped, guard):
    seat_follower(prae, way, *equipped)
    assert shown(prae, "hero", "guard") == (guard,)


def test_flaunt_sets_up_one_strike_by_the_bravo_on_that_target(prae):
    seat_follower(prae, "bravo")
    prae.do(FIGHT, "scold foe --dice 8,2,1")
    attacks = ("-c pal -t foe", "--guard 8", "-t foe", "-t foe")
    assert [prae(f"strike {attack} --dice 9,8,7")["marks"] for attack in attacks] == [0, 0, 2, 0]


def test_flout_is_a_scold_impaired_twice(prae):
    seat_follower(prae, "bravo")
    assert pick(prae("scold foe --with flout --dice 8"), "pool damage") == (1, 3)
    assert shown(prae, "hero", "skills.scold.pool") == (3,)


@pytest.mark.parametrize(
    ("equipped", "initiative", "alacrity"),
    [
        (["greatsword"], 10, 1),
        (["greatsword"], 11, 2),
        (["sabre", "dagger"], 11, 2),
        (["sabre"], 11, 0),
        (["greatsword", "heavy armor"], 11, 0),
    ],
)
def test_quick_draw_needs_the_right_gear(prae, equipped, initiative, alacrity):
    seat_follower(prae, "iaidoka", *equipped)
    prae.do(f"combat start hero={initiative} foe=3")
    assert shown(prae, "hero", "alacrity") == (alacrity,)
    assert prae("strike -t foe -bb -i --preview")["critical_range"] == (2 if alacrity else 0)


def test_quick_draw_answers_a_miss(prae):
    seat_follower(prae, "iaidoka", "greatsword")
    prae.do(FIGHT, "strike -c foe -t hero --dice 3,2,1", "react quick draw")
    assert shown(prae, "hero", "alacrity") == (2,)
    prae.refused("react quick draw", "Reaction")


@pytest.mark.parametrize(
    ("option", "alacrity", "pool", "incoming"),
    [
        ("wait", 3, 2, 3),
        ("boosted", 1, 4, 3),
        ("covered", 1, 3, 2),
        ("boosted twice", 0, 5, 3),
        ("covered twice", 0, 3, 1),
        ("both", 0, 4, 2),
    ],
)
def test_bide_time(prae, option, alacrity, pool, incoming):
    seat_follower(prae, "iaidoka", state={"alacrity": 2})
    prae.do(f"ability bide time --option '{option}'")
    assert shown(prae, "hero", "alacrity skills.strike.pool") == (alacrity, pool)
    assert prae("strike -c foe -t hero --preview")["pool"] == incoming


def test_stern_hardens_with_each_wound_until_the_next_turn(prae):
    seat_follower(prae, "sentinel")
    prae.do(FIGHT, "next")
    assert [prae(f"damage {amount}")["dealt"] for amount in (5, 5, 3, 5)] == [4, 3, 0, 2]
    prae.do("next", "next")
    assert shown(prae, "hero", "armor") == (1,)


def test_secure_ends_as_the_sentinels_turn_begins(prae):
    seat_follower(prae, "sentinel")
    prae.do(FIGHT, "ability secure -t pal", "next", "next")
    assert pick(prae("strike -c foe -t pal --dice 8,1"), "pool dealt") == (2, 6 - 1)
    assert prae("damage 6 --aoe -t pal")["dealt"] == 6 - 2
    prae.do("next")
    assert held(prae, "pal") == set()


def test_shadowed_grace(prae):
    seat_follower(prae, "shadow strider", "dagger")
    assert [prae(f"strike {weapon} -t foe --dice 9,8,1")["marks"] for weapon in ("dagger", "unarmed")] == [
        1,
        0,
    ]
    assert pick(prae("strike -c foe -t hero --preview"), "pool guard") == (3, 10)
    assert pick(prae("strike -c foe -t hero --target-is 'dim light' --preview"), "pool guard") == (2, 11)


@pytest.mark.parametrize(
    ("dice", "marks", "effect", "conditions"),
    [
        ("10,2,1", 1, None, set()),
        ("8,8,1", 2, "nerve strike", {"round impaired"}),
        ("8,8,8", 3, "impact", {"round impaired"}),
        ("10,10,1", 4, "pressure point", {"round impaired", "combat vulnerable"}),
    ],
)
def test_unburdened_power_is_pure_and_builds_qi(prae, dice, marks, effect, conditions):
    seat_follower(prae, "unfettered")
    prae.sheet("foe", npc=True, overrides={"armor": 2})
    assert pick(prae(f"strike -t foe --dice {dice}"), "dealt effect") == (3 + marks, effect)
    assert (shown(prae, "hero", "qi"), held(prae, "foe")) == ((marks,), conditions)


def test_qi_strike_widens_one_strike_of_this_turn(prae):
    seat_follower(prae, "unfettered")
    prae.do(FIGHT, "ability qi strike")
    assert [prae("strike --guard 8 --dice 9,8,7")["marks"] for _ in range(2)] == [2, 0]
    prae.do("ability qi strike", "next", "next", "next")
    assert prae("strike --guard 8 --dice 9,8,7")["marks"] == 0


def test_qi_buys_dice_that_heal_and_give_no_qi(prae):
    seat_follower(prae, "unfettered", state={"qi": 3, "hp": 22})
    assert pick(prae("strike -t foe --qi 2 --dice 8,8"), "pool damage") == (2, 5)
    assert shown(prae, "hero", "qi hp") == (1, 24)
    prae.refused("strike -t foe --qi 2 --dice 8,8", "Qi")
