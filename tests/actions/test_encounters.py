"""Real monsters, the bestiary and prepared encounters."""

import shutil

import pytest

from praecli.rules.character.monsters import TACTICS
from tests.harness import ROOT, pick
from tests.tactics.test_rating import prepare

ORC = (
    "new Orc --npc --hp 20 --guard 8 --attack 'axe pool=3 mod=2 damage=6 condition=round slow' "
    "--attack 'javelin pool=2 mod=1 damage=4 range=4' "
    "--attack 'roar damage=3 type=psychic diameter=3 tn=8 pool=2' "
    "--tactic defensive --attitude 'hate last attacker' --size 2 --pace 5 --initiative 3"
)


def test_a_monster_made_in_one_line_has_each_attacks_own_numbers(prae):
    prae.seat("mira").do(ORC)
    assert pick(prae("show orc"), "size pace initiative punish tactic") == (2, 5, 3, 2, "defensive")
    assert pick(prae("attack -c orc -t mira --dice 9,2,1"), "result dealt") == (9 + 2, 6)
    assert prae("show mira")["conditions"] == {"slow": 1}
    assert pick(prae("attack javelin -c orc -t mira --dice 9,2"), "result dealt") == (9 + 1, 4)
    assert prae("attack roar -c orc -t mira --dice 7,2")["outcome"] == "failure"
    assert prae("roar at mira -c orc --dice 8,2")["targets"][0]["dealt"] == 3
    assert prae("check orc")["legal"]


def test_an_area_with_no_tn_simply_lands(prae):
    prae.seat("mira").do("new Imp --npc --attack 'spit damage=3 diameter=1'")
    assert prae.text("attack -c imp -t mira").splitlines()[0] == "Imp · Spit · no roll"
    assert prae("show")["hp"] == 30 - 3


def test_built_in_monsters_are_counted_in_words(prae):
    assert sorted(prae.seat("mira")("fight mira 2 hounds")["order"]) == [
        "Mira Quill",
        "Mire Hound 1",
        "Mire Hound 2",
    ]


def test_a_stat_block_shows_and_prints_its_attacks(prae):
    prae.do(ORC)
    for shown in (prae.text("show orc"), prae.text("export orc -o -")):
        assert "2d+1 for 4 Bludgeoning + Marks, range 4" in shown
        assert "Defensive, hate last attacker" in shown


def test_a_second_weapon_deals_its_own_damage(prae):
    overrides = {"strike_damage": 9, "strike_modifier": 2}
    prae.sheet("orc", npc=True, overrides=overrides, equipped=["maul"], gear={"maul": 1, "dagger": 1})
    assert (prae("strike --dice 9")["damage"], prae("strike dagger --dice 9")["damage"]) == (9, 2 + 3)


def test_for_anyone_else_attack_is_strike(prae):
    prae.seat("bram", "howler")
    for words in ("-t howler --dice 9,3,2,1", "howler flanked 9 4 3 2 1"):
        assert prae(f"attack {words} --dry-run") == prae(f"strike {words} --dry-run")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("new X --npc --tactic sly", ["sly", "aggressive", "tactical"]),
        ("new X --npc --attitude 'adore closest'", ["hate", "lowest hp"]),
        ("new X --npc --attitude 'hate bananas'", ["bananas", "lowest guard"]),
        ("new X --npc --attack axe", ["pool=3"]),
        ("new X --npc --attack 'axe pool=30'", ["pool", "10"]),
        ("new X --npc --attack 'axe colour=3'", ["colour", "damage"]),
        ("new X --attack 'axe pool=3'", ["--npc"]),
        ("encounter rate nobody:2", ["nobody", "Howler", "Mire Hound"]),
        ("encounter rate howler:0", ["1", "200"]),
        ("encounter rate howler --fights 100001", ["100,000"]),
        ("encounter rate howler --fights 5 --replay 6", ["no fight 6"]),
        ("encounter save x", ["no fight"]),
        ("bestiary gnu", ["gnu"]),
        ("damage 3 -t 'mire hound'", ["bestiary", "combat add"]),
        ("use 'mire hound'", ["bestiary"]),
    ],
)
def test_bad_input_lists_what_would_do(prae, line, words):
    prae.seat("mira", "howler").refused(line, *words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('name = "x"', ["monsters"]),
        ('monsters = [{ name = "gnu" }]', ["monsters.name", "gnu", "Howler"]),
        ('monsters = [{ name = "howler", count = "many" }]', ["monsters.count"]),
        ('monsters = [{ name = "howler", at = "z9" }]\nmap.rows = "..."', ["monsters.at", "z9", "c1"]),
        ('monsters = [{ name = "howler", at = "b1" }]\nmap.rows = ".#."', ["at", "b1"]),
        ('monsters = ["howler"]\nmap.rows = ["...", "..", "..."]', ["map.rows", "row 2"]),
        ('monsters = ["howler"]\nparty = ["a1"]', ["party", "[map]"]),
        ('monsters = [{ name = "howler", count = 3 }]\nmap.rows = "..."', ["no room"]),
    ],
)
def test_a_files_fault_names_its_key(prae, text, words):
    prae.seat("mira", "howler")
    prepare(prae, "den", text)
    prae.refused("encounter start den", *words)
    assert len(prae("encounter list")["encounters"]) == 1


def test_the_bestiary_covers_every_level_and_tactic(prae):
    monsters = prae("bestiary")["monsters"]
    assert len(monsters) >= 15
    assert {one["level"] for one in monsters} == set(range(1, 12))
    assert {one["tactic"] for one in monsters} == set(TACTICS)
    assert "House content" in prae.text("bestiary")
    assert all(prae(f"check '{one['name']}'")["legal"] for one in monsters)


def test_a_built_in_monster_joins_as_a_copy_and_a_sheet_of_its_name_wins(prae):
    prae.seat("mira").do("combat start mira=9 hound=5", "combat add 'mire hound' --count 2 --initiative 1")
    assert prae("combat")["order"] == ["Mira Quill", "Mire Hound", "Mire Hound 1", "Mire Hound 2"]
    prae.do("combat end", "bestiary mire hound --copy")
    path = prae.path("mire-hound")
    path.write_text(path.read_text().replace("pace = 8", "pace = 3"))
    assert prae("show 'mire hound'")["pace"] == 3


def test_a_prepared_encounter_opens_whole_and_commands_follow_the_turn(prae):
    shutil.copytree(ROOT / "tests/store/format-1-prepared", prae.home, dirs_exist_ok=True)
    prae.seat("mira", "bram", "howler")
    sheet = prae.path("howler").read_bytes()
    prae.refused("encounter start 'the gate' bram=", "The initiative of bram")
    begun = prae("encounter start 'the gate' bram=20 mira=1 howler=9 pikeman=5 rat=3")
    assert begun["order"] == ["Bram Oake", "Howler 1", "Howler 2", "Toll Pikeman", "Rat", "Mira Quill"]
    assert begun["gm_notes"] == ["They come at dusk."]
    places = {key: one["at"] for key, one in prae("map")["creatures"].items()}
    assert places == {
        "bram": "a2",
        "mira": "a3",
        "howler 1": "g1",
        "howler 2": "g3",
        "rat": "f2",
        "toll pikeman": "b2",
    }
    assert prae("show")["name"] == "Bram Oake"
    prae.do("damage 5 -t h1", "next", "next", "next")
    assert prae("auto")["target"] in ("rat", "howler 1", "howler 2")
    prae.do("combat end")
    assert (prae("show")["name"], prae.path("howler").read_bytes()) == ("Mira Quill", sheet)


def test_a_saved_fight_starts_again_as_it_stood(prae):
    prae.seat("mira", "howler").do("combat start mira=9 howler:2=5", "combat add Rat --hp 4 --initiative 1")
    prae.do("map new 6x4", "map paint wall c1", "map place mira=a1 h1=e1 h2=f2 rat=d4", "damage 3 -t rat")
    before = pick(prae("map"), "rows creatures")
    prae.do("encounter save 'The Den'")
    prae.refused("encounter save 'the den'", "--replace")
    prae.do("combat end", "encounter start den")
    assert pick(prae("map"), "rows creatures") == before
    assert prae("show rat")["hp"] == 4
    assert pick(prae("encounter list"), "encounters.0.name encounters.0.monsters") == (
        "The Den",
        ["Howler:2", "Rat"],
    )
