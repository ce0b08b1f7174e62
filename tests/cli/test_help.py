import re
import shlex

import pytest

from praecli import __version__
from praecli.cli import helping
from praecli.cli.app import parse
from praecli.cli.registry import COMMANDS, GROUPS, TOPICS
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


def listed_in(shown):
    return re.findall(r"(?m)^  ([a-z][a-z-]*(?: [a-z]+)?)  ", shown)


def test_the_first_page_is_a_players_evening_and_the_families(prae):
    shown = prae.text("")
    assert listed_in(shown)[:3] == ["new", "roll", "show"]
    assert not {"combat", "encounter", "stamina", "schema"} & set(shown.split())
    assert all(topic in shown for topic in TOPICS)
    assert len(shown.splitlines()) <= 25
    assert prae.text("--version") == f"prae {__version__}\n"


@pytest.mark.parametrize("line", ["help all", "HELP ALL", "--help all", "--help --all", "help --all"])
def test_every_command_is_one_step_away(prae, line):
    assert listed_in(prae.text(line)) == list(COMMANDS)


def test_a_family_lists_its_own_commands(prae):
    assert listed_in(prae.text("help magic")) == ["ability", "react", "convert", "ritual", "resist"]
    assert "vitals roll" in listed_in(prae.text("help other games"))
    assert all("Commands:" in prae.text(f"{group} --help") for group in GROUPS)


def test_no_family_hides_a_command_or_a_group():
    assert not set(TOPICS) & {name.split()[0] for name in COMMANDS}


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
