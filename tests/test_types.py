"""Slips that strict mypy must catch. It comes with the lint extra, and without it this is skipped."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.harness import ROOT

# Each as: the file to edit, the right text, the slip, and a file in which mypy must then find a fault.
SLIPS = [
    ("results/attacks.py", "    hit: bool | None", "    struck: bool | None", "views/attacks.py"),
    ("engine/upkeep.py", "taken={}, stern=0", "taken={}, sterm=0", "engine/upkeep.py"),
    (
        "rules/character/health.py",
        'total(character, "vulnerable"',
        'total(character, "vulnerabel"',
        "rules/character/health.py",
    ),
    ("cli/commands/attacks.py", "job(views.strike,", "job(views.blast,", "cli/commands/attacks.py"),
]


def test_mypy_knows_the_game(tmp_path):
    pytest.importorskip("mypy")
    shutil.copytree(ROOT / "praecli", tmp_path / "praecli", ignore=shutil.ignore_patterns("__pycache__"))
    for file, right, slip, _ in SLIPS:
        path = tmp_path / "praecli" / file
        text = path.read_text(encoding="utf-8")
        assert right in text
        path.write_text(text.replace(right, slip), encoding="utf-8")
    mypy = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--cache-dir",
        os.devnull,
        "praecli/cli/commands/attacks.py",
    ]
    printed = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True).stdout.replace("\\", "/")
    assert [faulty for *_, faulty in SLIPS if f"praecli/{faulty}:" not in printed] == []
