from itertools import product

import pytest

from tests.harness import pick


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--guard 11 --dice 8,3,2,1", (4, True, 7, None)),
        ("--guard 11 --dice 7,7,7,1", (4, False, 0, None)),
        ("--guard 30 --dice 10,4,4,1", (4, True, 10, "flow")),
        ("--guard 9 --flanked --dice 9,1,2,3,4", (5, True, 8, None)),
        ("--guard 9 --protected --dice 9,1,2", (3, True, 7, None)),
        ("--guard 9 --target-prone --dice 9,1,2,3,4", (5, True, 7, None)),
        ("--guard 9 --hidden --dice 9,1,2,3,4,5", (6, True, 7, None)),
        ("unarmed --guard 9 --dice 9,1,2,3", (4, True, 3, None)),
    ],
)
def test_a_sword_with_body_3(prae, flags, expected):
    assert pick(prae.seat("bram")(f"strike {flags}"), "pool hit damage effect") == expected


@pytest.mark.parametrize(
    ("flags", "pool"),
    [
        ("", 5),
        ("--target-prone", 4),
        ("--hidden", 6),
        ("--interposing 2", 3),
        ("--range 6", 5),
        ("--range 10", 3),
        # The ally is a Cover, and their threat takes away the one for distance (ruling 69).
        ("--range 8 --allies-beside 1", 4),
    ],
)
def test_a_bow(prae, flags, pool):
    prae.sheet("ash", skills={"strike": 5}, gear={"shortbow": 1}, equipped=["shortbow"])
    assert prae(f"strike --guard 9 --preview {flags}")["pool"] == pool
    prae.refused("strike --range 13", "arc")


def test_two_weapons_add_1_to_hit(prae):
    prae.sheet("ash", gear={"dagger": 1, "mace": 1}, equipped=["dagger", "mace"])
    assert pick(prae("strike mace --guard 6 --dice 5"), "result hit damage") == (6, True, 4)


def test_a_targets_conditions_count_and_short_ones_go(prae):
    prae.seat("bram", "howler").do(
        "condition add short covered -t howler", "condition add vulnerable -t howler"
    )
    assert pick(prae("strike -t howler --dice 9,2,1"), "pool damage dealt") == (3, 7, 7)
    assert pick(prae("show howler"), "hp conditions") == (17, {"vulnerable": 1})


def test_a_strikes_preview_against_brute_force(prae):
    before = prae.seat("bram", "howler").files()
    hits = [dice for dice in product(range(1, 11), repeat=4) if max(dice) + 3 >= 8]
    damage = sum(7 + sum((dice.count(die) > 1) + (die == 10) for die in dice) for dice in hits)
    expected = (len(hits) / 10**4, damage / 10**4, (damage - len(hits)) / 10**4)
    assert pick(prae("strike -t howler --preview"), "chance expected_damage expected_dealt") == pytest.approx(
        expected
    )
    assert prae.files() == before


def test_a_scold_across_an_enemy_and_an_ally(prae):
    prae.seat("wren", "howler", "bram", "mira").do("set hp 40 -c bram")
    assert pick(prae("scold howler=2 bram=1 --ally mira --dice 6,6,8"), "hits marks damage") == (3, 2, 6)
    assert pick(prae("show howler"), "hp conditions.impaired") == (18, 1)
    assert (prae("show bram")["hp"], prae("show mira")["momentum"]) == (43, 2)


def test_a_scolds_preview(prae):
    # Each of three dice hits Guard 8 on 6 or more.
    assert pick(prae.seat("wren", "howler")("scold howler --preview"), "chance expected_damage") == (
        0.875,
        4.5,
    )
    prae.refused("scold howler=4", "3 dice")
    prae.refused("scold wren=2 howler=1", "one die")


def test_a_reaction_replays_the_blow_instead_of_healing(prae):
    prae.seat("wren", "bram", "howler").do(
        "combat start wren=9 bram=5 howler=1", "set hp 22", "gain momentum 2 -c bram"
    )
    prae.do("strike -c howler -t wren --dice 10,9,9")
    assert pick(prae("show"), "hp category") == (14, "marred")
    prae.do("react dodge", "react shelter -c bram")
    assert pick(prae("show"), "hp category momentum") == (22, "unscathed", 2)
    prae.refused("react dodge", "does not stack")


def test_one_reaction_a_round_and_only_to_this_turns_blow(prae):
    prae.seat("wren", "howler").do("combat start wren=9 howler=1", "damage 9", "next")
    prae.refused("react dodge", "none this turn")
    prae.do("punish -t howler", "damage 9")
    prae.refused("react dodge", "no Reaction left")


def test_undo_passes_over_a_miss(prae):
    prae.seat("bram").do("spend mana", "strike --guard 20 --dice 1,2,3,4")
    assert prae("undo")["undone"] == "spend mana"


def test_too_little_momentum_points_to_convert(prae):
    prae.seat("bram", "howler").do("combat start bram=9 howler=1")
    prae.refused("strike -t howler --with surge=5", "5 Momentum", "has 3", "convert")
    prae.refused("strike -t ghost", "Bram Oake and Howler")
