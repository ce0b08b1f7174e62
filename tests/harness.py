"""Running prae in this process, in a home of its own."""

import io
import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest
import tomli_w

from praecli.cli.dispatch import dispatch

ROOT = Path(__file__).parents[1]
SHEETS = ROOT / "tests" / "sheets"
SITES = ROOT / "tests" / "sites"
PROGRAM = [sys.executable, "-m", "praecli"]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX feature")


class Run(NamedTuple):
    status: int
    out: str
    err: str


def words_of(line):
    """On Windows, the backslashes of a path that a test has put in the line are kept."""
    return shlex.split(re.sub(r"(?<=[\w:])\\(?=[\w.])", "/", line) if sys.platform == "win32" else line)


class Prae:
    """`prae("roll lore")` gives the JSON of a command that must succeed."""

    def __init__(self, home):
        self.home = home
        (home / "characters").mkdir(parents=True)

    def run(self, line):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err):
            status = dispatch(words_of(line) if isinstance(line, str) else line)
        return Run(status, out.getvalue(), err.getvalue())

    def text(self, line):
        run = self.run(line)
        assert run.status == 0, run.err
        return run.out

    def __call__(self, line):
        return json.loads(self.text(f"{line} --json"))

    def do(self, *lines):
        """Several commands, as text, so that their views run too."""
        return "".join(map(self.text, lines))

    def refused(self, line, *words):
        """The refusal, which must hold these words and change nothing."""
        before, run = self.files(), self.run(f"{line} --json")
        assert run.status in (1, 2), run.out
        error = json.loads(run.err)["error"]
        assert all(word.lower() in error["message"].lower() for word in words), error["message"]
        assert self.files() == before
        return error | {"status": run.status}

    def process(self, *args, **options):
        return subprocess.run([*PROGRAM, *args], capture_output=True, timeout=60, cwd=ROOT, **options)

    def path(self, stem):
        return self.home / "characters" / f"{stem}.toml"

    def files(self):
        """All but those in removed/, which only ever grows."""
        found = (path for path in self.home.rglob("*.toml") if path.parent.name != "removed")
        return {path: path.read_bytes() for path in found if path.is_file()}

    def removed(self):
        return {path.name: path.read_text(encoding="utf-8") for path in self.home.glob("removed/*")}

    def choose(self, stem):
        (self.home / "config.toml").write_text(f'character = "{stem}"\n')

    def seat(self, *stems):
        """Copy in sheets from tests/sheets. The first is the current character."""
        for stem in stems:
            shutil.copy(SHEETS / f"{stem}.toml", self.path(stem))
        self.choose(stems[0])
        return self

    def prepare(self, stem, text=None):
        """Write an encounter, or copy in one from tests/sites."""
        (self.home / "encounters").mkdir(exist_ok=True)
        text = text or (SITES / f"{stem}.toml").read_text(encoding="utf-8")
        (self.home / "encounters" / f"{stem}.toml").write_bytes(text.encode())
        return self

    def sheet(self, stem, **table):
        """Write a sheet. If nobody is current yet, it is."""
        self.path(stem).write_text(tomli_w.dumps({"name": stem.title(), **table}), encoding="utf-8")
        if not (self.home / "config.toml").exists():
            self.choose(stem)
        return self


def pick(report, keys):
    """Some values of a report, by their dotted paths."""
    values = []
    for path in keys.split():
        value = report
        for key in path.split("."):
            value = value[int(key)] if isinstance(value, list) else value.get(key)
        values.append(value)
    return tuple(values)
