"""Every typed message has a sentence, and the model names no flag or command."""

import ast
import importlib
import inspect
import pkgutil
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, get_args, get_origin

import pytest

import praecli
from praecli.core.errors import Hinted
from praecli.core.terms import Total
from praecli.core.values import Message
from praecli.engine.fights import Spoils
from praecli.engine.notices import Notice
from praecli.engine.world import World
from praecli.results.report import Change
from praecli.results.saying import say
from praecli.results.ways_out import WAYS_OUT
from praecli.rules.character.illusions import Illusion
from praecli.rules.character.model import Character
from praecli.rules.tables.effects import Step
from praecli.rules.tables.tasks import TaskInput
from tests.engine.table import person
from tests.harness import ROOT

SAMPLES = {str: "prae", int: 2, bool: True, Fraction: Fraction(1, 2), Character: person("ace")}
SAMPLES |= {Step: Step(gain="mana"), Total: Total.of("Spikey", 2), TaskInput: TaskInput()}
SAMPLES |= {
    Change: Change("prae", "HP", 2, 1),
    Illusion: Illusion(1, 1, 1, 1, 1, 1),
    Spoils: Spoils(["3g"], 1),
}


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


def messages():
    for module in pkgutil.walk_packages(praecli.__path__, "praecli."):
        importlib.import_module(module.name)
    return [
        kind
        for kind in descendants(Message)
        if kind not in (Notice, Hinted) and World not in kind.FIELDS.values()
    ]


def sample(kind):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return arguments[0]
    if origin is Sequence:
        return [sample(arguments[0])]
    if origin is Mapping:
        return {sample(arguments[0]): sample(arguments[1])}
    if origin is tuple:
        return tuple(map(sample, arguments))
    return sample(arguments[0]) if origin else SAMPLES[kind]


def test_every_message_is_worded():
    for kind in messages():
        sentence = say(kind(*map(sample, kind.FIELDS.values())))
        assert sentence and "{" not in sentence, kind


def hints_given():
    """Each hint that the source gives to `hinted`, with the number of its details."""
    for path in (ROOT / "praecli").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "hinted":
                yield node.args[1].value, len(node.args) - 2


def test_every_hint_has_its_way_out_and_each_way_out_is_used():
    def details(way_out):
        return len(inspect.signature(way_out).parameters) if callable(way_out) else 0

    of_classes = {kind.hint for kind in messages()}
    expected = {(hint, details(way_out)) for hint, way_out in WAYS_OUT.items()}
    assert set(hints_given()) <= expected
    assert set(WAYS_OUT) <= {hint for hint, _ in hints_given()} | of_classes


def texts_in(path):
    """Every string but the docstrings."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


@pytest.mark.parametrize("layer", ["core", "systems", "rules", "engine", "formats", "tactics"])
def test_no_flag_or_command_is_named_by_the_model(layer):
    for path in (ROOT / "praecli" / layer).rglob("*.py"):
        for text in texts_in(path):
            assert not re.search(r"(^|\s)--?[a-z]|(`|: )prae (?!tracks)", text), f"{path.name}: {text}"


def test_one_fight_is_singular(prae):
    assert "1 fight · --seed 1" in prae.seat("bram").text("encounter rate mire hound:1 --fights 1 --seed 1")
