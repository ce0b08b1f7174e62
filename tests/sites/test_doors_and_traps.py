"""Rulings 136 and 137."""

import pytest

from tests.harness import pick
from tests.sites.party import hp, person, places, site, table, wight

HALL = ". . + . .\n# # # # #"


def at_the_door(prae, skills=None, gear=None, **door):
    person(prae, "ace", skills, gear)
    site(prae, HALL, table("doors", at="c1", **door), party="b1").do("explore site")
    return prae


@pytest.mark.parametrize(("door", "sight"), [({}, False), ({"bars": True}, True), ({"open": True}, True)])
def test_a_closed_door_is_a_wall_and_bars_are_seen_through(prae, door, sight):
    assert at_the_door(prae, **door)("map distance b1 d1")["sight"] is sight


@pytest.mark.parametrize("bars", [False, True])
def test_in_a_fight_a_door_is_a_focus_and_no_move_opens_it(prae, bars):
    at_the_door(prae, bars=bars).do("combat start")
    prae.refused("move e1", "door open c1")
    prae.do("door open")
    assert pick(prae("move e1"), "cost left.focus") == (3, 0)
    prae.refused("door close c1", "not beside", "move d1")


def test_a_door_does_not_close_on_someone(prae):
    person(at_the_door(prae, open=True), "pal").do("map place pal=c1")
    prae.refused("door close", "Pal")
    prae.refused("door open", "already")


def test_unlocking_leaves_it_closed(prae):
    at_the_door(prae, {"tinkering": 2}, lock=9).refused("door open", "locked", "door unlock")
    assert pick(prae("door unlock --dice 8,1"), "tn outcome locked") == (9, "failure", True)
    assert pick(prae("door unlock --dice 9,1"), "outcome locked open") == ("success", False, False)
    prae.refused("door force", "not locked")
    assert prae("door open")["open"]


@pytest.mark.parametrize(("door", "tn"), [({"lock": 6}, 9), ({"lock": 6, "force": 8}, 8), ({"force": 7}, 7)])
def test_forcing_is_three_harder_unless_given_and_opens_it(prae, door, tn):
    at_the_door(prae, **door)
    assert pick(prae(f"door force --dice {tn - 1}"), "tn open") == (tn, False)
    assert pick(prae(f"door force --dice {tn}"), "open locked") == (True, False)


def test_a_ram_boosts_and_a_stuck_door_has_no_lock(prae):
    at_the_door(prae, {"tinkering": 2}, {"portable ram": 1}, force=9).refused("door unlock", "stuck")
    assert prae("door force --dry-run")["pool"] == 2


def test_the_players_learn_of_a_lock_by_trying_it(prae):
    at_the_door(prae, lock=9)
    assert prae("map --players")["doors"]["c1"]["locked"] is False
    prae.do("move --party e1")
    assert prae("map --players")["doors"]["c1"]["locked"] is True
    assert "9" not in prae.text("map --players")


def test_a_secret_door_is_a_wall_until_a_search_meets_its_tn(prae):
    at_the_door(prae, spot=8).do("time start")
    prae.refused("door open c1", "knows of no door")
    prae.refused("move e1", "no way")
    assert pick(prae("map --players"), "doors rows.0") == ({}, "..#??")
    assert prae("search --dice 7")["found"] == [] and prae("search --dice 8")["found"] == ["c1"]
    assert prae("time")["clock"] == "08:02" and prae("move e1")["to"] == "e1"


def test_a_search_reaches_one_space_and_is_not_for_a_fight(prae):
    traps = table("traps", at="b1", spot=5) + table("traps", at="c1", spot=5)
    site(person(prae, "ace"), ". . .", traps).do("explore site")
    assert prae("search --dice 10")["found"] == ["b1"]
    prae.do("combat start")
    prae.refused("search", "minute")


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize(("rank", "end", "stopped", "left"), [(2, "c1", "trap", 25), (3, "b1", "found", 30)])
def test_a_trap_springs_on_all_but_those_whose_passive_meets_its_tn(prae, rank, end, stopped, left, fighting):
    # Passive Awareness is 2 and the rank. The trap's 7 is 5 after Armor 2.
    person(prae, "ace", {"awareness": rank}, armor=2)
    site(prae, ". . . . .", table("traps", name="Blade", at="c1", spot=5, damage=7, condition="prone"))
    prae.do("explore site", *["combat start"] * fighting)
    assert pick(prae("move e1"), "to stopped") == (end, stopped) and hp(prae, "ace") == left
    assert prae("map --players")["traps"]["c1"]["name"] == "Blade"
    assert ("prone" in prae("show ace")["conditions"]) == (stopped == "trap")


def test_a_trap_springs_once_and_on_a_monster_too(prae):
    wight(person(prae, "ace"))
    site(prae, ". . . . .", table("traps", at="c1", damage=7) + table("monsters", name="wight", at="e1"))
    prae.do("explore site")
    assert prae("move wight b1")["to"] == "c1" and hp(prae, "wight") == 23
    prae.do("move wight e1", "move ace d1")
    assert hp(prae, "ace") == 30


def test_paths_go_round_a_trap_that_is_found_or_else_over_it(prae):
    person(prae, "ace", {"awareness": 3})
    traps = table("traps", at="b1", spot=5, damage=7)
    site(prae, ". . .\n. . .", traps).do("explore site", "combat start")
    assert prae("move c1")["path"] == ["b2", "c1"]
    site(prae, ". . . .", traps + table("traps", at="c1", spot=5, damage=7)).do(
        "combat end", "explore site --reset"
    )
    prae.do("map place ace=d1", "map place ace=a1", "move d1")
    assert places(prae) == {"ace": "d1"} and hp(prae, "ace") == 30


def test_a_follower_finds_only_what_they_come_beside(prae):
    person(person(prae, "ace"), "pal", {"awareness": 3})
    site(
        prae,
        ". . . . . . .\n# # . # # # #",
        table("traps", at="c2", spot=5) + table("traps", at="g1", spot=5),
        "b1 a1",
    )
    prae.do("explore site")
    assert pick(prae("move --party g1"), "party stopped") == ({"ace": "c1", "pal": "b1"}, "found")
    # Pal comes beside the second trap only as Ace steps on it.
    assert pick(prae("move --party g1"), "to stopped") == ("g1", "trap")


def test_a_push_onto_a_trap_springs_it_and_ends_there(prae):
    wight(person(prae, "ace"))
    site(prae, ". . . . .", table("traps", at="c1", damage=7) + table("monsters", name="wight", at="b1"))
    prae.do("encounter start site ace=9 wight=1")
    assert prae("move wight --push 3")["to"] == "c1" and hp(prae, "wight") == 23


def test_a_monster_opens_an_unlocked_door_and_comes_through(prae):
    wight(person(prae, "ace"))
    site(prae, ". . + . . .", table("monsters", name="wight", at="f1")).do(
        "encounter start site wight=9 ace=1"
    )
    assert "opens the door at c1" in prae.text("auto")
    assert places(prae)["wight 1"] == "d1"
    prae.do("next", "next")
    assert pick(prae("auto --dice 9"), "to attack.hit") == ("b1", True)


def test_a_monster_beside_a_door_opens_it_and_attacks_in_one_turn(prae):
    wight(person(prae, "ace"))
    site(prae, ". . + .", table("monsters", name="wight", at="d1")).do("encounter start site wight=9 ace=1")
    assert pick(prae("auto --dice 9"), "to attack.hit") == ("b1", True)


@pytest.mark.parametrize("door", [{"lock": 9}, {"spot": 20}])
def test_no_monster_opens_a_locked_or_secret_door_and_there_is_no_fight_to_rate(prae, door):
    wight(person(prae, "ace"))
    site(prae, ". . + .", table("doors", at="c1", **door) + table("monsters", name="wight", at="d1"))
    prae.refused("encounter rate site --fights 2", "cannot reach")
    prae.do("encounter start site wight=9 ace=1", "auto")
    assert not prae("map")["doors"]["c1"]["open"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_rated_fight_through_doors_and_over_ground_replays_at_the_table(prae, number):
    rows = ". . . # . _ . . .\n. . . + . _ . = .\n. 1 . # . . . + ."
    more = table("traps", at="e2", spot=6, damage=4) + table("monsters", name="howler", at=["i1", "i3"])
    site(prae.seat("bram", "mira", "howler"), rows, more, ground='[map.heights]\n1 = "g1:i1"')
    replay = prae(f"encounter rate site --fights 3 --seed 1 --replay {number}")
    assert any(line.startswith("door open") for line in replay["script"])
    (prae.home / "replay").write_text("\n".join(replay["script"]))
    prae.do(["run", str(prae.home / "replay")])
    assert {one["name"]: one["hp"] for one in prae("combat")["combatants"]} == {
        prae(f"show '{key}'")["name"]: left for key, left in replay["hp"].items()
    }


def in_file(prae, rows, more, party):
    person(person(person(prae, "ace"), "bea"), "cy")
    return site(prae, rows, more, party).do("explore site")


def test_nobody_passes_a_leader_who_is_stopped(prae):
    in_file(prae, ". . . . . . .", table("traps", at="d1", damage=1), "c1 b1 a1")
    prae.do("move --party g1")
    assert places(prae) == {"ace": "d1", "bea": "c1", "cy": "b1"}


def test_a_party_that_is_there_already_stays_as_it_stands(prae):
    in_file(prae, ". . . . .\n. . . . .", "", "c2 b2 a2")
    prae.do("move --party c2")
    assert places(prae) == {"ace": "c2", "bea": "b2", "cy": "a2"}


def test_between_fights_whoever_works_a_door_steps_up_to_it(prae):
    in_file(prae, ". . . + .", table("doors", at="d1", lock=7), "c1 b1 a1")
    assert not prae("door unlock -c cy --dice 9")["locked"]
    assert places(prae) == {"cy": "c1", "bea": "b1", "ace": "a1"}


def test_nobody_steps_up_through_a_wall(prae):
    in_file(prae, ". . # . + .", "", "d1 b1 a1")
    prae.refused("door open e1 -c bea", "not beside")


def test_a_trap_has_one_space(prae):
    site(person(prae, "ace"), ". . .", table("traps", at="b1:c1")).refused("explore site", "just one space")
