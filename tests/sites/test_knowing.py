"""Light, and what the players know of a map (rulings 140 and 141)."""

import pytest

from tests.harness import pick
from tests.sites.party import person, places, site, table, wight


def known(prae):
    return prae("map --players")["known"]


@pytest.fixture
def cellar(prae):
    wight(person(prae, "ace", gear={"torch": 2, "candle": 1, "lantern": 1, "oil": 1}))
    site(prae, ". . . . . . .", table("monsters", name="wight", at="d1"), ground="dark = true")
    assert "It is dark here" in prae.text("explore site")
    return prae


@pytest.mark.parametrize(
    ("light", "last"), [(None, "a1"), ("candle", "b1"), ("torch", "d1"), ("lantern", "d1")]
)
def test_in_the_dark_only_lit_spaces_are_seen(cellar, light, last):
    cellar.do(*([f"gear use {light}"] if light else []))
    assert known(cellar)[-1] == last
    assert ("wight 1" in places(cellar, "--players")) == (last == "d1")


@pytest.mark.parametrize(("light", "burns"), [("torch", "1h"), ("lantern", "6h"), ("candle", "8h")])
def test_a_light_burns_down_and_what_it_showed_is_remembered(cellar, light, burns):
    cellar.do("time start", "map place wight=b1", f"gear use {light}", f"time {burns}")
    assert places(cellar, "--players") == {"ace": "a1"} and "b1" in known(cellar)


def test_with_no_clock_short_walks_add_up_to_burn_a_torch(cellar):
    cellar.do("map place wight=off", "gear use torch", *["move b1", "move a1"] * 10)
    # Twenty rounds are 2 minutes.
    assert cellar("gear snuff")["minutes_left"] == 58


def test_a_lantern_burns_its_oil_and_keeps_what_is_left(cellar):
    cellar.do("time start", "gear use lantern")
    cellar.refused("gear use lantern", "burns oil", "gear buy oil")
    cellar.do("time 2h", "gear snuff", "gear use lantern")
    assert cellar("gear snuff")["minutes_left"] == 240


def test_the_unlit_are_concealed_and_no_blast_is_centred_on_them(prae):
    wight(person(prae, "ace", {"strike": 3, "scold": 2, "blast": 2}, {"candle": 1}))
    site(prae, ". . .", table("rooms", spaces="b1:c1", dark=True) + table("monsters", name="wight", at="b1"))
    prae.do("encounter start site ace=9 wight=1")

    def as_attacked():
        scolded = prae("scold -t wight --preview")["targets"][0]
        return prae("strike -t wight --preview")["pool"], scolded["tn"]

    assert as_attacked() == (2, 2) and not prae("map distance ace wight")["sight"]
    assert prae("map distance wight ace")["sight"]
    prae.refused("blast --at c1 --cast", "dark")
    prae.do("gear use candle")
    assert as_attacked() == (3, 1)


def test_light_stops_at_a_wall_and_the_far_wall_of_a_dark_room_is_unseen(prae):
    person(person(prae, "ace", gear={"torch": 1}), "pal")
    site(prae, ". + . . . #", party="a1 e1", ground="dark = true").do("explore site", "gear use torch")
    assert known(prae) == ["a1", "b1", "e1", "f1"]
    site(prae, ". . . #", table("rooms", spaces="b1:c1", dark=True)).do(
        "gear snuff", "explore site --reset -c ace"
    )
    assert known(prae) == ["a1"]


def test_they_know_what_they_saw_on_the_way(prae):
    site(person(prae, "ace"), ". . . . .\n# # . # #\n# # . # #\n# # . # #").do("explore site")
    assert "c4" not in known(prae)
    prae.do("move e1")
    assert "c4" in known(prae)


def test_a_fight_on_a_plain_map_hides_what_is_behind_its_walls_too(prae):
    wight(person(prae, "ace")).do("combat start ace=9 wight=1", "map new 5x4 --square", "map place ace=a1")
    prae.do("map paint wall a2:b4 d2:e4", "map paint fog c4")
    assert prae("map --players")["rows"][2:] == ["?????", "?????"]
    prae.do("move e1")
    assert prae("map --players")["rows"][3][2] == "~"


def test_they_know_it_as_it_was(prae):
    wight(person(prae, "ace"))
    site(
        prae, ". + . . + .", table("traps", name="Spikes", at="d1") + table("monsters", name="wight", at="f1")
    )
    prae.do("explore site", "move c1", "move a1", "door close")
    prae.do("move wight c1", "map paint water c1", "map paint height=3 d1")
    seen, truth = prae("map --players"), prae("map")
    assert pick(truth, "rows.0 doors.e1.open traps.d1.sprung heights") == (".+=.+.", True, True, {"d1": 3})
    assert pick(seen, "rows.0 doors.e1.open traps heights") == (".+..+?", False, {}, {})
    assert truth["known"] == seen["known"] == ["a1", "b1", "c1", "d1", "e1"]


@pytest.mark.parametrize(
    "line",
    [
        "map --players",
        "map --players --json",
        "map --players --moves",
        "watch --players --once",
        "watch --once --html -",
    ],
)
def test_two_sites_that_look_alike_give_the_players_the_same(prae, line):
    wight(person(prae, "ace"))
    site(prae, ". . + # #\n# # # # #\n# # # # #").do("explore site")
    plain = prae.text(line)
    secrets = [
        table("doors", at="c1", lock=12),
        table("doors", at="a2", spot=15),
        table("traps", name="Spikes", at="b1", spot=15),
        table("rooms", name="Vault", spaces="d1:e1 a3:c3", text="Gold.", notes="Cursed."),
        table("monsters", name="wight", at=["e1", "a3"]),
    ]
    site(prae, ". . + . =\n+ # # # #\n. _ . # #", "".join(secrets), ground='[map.heights]\n2 = "c3"')
    prae.do("explore site --reset")
    assert prae.text(line) == plain


def test_a_drawn_secret_door_is_to_them_like_the_wall_around_it(prae):
    person(prae, "ace")
    site(prae, ". .\n. .", ground='lines = ["1,0 1,2"]').do("explore site")
    plain = prae.do("map --players", "map --players --json", "watch --once --html -")
    site(prae, ". .\n. .", table("doors", at="a2", line="1,1 1,2", spot=9), ground='lines = ["1,0 1,1"]')
    prae.do("explore site --reset")
    assert prae.do("map --players", "map --players --json", "watch --once --html -") == plain
    assert "<line" in plain and known(prae) == ["a1", "a2"]


def test_a_room_is_text_in_the_terminal(prae):
    site(
        person(prae, "ace"),
        ". .",
        '[[rooms]]\nname = "\\u001b[31mRed"\nspaces = "a1"\ntext = "One\\n\\u001b[2JTwo"',
    )
    shown = prae.text("explore site")
    assert "\x1b" not in shown and "?[31mRed: One\n?[2JTwo" in shown


def test_a_door_and_a_wall_that_are_a_hair_past_the_edge_are_seen(prae):
    door = table("doors", at="c1", line="2.05,0 2.05,1")
    site(person(prae, "ace"), ". . .\n. . .", door, ground='lines = ["2.05,1 2.05,2"]').do("explore site")
    assert list(prae("map --players")["doors"]) == ["c1"]
    assert prae.text("map --players").splitlines()[3].endswith("|")


def test_a_torch_tells_of_whom_it_shows_and_the_recap_of_the_site(prae):
    wight(person(prae, "ace", gear={"torch": 1}))
    site(prae, ". . .", table("monsters", name="wight", at="c1"), ground="dark = true").do("explore site")
    assert "3x1" not in prae.text("map --players")
    assert "In sight: Wight" in prae.text("gear use torch")
    assert "comes to site" in prae.text("recap")
