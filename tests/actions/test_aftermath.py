"""What a table is told after a hard fight."""

import pytest


@pytest.fixture
def beaten(prae):
    """At level 1, death lies below -10."""
    for name in ("ann", "bo", "cy"):
        prae.sheet(name, overrides={"max_recovery": 2})
    prae.do("combat start ann=9 bo=8 cy=7 howler:2=1", "damage 99 -t h1")
    prae.do("damage 45 -t bo", "damage 32 -t cy", "combat end")
    return prae


def test_a_rest_offers_nothing_to_the_dead_and_points_to_the_dying(beaten):
    told = beaten.text("rest short --party")
    assert "Health Category" not in told
    assert "Bo's" not in told
    assert "Bo is unchanged" not in told
    assert "Cy is still dying: prae stabilize -t Cy" in told
    beaten.do("stabilize --by ann -c cy")
    assert "Cy's 2 Recovery could still buy a Health Category" in beaten.text("rest short -c cy")


def test_the_recap_tells_of_a_fight_before_the_deaths_in_it(beaten):
    recap = beaten.text("recap")
    assert recap.index("1 of the 2 enemies fell") < recap.index("Bo is dead")


def test_the_unhurt_are_told_that_there_is_nothing_to_restore_and_not_its_price(prae):
    prae.sheet("ann").refused("rest short --restore 1", "0 Health Categories left")


def test_a_monsters_options_name_its_attacks(prae):
    attacks = {"bite": {"pool": 2, "damage": 3}, "howl": {"pool": 2, "damage": 5, "momentum": 2}}
    lines = prae.sheet("wolf", npc=True, attacks=attacks).text("options").splitlines()
    assert "0 Momentum" in lines[0]
    assert [line.split() for line in lines if "Attack:" in line] == [
        ["Attack:", "Bite"],
        ["Attack:", "Howl", "2", "Momentum"],
    ]


def test_an_illusion_is_not_moved_without_a_map(prae):
    prae.sheet("ann", abilities=["illusion"]).do("combat start ann=9")
    prae.refused("ability illusion --option move", "no map")


def test_damage_that_armor_outweighs_says_its_floor_once(prae):
    told = prae.sheet("ann", overrides={"armor": 2}).text("damage 1")
    assert "takes 0 (1 damage, -2 Armor, +1 (at least 0, a house ruling))" in told
