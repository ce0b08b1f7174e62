import json

import pytest

from praecli.cli.splitting import split_words

SCRIPT = """
# Prep
prae roll lore   # with or without the first word
spend mana
gear add "pouch #2" --load 0
new Ash --random
spend mana 2 --dry-run
"""


@pytest.fixture
def script(prae):
    def write(text):
        (prae.home / "prep.prae").write_bytes(text.encode())
        return f"run '{prae.home / 'prep.prae'}'"

    prae.seat("mira")
    return write


def test_json_lines_a_seed_and_one_undo(prae, script):
    before, first = prae.files(), prae.text(f"{script(SCRIPT)} --seed 4 --json")
    assert len([json.loads(line) for line in first.splitlines()]) == 5
    assert (prae("show mira")["mana"], prae("show ash")["mana"]) == (2, 3)
    assert "pouch #2" in prae("show mira")["gear"]
    prae.do("undo")
    assert prae.files() == before
    assert (
        prae.text(f"{script(chr(0xFEFF) + SCRIPT.replace(chr(10), chr(13) + chr(10)))} --seed 4 --json")
        == first
    )


def test_a_dry_run_shows_each_line_building_on_the_last(prae, script):
    before, shown = prae.files(), prae.text(script("spend mana\nspend mana") + " --dry-run")
    assert "mana 2 → 1" in shown
    assert prae.files() == before


@pytest.mark.parametrize("line", ["spend mana 3", "undo", "play", "roll 'lore", "fly"])
def test_a_refusal_names_its_line_and_saves_nothing(prae, script, line):
    prae.refused(script(f"spend mana\n\n{line}\nspend mana"), "line 3", "Nothing was saved")


def test_standard_input(prae):
    done = prae.seat("mira", "bram").process("run", "-", "-c", "bram", input=b"passive endurance\n")
    assert b"Bram Oake" in done.stdout


def test_play_carries_on_after_an_error(prae):
    done = prae.seat("mira").process("play", input=b"fly\nspend mana\nundo\nquit\nspend mana\n")
    assert (done.returncode, prae("show")["mana"]) == (0, 3)
    assert b"Undid spend mana" in done.stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("gear buy traveler's clothes  # it's cold", ["gear", "buy", "traveler's", "clothes"]),
        (
            """show 'Mira Quill' "O'Dell \\"Red\\"" a\\ b ''""",
            ["show", "Mira Quill", 'O\'Dell "Red"', "a b", ""],
        ),
        ("tn compel press values='not aligned' a#b", ["tn", "compel", "press", "values=not aligned", "a#b"]),
    ],
)
def test_splitting_a_line(line, words):
    assert split_words(line, windows=False) == words


def test_a_tilde_that_no_shell_expanded(prae, script, monkeypatch):
    script("spend mana")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(prae.home))
    prae.do("run ~/prep.prae")
    assert prae("show")["mana"] == 2
