"""Slips that strict mypy must catch. It comes with the lint extra, and without it this is skipped."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.harness import ROOT
from tests.test_docs import python_of

# Each as: the file to edit, the right text, the slip, and a file in which mypy must then find a fault.
SLIPS = [
    ("results/attacks.py", "    hit: bool | None", "    struck: bool | None", "views/attacks.py"),
    ("engine/upkeep.py", "with_state(stern=0)", "with_state(sterm=0)", "engine/upkeep.py"),
    (
        "rules/character/health.py",
        'total(character, "vulnerable"',
        'total(character, "vulnerabel"',
        "rules/character/health.py",
    ),
    ("game/commands.py", "views.attacks.strike)", "views.attacks.blast)", "game/commands.py"),
    ("engine/acts.py", 'Condition("round", "covered")', 'Condition("round", "coverd")', "engine/acts.py"),
    ("engine/exertion.py", 'mover, "prone")', 'mover, "porne")', "engine/exertion.py"),
]
# Each line of a user's script after the first has a slip of its own.
USERS_SLIPS = """import praecli; mira = praecli.Game.open().character("mira")
mira.strike(thorwn=True)
mira.condition_add("stuned")
mira.damage(7, type="fier")
mira.roll("lore", tn="9")
mira.roll("lore").reslt
mira.roll("lore", times=3).result
name: str = mira.show().hp
"""
USUAL_USES = """
kind: praecli.DamageType = "fire"
someone: praecli.CharacterHandle = ash
print(someone.damage(1, type=kind).hp, someone.tn("athletics", "jump").tn, someone.level_up().level)
print(someone.rest("long").hp, someone.move("b2").cost, someone.attack().hit, someone.social("hag").trust)
print(game.prowess_roll("athletics").result, game.new("Zed").name, game.combat().combatants[0].hp)
print(praecli.run(game, "roll lore").result, game.options()[:3])
"""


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
        "praecli/game/commands.py",
    ]
    printed = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True).stdout.replace("\\", "/")
    assert [faulty for *_, faulty in SLIPS if f"praecli/{faulty}:" not in printed] == []


def test_mypy_passes_the_manuals_script_and_finds_a_users_slips(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "manual.py").write_text(python_of(ROOT / "docs" / "python.md") + USUAL_USES, encoding="utf-8")
    (tmp_path / "slips.py").write_text(USERS_SLIPS)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull, "manual.py", "slips.py"]
    # On the path, as an installed package is, it counts as typed only if it says so.
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    printed = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True, env=environment).stdout
    faults = set(re.findall(r"(?m)^(\S+:\d+): error", printed))
    assert faults == {f"slips.py:{number}" for number in range(2, 9)}, printed
