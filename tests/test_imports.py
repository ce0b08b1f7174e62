"""Imports run one way, and a roll loads only what it needs."""

import ast
import subprocess
import sys

import pytest

from tests.harness import ROOT

MAY_IMPORT = {
    "core": set(),
    "data": set(),
    "store": {"core"},
    "systems": {"core"},
    "rules": {"core", "data"},
    "engine": {"core", "rules"},
    "formats": {"core", "data", "rules", "engine"},
    "results": {"core", "rules", "engine", "systems"},
    "views": {"core", "rules", "engine", "systems", "results"},
    "actions": {"core", "data", "store", "rules", "engine", "formats", "systems", "results"},
    "cli": {"core", "store", "rules", "engine", "systems", "results", "actions", "views"},
}
ONLY_IN = {
    "rich": "views",
    "typer": "cli",
    "tomlkit": "store",
    "tomli_w": "store",
    "platformdirs": "store",
    "click": None,
}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_the_direction_of_imports(layer):
    for path in (ROOT / "praecli" / layer).rglob("*.py"):
        for top, *rest in imported(path):
            assert ONLY_IN.get(top, layer) == layer, path
            if top == "praecli":
                assert rest[0] in {layer, "__version__", *MAY_IMPORT[layer]}, path
                assert layer != "systems" or rest[0] != "systems" or rest[1] in (path.parent.name, "games"), (
                    path
                )


def loaded_by(*args):
    probe = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    probe += "from praecli.__main__ import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", probe, *args], capture_output=True, text=True, cwd=ROOT, check=True
    )
    return set(done.stderr.split())


def test_a_roll_is_lazy(prae):
    prae.seat("mira")
    modules = loaded_by("roll", "lore", "--boosted")
    assert "praecli.cli.commands.rolls" in modules
    assert not modules & {
        "rich",
        "tomlkit",
        "tomli_w",
        "sqlite3",
        "prompt_toolkit",
        "platformdirs",
        "praecli.cli.commands.combat",
    }
    assert not [module for module in modules if module.startswith("praecli.systems.")]


def test_completing_a_name_loads_neither_typer_nor_the_rules(prae):
    prae.seat("mira")
    assert not loaded_by("__complete", "bash", ":\nshow: NAME", "prae show m") & {"typer", "praecli.rules"}
