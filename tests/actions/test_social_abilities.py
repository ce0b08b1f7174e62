"""The Talents, Tricks and Arcana of the social skills."""

import pytest

from tests.actions.arena import held, seat, shown
from tests.harness import pick

FIGHT = "combat start hero=9 pal=5 foe=3"


@pytest.mark.parametrize(
    ("use", "cost", "pal", "foe"),
    [
        ("roar=3", 3, set(), {"round slow"}),
        ("roar=6", 6, set(), {"round restrained"}),
        ("actuate=quick", 3, {"round boosted", "round quick"}, set()),
        ("actuate=focused", 3, {"round boosted", "round focused"}, set()),
        ("actuate=6", 6, {"round boosted", "round haste"}, set()),
        ("smile=3", 3, {"short boosted 2", "short smile"}, set()),
        ("smile=6", 6, set(), {"round restrained", "combat impaired"}),
        ("lure=3", 3, set(), {"short breached"}),
        ("lure=6", 6, set(), {"round slow", "round breached"}),
    ],
)
@pytest.mark.parametrize("hit", [True, False])
def test_arcana_help_the_ally_anyway_and_hinder_only_the_damaged(prae, use, cost, pal, foe, hit):
    seat(prae, "roar", "actuate", "smile", "lure")
    prae.do(f"strike -t foe --ally pal --with {use} --dice {8 if hit else 4},2,1")
    assert (held(prae, "pal"), held(prae, "foe")) == (pal, foe if hit else set())
    assert shown(prae, "hero", "momentum") == (9 - cost,)


def test_bully_adds_2_to_punish(prae):
    seat(prae, "bully")
    assert prae("punish -t foe")["dealt"] == 3 + 2


@pytest.mark.parametrize(
    ("attitude", "pool"), [("love", 3), ("like", 3), ("apathy", 3), ("dislike", 2), ("hate", 2)]
)
def test_bully_is_boosted_against_those_who_bear_no_grudge(prae, attitude, pool):
    seat(prae, "bully", skills={"compel": 2})
    assert prae(f"tn compel press attitude={attitude}")["pool"] == pool


def test_deter_protects_and_protection_counts_once(prae):
    seat(prae, "deter")
    prae.do("ability deter -t pal")
    assert held(prae, "pal") == {"round protected", "round deter"}
    assert [prae(f"strike -c foe -t pal --preview {flag}")["pool"] for flag in ("", "--protected")] == [2, 2]


@pytest.mark.parametrize(("who", "marks"), [("pal", 1), ("foe", 0), ("hero", 0)])
def test_inspire_widens_only_an_allys_critical_range(prae, who, marks):
    seat(prae, "inspire")
    assert prae(f"strike -c {who} --guard 8 --near hero --dice 9,8,1")["marks"] == marks


def test_two_inspires_do_not_stack(prae):
    seat(prae, "inspire")
    prae.sheet("bard", abilities=["inspire"])
    assert prae("strike -c pal --guard 8 --near hero,bard --dice 9,8,1")["marks"] == 1


@pytest.mark.parametrize("option", ["boosted", "impaired"])
def test_inspire_spends_mana_on_everyone_roused(prae, option):
    seat(prae, "inspire")
    prae.do(f"ability inspire --option {option} -t pal,foe")
    assert held(prae, "pal") == held(prae, "foe") == {f"short {option} (inspire)"}
    assert shown(prae, "hero", "mana") == (2,)


def test_cheer_widens_one_roll(prae):
    seat(prae, "cheer")
    prae.do("ability cheer -t pal")
    assert [prae("strike -c pal --guard 8 --dice 9,8,1")["marks"] for _ in range(2)] == [1, 0]


def test_smile_helps_one_roll(prae):
    seat(prae, "smile")
    prae.do("ability smile -t pal")
    assert pick(prae("strike -c pal --guard 8 --dice 9,8,3,2,1"), "pool marks") == (5, 1)
    assert held(prae, "pal") == set()


@pytest.mark.parametrize(("dice", "marks"), [("9,8,7", 3), ("10,2,1", 2)])
def test_wink_adds_2_critical_range_and_a_mark(prae, dice, marks):
    seat(prae, "wink")
    prae.do(f"strike -c pal -t foe --dice {dice}")
    assert prae("react wink")["blow"]["marks"] == marks
    assert (shown(prae, "foe", "hp"), shown(prae, "hero", "momentum")) == ((30 - 6 - marks,), (7,))


def test_wink_is_not_for_ones_own_attack(prae):
    seat(prae, "wink")
    prae.do("strike -t foe --dice 9,8,7")
    prae.refused("react wink", "someone else")


@pytest.mark.parametrize(("dice", "marks"), [("9,9,1", 1), ("9,2,1", 0)])
def test_calm_takes_a_mark_away(prae, dice, marks):
    seat(prae, "calm")
    prae.do(f"strike -c foe -t pal --dice {dice}")
    assert prae("react calm")["blow"]["marks"] == marks
    assert (shown(prae, "pal", "hp"), shown(prae, "hero", "momentum")) == ((30 - 6 - marks,), (9,))


def test_calm_can_undo_a_critical_effect_but_needs_a_hit(prae):
    seat(prae, "calm")
    prae.sheet("raider", npc=True, skills={"strike": 2}, gear={"hatchet": 1}, equipped=["hatchet"])
    prae.do("strike -c raider -t pal --dice 2,2")
    prae.refused("react calm", "missed")
    assert prae("strike -c raider -t pal --dice 9,9")["effect"] == "rend"
    prae.do("react calm")
    assert held(prae, "pal") == set()


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        ("-c foe -t hero", 6),
        ("-c foe -t pal --near hero", 6),
        ("-c foe -t pal", 7),
        ("-c pal -t foe --near hero", 7),
    ],
)
def test_bind_makes_adjacent_enemies_meek(prae, attack, damage):
    seat(prae, "bind")
    assert prae(f"strike {attack} --dice 10,2,1")["damage"] == damage


def test_bind_impairs_a_social_skill_for_the_scene(prae):
    seat(prae, "bind")
    prae.sheet("envoy", npc=True, skills={"charm": 3})
    prae.refused("ability bind -t envoy --skill lore", "social")
    prae.do("ability bind -t envoy --skill charm")
    assert (shown(prae, "envoy", "skills.charm.pool"), shown(prae, "hero", "mana")) == ((2,), (2,))


@pytest.mark.parametrize(("option", "who"), [("impaired", "foe"), ("boosted", "pal")])
def test_negotiate_impairs_its_user(prae, option, who):
    seat(prae, "negotiate")
    prae.do(f"ability negotiate --option {option} -t {who}")
    assert (held(prae, "hero"), held(prae, who)) == ({"round impaired"}, {f"short {option}"})


@pytest.mark.parametrize(
    ("cost", "dice", "hits", "foe", "imp"),
    [
        # Against Guard 8 with Spirit 1, a die hits on 7 unaided.
        (3, "6,6,5", 2, {"round impaired"}, set()),
        (3, "5,6,6", 2, {"round impaired"}, {"round impaired"}),
        (6, "5,6,4", 2, {"round impaired 2"}, set()),
        (6, "5,4,5", 2, {"round impaired"}, {"round impaired"}),
    ],
)
def test_cease_aims_a_scold_and_impairs_those_hit(prae, cost, dice, hits, foe, imp):
    seat(prae, "cease")
    prae.sheet("imp", npc=True, overrides={"guard": 8})
    assert prae(f"scold foe=2 imp=1 --with cease={cost} --dice {dice}")["hits"] == hits
    assert (held(prae, "foe"), held(prae, "imp"), held(prae, "hero")) == (foe, imp, set())
    assert shown(prae, "hero", "momentum") == (9 - cost,)


def test_cease_needs_a_scold(prae):
    seat(prae, "cease")
    prae.refused("strike -t foe --with cease --dice 8,2,1", "Scold")


@pytest.mark.parametrize(
    ("lines", "wider"),
    [
        (["ability cheer -t pal"], 2),
        (["ability deter -t pal"], 1),
        (["damage 5 -t pal", "react shelter"], 1),
        (["ability actuate -t pal"], 0),
    ],
)
def test_awe_follows_tricks_and_not_arcana(prae, lines, wider):
    seat(prae, "awe", "cheer", "deter", "shelter", "actuate")
    prae.do(*lines)
    assert prae("strike -c pal --guard 8 --preview")["critical_range"] == wider


def test_awe_boosts_anothers_skill_for_the_scene(prae):
    seat(prae, "awe")
    prae.do("ability awe -t pal --skill lore")
    assert (shown(prae, "pal", "skills.lore.pool"), shown(prae, "hero", "mana")) == ((2,), (2,))


def test_designate_boosts_attacks_and_cheapens_arcana(prae):
    seat(prae, "designate")
    prae.sheet("pal", abilities=["surge"], state={"momentum": 4})
    prae.do("ability designate -t pal")
    assert prae("strike -c pal -t foe --with surge=5 --dice 2,1")["pool"] == 2
    assert (shown(prae, "pal", "momentum skills.lore.pool"), shown(prae, "hero", "momentum")) == (
        (0, 1),
        (8,),
    )


@pytest.mark.parametrize(("cost", "given"), [(3, 1), (6, 3)])
def test_direct_gives_an_ally_momentum(prae, cost, given):
    seat(prae, "direct")
    prae.do(f"strike -t foe --with direct={cost} --ally pal --dice 4,2,1")
    assert (shown(prae, "hero", "momentum"), shown(prae, "pal", "momentum")) == ((9 - cost,), (given,))
