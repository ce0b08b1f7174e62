"""Installs the last commit as a stranger would, and tries a roll, the Python page and `serve` away from here.

Each Python that is named gets a wheel, an sdist, a git URL, and the dependencies' lowest versions.

.venv/bin/pip install build && .venv/bin/python -m tests.installs python3.11 python3.15
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from tests.harness import ROOT
from tests.serve.served import ask, do
from tests.test_docs import python_of


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def lowest_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["serve"]]
    return [re.sub(r">=([\d.]+)(,<[\d.]+)?", r"==\1", one) for one in wanted]


def ways_to_install(scratch):
    run("git", "clone", ROOT, scratch / "clone")
    run(sys.executable, "-m", "build", "--outdir", scratch, scratch / "clone")
    [wheel], [sdist] = scratch.glob("*.whl"), scratch.glob("*.tar.gz")
    return {
        "wheel": [f"{wheel}[serve]"],
        "sdist": [f"{sdist}[serve]"],
        # An old pip takes no URL without a host.
        "git URL": [f"praecli[serve] @ git+file://localhost{(scratch / 'clone').as_posix()}"],
        "lowest versions": [f"{wheel}[serve]", *lowest_versions()],
    }


def try_serving(prae, place):
    with subprocess.Popen(
        [prae, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE, **place
    ) as server:
        try:
            link = json.loads(server.stdout.readline())["players"]["ash"]
            assert "Ash" in ask(link).text
            assert do(link, "dice 2d6 --dice 3,4").json["total"] == 7
        finally:
            server.terminate()


def try_out(python, requirements, folder):
    run(python, "-m", "venv", folder / "venv")
    programs = folder / "venv" / "bin"
    run(programs / "pip", "install", *requirements)
    settings = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PRAE"))}
    place = {"cwd": folder, "env": settings | {"PRAE_HOME": str(folder), "PYTHONIOENCODING": "utf-8"}}
    assert "Lore 15" in run(programs / "prae", "roll", "lore", "--boosted", "--dice", "7,10,3,7", **place)
    script = python_of(ROOT / "docs" / "python.md")
    printed = run(programs / "python", "-c", script, **place)
    assert printed.splitlines() == re.findall(r"(?m)^# => (.*)", script), printed
    run(programs / "prae", "new", "Ash", "--random", **place)
    try_serving(programs / "prae", place)


def main(pythons):
    with tempfile.TemporaryDirectory() as scratch:
        ways = ways_to_install(Path(scratch))
        for python in pythons:
            for way, requirements in ways.items():
                with tempfile.TemporaryDirectory() as folder:
                    try_out(python, requirements, Path(folder))
                print(run(python, "--version").strip(), way, "works", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
