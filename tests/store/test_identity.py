"""One file is one character, and a name means whom the table thinks it does."""

import os
import shutil

import pytest

from praecli.core.names import slug
from tests.harness import pick, posix_only


def script(prae, *lines):
    (prae.home / "steps.prae").write_text("\n".join(lines), encoding="utf-8")
    return prae.text(["run", str(prae.home / "steps.prae")])


def hurt_twice(prae, first, second):
    script(prae, f"damage 5 -c {first}", f"damage 3 -c {second}")
    assert prae("show mira")["hp"] == 22
    prae.do("undo")
    assert prae("show mira")["hp"] == 30


def test_two_letter_cases_are_one_sheet(prae):
    hurt_twice(prae.seat("mira"), "Mira", "mira")
    prae.do("combat start Mira=5")
    prae.refused("combat add mira", "already")


@posix_only
def test_a_link_to_a_sheet_is_that_sheet(prae):
    prae.seat("mira").path("alias").symlink_to("mira.toml")
    hurt_twice(prae, "alias", "mira")
    assert len(prae("party")["party"]) == 1
    assert len(prae("damage 1 -t alias,mira")["targets"]) == 1
    prae.do("remove alias")
    assert prae.path("mira").exists()


@posix_only
def test_a_path_through_a_linked_home_is_that_sheet(prae, tmp_path):
    (tmp_path / "link").symlink_to(prae.seat("mira").home)
    hurt_twice(prae, tmp_path / "link" / "characters" / "mira.toml", "mira")


def test_undo_in_a_copy_leaves_the_original_alone(prae, tmp_path, monkeypatch):
    sheet = prae.home / "npcs" / "ghoul.toml"
    sheet.parent.mkdir()
    sheet.write_text('name = "Ghoul"\n')
    prae.do(f"use {sheet}", f"damage 5 -c {sheet}")
    shutil.copytree(prae.home, tmp_path / "copy")
    monkeypatch.setenv("PRAE_HOME", str(tmp_path / "copy"))
    prae.do("undo")
    assert prae("show")["hp"] == 30
    assert "hp = 25" in sheet.read_text()


def test_an_exact_name_beats_an_old_stem(prae):
    prae.seat("wren", "bram").do("combat start wren=10 bram=5", "rename wren Robin", "new Wren --npc --hp 40")
    assert pick(prae("show wren"), "name hp") == ("Wren", 40)
    assert prae("show wren.toml")["name"] == "Robin"


def test_a_rename_keeps_relationships_creators_and_the_last_blow(prae):
    prae.seat("bram", "wren", "mira")
    prae.do("social set wren attitude like 2", "condition add round impaired -t mira --by wren")
    prae.do("strike -t wren --dice 10,1,2,3", "rename wren Robin")
    assert pick(prae("social robin"), "attitude.rank") == ("like",)
    assert "(by robin)" in prae.path("mira").read_text()
    hurt = prae("show robin")["hp"]
    assert prae("react dodge -c robin")["blow"]["target"] == "Robin"
    assert prae("show robin")["hp"] == hurt + 4


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_new_sheet_does_not_take_over_a_throwaway(prae, by_hand):
    prae.seat("wren").do(
        "combat start wren=10", "combat add Ghoul --hp 10 --initiative 1", "damage 4 -t ghoul"
    )
    if by_hand:
        prae.sheet("ghoul", npc=True, overrides={"max_hp": 50})
        assert prae("show ghoul.toml")["hp"] == 50
    else:
        assert prae("new Ghoul --npc --hp 50")["hp"] == 50
    assert pick(prae("combat"), "combatants.1.hp combatants.1.max_hp") == (6, 10)


def test_a_fighter_whose_file_was_renamed_can_be_removed(prae):
    prae.seat("mira", "wren").do("combat start mira=9 wren=5")
    prae.path("wren").rename(prae.path("bird"))
    prae.refused("combat", "prae combat remove 'wren'")
    assert prae("combat remove 'wren'")["order"] == ["Mira Quill"]


def test_unlike_items_of_one_name_stay_apart(prae):
    prae.sheet("ann").sheet("bob").do("gear add idol --load 1", "gear add idol --load 3 -c bob")
    prae.do("give idol -t bob", "gear add idol --load 1 -c bob", "gear add idol -c bob")
    rows = [pick(row, "item count load") for row in prae("load -c bob")["items"]]
    assert rows == [("idol", 2, 2 * 3), ("idol (2)", 2, 2 * 1)]


@pytest.mark.parametrize(
    "names", [("ハナ", "バナ"), ("Рой", "Рои"), ("Åsa", "Asa"), ("कुल", "कूल"), ("Søren", "Soren")]
)
def test_other_letters_make_another_name(prae, names):
    prae.do(*(f"new {name} --npc --hp {hp}" for hp, name in enumerate(names, 9)))
    assert [prae(f"show {name}")["hp"] for name in names] == [9, 10]


@pytest.mark.parametrize(
    ("name", "typed"), [("Søren", "soren"), ("Łucja Ærø", "aero"), ("Пётр", "петр"), ("مه\u200cناز", "مهناز")]
)
def test_plain_letters_find_a_name(prae, name, typed):
    prae.do(f"new '{name}' --npc", "new Ann --npc")
    assert prae(f"show {typed}")["name"] == name


@pytest.mark.parametrize(
    ("name", "stem"), [("Søren", "soren"), ("バナ", "バナ"), ("Рой Мор", "рой-мор"), ("!?", "character")]
)
def test_a_file_is_named_for_its_character(name, stem):
    assert slug(name) == stem


@pytest.mark.parametrize(
    "copy", ["mira.sync-conflict-20260101-120000-ABCDEFG", "mira (Jo's conflicted copy 2026-01-01)"]
)
def test_a_conflict_copy_is_skipped_with_a_warning(prae, copy):
    shutil.copy(prae.seat("mira").path("mira"), prae.path(copy))
    report = prae("party")
    assert len(report["party"]) == 1
    assert "conflict copy" in report["warnings"][0]


def test_a_hard_linked_backup_is_another_sheet(prae, tmp_path):
    backup = tmp_path / "mira.toml"
    os.link(prae.seat("mira").path("mira"), backup)
    prae.do(f"damage 5 -c {backup}")
    assert (prae("show mira")["hp"], prae(f"show {backup}")["hp"]) == (30, 25)


def test_a_disk_with_no_inodes_keeps_sheets_apart(prae, tmp_path, monkeypatch):
    def without_inode(path, **options):
        status = stat(path, **options)
        return os.stat_result((status.st_mode, 0, *status[2:]))

    stat, ghoul = os.stat, tmp_path / "ghoul.toml"
    ghoul.write_text('name = "Ghoul"\n')
    prae.seat("mira")
    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", without_inode)
        assert prae(f"show {ghoul}")["name"] == "Ghoul"
