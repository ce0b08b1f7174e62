import json
import os
import subprocess

import pytest

from tests.harness import PROGRAM, ROOT

NAME = "[/x] <b>Ka’el</b> :fire: \x1b[2J*Dûn*|"


@pytest.mark.parametrize(
    "args", [["roll", "lore"], ["roll", "lore", "--times", "5000"], ["--help"], ["schema"]]
)
def test_a_closed_pipe_is_no_error(prae, args):
    prae.seat("mira")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *args], stdout=writer, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_cp1252_console(prae, monkeypatch):
    prae.sheet("ash", name="Dûn 龍")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert prae.process("spend", "mana").stdout.decode("cp1252") == "Dûn ? | mana 3 -> 2" + os.linesep
    assert b"##########|" in prae.process("show").stdout
    assert json.loads(prae.process("show", "--json").stdout)["name"] == "Dûn 龍"
    assert "Dûn 龍" in prae.process("export").stdout.decode()


def test_nothing_is_wrapped_or_cut_in_a_pipe(prae, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    prae.sheet("ash", name="Ash " * 20 + "End")
    assert all("Ash " * 20 + "End" in prae.text(line) for line in ("party", "list", "roll lore"))
    assert prae.text("show --json").count("\n") == 1


@pytest.mark.parametrize(
    "line", ["show", "party", "list", "roll lore", "spend mana", "combat start", "check"]
)
def test_a_name_stays_text(prae, line):
    shown = prae.sheet("ash", name=NAME).run(line).out
    assert NAME.replace("\x1b", "?") in shown
    assert "\x1b" not in shown


def test_exports_escape_names_and_notes(prae):
    prae.sheet("ash", name=NAME, notes={"<i>": "<script>alert(1)</script>\n# [a](b)"})
    page, markdown = prae.text("export --format html"), prae.text("export --format md")
    assert "&lt;b&gt;Ka’el" in page
    assert not any(tag in page for tag in ("<script", "<i>", "<I>", "http", "src="))
    assert r"\[/x\] \<b\>Ka’el\</b\> \:fire: ?\[2J\*Dûn\*\|" in markdown
    assert r"\# \[a\](b)" in markdown


def test_an_export_never_overwrites_a_sheet(prae):
    prae.seat("mira").refused(f"export -o '{prae.path('mira')}'", "looks like a sheet")
