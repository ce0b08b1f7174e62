"""What was stored in a released format opens whole. The samples are frozen."""

import json
import shutil
from pathlib import Path

from tests.harness import pick


def test_format_1(prae):
    shutil.copytree(Path(__file__).with_name("format-1"), prae.home, dirs_exist_ok=True)
    assert prae.run("list").err == ""
    sheet = prae("show")
    assert pick(sheet, "name hp max_hp mana pace guard toks weapon.damage") == (
        "Full Sheet",
        20,
        34,
        4,
        7,
        9,
        11031,
        5,
    )
    assert pick(sheet, "conditions injuries counters.luck.value") == (
        {"burning": 2, "slow": 1},
        {"concussion": 2},
        1,
    )
    assert prae("blast spark")["tn"] == 10
    assert pick(prae("ritual --active"), "active.0.renewal_mana") == (1,)
    assert pick(prae("social barkeep"), "attitude.degree trust.degree owed") == (2, -1, "life")
    assert pick(prae("combat back"), "turn combatants.0.hp combatants.0.momentum") == ("Rat 1", 4, 0)
    assert pick(prae("show stamina"), "fatigue breaks.net needs.thirst") == (1, 1, 2)
    assert pick(prae("show effort"), "domains.fire practices.control") == (3, 2)
    assert pick(prae("show prowess"), "prowess wounds resistances.evasion") == (1, 2, 3)
    assert prae("vitals rest short -c vitals")["health"] == 3


def test_a_fight_on_a_map(prae):
    shutil.copytree(Path(__file__).with_name("format-1-map"), prae.home, dirs_exist_ok=True)
    shown = prae("map")
    assert shown["rows"] == ["..#.....", ".o..22..", "......:.", ".......~", "........"]
    assert pick(shown, "creatures.edda.at creatures.ogre.at creatures.ogre.size") == ("b3", "f3", 2)
    assert shown["zones"] == [{"kind": "cinder", "spaces": ["e3"]}]


def test_a_fight_with_grants_secrets_and_a_clock_that_can_go_back(prae):
    shutil.copytree(Path(__file__).with_name("format-1-turn"), prae.home, dirs_exist_ok=True)
    assert pick(prae("combat --players"), "order combatants.0.holding") == (["Edda", "Ogre"], [])
    prae.refused("move edda d1 --slide", "by 1")
    assert "Whisper" in prae.text("recap --gm") and "Whisper" not in prae.text("recap")
    prae.do("combat back")
    assert pick(prae("show edda"), "conditions time.seconds") == ({"doomed": 1, "meek": 1}, 8 * 3600 + 6)


def test_a_boss_in_mid_fight_with_a_disguise_a_wave_and_loot(prae):
    shutil.copytree(Path(__file__).with_name("format-1-boss"), prae.home, dirs_exist_ok=True)
    assert prae("combat --players")["order"][:3] == ["Boulder", "Howler 1", "Howler 2"]
    # 6, and 3 for its weakness. Its Bellow has fired, and summons no more.
    prae.do("damage 6 fire -t troll")
    assert prae("show troll")["hp"] == 20 - 9
    prae.do(*["next"] * 6)
    assert len(prae("combat")["order"]) == 7 and "Rime Wraith" in prae("combat")["order"]
    assert "arrives in round 3" in prae.text("encounter show bridge")
    prae.do("combat flee troll cutpurse wraith h1 h2")
    assert pick(prae("combat"), "decided loot xp") == ("won", ["30g", "2 torches"], 2)


def test_a_fight_at_a_dark_site_and_a_site_that_was_left(prae):
    shutil.copytree(Path(__file__).with_name("format-1-site"), prae.home, dirs_exist_ok=True)
    known = prae("map --players")
    assert known["rows"] == ["....????", "._=.????"] and list(known["creatures"]) == ["ash"]
    assert pick(known, "doors.d1.locked traps.c1.name heights.d2") == (True, "Snare", 1)
    # The torch shows the nearer hound, and not the one that is 4 spaces off.
    prae.do("door force --dice 10,4")
    assert list(prae("map --players")["creatures"]) == ["ash", "mire hound 1"]
    prae.do("combat end")
    crypt = prae("explore crypt")
    assert pick(crypt, "creatures.ash.at traps.h3.sprung doors.e3.open doors.b5.secret room") == (
        "h3",
        True,
        True,
        True,
        "Nave",
    )
    assert "gain 30g" in prae.text("explore end")
    assert "Snare" in prae.text("encounter show cave")


def test_a_journal_and_a_log_with_the_fields_of_the_first_release(prae):
    sheet = prae.seat("mira").path("mira").read_text()
    (prae.home / ".prae" / "journal").mkdir(parents=True)
    entry = {"command": "new", "summary": [], "undoing": [], "reverses": [], "modes": {}}
    entry["changes"] = [["characters/mira.toml", None, sheet, None]]
    (prae.home / ".prae" / "journal" / "000000001.done").write_text(json.dumps(entry))
    (prae.home / ".prae" / "log.tsv").write_text("2026-01-01 10:00:00\tdamage 1\tOuch\tround 1\tOuch\n")
    assert pick(prae("log"), "entries.0.summary entries.0.game_time") == ("Ouch", "round 1")
    prae.do("undo")
    assert prae.removed() == {"mira.toml": sheet}


def test_bleeding_that_an_old_sheet_still_owed_is_taken_once(prae):
    prae.sheet(
        "ace", overrides={"max_hp": 30}, state={"hp": 20, "acts": 2, "conditions": ["combat bleeding 3"]}
    )
    assert prae("show")["hp"] == 20 - 2 * 3
    prae.do("gain xp")
    assert "acts" not in prae.path("ace").read_text()
    assert prae("show")["hp"] == 14


def test_an_interrupted_undo_that_names_its_entry_bare(prae):
    before = prae.seat("mira").path("mira").read_text()
    prae.do("gain fatigue")
    entry = {"command": "undo", "summary": [], "undoing": [], "reverses": "000000001.done"}
    entry["changes"] = [["characters/mira.toml", prae.path("mira").read_text(), before, None]]
    (prae.home / ".prae" / "pending.json").write_text(json.dumps(entry))
    assert prae("show")["fatigue"] == 0
    assert (prae("redo")["redone"], prae("show")["fatigue"]) == ("gain fatigue", 1)
