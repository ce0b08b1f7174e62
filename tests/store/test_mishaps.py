"""Nothing is lost, and the exit status tells the truth."""

import json
import os
import tomllib
import tracemalloc

import pytest

from praecli.cli import dispatch
from tests.harness import posix_only


def test_a_removal_that_fails_is_taken_back(prae, monkeypatch):
    def forbidden(path):
        if str(path).endswith("mira.toml"):
            raise OSError(30, "Read-only file system", path)
        remove(path)

    remove = os.remove
    prae.seat("mira", "bram")
    with monkeypatch.context() as patch:
        patch.setattr(os, "remove", forbidden)
        prae.refused("remove mira", "Nothing was changed")
        prae.refused("rename mira Ash", "Nothing was changed")
    assert (prae("show")["name"], prae.path("mira").exists()) == ("Mira Quill", True)


def test_checking_the_party_fails_on_an_unreadable_sheet(prae):
    prae.do("new Ash --random --seed 1", "check --party")
    prae.path("broken").write_text("name = ")
    run = prae.run("check --party")
    assert (run.status, "broken.toml" in run.out) == (1, True)


@pytest.mark.parametrize("asking", ["again", "by name"])
def test_a_hand_edit_does_not_block_undo_for_others(prae, asking):
    prae.seat("mira", "bram").do("damage 5", "gain xp -c bram", "gain xp -c bram")
    prae.path("bram").write_text(prae.path("bram").read_text() + "# mine\n")
    if asking == "again":
        prae.refused("undo", "by hand", "again to take back `prae damage 5`")
    prae.do("undo" if asking == "again" else "undo -c mira")
    assert (prae("show")["hp"], prae("show bram")["xp"]) == (30, 2)
    prae.refused("undo", "by hand")
    prae.do("redo")
    assert prae("show")["hp"] == 25


@posix_only
def test_a_private_sheet_stays_private(prae):
    prae.seat("mira").path("mira").chmod(0o600)
    prae.do("damage 2", "rename mira Ash", "remove ash", "undo")
    journal = list((prae.home / ".prae" / "journal").iterdir())
    files = [prae.path("ash"), prae.home / ".prae" / "last-blow.json", *journal]
    assert {path.stat().st_mode & 0o777 for path in files} == {0o600}


def test_comments_in_the_encounter_are_kept(prae):
    prae.seat("mira", "bram").do("combat start mira=9 bram=5", "combat add 'Orc #1' --hp 9 --initiative 1")
    file = prae.home / "encounter.toml"
    text = (
        file.read_text()
        .replace("round = 1", "round = 1 # ambush")
        .replace("initiative = 5", "initiative = 5 # slow")
    )
    file.write_text(f"# The bridge\n{text}# The end\n")
    prae.do("combat delay 3", "next", "next", "next")
    lines = file.read_text().splitlines()
    assert (lines[0], lines[-1]) == ("# The bridge", "# The end")
    assert {"round = 2  # ambush", "initiative = 5  # slow"} <= set(lines)
    assert tomllib.loads(file.read_text())["seats"][2]["sheet"]["name"] == "Orc #1"


def test_an_empty_gitignore_is_mended(prae):
    prae.seat("mira").do("gain xp")
    (prae.home / ".prae" / ".gitignore").write_text("")
    prae.do("gain xp")
    assert (prae.home / ".prae" / ".gitignore").read_bytes() == b"*\n"


def test_undo_takes_memory_in_line_with_its_file(prae):
    prae.seat("mira").do("gain xp")
    tracemalloc.start()
    prae.do("undo")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000_000


def test_a_script_of_too_many_rolls_is_refused(prae):
    (prae.home / "many.prae").write_text("roll lore --times 10000\n" * 11)
    prae.refused(f"run {prae.home / 'many.prae'}", "100,000")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('<<<<<<< HEAD\nname = "A"\n=======\nname = "B"\n>>>>>>> x\n', "merge"),
        ('name\u00a0= "A"', "no-break"),
        ('name = "A"\rlevel = 1\r', "CR alone"),
    ],
)
def test_the_advice_fits_the_fault(prae, text, advice):
    prae.path("ash").write_text(text, encoding="utf-8")
    assert "quotes" not in prae.refused("show ash", advice)["message"]


@pytest.mark.parametrize(
    ("fault", "code"), [(OSError(5, "I/O error"), "system_fault"), (KeyError(), "internal_fault")]
)
def test_a_fault_is_not_against_the_rules(monkeypatch, capsys, fault, code):
    def failing(args):
        raise fault

    monkeypatch.delenv("PRAE_DEBUG")
    monkeypatch.setattr(dispatch, "dispatch", failing)
    assert dispatch.finish(["show", "--json"]) == 1
    assert json.loads(capsys.readouterr().err)["error"]["code"] == code


def test_spaces_in_a_dice_expression(prae):
    assert prae.run(["dice", "1d1" + " " * 200_000 + "+"]).status == 2
    assert prae("dice ' 2d1  +  3 '")["total"] == 5


def test_whose_turn_it_is_may_be_typed_in_any_case(prae):
    prae.seat("mira", "bram")
    prae("combat start mira=9 bram=5")
    file = prae.home / "encounter.toml"
    file.write_text(file.read_text().replace('turn = "mira"', 'turn = "BRAM"'))
    prae("next")
    fight = tomllib.loads(file.read_text())
    assert (fight["round"], fight["turn"]) == (2, "mira")
