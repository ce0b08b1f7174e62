"""An evening in an imported dungeon, with one player on a phone. Each figure is worked out beside it."""

from tests.harness import SITES, pick
from tests.serve.served import ask, do, serving

# A level 1 Berserker: Body 2, Trained Strike, a Greataxe for 5, Guard 9, 30 HP, no armor and 1 Recovery.
ASH = (
    "new Ash --way berserker --priority body,spirit,mind --attribute might=2,brawn=1,vigor=2,will=1"
    " --skill force=3,lore=3,charm=3,sneak,insight,rouse,handling --style steady,dancer"
    " --ability retrospect,likable,vanish,shove,smile,lure --gear greataxe --dice 1,1,1,1,1,1"
)
GOAT = """name = "Soul Goat"
npc = true
overrides = { max_hp = 18, guard = 8 }
routine = ["horns", "horns"]
attacks.horns = { pool = 2, mod = 2, damage = 6 }
traits = [{ name = "Bleat", on = "marred", effects = [{ to = "damage", amount = 1 }] }]
"""
STOCK = """
[[monsters]]
name = "soul goat"
at = "k6"

[[traps]]
name = "Dart"
at = "e6"
damage = 3
"""


def prepare(prae):
    prae.do(ASH)
    prae.sheet("bea", skills={"blast": "trained"}, attributes={"mind": 2})
    prae.path("goat").write_text(GOAT, encoding="utf-8")
    imported = prae(f"map import {SITES / 'tomb.json'} --name Tomb")
    assert pick(imported, "doors rooms") == (3, 4)
    file = prae.home / "encounters" / "tomb.toml"
    file.write_text(f'loot = ["91g"]\nxp = 4\n{file.read_text(encoding="utf-8")}{STOCK}', encoding="utf-8")


def hp(prae, name):
    return prae(f"show {name}")["hp"]


def test_an_evening(prae):
    prepare(prae)
    prae.do("time start 18:00", "explore tomb")
    with serving() as server:
        phone = server.players["ash"]

        def tapped(line):
            reply = do(phone, line)
            assert reply.status == 200, reply.text
            return reply.json

        def page():
            return ask(f"{phone}/parts?now").text

        assert "Ash" in ask(phone).text
        assert tapped("I rolled 7 7 3 on lore")["result"] == 7 + 1 + 2
        assert "Goat" not in page()

        # Ash leads, over a Dart that nobody could have found, and then opens the door.
        assert pick(prae("move --party j6 -c ash"), "stopped to") == ("trap", "e6")
        assert hp(prae, "ash") == 30 - 3
        assert pick(prae("move --party j6"), "stopped to") == ("monster", "f6")
        assert "27/30" in page() and "Soul Goat" in page()

        prae.do("combat start ash=12 goat=9 bea=3")
        tapped("move j6")
        # 6 + 2 meets Guard 8, for 2 + 5. At 11 of 18 it is Marred, and Bleats.
        assert pick(tapped("attack goat --dice 6,4,2"), "hit damage") == (True, 7)
        assert hp(prae, "goat") == 11
        assert "11/18" not in page()
        tapped("done")
        # Two hits of 6, and 1 more each for Bleat.
        prae.do("next", "auto --dice 8,1,7,2")
        assert hp(prae, "ash") == 27 - 2 * 7
        prae.do("next", "move bea g6")
        # TN 5 + 4 Hard, met by 7 + 2, for 1 + 4.
        prae.do("blast --hard 4 --cast -t goat -c bea --dice 7,2,1", "next")
        assert hp(prae, "goat") == 11 - 5
        tapped("attack goat --dice 6,4,2")
        assert prae("combat")["decided"] == "won"

        purses = [prae(f"show {name}")["toks"] for name in ("ash", "bea")]
        prae.do("combat end --award")
        for name, before in zip(("ash", "bea"), purses, strict=True):
            assert pick(prae(f"show {name}"), "toks xp") == (before + 91 * 30 // 2, 4)

        # A rest heals to the top of Marred, and a night's sleep restores a Health Category.
        tapped("rest short")
        assert hp(prae, "ash") == 20
        tapped("note I kept its horn")
        prae.do("explore end", "rest long --party")
        assert "30/30" in page()
        assert pick(prae("time"), "day clock") == (2, "06:00")

        recap = tapped("recap")["text"]
        story = ("comes to Tomb", "2 rounds with Soul Goat", "I kept its horn", "91g", "4 for")
        assert [part for part in story if part not in recap] == []
        assert "A chest with a key" not in recap
