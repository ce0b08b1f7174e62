import json
import shlex
import sys

import jsonschema
import pytest

from praecli.store.documents import parse
from tests.harness import SHEETS, pick


def test_the_sample_rolls_and_creates_nothing(prae):
    run = prae.run("roll lore --json")
    assert json.loads(run.out)["sample"] is True
    assert "prae new" in run.err
    assert not prae.files()


def test_the_samples_copy_gives_way_to_a_real_character(prae):
    prae.do("spend mana")
    assert pick(prae("show"), "mana sample") == (2, True)
    assert prae("check")["legal"]
    prae.path("ash").write_text('name = "Ash"')
    assert prae("show")["name"] == "Ash"
    assert [row["name"] for row in prae("party")["party"]] == ["Ash"]


def test_which_character_is_meant(prae, monkeypatch, tmp_path):
    prae.seat("mira", "bram", "wren")
    (prae.home / "config.toml").unlink()
    prae.refused("roll lore", "mira", "bram", "prae use")
    assert prae("tn athletics run spaces=20")["tn"] == 9
    prae.do("use bram")
    assert prae("show")["name"] == "Bram Oake"
    monkeypatch.setenv("PRAE_CHARACTER", "wren")
    assert prae("show")["name"] == "Wren"
    assert prae("-c quill show")["name"] == "Mira Quill"
    (tmp_path / "far.toml").write_text('name = "Far"\n')
    prae.do(f"spend mana -c {shlex.quote(str(tmp_path / 'far.toml'))}")
    assert "mana = 2" in (tmp_path / "far.toml").read_text()


def test_a_missing_home_is_refused_except_by_new(prae, monkeypatch):
    monkeypatch.setenv("PRAE_HOME", str(prae.home / "typo"))
    assert prae.refused("roll lore", "PRAE_HOME")["code"] == "bad_file"
    assert prae("new Ash --random")["name"] == "Ash"


def test_derived_values(prae):
    keys = "max_hp guard armor pace initiative initial_momentum conversion max_recovery toks"
    assert pick(prae.seat("mira", "bram", "howler")("show"), keys) == (30, 9, 0, 6, 2, 3, 4, 1, 450)
    # Tough adds 3 x 3 HP, a shield 1 Guard, and heavy armor and Stern 3 Armor.
    assert pick(prae("show bram"), keys) == (57, 11, 3, 6, 0, 3, 4, 3, 305)
    assert pick(prae("show howler"), "hp guard armor skills.strike.pool skills.strike.modifier") == (
        24,
        8,
        1,
        3,
        1,
    )


def test_the_summary_fits_a_screen(prae, monkeypatch):
    prae.do(
        "new Ash --random --level 11 --way bladeweaver --seed 2",
        "condition add burning 2",
        "injury add concussion",
    )
    lines = prae.text("show").splitlines()
    assert len(lines) <= 40
    assert max(map(len, lines)) <= 80
    monkeypatch.setenv("COLUMNS", "50")
    narrow = prae.text("show")
    assert max(map(len, narrow.splitlines())) <= 50
    assert all(skill.title() in narrow for skill in prae("show")["skills"])


def test_rename_moves_the_file_and_keeps_its_comments(prae):
    before = prae.seat("mira", "bram").files()
    prae.refused("rename mira 'bram oake'", "already")
    prae.do("rename mira 'Mira the Red'")
    assert not prae.path("mira").exists()
    assert "# ten years in the stacks" in prae.path("mira-the-red").read_text()
    assert prae("show")["name"] == "Mira the Red"
    prae.do("undo")
    assert prae.files() == before


def test_remove_is_undoable(prae):
    before = prae.seat("mira", "bram").files()
    prae.do("remove mira")
    assert [row["file"] for row in prae("list")["characters"]] == ["bram"]
    prae.do("undo")
    assert prae.files() == before


def test_edit_checks_the_file_afterwards(prae, monkeypatch):
    script = "import sys; open(sys.argv[1], 'a').write('level = = 2')"
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "-c", script]))
    run = prae.seat("mira").run("edit")
    assert run.status == 1
    assert "mira.toml" in run.err
    assert "line" in run.err


def test_the_log_has_rolls_and_changes_but_no_queries(prae):
    prae.seat("mira").do("roll lore --dice 8,5,2", "show", "spend mana", "spend mana --dry-run")
    assert [pick(entry, "command summary") for entry in prae("log")["entries"]] == [
        ("roll lore --dice 8,5,2", "Mira Quill · Lore 10"),
        ("spend mana", "Mira Quill · mana 3 → 2"),
    ]


@pytest.mark.parametrize("stem", ["mira", "bram", "wren", "howler", "oda", "ember", "sol"])
def test_the_schema_accepts_good_sheets_and_rejects_a_typo(prae, stem):
    sheet = parse((SHEETS / f"{stem}.toml").read_bytes(), stem)
    validator = jsonschema.Draft7Validator(
        json.loads(prae.text(f"schema --system {sheet.get('system', 'prae')}"))
    )
    assert validator.is_valid(sheet)
    assert not validator.is_valid(sheet | {"levle": 2})
