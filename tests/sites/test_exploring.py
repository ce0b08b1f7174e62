"""A site: walking it together, its fights, and leaving it as it stands."""

import pytest

from tests.harness import pick
from tests.sites.party import hp, person, places, site, table, wight


@pytest.fixture
def crypt(prae):
    person(prae, "ace").seat("howler").choose("ace")
    person(prae, "pal", pace=4).prepare("crypt").do("explore crypt")
    return prae


def fight_in_the_vault(crypt):
    crypt.do("map place ace=i3 pal=i2", "door open j3 --anyway", "combat start ace=20 pal=19 howler=1")


def test_the_party_stands_on_its_spaces_by_name_and_no_fight_runs(crypt):
    assert places(crypt) == {"ace": "b2", "pal": "b3", "howler 1": "l3", "howler 2": "m3"}
    assert crypt("combat")["turn"] is None and crypt("map")["site"] == "The Crypt"


def test_a_walk_opens_the_door_reads_the_room_once_and_gathers_the_party(crypt):
    walk = crypt("move --party g3")
    assert pick(walk, "to stopped room") == ("g3", None, "Nave")
    assert walk["notes"] == ["Door opened: e3.", "Nave: Bones line the walls.", "GM: One skull is of gold."]
    assert walk["party"]["pal"] == "f3" and crypt("map")["doors"]["e3"]["open"]
    assert "Bones" not in crypt.do("move --party b2", "move --party g3")
    assert "Bones" in crypt.text("explore")


def test_a_walk_takes_whole_rounds_at_the_slowest_pace(crypt):
    crypt.do("time start")
    # Five spaces at Pal's Pace of 4 are two rounds, and back at Ace's own 6 just one.
    assert crypt("move --party g3")["seconds"] == 12
    assert crypt("move b2")["seconds"] == 6
    assert crypt("time")["seconds"] == 8 * 3600 + 18


def test_a_room_is_a_destination_and_a_leader_stays_chosen(crypt):
    assert pick(crypt("move --party nave -c pal"), "name to") == ("Pal", "g3")
    assert crypt("move --party b2")["name"] == "Pal"
    crypt.refused("move --party kitchen", "kitchen", "Nave")
    crypt.refused("move --party", "prae move --party c4")


def test_a_locked_door_stops_them_beside_it_unless_there_is_a_way_round(prae):
    person(prae, "ace")
    lock = table("doors", at="c1", lock=9)
    site(prae, ". . + .\n# # # #", lock).do("explore site")
    walk = prae("move --party d1")
    assert pick(walk, "to stopped") == ("b1", "door") and "TN 12" in walk["notes"][0]
    site(prae, ". . + .\n. # # .\n. . . .", lock).do("explore site --reset")
    assert pick(prae("move --party d1"), "to stopped") == ("d1", None)


def test_they_stop_as_a_monster_comes_into_sight_and_may_then_go_on(prae):
    wight(person(prae, "ace"))
    site(prae, ". . . .\n# # # .\n# # # .\n# # # .", table("monsters", name="wight", at="d4")).do(
        "explore site"
    )
    # From c1 the line to d4 runs through c2. From d2 it is clear.
    assert pick(prae("move --party d4"), "to stopped") == ("d2", "monster")
    assert pick(prae("move --party d3"), "to stopped") == ("d3", None)
    prae.refused("move --party d4", "Wight")


def test_one_who_lies_hidden_is_told_only_to_the_gm_until_they_walk_into_it(prae):
    wight(person(prae, "ace"))
    site(prae, ". . . . .", table("monsters", name="wight", at="d1", hidden=True))
    assert "GM: Wight 1 is unseen at d1" in prae.text("explore site")
    prae.do("time 1h")
    assert places(prae, "--players") == {"ace": "a1"}
    assert pick(prae("move --party e1"), "to stopped") == ("c1", "monster")
    assert prae("combat start")["order"] == ["Ace"]
    prae.do("combat add wight")
    assert prae("show wight")["conditions"] == {"hidden": 1}
    prae.do("combat end", "reveal wight")
    assert places(prae, "--players") == {"ace": "c1", "wight 1": "d1"}


def test_a_follower_who_is_shut_off_stays_behind(prae):
    person(person(prae, "ace"), "pal")
    site(prae, ". . . # .", party="a1 e1").do("explore site")
    walk = prae("move --party c1")
    assert walk["party"] == {"ace": "c1", "pal": "e1"} and "no way to the others" in walk["notes"][0]


def test_a_fight_takes_those_in_sight_where_they_stand_and_ends_in_the_site(crypt):
    assert sorted(crypt("combat start")["order"]) == ["Ace", "Pal"]
    crypt.do("combat end")
    fight_in_the_vault(crypt)
    assert crypt("combat")["order"] == ["Ace", "Pal", "Howler 1", "Howler 2"]
    assert places(crypt) == {"ace": "i3", "pal": "i2", "howler 1": "l3", "howler 2": "m3"}
    crypt.refused("move --party b2", "combat end")
    crypt.refused("explore end", "combat end")
    crypt.do("move ace k3", "damage 24 --type pure -t h1", "damage 4 --type pure -t h2", "combat end")
    assert places(crypt) == {"ace": "k3", "pal": "i2", "howler 2": "m3"}
    assert hp(crypt, "h2") == 20 and crypt("combat")["turn"] is None


def test_a_monster_that_comes_into_sight_of_a_fight_is_offered(crypt):
    crypt.do("map place ace=i3", "combat start ace=9 pal=1")
    assert "prae combat add 'Howler 1'" in crypt.text("door open --anyway")
    assert crypt("combat add h1")["added"] == ["Howler 1"]
    assert "howler 2" in places(crypt, "--players") and "Howler 2" not in crypt("combat --players")["order"]


def test_the_spoils_go_with_the_last_of_its_monsters(crypt):
    crypt.do(
        "map place ace=i3", "door open --anyway", "combat start --party h1", "damage 24 --type pure -t h1"
    )
    crypt.refused("combat end --award", "no loot")
    crypt.do("combat end", "combat start", "combat end", "combat start", "damage 24 --type pure -t h2")
    crypt.do("combat end --award")
    assert crypt("show pal")["xp"] == 2


def test_one_who_fled_or_left_the_order_is_still_of_the_party(crypt):
    fight_in_the_vault(crypt)
    crypt.do("combat flee pal", "combat remove ace", "combat flee h1", "combat end")
    assert places(crypt) == {"ace": "i3", "howler 2": "m3"}
    assert set(crypt("move --party g2")["party"]) == {"ace", "pal"}


def test_it_stays_as_it_was_left_until_it_is_reset(crypt):
    crypt.do("move --party h3", "explore end")
    crypt.refused("map", "No fight")
    assert hp(crypt, "ace") == 23
    person(crypt, "zed").do("explore crypt")
    shown = crypt("map")
    assert (
        shown["traps"]["h3"]["sprung"] and shown["creatures"]["ace"]["at"] == "h3" and "b2" in shown["known"]
    )
    assert crypt("map distance ace zed")["distance"] == 1
    crypt.do("explore crypt --reset")
    assert pick(crypt("map"), "traps.h3.sprung doors.e3.open creatures.ace.at") == (False, False, "b2")
    assert "sprung" in crypt.removed()["crypt.toml"]


def test_going_to_another_site_keeps_the_first_and_undo_takes_each_step_back(crypt):
    site(crypt, ". . .")
    before = crypt.files()
    crypt.do("move --party g3", "explore site", "explore crypt")
    assert places(crypt)["ace"] == "g3"
    crypt.do("undo 3")
    assert crypt.files() == before


def test_an_edit_of_its_encounter_is_pointed_out(crypt):
    assert "edited" not in crypt.do("explore end", "explore crypt")
    path = crypt.home / "encounters" / "crypt.toml"
    path.write_text(path.read_text().replace("lock = 9", "lock = 5"))
    assert "prae explore crypt --reset" in crypt.text("explore crypt")


def test_it_is_stocked_by_placing_and_saved_as_an_encounter(crypt):
    crypt.do("map place howler:2=g6 h1=off", "map paint height=2 m2", "encounter save crypt --replace")
    crypt.do("explore crypt --reset")
    shown = crypt("map")
    assert len(shown["creatures"]) == 5 and shown["heights"] == {"m2": 2} and shown["doors"]["j3"]["locked"]
    assert "# A site of our own" in (crypt.home / "encounters" / "crypt.toml").read_text()


def test_a_rename_keeps_them_on_the_map(crypt):
    crypt.do("rename ace Bea")
    assert crypt("map")["creatures"]["ace"]["name"] == "Bea"


def test_a_blow_between_fights_obeys_the_map(crypt):
    crypt.refused("strike -t h1", "10 spaces")
    crypt.do("map place ace=k3")
    assert crypt("strike -t h1 --dice 10")["hit"]
    assert crypt("combat")["turn"] is None


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("map new 5x5", ["explore end"]),
        ("map clear", ["explore end"]),
        ("encounter start howler:2", ["map place", "explore end"]),
        ("explore nowhere", ["crypt"]),
        ("move --party a1", ["wall"]),
        ("move --party c6", ["no way"]),
        ("move --party b4 -c h1", ["cannot lead"]),
    ],
)
def test_what_a_site_refuses(crypt, line, words):
    crypt.refused(line, *words)


def test_what_is_no_site(prae):
    wight(person(prae, "ace")).do("encounter new plain wight:2")
    prae.refused("explore plain", "no map")
    prae.refused("explore", "plain")
    prae.refused("explore end", "no site")
    prae.refused("move --party c3", "prae explore")
    site(prae, ". .")
    prae.refused("encounter start site", "no monsters")
    prae.refused("encounter rate site", "no monsters")
    assert "a   b" in prae.text("encounter show site")


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (table("doors", at="z9"), ["doors.at", "z9"]),
        (table("doors", at="b1") * 2, ["two at b1"]),
        (table("doors", at="b1", line="1,1"), ["no line"]),
        (table("traps", at="b1", type="sonic"), ["traps.type", "sonic"]),
        (table("rooms", spaces="a1:q9"), ["rooms.spaces", "q9"]),
        ('[map.heights]\nhigh = "a1"', ["high"]),
        ('[map.heights]\n100 = "a1"', ["99"]),
    ],
)
def test_a_bad_site_names_its_key(prae, more, words):
    site(person(prae, "ace"), ". .", more).refused("explore site", *words)


def test_a_site_as_people_type_it(prae):
    more = '[Map.Heights]\n"2" = ["C1", "d1"]\n[[Doors]]\nAt = "B1"\nLOCK = "9"\n'
    more += '[[rooms]]\nspaces = "A1 : B1, c1"'
    person(prae, "ace").prepare("site", "\ufeff" + f'[Map]\nrows = ". . . ."\n{more}'.replace("\n", "\r\n"))
    assert pick(prae("explore site"), "doors.b1.locked heights room") == (True, {"c1": 2, "d1": 2}, "Room 1")


def test_a_large_map_shows_the_part_around_the_party_and_says_so(prae):
    site(person(prae, "ace"), "\n".join(["." * 130] * 130), party="dz130")
    shown = prae.text("explore site")
    assert "AC Ace dz130" in shown and ":dz130 of a1:dz130" in shown
    assert max(map(len, shown.splitlines())) <= 80
    assert prae("map distance az1 ba1")["distance"] == 1
    site(prae, "." * 131, stem="wide").refused("explore wide", "130")


def test_a_large_prepared_map_can_be_seen_whole_or_around_a_space(prae, monkeypatch):
    monkeypatch.setenv("LINES", "24")
    prae.prepare("hall", 'name = "Hall"\nparty = ["a1"]\n[map]\nrows = """\n' + f"{'.' * 40}\n" * 2 + '"""')
    assert "more: add --at SPACE, or --all" in prae.text("encounter show hall")
    # 80 columns hold 18 spaces, and the last of the 40 is an.
    assert "This is w1:an2" in prae.text("encounter show hall --at an1")
    assert "This is" not in prae.text("encounter show hall --all")
    prae.refused("encounter show hall --at zz9", "zz9")
