"""The Tricks and Arcana of the mental skills."""

import pytest

from tests.actions.arena import held, seat, shown
from tests.harness import pick

FIGHT = "combat start hero=9 pal=5 foe=3"


@pytest.mark.parametrize("option", ["focused", "quick"])
def test_store_time_keeps_a_focus_or_a_move(prae, option):
    seat(prae, "store time")
    prae.do(f"ability store time --option {option}")
    assert held(prae, "hero") == {f"short {option}"}
    prae.do("condition add stunned")
    prae.refused(f"ability store time --option {option}", "Stunned")


@pytest.mark.parametrize(
    ("cost", "flags", "bonus"),
    [(4, "--dice 4,2,1", 5), (7, "--dice 4,2,1", 10), (4, "-b --dice 4,3,2,1", 6), (7, "-i --dice 4,1", 8)],
)
def test_empowered_blast_adds_the_dice_rolled_to_one_blast(prae, cost, flags, bonus):
    seat(prae, "empowered blast")
    assert prae(f"blast --cast --with empowered={cost} {flags}")["result"] == 4 + 2 + bonus
    assert shown(prae, "hero", "momentum skills.blast.modifier") == (9 - cost, 2)


def test_empowered_blast_needs_a_blast(prae):
    seat(prae, "empowered blast")
    prae.refused("strike -t foe --with empowered --dice 8,2,1", "Blast")


@pytest.mark.parametrize(("damage", "hp"), [(7, 27), (3, 30)])
def test_shelter_takes_4_off_an_allys_damage(prae, damage, hp):
    seat(prae, "shelter")
    prae.do(f"damage {damage} -t pal,hero", "react shelter")
    assert shown(prae, "pal", "hp") == (hp,)
    assert shown(prae, "hero", "hp momentum") == (30 - damage, 7)


def test_shelter_is_not_for_oneself(prae):
    seat(prae, "shelter")
    prae.do("damage 7")
    prae.refused("react shelter", "ally")


@pytest.mark.parametrize(
    ("cost", "flags", "hero", "pal"),
    [
        (4, "--dice 8,2,1", 6, 0),
        (4, "--dice 8,2,1 --ally pal", 0, 6),
        (7, "--dice 8,2,1 --ally pal", 4, 4),
        (4, "--dice 4,2,1", 0, 0),
        (7, "--dice 4,2,1 --ally pal", 0, 0),
    ],
)
def test_stoneskin_reinforces_on_a_hit(prae, cost, flags, hero, pal):
    seat(prae, "stoneskin")
    prae.do(f"strike -t foe --with stoneskin={cost} {flags}")
    assert shown(prae, "hero", "momentum reinforce") == (9 - cost, hero)
    assert shown(prae, "pal", "reinforce") == (pal,)


def test_stoneskin_refreshes_itself_and_adds_to_vigilant(prae):
    seat(prae, "stoneskin", "vigilant", skills={"awareness": 2})
    prae.do("ability stoneskin", "damage 2", "ability stoneskin", "ability vigilant")
    assert shown(prae, "hero", "hp reinforce") == (30, 6 + 2)


def test_feint_trades_aim_for_critical_range_once(prae):
    seat(prae, "feint")
    assert pick(prae("strike -t foe --with feint --dice 9,8,7"), "result marks") == (11, 2)
    assert pick(prae("strike -t foe --dice 9,8,7"), "result marks") == (12, 0)


def test_feint_takes_the_reaction(prae):
    seat(prae, "feint")
    prae.do(FIGHT, "strike -t foe --with feint --dice 9,8,7")
    prae.refused("punish -t foe", "Reaction")


@pytest.mark.parametrize("cost", [4, 6, 8])
def test_illusion_gives_a_point_for_each_momentum(prae, cost):
    seat(prae, "illusion", skills={"deception": 3})
    assert pick(prae(f"ability illusion --cost {cost}"), "points detect_tn") == (cost, 3)
    assert shown(prae, "hero", "momentum") == (9 - cost,)


@pytest.mark.parametrize("cost", [3, 9])
def test_illusion_costs_4_to_8(prae, cost):
    seat(prae, "illusion")
    prae.refused(f"ability illusion --cost {cost}", "4 to 8")


@pytest.mark.parametrize(
    ("attack", "dealt"),
    [
        ("strike -t foe --dice 8,4,1", 3 + 1),
        ("strike -t foe --dice 8,4,4", 3 + 2 + 1),
        ("strike -t foe --dice 8,3,1", 3),
        ("strike -t foe --dice 4,3,1", 0),
        ("strike -t foe --dice 8,4,1 -c pal", 6 + 1),
        ("scold foe --dice 8,4,1", 3 + 1),
        ("blast --cast -t foe --dice 8,4,1", 1 + 1),
    ],
)
def test_weak_spot_adds_1_when_its_face_shows(prae, attack, dealt):
    seat(prae, "weak spot")
    prae.do("ability weak spot -t foe --dice 4", attack)
    assert shown(prae, "foe", "hp") == (30 - dealt,)


@pytest.mark.parametrize(
    ("choice", "cost", "dice", "conditions"),
    [
        ("boosted", 4, "4,3,2,1", {"round boosted"}),
        ("covered", 4, "3,2,1", {"round covered"}),
        ("7", 7, "5,4,3,2,1", {"round boosted 2", "round covered"}),
    ],
)
def test_augury_comes_before_the_roll(prae, choice, cost, dice, conditions):
    seat(prae, "augury")
    assert prae(f"strike -t foe --with augury={choice} --ally pal --dice {dice}")["pool"] == len(
        dice.split(",")
    )
    assert held(prae, "hero") == held(prae, "pal") == conditions
    assert shown(prae, "hero", "momentum") == (9 - cost,)


@pytest.mark.parametrize(
    ("cost", "faces", "dealt"), [(1, "3", 0), (1, "8", 3), (2, "8,8", 5), (3, "10,5,6", 4)]
)
def test_tweak_rerolls_a_die_for_each_momentum(prae, cost, faces, dealt):
    seat(prae, "tweak")
    prae.do("strike -t foe --dice 4,2,1", f"react tweak --cost {cost} --dice {faces}")
    assert (shown(prae, "foe", "hp"), shown(prae, "hero", "momentum")) == ((30 - dealt,), (9 - cost,))


def test_tweak_needs_a_miss_of_ones_own(prae):
    seat(prae, "tweak")
    prae.do("strike -t foe --dice 8,2,1")
    prae.refused("react tweak --dice 9", "miss")
    prae.do("strike -c pal -t foe --dice 4,2,1")
    prae.refused("react tweak --dice 9", "your own")


@pytest.mark.parametrize("rank", [2, 5])
def test_vigilant_reinforces_by_rank_for_a_round(prae, rank):
    seat(prae, "vigilant", skills={"awareness": rank})
    prae.do(FIGHT, "ability vigilant", "next", "next", "next")
    assert shown(prae, "hero", "reinforce") == (rank,)
    prae.do("next")
    assert shown(prae, "hero", "reinforce") == (0,)


@pytest.mark.parametrize(
    ("name", "cost", "dice", "foe"),
    [
        ("darkness", 4, "8,2,1", set()),
        ("darkness", 7, "8,2,1", {"combat blind"}),
        ("darkness", 7, "4,2,1", set()),
        ("minor sigil", 4, "8,2,1", set()),
        ("minor sigil", 7, "8,2,1", set()),
    ],
)
def test_arcana_that_go_on_the_map(prae, name, cost, dice, foe):
    seat(prae, name)
    prae.do(f"strike -t foe --with '{name}={cost}' --dice {dice}")
    assert (shown(prae, "hero", "momentum"), held(prae, "foe")) == ((9 - cost,), foe)
