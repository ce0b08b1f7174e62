import shlex

import pytest

from praecli import __version__
from praecli.cli import helping
from praecli.cli.app import parse
from praecli.cli.registry import COMMANDS, GROUPS, SECTIONS, subcommands
from praecli.cli.scripts import needs_a_terminal

# What must have happened before a command's examples make sense.
FIGHTING = ["combat start mira=9 bram=5"]
SETUP = {
    "undo": ["spend mana"],
    "redo": ["spend mana", "undo"],
    "rest": ["damage 15"],
    "stabilize": ["set hp -1 -c bram"],
    "injury remove": ["injury add concussion"],
    "reroll": ["gain portent", "roll lore"],
    "gear charge": ["gear add tear"],
    "react": ["damage 5 -c wren"],
    "stamina check": ["stamina act --with net -c oda"],
    **{name: [*FIGHTING, "map new 9x9", "map place mira=a4 bram=d4"] for name in ("move", "map")},
    **{f"map {verb}": [*FIGHTING, "map new 9x9", "map place mira=a4"] for verb in subcommands("map")},
    **dict.fromkeys(("auto", "encounter save"), ["combat start howler:2=9 mira=5"]),
    "end turn": FIGHTING,
    "friend remove": ["friend add Ash"],
    "combat back": [*FIGHTING, "next"],
    **{name: ["condition add burning"] for name in ("condition remove", "cleanse")},
    **{f"combat {verb}": FIGHTING for verb in ("delay", "remove", "end")},
    "combat swap": ["new Seer --npc --skill insight=2 --ability augury", "combat start mira=9 bram=5 seer=1"],
}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_examples_that_work(prae, name, monkeypatch):
    monkeypatch.chdir(prae.home)
    monkeypatch.setenv("XDG_DATA_HOME", str(prae.home))
    prae.seat("mira", "bram", "wren", "howler", "oda", "ember", "pike", "sol").do(*SETUP.get(name, ()))
    examples = helping.examples(name)
    assert examples[0] in prae.text(f"{name} -h")
    for words in (shlex.split(example)[1:] for example in examples):
        if not needs_a_terminal(parse(words)) and words != ["new"]:
            line = shlex.join(words) + " --dry-run" * (name not in ("undo", "redo"))
            assert prae.text(line).strip()
            prae.do(*{"undo": ["redo"], "redo": ["undo"]}.get(name, ()))
            assert isinstance(prae(line), dict)


def test_help_is_grouped(prae):
    shown = prae.text("")
    assert all(f"{heading}:" in shown for heading in SECTIONS)
    assert [line.split()[0] for line in shown.splitlines()[5:8]] == ["new", "roll", "show"]
    assert all(name.split()[0] in shown for name in COMMANDS)
    assert len(shown.splitlines()) < 50
    assert all("Commands:" in prae.text(f"{group} --help") for group in GROUPS)
    assert prae.text("--version") == f"prae {__version__}\n"


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("gear fly", "buy"),
        ("roll lore --bosted", "--boosted"),
        ("damage", "damage --help"),
        ("equip", "gear equip"),
        ("social set x reputation \udcff", "UTF-8"),
    ],
)
def test_bad_usage_exits_2(prae, line, word):
    assert prae.refused(line, word)["status"] == 2
