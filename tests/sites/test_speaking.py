"""What people say at a site."""

import pytest

import praecli
from tests.harness import pick
from tests.sites.party import person, places, site, table, wight

ROOMS = table("rooms", name="Great Hall", spaces="c1:e1")


@pytest.fixture
def outside(prae):
    """Ace is before a door, with Bea behind."""
    person(person(prae, "ace"), "bea")
    return lambda **door: site(prae, ". + . . .\n. # . . .", table("doors", at="b1", **door) + ROOMS, "a1 a2")


@pytest.mark.parametrize(
    ("door", "sentence", "command"),
    [
        ({}, "open the door", "door open"),
        ({}, "bea opens the door at b1", "door open b1 --character bea"),
        ({"open": True}, "shut the door", "door close"),
        ({"lock": 7}, "pick the lock", "door unlock"),
        ({"lock": 7}, "I kick the door in", "door force"),
        ({}, "search the room", "search"),
        ({}, "check for traps", "search"),
        ({}, "search boosted", "search --boosted"),
        ({}, "go to d1", "move d1"),
        ({}, "we walk to d1", "move d1 --party"),
        ({}, "we go into the great hall", "move 'Great Hall' --party"),
        ({}, "leave the dungeon", "explore end"),
    ],
)
def test_sayings(prae, outside, door, sentence, command):
    outside(**door).do("explore site")
    assert prae(f"{sentence} --dry-run --seed 1") == prae(f"{command} --dry-run --seed 1")


def test_one_may_be_sent_to_a_room(prae, outside):
    outside().do("explore site", "move bea great hall")
    assert places(prae) == {"ace": "a1", "bea": "d1"}


def test_away_from_a_site_a_search_and_a_lock_are_just_rolls(prae):
    person(prae, "ace")
    assert pick(prae("search --dice 6"), "skill result found") == ("awareness", 6, [])
    assert "found" not in prae.text("search")
    assert pick(prae("search 9"), "skill tn") == ("awareness", 9)
    assert pick(prae("search +1 die 7 3"), "dice tn") == ([7, 3], None)
    assert pick(prae("pick the lock"), "skill tn") == ("tinkering", 7)


def test_in_a_fight_we_run_is_one_move_and_a_door_is_an_option(prae, outside):
    wight(prae)
    outside().do("explore site", "map place wight:1=e1", "combat start ace=9 bea=5 wight=1")
    assert "--party" not in prae.text("we run away --dry-run")
    game = praecli.Game.open(prae.home)
    (act,) = (act for act in game.options("ace") if act.name == "door")
    assert (str(act), act.takes) == ("door open b1 -c ace", "focus")
    game.play(act)
    assert prae("map")["doors"]["b1"]["open"]


def test_a_stuck_door_is_not_offered_to_be_picked(prae, outside):
    outside(force=6).do("explore site")
    assert "unlock" not in prae.refused("door open", "stuck", "door force")["message"]
