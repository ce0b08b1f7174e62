"""The recap, the log, the party's things and the watched table."""

import shutil
import subprocess
import time

import pytest

from tests.harness import PROGRAM, ROOT, pick, posix_only

HOSTILE = "<script>*x*</script> [a](b)"


def test_a_recap_tells_the_days_and_outlives_the_journal(prae):
    prae.seat("mira", "bram", "howler").do("time start", "note The ferryman lied")
    prae.do("combat start mira=9 bram=7 howler:2=5", "damage 40 -t h1,h2", "damage 31 -t mira", "combat end")
    prae.do("gain 10g --party --split", "gear add rope", "gear buy torch", "time 1d", "gain xp 12 --party")
    prae.do("level-up --random", "social set barkeep attitude like 1", "gain 5g -t howler")
    shutil.rmtree(prae.home / ".prae")
    assert [line for line in prae.text("recap --gm").splitlines() if line] == [
        "# Recap for the GM",
        "Days 1 to 2.",
        "## Day 1",
        "- **08:00:** The ferryman lied",
        "- **08:00:** A fight of 1 round with Howler x2. None was left standing. Mira Quill went down.",
        "- **Loot:** 10g, Rope",
        "## Day 2",
        "- **XP:** 12 for Bram Oake and Mira Quill",
        "- **Levels:** Mira Quill reached level 2",
        "- **Relationships:** Mira Quill and Barkeep, attitude: Like 1",
    ]


def test_undo_takes_a_note_back_and_a_long_story_goes_on_in_chapters(prae):
    prae.seat("mira").do(*(f"note {number}{'z' * 4000}" for number in range(10)), "note last", "undo")
    assert len(list((prae.home / "story").iterdir())) == 2
    assert [one["note"][0] for one in prae("recap")["days"][0]["happenings"]] == list("0123456789")


def test_names_and_notes_stay_text(prae):
    prae.sheet("ace", name=HOSTILE).do(f"note '{HOSTILE}'", "gain xp 1", "combat start ace=9", "map new 3x3")
    prae.do("map place ace=a1", "damage 1")
    for page in (prae.text("recap --format html"), prae.text("watch --once --html -")):
        assert "<script>" not in page
        assert "&lt;script&gt;" in page
    assert prae.text("recap").count(r"\<script\>\*x\*\</script\> \[a\](b)") == 2


def test_the_log_has_game_time_and_rounds_and_filters_by_character(prae):
    prae.seat("mira", "bram").do("time start", "roll lore", "combat start bram=9", "damage 9 -t bram")
    assert [pick(entry, "command game_time") for entry in prae("log -c mira")["entries"]] == [
        ("roll lore", "day 1 08:00")
    ]
    assert prae("log bram")["entries"][-1]["game_time"] == "day 1 08:00, round 1"


def test_the_log_of_one_name_leaves_out_a_longer_name_that_ends_with_it(prae):
    prae.sheet("ann").sheet("mary", name="Mary Ann").do("roll lore -c ann", "roll lore -c mary")
    assert [entry["command"] for entry in prae("log -c ann")["entries"]] == ["roll lore -c ann"]
    assert [entry["command"] for entry in prae("log -c mary")["entries"]] == ["roll lore -c mary"]


def test_what_is_left_of_a_split_goes_to_the_current_character_else_the_first(prae):
    for stem in ("cy", "bo", "al"):
        prae.sheet(stem)
    assert [one["toks"] for one in prae("gain 1g 2t --party --split")["party"]] == [10, 10, 12]
    assert [one["toks"] for one in prae("gain 1t --split -t bo,al")["party"]] == [11, 10]
    prae.refused("gain xp 3 --party --split", "money")


def test_gear_sells_for_half_rounded_down_or_as_agreed(prae):
    prae.sheet("ace", gear={"torch": 4, "idol": {"load": 1}, "dagger": 1}, equipped=["dagger"])
    assert prae("gear sell torch 3")["price"] == 3 // 2
    prae.refused("gear sell idol", "--for")
    prae.do("sell idol for 2g", "gear sell dagger --for 1t")
    assert pick(prae("show"), "toks equipped") == (1 + 60 + 1, [])


def test_the_party_shares_gear_rituals_and_relationships(prae):
    prae.seat("mira", "bram", "wren").do("ritual sigil --cast", "gear add chalk --load 0 --party")
    assert [len(one["active"]) for one in prae("ritual --active --party")["party"]] == [0, 1, 0]
    used = prae("gear use rations --party")
    assert ([one["name"] for one in used["party"]], len(used["notes"])) == (["Bram Oake"], 2)
    prae.do("social set barkeep attitude like 1 -t bram,wren", "injury add concussion -t wren")
    assert prae("social barkeep -c wren")["attitude"]["rank"] == "like"
    assert "Concussion" in prae.text("party")


@pytest.mark.parametrize(
    "line",
    [
        "watch --players --once",
        "watch --players --once --json",
        "watch --players --once --html -",
        "combat --players",
        "combat --players --json --why",
        "map --players --json",
        "map --players --moves -c lurker",
    ],
)
def test_the_players_never_learn_of_the_hidden_nor_any_enemys_numbers(prae, line):
    prae.seat("mira").do("time start", "time remind 1h Ambush", "combat start mira=5")
    prae.do(
        "combat add Lurker --hp 977 --guard 611 --initiative 9 --now", "combat add Ogre --hp 853 --guard 739"
    )
    prae.do("map new 6x4", "map place mira=a1 lurker=b1 ogre=d3", "damage 400 -t lurker,ogre")
    prae.do("condition add 'combat flaunt (against lurker)' -t mira", "condition add hidden -t lurker")
    run = prae.run(line)
    assert "Ogre" in run.out
    # The page's coordinates are numbers too.
    said = (run.out + run.err).lower().replace('points="', '"').split("<svg")[0] + run.out.lower().split(
        "</svg>"
    )[-1]
    assert not [word for word in ("977", "577", "611", "853", "453", "739", "ambush") if word in said]
    assert "lurker" not in (run.out + run.err).lower()


@posix_only
def test_a_page_follows_play_and_outlives_a_half_edited_sheet(prae, tmp_path):
    def becomes(words):
        deadline = time.monotonic() + 30
        while not (page.exists() and words in page.read_text(encoding="utf-8")):
            assert watcher.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.05)

    prae.seat("mira")
    page, sheet = tmp_path / "table.html", prae.path("mira").read_text()
    watcher = subprocess.Popen(
        [*PROGRAM, "watch", "--html", page], cwd=ROOT, stderr=subprocess.PIPE, text=True
    )
    try:
        becomes("30/30")
        prae.path("mira").write_text('name = "Mira')
        assert "does not open" in watcher.stderr.readline() and "30/30" in page.read_text(encoding="utf-8")
        prae.path("mira").write_text(sheet)
        prae.do("damage 7")
        becomes("23/30")
    finally:
        watcher.terminate()
        watcher.communicate()
