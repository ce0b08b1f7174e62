"""An export costs nobody a file."""

import os

import pytest

from tests.harness import posix_only


@pytest.fixture
def here(prae, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    prae.seat("mira")
    return tmp_path


def test_a_users_file_is_copied_first_and_an_export_is_not(prae, here):
    (here / "notes.md").write_text("mine")
    assert "notes.md.bak" in prae.run("export -o notes.md").err
    prae.do("damage 3", "export -o notes.md")
    (here / "notes.md").write_text("mine again")
    prae.do("export -o notes.md")
    copies = {path.name: path.read_text() for path in here.glob("*.bak")}
    assert copies == {"notes.md.bak": "mine", "notes.md.2.bak": "mine again"}


@posix_only
def test_a_link_does_not_lead_it_over_a_sheet(prae, here):
    (here / "out.md").symlink_to(prae.path("mira"))
    prae.refused("export -o out.md", "sheet")


def test_a_full_disk_leaves_the_old_file(prae, here, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (here / "out.md").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    prae.refused("export -o out.md", "No space left")
    assert {path.name: path.read_text() for path in here.glob("*out*")} == {"out.md": "old"}


@pytest.mark.parametrize("name", ["a.HTML", "a.htm"])
def test_html_by_any_ending(prae, here, name):
    prae.do(f"export -o {name}")
    assert (here / name).read_bytes().startswith(b"<!doctype html>\n")


def test_a_dash_prints(prae, here):
    assert prae.text("export -o -").startswith("# Mira Quill")
    assert not (here / "-").exists()


def test_a_script_whose_export_fails_saves_nothing(prae, here):
    (here / "taken.md").mkdir()
    (here / "prep.prae").write_text("gain xp\nexport -o good.md\nexport -o taken.md")
    assert prae.run("run prep.prae").status == 1
    assert (prae("show")["xp"], (here / "good.md").exists()) == (0, False)
