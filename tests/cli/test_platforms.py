"""What differs on Windows and macOS. Each also runs on Linux."""

import os
import sys
import threading
from types import SimpleNamespace

import pytest

from praecli.cli import terminal
from praecli.cli.splitting import split_words
from praecli.store import migrations, paths


@pytest.mark.parametrize(
    ("line", "windows", "words"),
    [
        (r"-o C:\Users\jo\a.md", False, ["-o", r"C:\Users\jo\a.md"]),
        (r"grappling\ hook \#1", False, ["grappling hook", "#1"]),
        (r"\\host\share\.x\a.md", True, [r"\\host\share\.x\a.md"]),
        ('"C:\\My Games\\" b', True, ["C:\\My Games\\", "b"]),
    ],
)
def test_backslashes_stay_in_a_path(line, windows, words):
    assert split_words(line, windows) == words


def test_piped_play_reads_utf8_whatever_the_system_says(prae, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    prae.process("play", input="\ufeffnew Søren --npc\r\n".encode())
    assert prae("show soren")["name"] == "Søren"


def test_a_save_waits_for_a_reader(prae):
    with prae.seat("mira").path("mira").open() as reader:
        threading.Timer(0.5, reader.close).start()
        prae.do("gain xp")
    assert prae("show")["xp"] == 1


@pytest.mark.parametrize("editor", ["~/my tools/ed{}", '"~/my tools/ed{}"', '"~/my tools/ed" --wait'])
def test_an_editor_with_a_tilde_and_spaces(prae, tmp_path, monkeypatch, editor):
    ending, text = "", '#!/bin/sh\nfor last; do :; done; echo "level = 2" >> "$last"\n'
    if sys.platform == "win32":
        ending, text = ".cmd", "@if %1==--wait shift\n@>>%1 echo level = 2\n"
    program = tmp_path / "my tools" / f"ed{ending}"
    program.parent.mkdir()
    program.write_text(text)
    program.chmod(0o755)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("EDITOR", editor.format(ending))
    prae.sheet("ash").do("edit")
    assert prae("show")["level"] == 2


def test_a_completion_script_has_no_carriage_return(prae):
    printed = prae.process("completions", "bash").stdout
    assert printed.startswith(b"# Completion")
    assert b"\r" not in printed


@pytest.mark.parametrize(("shell", "needed"), [("zsh", "autoload -Uz compinit"), ("bash", "source ")])
def test_installing_says_what_else_is_needed(prae, tmp_path, monkeypatch, shell, needed):
    for name in ("HOME", "USERPROFILE", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    assert needed in prae.text(f"completions {shell} --install")


def test_colour_is_switched_on_in_the_windows_console(monkeypatch):
    calls = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: calls.append("on"))
    console = SimpleNamespace(isatty=lambda: True)
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(terminal, "sys", SimpleNamespace(platform="win32", stdout=console, stderr=console))
    terminal.enable_colour()
    assert calls == ["on"]


def test_a_macos_home_is_found_in_the_old_place(tmp_path, monkeypatch):
    old, new = tmp_path / "Library" / "Application Support" / "prae", tmp_path / "xdg" / "prae"
    monkeypatch.delenv("PRAE_HOME")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(migrations, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("platformdirs.user_config_dir", lambda *args, **options: str(new))
    homes = [paths.home()]
    for folder in (old, new):
        folder.mkdir(parents=True)
        homes.append(paths.home())
    assert list(map(os.path.normpath, homes)) == [str(new), str(old), str(new)]
