"""`auto`: the five tactics and the three attitudes, in a real fight."""

import pytest

from tests.harness import pick


def table(prae, places, *lines, tactic=None, attitudes=(), **monster):
    """Orc acts first, with Grunt on its side. Ace has 30 HP and Pal 12, and each Punishes for 2."""
    for stem, hp in (("ace", 30), ("pal", 12)):
        prae.sheet(stem, attributes={"body": 2}, skills={"strike": 3}, state={"hp": hp})
    attacks = monster.pop("attacks", {"axe": {"pool": 2, "mod": 1, "damage": 4}})
    mind = {"attitudes": list(attitudes)} | ({"tactic": tactic} if tactic else {})
    prae.sheet("orc", npc=True, attacks=attacks, **mind, **monster)
    prae.sheet("grunt", npc=True, attributes={"body": 1})
    prae.do("combat start orc=12 ace=9 pal=7 grunt=5")
    if places:
        prae.do("map new 24x9", *lines, f"map place {places}")


def creature(prae, key):
    return prae("map")["creatures"][key]


def test_aggressive_goes_round_to_flank_and_dumb_comes_straight(prae):
    table(prae, "ace=e5 grunt=f5 orc=h5 pal=x9")
    prae.do("auto")
    assert creature(prae, "ace")["flanked"]
    prae.do("undo")
    prae.path("orc").write_text('tactic = "dumb"\n' + prae.path("orc").read_text())
    assert pick(prae("auto"), "move.cost target") == (3, "ace")
    assert not creature(prae, "ace")["flanked"]


def test_defensive_stands_beside_its_ally(prae):
    table(prae, "ace=e5 grunt=f5 orc=c3 pal=x9", tactic="defensive")
    prae.do("auto")
    assert creature(prae, "grunt")["protected"]


def test_defensive_does_not_pursue(prae):
    table(prae, "ace=e5 orc=f5", tactic="defensive")
    prae.do("next", "move ace a5 --no-punish", "next", "next", "next")
    assert pick(prae("auto"), "to target") == ("f5", None)


def test_flighty_flees_when_desperate_and_fights_when_cornered(prae):
    table(prae, "ace=e5 orc=f5", tactic="flighty", state={"hp": 10})
    assert pick(prae("auto"), "target attack") == (None, None)
    assert prae("map distance ace orc")["distance"] == 1 + 6
    prae.do("undo", "map place orc=a1 ace=b1 pal=a2")
    assert pick(prae("auto"), "to purpose") == ("a1", "cornered")


def test_one_who_has_run_to_the_edge_gets_away(prae):
    table(prae, "ace=s5 orc=x1 pal=s9", tactic="flighty", state={"hp": 10})
    prae.do("map place grunt=a1")
    assert pick(prae("auto"), "purpose to attack") == ("escape", None, None)
    prae.do("combat yield grunt")
    assert prae("combat")["decided"] == "won"


def test_tactical_finishes_the_weak_and_breathes_on_a_huddle(prae):
    breath = {"damage": 6, "range": 6, "diameter": 3, "momentum": 3}
    attacks = {"axe": {"pool": 2, "mod": 1, "damage": 8}, "breath": breath}
    table(prae, "ace=e5 pal=e6 orc=j5", tactic="tactical", attacks=attacks)
    prae.do("auto")
    assert [prae(f"show {name}")["hp"] for name in ("ace", "pal", "orc")] == [30 - 5, 12 - 5, 30]
    prae.do("undo", "set momentum 0 -c orc", "set hp 3 -c pal")
    assert pick(prae("auto"), "target attack.weapon") == ("pal", "axe")


def test_it_runs_only_if_its_pace_reaches_nobody(prae):
    table(prae, "ace=a5 orc=i5")
    assert pick(prae("auto --dry-run"), "move.kind target") == ("run", "ace")
    prae.do("map place orc=h5")
    assert prae("auto --dry-run")["move"]["kind"] == "pace"
    prae.do("map place orc=x5")
    assert pick(prae("auto"), "purpose attack") == ("close in", None)


def test_an_archer_shoots_from_where_it_stands_or_steps_round_a_wall(prae):
    table(prae, "ace=a5 orc=g5", attacks={"bow": {"pool": 2, "mod": 1, "damage": 4, "range": 8}})
    assert pick(prae("auto --dry-run"), "to target") == ("g5", "ace")
    prae.do("map paint wall f5", "auto")
    assert prae("map distance orc ace")["sight"]


@pytest.mark.parametrize(
    ("attitudes", "target"),
    [
        ([], "ace"),
        (["dislike lowest hp"], "ace"),
        (["Hate: Lowest HP"], "pal"),
        (["hate farthest"], "pal"),
        (["hate marred"], "pal"),
        (["hate pal"], "pal"),
        (["hate prone"], "ace"),
        (["ignore ace"], "ace"),
    ],
)
def test_only_a_hate_is_worth_a_punish(prae, attitudes, target):
    table(prae, "ace=c5 orc=d5 pal=i5", attitudes=attitudes)
    assert prae("auto")["target"] == target


def test_the_ignored_are_attacked_only_when_nobody_else_is_free_to_reach(prae):
    table(prae, "ace=c5 orc=e5 pal=j5", attitudes=["ignore closest"])
    assert prae("auto")["target"] == "pal"


def test_it_remembers_its_last_attacker(prae):
    table(prae, None, attitudes=["hate last attacker"])
    prae.do("next", "next", "strike -c pal -t orc --dice 1,2,3", "next", "next")
    assert pick(prae("auto"), "to target") == (None, "pal")


def test_likable_is_passed_over_in_the_first_round_alone(prae):
    table(prae, "ace=c5 orc=e5 pal=j5")
    prae.sheet("ace", abilities=["likable"])
    assert prae("auto --dry-run")["target"] == "pal"
    prae.do(*["next"] * 4)
    assert prae("auto --dry-run")["target"] == "ace"


def test_flout_is_hated_for_one_attack(prae):
    table(prae, "ace=c5 orc=d5 pal=g5")
    prae.sheet("pal", way="bravo", skills={"scold": 3})
    prae.do("next", "next", "scold orc -c pal --with flout --dice 10", "next", "next")
    assert prae("auto")["target"] == "pal"
    prae.do(*["next"] * 4, "map place orc=d5")
    assert prae("auto")["target"] == "ace"


def test_it_says_why_and_stops_for_the_players(prae):
    table(prae, "ace=c5 orc=d5 pal=i5", attitudes=["hate lowest hp"])
    said = prae.text("auto --dice 9,1")
    assert said.splitlines()[0] == "Orc attacks Pal · Aggressive · hate lowest hp"
    assert "Ace may Punish" in said
    assert (prae("combat")["turn"], prae("show pal")["hp"]) == ("Orc", 12 - 4)
    prae.refused("auto", "prae next")


def test_a_dry_run_gives_odds_and_changes_nothing(prae):
    table(prae, "ace=c5 orc=g5")
    before = prae.files()
    assert "% to hit" in prae.text("auto --dry-run")
    assert prae.files() == before
