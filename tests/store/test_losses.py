"""Nothing that a user wrote is lost, and nothing is saved that would not open."""

import shutil
import tomllib

import pytest

from tests.harness import pick

FORD = '''# Session three
name = "The Ford"
notes = "They rise from the reeds."
weather = "rain"
party = "a1 a2"  # by the bank

[map]
rows = """
. . . .
 . . . .
"""

# The pack
[[monsters]]
name = "howler"  # wet
count = 2
at = ["c1", "d2"]
mood = "hungry"

[[monsters]]
# Only if they are slow
name = "mire hound"
'''


def prepare(prae, text=FORD):
    (prae.home / "encounters").mkdir()
    (prae.home / "encounters" / "ford.toml").write_bytes(text.encode())
    return prae.home / "encounters" / "ford.toml"


def test_a_sheet_that_is_undone_out_of_being_is_kept(prae):
    prae.do("new Ash --random --seed 1", "roll lore --tn 8")
    sheet = prae.path("ash").read_text()
    assert str(prae.home / "removed" / "ash.toml") in prae.text("undo")
    prae.do("new Bo", "undo", "redo")
    assert prae.removed()["ash.toml"] == sheet and not prae.path("ash").exists()


def test_what_is_removed_or_replaced_outlives_the_private_folder(prae):
    prae.seat("mira", "bram")
    mira, bram = (prae.path(stem).read_text() for stem in ("mira", "bram"))
    assert "removed" in prae.text("remove bram") and "removed" in prae.text('new "Mira Quill" --replace')
    shutil.rmtree(prae.home / ".prae")
    assert prae.removed() == {"mira.toml": mira, "bram.toml": bram}


def test_undoing_a_replacement_keeps_both_and_needs_neither_copy(prae):
    prae.seat("mira").do('new "Mira Quill" --replace --level 3')
    (prae.home / "removed" / "mira.toml").unlink()
    prae.do("undo")
    assert prae("show")["level"] == 1 and "level = 3" in prae.removed()["mira.toml"]


def test_one_removed_sheet_never_overwrites_another(prae):
    prae.do("new Ash", "remove ash", "new Ash --level 2", "remove ash", "undo", "redo")
    assert {name: tomllib.loads(text)["level"] for name, text in prae.removed().items()} == {
        "ash.toml": 1,
        "ash-2.toml": 2,
    }


def test_a_rename_loses_nothing_and_so_keeps_nothing(prae):
    prae.seat("mira").do("rename Edda", "undo", "redo", "remove edda --dry-run")
    assert prae.removed() == {}


def test_a_built_in_monster_can_be_copied_over_its_old_copy(prae):
    prae.do("bestiary mire hound --copy")
    prae.refused("bestiary mire hound --copy", "--replace")
    prae.do("bestiary mire hound --copy --replace")
    assert list(prae.removed()) == ["mire-hound.toml"]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_saving_a_fight_over_its_encounter_changes_only_what_the_fight_changed(prae, ending):
    path = prepare(prae.seat("mira", "bram", "howler"), FORD.replace("\n", ending))
    prae.do("encounter start ford", "map place h1=b1", 'combat remove "mire hound"', "map paint wall d1")
    prae.do("encounter save ford --replace")
    expected = (
        FORD.replace('"c1"', '"b1"').replace('"""\n. . . .', '"""\n. . . #').partition("\n[[monsters]]\n#")[0]
    )
    assert path.read_bytes().decode() == f"{expected}\n# Only if they are slow\n".replace("\n", ending)
    assert "mire hound" in prae.removed()["ford.toml"]


def test_saving_adds_newcomers_and_allies_to_the_file(prae):
    path = prepare(prae.seat("mira", "bram", "howler"))
    prae.do("encounter start ford", "combat add Ogre --hp 9", "encounter save ford --replace", "combat end")
    assert [band["name"] for band in tomllib.loads(path.read_text())["monsters"]] == [
        "howler",
        "mire hound",
        "Ogre",
    ]
    assert "Ogre" in prae("encounter start ford")["order"]


def test_a_users_keys_stay_in_the_clock_and_the_fight(prae):
    prae.seat("mira", "howler").do("time remind 2h Bell", "combat start mira=9 howler:1=5", "map new 4x4")
    clock, fight = prae.home / "clock.toml", prae.home / "encounter.toml"
    clock.write_text(
        'moon = "full"  # rising\n' + clock.read_text().replace('what = "Bell"', 'what = "Bell", tower = 2')
    )
    edited = (
        fight.read_text()
        .replace("[map]", '[map]\nfloor = "ice"')
        .replace("[seats.sheet]", '[seats.sheet]\nvoice = "low"')
    )
    fight.write_bytes(f'music = "drums"\n{edited}'.replace("\n", "\r\n").encode())
    prae.do("damage 3 -t h1", "next", "next", "time remind 1h Gong")
    time, table = tomllib.loads(clock.read_text()), tomllib.loads(fight.read_text())
    assert (
        pick(time, "moon timers.1.tower timers.0.tower") == ("full", 2, None)
        and "# rising" in clock.read_text()
    )
    assert pick(table, "music map.floor seats.1.sheet.voice") == ("drums", "ice", "low")
    assert fight.read_bytes().count(b"\n") == fight.read_bytes().count(b"\r\n")


def test_a_story_that_is_laid_out_otherwise_is_not_spoilt(prae):
    (prae.seat("mira").home / "story").mkdir()
    (prae.home / "story" / "001.toml").write_text('entries = [{ text = "First" }]\n')
    assert "First" in prae.do("note Second", "recap") and "Second" in prae.text("recap")


def test_the_books_rope_beside_ones_own(prae):
    prae.seat("mira", "bram").do(
        "gear add rope --load 3", "gear add rope -c bram", "give rope -c bram -t mira"
    )
    assert {item["item"] for item in prae("load")["items"]} >= {"Rope", "rope (2)"}


@pytest.mark.parametrize("aim", ["damage 9 -t hag", "damage 9 -c hag", "damage 9 -c 'bog witch'"])
def test_a_monsters_name_means_its_copy_whatever_its_file_is_called(prae, aim):
    prae.seat("mira").sheet("hag", name="Bog Witch", npc=True, overrides={"max_hp": 30})
    sheet = prae.path("hag").read_bytes()
    prae.do("encounter start hag:1 hag=5", aim)
    assert prae("show hag")["hp"] == 21 and prae.path("hag").read_bytes() == sheet


def test_a_sheet_with_several_copies_is_changed_only_by_its_path(prae):
    prae.seat("mira", "howler").do(
        "combat start mira howler:2", "roll awareness -c howler", "level-up -c howler"
    )
    prae.refused("damage 3 -c howler", "Howler 1 or Howler 2", "howler.toml")
    assert prae("damage 4 --type pure -c howler.toml")["hp"] == 20


def test_a_rename_reaches_encounters_and_attitudes(prae):
    path = prepare(prae.seat("mira", "bram", "howler").sheet("ogre", npc=True, attitudes=["hate mira"]))
    prae.do("rename howler Wolf", "rename mira Edda")
    assert path.read_text() == FORD.replace('"howler"', '"Wolf"')
    assert "hate edda" in prae.path("ogre").read_text()
    assert "ford.toml" in prae.text("remove wolf")


def test_a_renamed_copy_of_a_built_in_monster_is_not_swapped_for_it(prae):
    prepare(prae.seat("mira", "howler")).touch()
    prae.do("bestiary mire hound --copy", 'rename "mire hound" Fang')
    assert "Fang 1" in prae("encounter start ford")["order"]


def test_a_comma_in_a_name(prae, tmp_path):
    prae.seat("bram").sheet("vex", name="Vex, the Red", npc=True, overrides={"max_hp": 9})
    script = tmp_path / "replay.prae"
    replay = prae("encounter rate 'Vex, the Red:2' --fights 2 --seed 1 --replay 1")
    script.write_text("\n".join(replay["script"]))
    prae.do(f"run {script}", "undo", "combat start 'bram=9,Vex, the Red:2=5'", "map new 5x5")
    assert prae("map place 'Vex, the Red 2=c3,bram=a1'")["creatures"]["vex, the red 2"]["at"] == "c3"
    assert [one["name"] for one in prae("damage 1 -t 'Vex, the Red 1,bram'")["targets"]] == [
        "Vex, the Red 1",
        "Bram Oake",
    ]


@pytest.mark.parametrize("stem", ["mira-DESKTOP-4F2K9QX", "mira 2", "mira (1)", "Copy of mira", "old"])
def test_a_second_sheet_of_one_name_stays_out_of_the_party(prae, stem):
    shutil.copy(prae.seat("bram", "mira").path("mira"), prae.path(stem))
    party = prae("gain xp 1 --party")
    assert len(party["party"]) == 2 and f"{stem}.toml" in party["warnings"][0]
    assert (prae("show 'Mira Quill'")["xp"], prae(f"show '{stem}'")["xp"]) == (1, 0)


def test_a_file_that_only_sounds_like_a_copy_is_its_own_character(prae):
    prae.seat("mira").sheet("mira (conflicted copy)", name="Edda")
    assert len(prae("party")["party"]) == 2


def test_stopping_the_clock_says_what_goes_and_keeps_it(prae):
    prae.seat("mira").do("time remind 3d Caravan", "condition add poisoned 1h")
    said = prae.text("time stop")
    assert "day 4 08:00 is dropped: Caravan" in said and "Poisoned" in said
    assert "Caravan" in prae.removed()["clock.toml"]


@pytest.mark.parametrize("command", ["export", "recap", "tn --all"])
@pytest.mark.parametrize("options", ["-o {}.pdf", "-o {}.DOCX --format html", "-o {}.html --format md"])
def test_a_file_is_what_its_name_says(prae, tmp_path, command, options):
    prae.seat("mira").refused(f"{command} {options.format(tmp_path / 'me')}", "html")
    assert not list(tmp_path.glob("me.*"))


def test_a_script_of_reminders_writes_the_clock_once(prae, tmp_path, monkeypatch):
    from praecli.formats import clocks

    tables, to_table = [], clocks.to_table
    monkeypatch.setattr(clocks, "to_table", lambda clock: tables.append(clock) or to_table(clock))
    (tmp_path / "many.prae").write_text(
        "".join(f"time remind {hour}h Bell {hour}\n" for hour in range(1, 31))
    )
    prae.seat("mira").do(f"run {tmp_path / 'many.prae'}")
    assert len(tables) == 1 and len(prae("time")["upcoming"]) == 30
    assert pick(prae("time 1s"), "upcoming.19.what more") == ("Bell 20", 10)


@pytest.mark.parametrize("rows", [". ## .\n. . .", ". # .\n. . ."])
def test_a_wall_may_be_written_as_it_is_drawn(prae, rows):
    prepare(
        prae.seat("mira", "howler"),
        f'monsters = ["howler"]\nparty = "A1, a2"\n[map]\nrows = """\n{rows}\n"""\n',
    )
    prae.do("encounter start ford")
    assert prae("map")["rows"] == [".#.", "..."]


def test_a_new_name_that_overlaps_a_known_one_is_told(prae):
    prae.seat("mira", "howler")
    assert "also Howler" in prae.text('new "Howler Alpha" --npc')
    assert "no longer the bestiary's" in prae.text('new "Mire Hound" --npc')
    assert "also" not in prae.text("new Ogre --npc")
