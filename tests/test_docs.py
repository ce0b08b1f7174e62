"""The manual's examples run, and print what it says.

On each page, a block that starts with `# file: PATH` is written under an empty home; a `console` block is
run and compared, with `...` standing for any lines; and a block that starts with `#!` is run by bash. The
`python` blocks of a page are one script.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import generated
from tests.harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"))


def test_generated_files_have_not_drifted():
    stale = [
        path for path, text in generated.files().items() if (ROOT / path).read_text(encoding="utf-8") != text
    ]
    assert not stale, "run: python -m tests.generated"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```console" in page.read_text(encoding="utf-8")],
    ids=lambda page: page.name,
)
def test_examples(prae, page, monkeypatch):
    monkeypatch.chdir(prae.home)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for language, body in blocks(page):
        if file := re.match(r"# file: (\S+)", body):
            (prae.home / file[1]).parent.mkdir(exist_ok=True)
            (prae.home / file[1]).write_text(body, encoding="utf-8")
        elif body.startswith("#!"):
            if not (shutil.which("bash") and shutil.which("jq")):
                pytest.skip("needs bash and jq")
            done = subprocess.run(["bash", "-euo", "pipefail", "-c", body], capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
            assert done.stdout.splitlines() == re.findall(r"(?m)^#> (.*)", body)
        elif language == "console":
            for line, shown in re.findall(r"(?ms)^\$ prae ([^\n]*)\n(.*?)(?=^\$ |\Z)", body):
                pattern, printed = re.escape(shown).replace(re.escape("...\n"), "(?s:.*)"), prae.text(line)
                assert re.fullmatch(pattern, printed), f"{line}\n{printed}"


def python_of(page):
    return "\n".join(body for language, body in blocks(page) if language == "python")


def test_the_python_page(tmp_path):
    script = python_of(ROOT / "docs" / "python.md")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8", cwd=tmp_path, env=environment
    )
    assert done.stdout.splitlines() == re.findall(r"(?m)^# => (.*)", script), done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_written_manual_stays_short():
    written = [page for page in PAGES if page.parent.name == "docs" and page.name != "commands.md"]
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in written) <= 15_000
