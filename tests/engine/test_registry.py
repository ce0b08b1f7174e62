"""Coded abilities have one home, and the engine explains itself."""

import ast
from typing import get_args

from praecli.engine.abilities.registry import CODED
from praecli.rules.tables.words import AbilityFunction
from tests.engine.table import BOOK
from tests.harness import ROOT

ENGINE = sorted((ROOT / "praecli" / "engine").rglob("*.py"))


def test_every_function_has_an_entry_and_every_other_entry_is_an_ability():
    functions = set(get_args(AbilityFunction))
    assert functions <= set(CODED)
    assert set(CODED) - functions <= set(BOOK.abilities)


def test_no_other_part_of_the_engine_names_an_ability():
    for path in ENGINE:
        if path.parent.name != "abilities":
            nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
            assert not texts & {*CODED, *BOOK.abilities}, path


def test_every_public_function_has_a_docstring():
    """A message is its own."""
    for path in (path for path in ENGINE if path.stem not in ("refusals", "notices")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                assert ast.get_docstring(node), f"{path.name}: {node.name}"
