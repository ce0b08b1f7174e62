"""What was stored in a released format opens whole. The samples are frozen."""

import json
import shutil
from pathlib import Path

import pytest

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


def thawed(prae, sample):
    shutil.copytree(Path(__file__).with_name(sample), prae.home, dirs_exist_ok=True)
    # It would be ignored by git under its own name.
    (prae.home / "dot-prae").rename(prae.home / ".prae")
    return prae


@pytest.fixture
def released(prae):
    """A whole home as commit 21744ea left it, just after Howler 1 had hit Ash for 6."""
    return thawed(prae, "format-1-released")


def test_a_released_home_opens_in_mid_fight(released):
    assert released.run("party").err == ""
    fight = released("combat")
    assert pick(fight, "round turn left.action left.move") == (1, "Howler 1", 0, 1)
    assert [(one["name"], one["hp"]) for one in fight["combatants"]] == [
        ("Ash", 24),
        ("Edda", 30),
        ("Howler 1", 18),
        ("Howler 2", 22),
    ]
    assert released("show h2")["conditions"] == {"burning": 1}
    shown = released("map")
    assert shown["rows"] == ["....#...", "....#...", "........", "..1....."]
    assert [one["at"] for one in shown["creatures"].values()] == ["e3", "b4", "f3", "g4"]
    assert pick(released("time"), "day clock") == (1, "08:20")
    assert all(due in released.text("time") for due in ("Torch burns out", "Sigil is renewed", "caravan"))
    assert released("friend")["friends"] == ["Bram"]
    assert released("social barkeep -c ash")["attitude"]["rank"] == "like"
    assert "The ferryman lied" in released.text("recap")
    assert "strike -t ash --dice 10,5,2" in released.text("log")
    assert [one["file"] for one in released("encounter list")["encounters"]] == ["ford"]


def test_the_roll_that_a_release_left_can_be_rerolled(prae):
    assert pick(thawed(prae, "format-1-portent")("reroll --dice 9,2"), "result tn") == (9, 9)
    assert prae("show")["portent"] == 1


def test_the_blow_that_a_release_left_can_be_answered(released):
    released.do("react dodge -c ash")
    # 4 less damage, for 2 of his 4 Momentum.
    assert pick(released("show ash"), "hp momentum") == (28, 2)


def test_the_history_of_a_release_goes_back_to_its_start(released):
    frozen = released.files()
    released.do("redo")
    assert released("show edda")["xp"] == 2
    steps = len(list((released.home / ".prae" / "journal").iterdir()))
    released.do(f"undo {steps}")
    assert released.files() == {}
    released.do(*["redo"] * (steps - 1))
    assert released.files() == frozen


def test_a_released_fight_plays_on(released):
    assert released("combat back")["turn"] == "Edda"
    released.do("next", "next")
    # It Burns as its turn begins.
    assert released("show h2")["hp"] == 21
    released.do("combat end", "wait 1h")
    assert "Torch" not in released.text("time")
