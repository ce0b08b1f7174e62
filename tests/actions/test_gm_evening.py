"""An ambush from its file to its loot, in few commands."""

import json
import re
import sys

import pytest

from praecli.rules.gear import loot
from tests.harness import pick, posix_only

AMBUSH = """
loot = ["3g", "2 torches", "jade key"]
xp = 4
party = ["a1", "a2"]
map = { grid = "square", rows = ["............", "............", "............"] }
monsters = [
  { name = "orc", hidden = true, at = "l1" },
  { name = "orc", count = 1, at = "l2" },
  { name = "hag", shown_as = "old woman", at = "e3" },
  { name = "ogre", arrives = 2, at = "l3" },
]
"""


def seat(prae, **orc):
    """Everyone has 30 HP and Guard 7. A monster hits on any face but a 1, for 4."""
    prae.sheet("ace").sheet("pal")
    club = {"club": {"pool": 1, "mod": 5, "damage": 4}}
    prae.sheet("orc", npc=True, attacks=club, **{"tactic": "dumb"} | orc)
    prae.sheet("ogre", npc=True, attacks=club).sheet("hag", name="Night Witch", npc=True, attacks=club)
    (prae.home / "encounters").mkdir()
    (prae.home / "encounters" / "well.toml").write_text(AMBUSH)


def players_see(prae):
    lines = ("combat --players", "map --players", "watch --players --once", "recap")
    return "".join(prae.text(line) + json.dumps(prae(line)) for line in lines).lower()


def test_the_hidden_the_disguised_and_the_awaited_leave_no_trace(prae):
    seat(prae)
    prae.do("encounter start well ace=20 pal=19 hag=9 orc=5 ogre=1")
    assert prae("combat --players")["order"] == ["Ace", "Pal", "Old Woman", "Orc 1"]
    assert not [
        word for word in ("witch", "hag", "orc 2", "ogre", "jade", "wave") if word in players_see(prae)
    ]
    assert prae("combat")["waves"] == [{"name": "Ogre", "count": 1, "round": 2}]
    prae.do("combat end")
    assert "Old Woman" in prae.text("recap") and "Witch" not in prae.text("recap")
    prae.do("undo", "reveal 'old woman' 'orc 1'")
    assert sorted(prae("combat --players")["order"]) == ["Ace", "Night Witch", "Orc 1", "Orc 2", "Pal"]
    prae.refused("reveal hag", "neither")


def test_a_fight_is_not_won_before_its_wave_has_come(prae):
    seat(prae)
    prae.do("encounter start well ace=20 pal=19 ogre=25", "damage 30 -t o1,o2,hag")
    assert prae("combat")["decided"] is None
    prae.do("next", "next")
    assert pick(prae("combat"), "round turn") == (2, "Ogre")
    assert prae("map")["creatures"]["ogre"]["at"] == "l3"
    assert "--award" in prae.text("damage 30 -t ogre")
    assert pick(prae("combat"), "decided loot xp") == ("won", ["3g", "2 torches", "jade key"], 4)
    assert "prae gain 3g --party --split" in prae.text("combat end --dry-run")
    prae.do("combat end --award")
    sheets = prae("party")["party"]
    assert [pick(one, "toks xp") for one in sheets] == [(45, 4), (45, 4)]
    assert {name: count for one in sheets for name, count in one["gear"].items()} == {
        "Torch": 2,
        "jade key": 1,
    }
    assert prae("show ogre")["hp"] == 30


def test_six_monsters_are_one_command_that_can_be_read_aloud(prae):
    seat(prae)
    prae.do("combat start ace=20 orc:6=9 pal=1")
    assert "next --auto" in prae.text("auto --until-player")
    assert prae.text("next --auto --dice 5,1,1,1,1,10").splitlines() == [
        "Orc 1 hits Ace with Club for 4.",
        "  Ace · HP 30 → 26",
        *(f"Orc {number} misses Ace with Club." for number in (2, 3, 4, 5)),
        "Orc 6 hits Ace with Club for 5.",
        "  Ace · HP 26 → 21",
        "Round 1 · Pal's turn",
    ]
    prae.do("undo")
    assert (prae("combat")["turn"], prae("show ace")["hp"]) == ("Ace", 30)


def test_what_is_read_aloud_has_the_players_names(prae):
    seat(prae, tactic="hold")
    prae.do("encounter start well orc=20 hag=19 ace=9 pal=8")
    said = prae.text("auto --until-player --dice 1").splitlines()
    assert sorted(said[:2]) == ["(GM only) Orc 1 keeps its post.", "Orc 1 keeps its post."]
    assert re.fullmatch(r"Old Woman moves to \w\d and misses (Ace|Pal) with Club\.", said[2])


def test_it_stops_where_a_player_could_react_and_then_goes_on(prae):
    seat(prae)
    prae.sheet("ace", abilities=["dodge"], state={"momentum": 2})
    prae.do("combat start orc:3=9 ace=5")
    assert pick(prae("auto --until-player --dice 1,5"), "turn stopped answers") == (
        "Orc 2",
        "reaction",
        {"Ace": ["dodge"]},
    )
    prae.do("react dodge -c ace")
    assert pick(prae("auto --until-player --dice 5"), "turn stopped") == ("Ace", "player")
    assert prae("show ace")["hp"] == 30 - 4


def test_a_round_is_taken_back_even_from_the_middle_of_a_command(prae):
    seat(prae)
    prae.do("combat start orc=20 ace=9 ogre=5", "next", "next --auto --dice 5,10", "damage 3 -c ace")
    assert prae("show ace")["hp"] == 30 - 4 - 5 - 3
    prae.do("undo --to round")
    assert (*pick(prae("combat"), "round turn left.action"), prae("show ace")["hp"]) == (2, "Orc", 1, 30 - 4)
    prae.refused("undo --to round", "only just begun")
    prae.do("undo")
    assert prae("show ace")["hp"] == 30 - 4 - 5 - 3


def test_the_first_round_is_taken_back_as_far_as_the_start_and_can_be_redone(prae):
    seat(prae)
    prae.refused("undo --to round", "No fight")
    prae.do("combat start orc=20 ace=9", "auto --dice 5", "next", "undo --to round")
    assert (prae("combat")["turn"], prae("show ace")["hp"]) == ("Orc", 30)
    prae.do("redo 2")
    assert (prae("combat")["turn"], prae("show ace")["hp"]) == ("Ace", 26)


def test_one_copy_is_toughened_and_keeps_its_wounds(prae):
    seat(prae)
    prae.do("combat start orc:2=9 ace=5", "damage 10 -t o1", "set max_hp 50 -t o1", "set armor 2 -t o1")
    assert pick(prae("show o1"), "hp max_hp armor") == (40, 50, 2)
    assert pick(prae("show o2"), "hp max_hp armor") == (30, 30, 0)
    prae.refused("set guard 12 -t ace", "prae bonus guard")
    prae.do("set guard 2 --new -c ace")
    assert pick(prae("set guard 3 -c ace"), "what value") == ("guard", 3)


def test_one_who_holds_waits_for_an_enemy_in_reach_and_then_fights(prae):
    seat(prae, tactic="hold")
    prae.do("combat start orc=9 ace=5", "map new 9x3", "map place orc=a1 ace=c1")
    assert pick(prae("auto"), "to target purpose") == ("a1", None, "post")
    prae.do("map place ace=b1")
    assert pick(prae("auto"), "to target") == ("a1", "ace")
    prae.do("next", "next", "map place ace=c1")
    assert prae("auto")["target"] == "ace"


def test_a_named_monster_that_flees_is_out_and_keeps_its_wounds(prae):
    seat(prae)
    prae.do("encounter start hag orc:1 ace=20 pal=19 hag=9 orc=5", "damage 12 -t hag", "damage 5 -t o1")
    prae.do("combat flee hag", "next", "next")
    assert pick(prae("combat"), "turn decided") == ("Orc 1", None)
    prae.refused("strike -c ace -t hag", "fled")
    assert prae("combat yield o1")["decided"] == "won"
    prae.do("combat end")
    assert [prae(f"show {name}")["hp"] for name in ("hag", "orc")] == [18, 30]
    prae.do("encounter start hag")
    assert (prae("show hag")["hp"], prae("combat")["decided"]) == (18, None)


def test_an_encounter_is_made_shown_and_saved_whole(prae):
    seat(prae)
    made = prae("encounter new 'Toll Gate' orc:2 mire hound --loot 30g --loot '2 torches' --xp 2")
    assert pick(made, "monsters.0.count monsters.1.name loot xp") == (
        2,
        "Mire Hound",
        ["30g", "2 torches"],
        2,
    )
    assert "Bite" in prae.text("encounter show toll")
    prae.refused("encounter new 'toll gate' orc", "--replace")
    prae.refused("encounter new pit orcc:2", "no monster", "Orc")
    prae.refused("encounter show pit", "no encounter", "well")
    prae.do("encounter start well", "encounter save again")
    keys = "name count at hidden arrives"
    kept, written = (
        {str(pick(one, keys)) for one in prae(f"encounter show {name}")["monsters"]}
        for name in ("again", "well")
    )
    assert kept == written


@posix_only
def test_an_edited_encounter_is_checked(prae, monkeypatch):
    seat(prae)
    monkeypatch.setenv(
        "VISUAL", f"{sys.executable} -c \"import sys; open(sys.argv[1], 'a').write('name = 7x')\""
    )
    assert "well.toml" in prae.run("encounter edit well").err
    monkeypatch.setenv(
        "VISUAL",
        f"{sys.executable} -c \"import sys; open(sys.argv[1], 'w').write('monsters = [\\\"orc\\\"]')\"",
    )
    assert prae("encounter edit well")["monsters"][0]["name"] == "Orc"


def test_loot_may_name_a_coin_that_it_has_none_of(prae):
    seat(prae)
    assert prae("encounter new gate orc --loot '2g 0t'")["loot"] == ["2g 0t"]
    assert loot.read("2g 0t") == (None, 2 * 30)


@pytest.mark.parametrize(
    ("line", "word"),
    [('xp = "lots"', "xp"), ('loot = ["3s"]', "unclear"), ('loot = ["0g 0t"]', "no money at all")],
)
def test_bad_spoils_are_refused(prae, line, word):
    seat(prae)
    (prae.home / "encounters" / "bad.toml").write_text(f'{line}\nmonsters = ["orc"]')
    prae.refused("encounter start bad", word)


def test_a_disguised_monster_answers_to_its_guise_and_its_traits_are_not_read_aloud(prae):
    seat(prae)
    stench = {"name": "Grave Stench", "on": "turn end", "range": 9, "steps": [{"to": "around", "damage": 3}]}
    prae.sheet("hag", name="Night Witch", npc=True, traits=[stench])
    prae.do("encounter start well hag=20 ace=9 pal=8 orc=1", "damage 4 -t 'old woman'")
    assert prae("show hag")["hp"] == 30 - 4
    said = prae.text("auto --until-player --dice 1").splitlines()
    assert {line.startswith("(GM only)") for line in said if "Stench" in line} == {True}
    assert "Pal · HP 30 → 27" in said


def test_a_fight_that_is_not_won_gives_nothing_unless_the_gm_says_so(prae):
    seat(prae)
    prae.do("encounter start well")
    prae.refused("combat end --award", "not won")
    prae.do("combat end --award --anyway")
    assert prae("show ace")["xp"] == 4


def test_a_friend_joins_a_prepared_fight_with_their_initiative(prae):
    seat(prae)
    prae.do("friend add Tom", "friend add Sue", "encounter start well Tom=30", "combat add Sue=29")
    assert prae("combat")["order"][:2] == ["Tom", "Sue"]
