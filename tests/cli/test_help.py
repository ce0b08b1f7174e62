import shlex

import pytest

from praecli import __version__
from praecli.cli import helping
from praecli.cli.app import parse
from praecli.cli.registry import COMMANDS, GROUPS, SECTIONS
from praecli.cli.scripts import needs_a_terminal
from tests.examples import set_for


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_examples_that_work(prae, name, monkeypatch):
    monkeypatch.chdir(prae.home)
    monkeypatch.setenv("XDG_DATA_HOME", str(prae.home))
    set_for(prae, name)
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
