"""The Talents and Tricks of the Ways that Blast or Scold."""

import pytest

from tests.actions.arena import held, seat_follower, shown
from tests.harness import pick

FIGHT = "combat start hero=9 pal=5 foe=3"


@pytest.mark.parametrize(
    ("equipped", "pool"),
    [(["sabre", "light armor"], 3), (["greatsword", "light armor"], 2), (["heavy armor"], 1)],
)
def test_empowering_strikes_ignores_light_armor_with_a_hand_free(prae, equipped, pool):
    seat_follower(prae, "bladeweaver", *equipped)
    assert prae("blast")["pool"] == pool


@pytest.mark.parametrize(
    ("flags", "damage", "power"),
    [
        ("--dice 8,8,1", 3 + 4 + 2, 1),
        ("--dice 8,8,1 --with empowering", 3 + 4, 3),
        ("--dice 8,8,1 --with empowering=1", 3 + 4 + 1, 2),
        ("--dice 8,8,1 --thrown", 3 + 4 + 2, 0),
        ("--dice 2,2,1 --with empowering", 0, 0),
    ],
)
def test_empowering_strikes_stores_power_on_a_melee_hit(prae, flags, damage, power):
    seat_follower(prae, "bladeweaver", "sabre")
    assert prae(f"strike -t foe {flags}")["damage"] == damage
    assert shown(prae, "hero", "power") == (power,)


def test_blade_weaving_puts_mind_in_place_of_body_once(prae):
    seat_follower(prae, "bladeweaver", state={"power": 1})
    prae.do("ability blade weaving --option before")
    assert shown(prae, "hero", "power") == (0,)
    assert [pick(prae("strike -t foe --dice 8,2,1"), "result damage") for _ in range(2)] == [(10, 2), (11, 3)]


@pytest.mark.parametrize(("dice", "foe"), [("8,8,1", {"combat burning"}), ("10,2,1", set())])
def test_blade_weaving_swaps_a_critical_effect_for_an_element(prae, dice, foe):
    seat_follower(prae, "bladeweaver", "hatchet", elements=["fire", "steam"], state={"power": 1})
    prae.refused(f"strike -t foe --element fire --dice {dice}", "Blade Weaving")
    prae.refused(f"strike -t foe --with 'blade weaving' --element steam --dice {dice}", "basic")
    prae.do(f"strike -t foe --with 'blade weaving' --element fire --dice {dice}")
    assert held(prae, "foe") == foe


@pytest.mark.parametrize(("strings", "wider"), [("--hard 1", 0), ("--wide 1", 1), ("--hard 3 --wide 1", 2)])
def test_blade_weaving_after_a_blast_widens_by_half_the_added_tn(prae, strings, wider):
    seat_follower(prae, "bladeweaver")
    prae.do(f"blast --cast {strings} --dice 9,2,1", "ability blade weaving --option after")
    assert [prae("strike -t foe --dice 9,8,7")["marks"] for _ in range(2)] == [wider, 0]


@pytest.mark.parametrize(("attack", "reinforce"), [("blast --cast", 1), ("strike -t foe", 0)])
def test_one_with_the_earth_follows_a_blast_and_does_not_stack(prae, attack, reinforce):
    seat_follower(prae, "bulwark")
    prae.do(*[f"{attack} --dice 8,2,1"] * 2)
    assert shown(prae, "hero", "reinforce") == (reinforce,)


def test_earth_ring_shelters_an_ally(prae):
    seat_follower(prae, "bulwark")
    prae.do("ability earth ring -t pal")
    assert pick(prae("strike -c foe -t pal --dice 9,1"), "pool guard dealt") == (2, 9, 6 - 1)


@pytest.mark.parametrize(
    ("way", "flag", "result"),
    [("channeler", "--powered", 9), ("channeler", "", 6), ("sculptor", "--powered", 6)],
)
def test_channel_power_adds_3_on_a_powered_space(prae, way, flag, result):
    seat_follower(prae, way)
    assert prae(f"blast --cast {flag} --dice 4,2,1")["result"] == result


@pytest.mark.parametrize("stacks", [1, 3])
def test_burn_bright_widens_only_blasts(prae, stacks):
    seat_follower(prae, "firefly", state={"conditions": [f"combat burning {stacks}"]})
    assert prae("blast --cast --dice 9,8,7")["marks"] == stacks
    assert prae("strike -t foe --dice 9,8,7")["marks"] == 0


@pytest.mark.parametrize(("hard", "highest", "healed"), [(7, 10, 2), (5, 10, 0), (2, 10, 0), (7, 8, 0)])
def test_inner_fire_boosts_a_blast_that_heals_by_its_tn(prae, hard, highest, healed):
    seat_follower(prae, "firefly", state={"hp": 22})
    prae.do("ability inner fire")
    assert prae(f"blast --cast --hard {hard} --dice {highest},3,2,1")["pool"] == 4
    assert (shown(prae, "hero", "hp"), held(prae, "hero")) == ((22 + healed,), {"combat burning"})


def test_conduit_lends_power_and_gains_from_an_allys_marks(prae):
    seat_follower(prae, "mage cadre", state={"power": 3})
    prae.refused("blast -c pal --cast --power 2 --dice 4,2,1", "Power")
    assert prae("blast -c pal --cast --power 2 --near hero --dice 4,2,1")["result"] == 4 + 2
    assert shown(prae, "hero", "power") == (1,)
    prae.do("blast -c pal --cast --near hero --dice 8,8,1")
    assert shown(prae, "hero", "power") == shown(prae, "pal", "power") == (2,)


def test_charge_passes_power_and_boosts_one_blast(prae):
    seat_follower(prae, "mage cadre", state={"power": 1})
    prae.do("ability charge -t pal")
    assert shown(prae, "pal", "power skills.blast.pool skills.strike.pool") == (1, 4, 3)
    prae.do("blast -c pal --cast --dice 4,3,2,1")
    assert held(prae, "pal") == set()
    prae.refused("ability charge -t pal", "Power")


def test_carve_trades_1_hp_for_2_power(prae):
    seat_follower(prae, "sculptor")
    prae.do("ability carve")
    assert shown(prae, "hero", "hp power") == (29, 2)


@pytest.mark.parametrize(
    ("way", "strings", "reminder", "given"),
    [
        ("sculptor", "--wide 1", "Shape:", True),
        ("sculptor", "", "Shape:", False),
        ("stormcaller", "", "Slide 1", True),
    ],
)
def test_talents_that_move_things_remind_after_a_blast(prae, way, strings, reminder, given):
    seat_follower(prae, way)
    assert (reminder in prae.do(f"blast --cast {strings} --dice 8,2,1")) == given


def test_whirlwind_deals_mind_through_armor(prae):
    seat_follower(prae, "stormcaller")
    prae.sheet("foe", npc=True, overrides={"armor": 2})
    prae.do("ability whirlwind -t foe")
    assert shown(prae, "foe", "hp") == (28,)


@pytest.mark.parametrize(
    ("flags", "damage", "momentum"),
    [("--dice 8,8,1", 6, 2), ("--dice 8,8,1 --with shatter", 8, 0), ("--dice 2,2,1 --with shatter", 0, 2)],
)
def test_shatter_turns_marks_into_damage_on_a_hit(prae, flags, damage, momentum):
    seat_follower(prae, "breaker")
    assert prae(f"scold foe --ally pal {flags}")["damage"] == damage
    assert shown(prae, "pal", "momentum") == (momentum,)


def test_break_makes_only_the_unprotected_vulnerable(prae):
    seat_follower(prae, "breaker")
    prae.sheet("imp", npc=True, state={"conditions": ["combat protected"]})
    prae.do("ability break -t foe")
    assert "push them 1" in prae.do("ability break -t imp")
    assert (held(prae, "foe"), held(prae, "imp")) == ({"round vulnerable"}, {"combat protected"})


@pytest.mark.parametrize(
    ("flags", "marks"), [("-c pal --near hero", 1), ("-c pal", 0), ("-c foe --near hero", 0)]
)
def test_oversight_widens_the_attacks_of_allies_nearby(prae, flags, marks):
    seat_follower(prae, "overseer")
    assert prae(f"strike --guard 8 {flags} --dice 9,8,1")["marks"] == marks


@pytest.mark.parametrize(
    ("flags", "dealt"),
    [
        ("--protected --near hero --dice 8,1", 5),
        ("--protected --dice 8,1", 6),
        ("--near hero --dice 8,2,1", 6),
    ],
)
def test_ward_armors_those_whom_the_warden_protects(prae, flags, dealt):
    seat_follower(prae, "warden")
    assert prae(f"strike -c foe -t pal {flags}")["dealt"] == dealt


def test_extend_presence_protects_and_so_wards(prae):
    seat_follower(prae, "warden")
    prae.do("ability extend presence -t pal")
    assert pick(prae("strike -c foe -t pal --near hero --dice 8,1"), "pool dealt") == (2, 5)
