"""Falls, climbs, jumps and water (rulings 138 and 139)."""

import pytest

from tests.harness import pick
from tests.sites.party import hp, person, places, site, table, wight


def fight(prae, rows, heights="", ace="a1", foe="", skills=None, **monster):
    """Ace's turn. With no space of its own the Wight is off the map."""
    wight(person(prae, "ace", skills), **monster)
    site(prae, rows, table("monsters", name="wight", at=foe or []), ace, ground=f"[map.heights]\n{heights}")
    prae.do("encounter start site ace=9 wight=1", *([] if foe else ["map place wight=off"]))
    return prae


# Passive Acrobatics of 3 cancels 1 space, and each 2 more another.
@pytest.mark.parametrize(
    ("height", "rank", "damage"), [(1, 1, 0), (2, 1, 1), (5, 1, 16), (5, 3, 9), (2, 3, 0)]
)
def test_a_fall_is_the_square_of_what_acrobatics_leaves(prae, height, rank, damage):
    fight(prae, ". . .", f'{height} = "a1"', skills={"acrobatics": rank})
    if damage:
        prae.refused("move b1", "--drop", f"{damage} damage")
    prae.do("move b1 --drop" if damage else "move b1")
    assert hp(prae, "ace") == 30 - damage


def test_even_when_told_to_drop_a_way_that_does_not_hurt_comes_first(prae):
    fight(prae, ". . .\n. . .", '2 = "a1"\n1 = "b2"')
    assert prae("move c1 --drop")["path"] == ["b2", "c1"] and hp(prae, "ace") == 30


def test_a_step_up_takes_a_climb_within_the_passive_or_the_rolled_distance(prae):
    fight(prae, ". . . .", '1 = "b1"\n4 = "c1:d1"').refused("move b1", "--climb")
    assert pick(prae("move b1 --climb"), "kind cost") == ("climb", 1)
    assert prae("show")["conditions"]["breached"] == 2
    prae.do("next", "next")
    prae.refused("move d1 --climb", "climb of 3", "spaces=3")
    prae.do("roll athletics climb spaces=3 --dice 10")
    assert pick(prae("move d1 --climb"), "cost left.move") == (4, 0)


def test_a_climb_down_is_no_fall(prae):
    fight(prae, ". .", '2 = "a1"', skills={"athletics": 2}).do("move b1 --climb")
    assert hp(prae, "ace") == 30


def test_a_passive_of_seven_jumps_six_feet_up_once(prae):
    fight(prae, ". . .", '1 = "b1"\n2 = "c1"', skills={"athletics": 5})
    assert prae("move b1 --dry-run")["to"] == "b1"
    prae.refused("move c1", "one jump")


@pytest.mark.parametrize("gap", ["_", "="])
@pytest.mark.parametrize("skill", ["athletics", "acrobatics"])
def test_a_gap_is_jumped_at_one_a_space_if_the_passive_clears_it(prae, gap, skill):
    # A passive of 5 jumps 2 spaces.
    fight(prae, f". {gap} {gap} . {gap} {gap} {gap} .", skills={skill: 3})
    assert pick(prae("move d1"), "cost path") == (3, ["b1", "c1", "d1"]) and hp(prae, "ace") == 30
    prae.do("next", "next")
    prae.refused("move h1", "jump of 3", "jump 2")
    prae.do(f"roll {skill} jump spaces=3 --dice 10,1,2")
    assert prae("move h1")["cost"] == 4


def test_a_move_has_one_jump_and_a_walk_has_any_number(prae):
    fight(prae, ". _ . _ .").refused("move e1", "one jump")
    assert prae("move --toward e1")["to"] == "c1"
    prae.do("combat end", "explore site", "map place wight=off")
    assert prae("move --party e1")["cost"] == 4


@pytest.mark.parametrize(
    ("row", "skills", "flag", "cost"),
    [
        (". 3 . .", {}, "", 3),
        (". 1 1 .", {}, "", 5),
        (". 1 1 .", {"athletics": 3}, "", 3),
        (". 1 1 .", {"acrobatics": 3}, "", 5),
        (". 1 1 .", {"acrobatics": 3}, "--jump", 3),
    ],
)
def test_difficult_ground_is_jumped_only_whole(prae, row, skills, flag, cost):
    assert fight(prae, row, skills=skills)(f"move d1 {flag}")["cost"] == cost


def test_the_prone_and_the_sliding_do_not_jump(prae):
    fight(prae, ". _ .").refused("move c1 --slide", "jump")
    prae.do("condition add prone")
    prae.refused("move c1", "jump")


def test_water_is_entered_only_by_swimming(prae):
    fight(prae, ". . = = .").refused("move c1", "--swim")
    prae.refused("move d1 --swim", "swim of 2")
    assert pick(prae("move c1 --swim"), "cost kind") == (2, "swim")
    assert prae("show")["conditions"]["breached"] == 3


def test_a_pit_is_two_deep_unless_it_is_given_a_depth(prae):
    fight(prae, "_ . _ .", '"-5" = "c1"', ace="b1").refused("move a1", "--drop")
    assert "HP 30 → 29" in prae.text("move a1 --drop --dry-run")
    assert "HP 30 → 14" in prae.text("move c1 --drop")


def test_the_party_goes_by_its_least_able_and_each_takes_the_fall(prae):
    person(person(prae, "ace", {"athletics": 3, "acrobatics": 3}), "pal")
    site(prae, ". . _ _ . .", party="b1 a1").do("explore site")
    prae.refused("move --party f1", "jump of 2", "the party can jump 1")
    site(prae, ". . . .", party="b1 a1", ground='[map.heights]\n4 = "a1:b1"').do("explore site --reset")
    prae.do("move --party d1 --drop")
    assert (hp(prae, "ace"), hp(prae, "pal")) == (26, 21)
    # Four spaces up at Pal's 1 a round, and a round for the rest.
    assert prae("move --party a1 --climb")["seconds"] == 30


@pytest.mark.parametrize(("height", "threats"), [(1, 1), (2, 0)])
def test_two_whose_heights_differ_by_more_than_one_are_not_adjacent(prae, height, threats):
    fight(prae, ". .", f'{height} = "a1"', foe="b1")
    assert prae("map")["creatures"]["ace"]["threats"] == threats
    if not threats:
        prae.refused("strike -t wight", "2 spaces below")


@pytest.mark.parametrize(
    ("heights", "sight"), [('1 = "b1"', False), ('1 = "a1:b1"', True), ('"-1" = "a1 c1"', False)]
)
def test_ground_higher_than_both_ends_blocks_a_line(prae, heights, sight):
    assert fight(prae, ". . .", heights)("map distance a1 c1")["sight"] is sight


@pytest.mark.parametrize(
    ("ground", "heights", "left"), [(".", '3 = "a1:c1"', 26), ("_", "", 29), ("=", "", 30)]
)
def test_only_someone_at_the_edge_is_pushed_over_it(prae, ground, heights, left):
    fight(prae, f". . . {ground} .", heights, foe="b1")
    assert prae("move wight --push 4")["to"] == "c1" and hp(prae, "wight") == 30
    assert prae("move wight --push 4")["to"] == "d1" and hp(prae, "wight") == left


def test_a_push_against_a_cliff_is_a_collision(prae):
    assert pick(fight(prae, ". . . .", '2 = "d1"', foe="b1")("move wight --push 4"), "to damage") == ("c1", 3)


def test_a_monster_goes_round_a_pit_that_it_cannot_jump_and_never_into_it(prae):
    fight(prae, ". _ _ .\n# _ _ .\n. _ _ .\n. . . .", ace="a3", foe="d1").do("next")
    assert prae("auto --dice 9")["to"] in ("a4", "b4")
    assert hp(prae, "wight") == 30


def test_a_monster_with_no_way_stays_at_the_edge(prae):
    fight(prae, ". _ _ . .", foe="e1").do("next", "auto")
    assert places(prae)["wight 1"] == "d1"


@pytest.mark.parametrize(("row", "heights"), [(". = = . .", ""), (". . . . .", '2 = "a1:b1"\n1 = "c1"')])
def test_a_monster_swims_or_climbs_if_there_is_no_other_way(prae, row, heights):
    fight(prae, row, heights, foe="e1").do(*["next", "auto", "next"] * 3)
    assert places(prae)["wight 1"] == "b1"


def test_a_flier_passes_over_all_but_walls_and_bars(prae):
    fight(prae, ". . _ _ = o . + .", '5 = "a1:b1"', foe="g1", flies=True).do("next")
    prae.refused("move c1", "pit")
    prae.refused("move i1", "door")
    assert pick(prae("auto --dice 9"), "to move.cost") == ("b1", 5)


def test_nobody_jumps_to_a_door_that_is_as_near_on_foot(prae):
    site(person(prae, "ace"), ". . + .\n. _ # #").do("explore site")
    assert prae("move d1")["path"] == ["b1", "c1", "d1"]


def test_between_fights_a_rolled_jump_is_good_for_one_walk(prae):
    site(person(prae, "ace"), ". _ _ .").do("explore site")
    prae.refused("move d1", "jump spaces=2")
    prae.do("roll athletics jump spaces=2 --dice 1")
    prae.refused("move d1", "jump spaces=2")
    prae.do("roll athletics jump spaces=2 --dice 9")
    assert prae("move d1")["to"] == "d1"
    prae.refused("move a1", "jump spaces=2")


def test_a_second_move_in_a_turn_draws_a_punish_too(prae):
    person(prae, "ace").sheet("ogre", npc=True, overrides={"punish": 4})
    site(prae, ". . . . .\n. . . . .", table("monsters", name="ogre", at="c2"))
    prae.do("encounter start site ace=9 ogre=1", "condition add short quick", "move b1")
    assert prae("move e1")["punished_by"] == ["ogre 1"] and hp(prae, "ace") == 30 - 4
