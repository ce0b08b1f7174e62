"""Blasts on a map, and what lies on the ground."""

from tests.actions import arena
from tests.actions.test_map import lay
from tests.harness import pick

CAST = "blast --hard 2 --cast --dice 9,2,1"


def hp(prae, name):
    return prae(f"show {name}")["hp"]


def zones(prae):
    return {zone["kind"]: len(zone["spaces"]) for zone in prae("map")["zones"]}


def test_allies_in_the_area_are_named_and_a_wall_shelters(prae):
    arena.seat(prae)
    lay(prae, "hero=a3 foe=e3 pal=g3")
    assert "Pal" in " ".join(prae("blast --hard 1 --wide 2 --at e3")["notes"])
    prae.do("map paint wall f3", f"{CAST} --wide 2 --at e3")
    assert (hp(prae, "foe"), hp(prae, "pal")) == (30 - 3, 30)


def test_shape_spares_a_space_for_each_wide_string(prae):
    arena.seat_follower(prae, "sculptor")
    lay(prae, "hero=a3 foe=e3 pal=f3")
    prae.refused(f"{CAST} --wide 1 --at e3 --shape f3,d3", "1")
    prae.do(f"{CAST} --wide 1 --at e3 --shape f3")
    assert (hp(prae, "foe"), hp(prae, "pal")) == (30 - 3, 30)


def test_lightning_hits_whoever_is_on_its_line(prae):
    arena.seat(prae, elements=["air", "lightning"])
    lay(prae, "hero=a3 foe=e3 pal=c3")
    prae.do(f"{CAST} --at e3 --element lightning")
    assert (hp(prae, "foe"), hp(prae, "pal")) == (30 - 3, 30 - 3)


def test_mud_slows_for_a_round_and_going_back_restores_it(prae):
    arena.seat(prae, elements=["earth", "mud"])
    lay(prae, "hero=a3 foe=e3 pal=a9")
    prae.do(f"{CAST} --wide 1 --at e3 --element mud", "next", "next")
    assert prae("move foe f3 --dry-run")["cost"] == 2
    prae.do("next")
    assert zones(prae) == {"mud": 7}
    prae.do("next")
    assert zones(prae) == {}
    prae.do("combat back")
    assert zones(prae) == {"mud": 7}


def test_cinder_burns_whoever_ends_a_turn_on_it_or_enters_it(prae):
    arena.seat(prae, elements=["fire", "cinder"])
    lay(prae, "hero=a3 foe=e3 pal=a9")
    prae.do(f"{CAST} --at e3 --element cinder", "next", "next", "next")
    assert hp(prae, "foe") == 30 - 3 - 3
    prae.do("map place foe=l9", "move e3")
    assert hp(prae, "hero") == 30 - 3


def test_fog_blocks_sight_through_it_but_not_into_it(prae):
    arena.seat(prae, elements=["air", "fog"])
    lay(prae, "hero=a3 foe=h3 pal=a9")
    prae.do(f"{CAST} --at e3 --element fog")
    assert (prae("map distance hero foe")["sight"], prae("map distance hero e3")["sight"]) == (False, True)


def test_a_whirlwind_threatens_and_hurts_by_its_casters_mind(prae):
    arena.seat_follower(prae, "stormcaller")
    lay(prae, "hero=a3 foe=d3 pal=c3")
    prae.refused("ability whirlwind", "--at")
    prae.refused("ability whirlwind --at d3", "Foe")
    prae.do("ability whirlwind --at e3")
    assert prae("map")["creatures"]["foe"]["flanked"]
    prae.do("move foe --push 2")
    assert hp(prae, "foe") == 30 - 2


def test_an_earth_ring_costs_one_more_to_enter(prae):
    arena.seat_follower(prae, "bulwark")
    lay(prae, "hero=c3 foe=l9 pal=a9")
    prae.do("ability earth ring --at d3")
    assert prae("move d3")["cost"] == 2


def test_a_shadow_pulls_its_maker_in_unpunished_and_ends(prae):
    arena.seat_follower(prae, "shadow strider")
    prae.sheet("foe", npc=True, overrides={"punish": 3})
    lay(prae, "hero=c3 foe=d3 pal=a9")
    prae.do("ability shadow step --at a3")
    assert pick(prae("move a3"), "kind punished_by") == ("pull", [])
    assert zones(prae) == {}


def test_only_its_maker_sees_through_darkness(prae):
    arena.seat(prae, "darkness")
    lay(prae, "hero=c3 foe=d3 pal=a9")
    prae.do("ability darkness --at d3")
    assert zones(prae) == {"darkness": 7}
    assert prae("strike -t foe --preview")["pool"] == 3
    assert prae("strike -c foe -t hero --preview")["pool"] == 3 - 1


def test_a_designated_space_boosts_the_ally_on_it(prae):
    arena.seat(prae, "designate")
    lay(prae, "hero=c5 foe=f3 pal=c3")
    prae.do("ability designate --at e3", "next", "move pal e3")
    assert prae("strike -c pal -t foe --preview")["pool"] == 3 + 1


def test_a_space_is_powered_from_the_end_of_the_turn(prae):
    arena.seat_follower(prae, "channeler")
    lay(prae, "hero=a3 foe=e3 pal=a9")
    prae.do("ability draw power --at e3")
    assert prae(f"{CAST} --at e3 --dry-run")["result"] == 9 + 2
    prae.do("next", "next", "next")
    assert prae(f"{CAST} --at e3")["result"] == 9 + 2 + 3
    assert zones(prae) == {}


def test_a_minor_sigil_holds_the_attacks_result_until_it_is_set_off(prae):
    arena.seat(prae, "minor sigil")
    lay(prae, "hero=c3 foe=d3 pal=a9")
    prae.do("strike -t foe --with 'minor sigil' --place f3 --dice 2,3,5", "map place foe=f3")
    before = hp(prae, "foe")
    prae.do("blast --sigil")
    # The result of 8 is 3 over the base TN, for 3 Hard strings.
    assert (before - hp(prae, "foe"), zones(prae)) == (1 + 3, {})
