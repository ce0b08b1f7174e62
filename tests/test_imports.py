"""Imports run one way, and a roll loads only what it needs."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.harness import ROOT

MAY_IMPORT = {
    "core": set(),
    "data": set(),
    "store": {"core"},
    "systems": {"core"},
    "rules": {"core", "data"},
    "engine": {"core", "rules"},
    "tactics": {"core", "rules", "engine"},
    "formats": {"core", "data", "rules", "engine"},
    "results": {"tactics", "core", "rules", "engine", "systems"},
    "views": {"core", "rules", "engine", "systems", "results", "actions"},
    "game": {"core", "store", "rules", "engine", "results", "actions", "views"},
    "actions": {"tactics", "core", "data", "store", "rules", "engine", "formats", "systems", "results"},
    "cli": {"tactics", "core", "store", "rules", "engine", "systems", "results", "actions", "views", "game"},
    "serve": {"core", "store", "engine", "results", "actions", "views", "game", "cli"},
}
ONLY_IN = {
    "rich": "views",
    "typer": "cli",
    "tomlkit": "store",
    "tomli_w": "store",
    "platformdirs": "store",
    **dict.fromkeys(("starlette", "uvicorn", "segno"), "serve"),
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


def module_paths():
    """Each module's path, by its dotted name."""
    paths = (ROOT / "praecli").rglob("*.py")
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in paths
    }


def import_graph():
    """What each module imports, whether at its top, inside a function or only for its types."""
    found, graph = module_paths(), {}
    for module, path in found.items():
        names = [".".join(parts) for parts in imported(path) if parts[0] == "praecli"]
        graph[module] = {name if name in found else name.rpartition(".")[0] for name in names}
    # The package itself imports nothing until one of its public names is used.
    return graph | {"praecli": set()}


def test_no_files_import_each_other_in_a_circle():
    graph = import_graph()
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


def test_no_route_leads_from_the_engine_to_the_store():
    graph = import_graph()
    reached = {module for module in graph if module.startswith("praecli.engine")}
    while further := set().union(*(graph[module] for module in reached)) - reached:
        reached |= further
    assert {module.split(".")[1] for module in reached} == {"engine", "rules", "data", "core"}


def test_the_engine_imports_nothing_that_reaches_outside():
    for path in (ROOT / "praecli" / "engine").rglob("*.py"):
        pure = {
            "praecli",
            "collections",
            "contextlib",
            "fractions",
            "functools",
            "heapq",
            "itertools",
            "math",
            "operator",
            "re",
            "typing",
        }
        assert {top for top, *_ in imported(path)} <= pure, path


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
    assert "praecli.actions.rolling.rolls" in modules
    assert not modules & {
        "rich",
        "tomlkit",
        "tomli_w",
        "sqlite3",
        "prompt_toolkit",
        "platformdirs",
        "praecli.actions.fights.combat",
    }
    assert not [module for module in modules if module.startswith("praecli.systems.")]
    assert "praecli.engine" not in modules


def test_completing_a_name_loads_neither_typer_nor_the_rules(prae):
    prae.seat("mira")
    modules = loaded_by("__complete", "bash", ":\nshow: NAME", "prae show m")
    assert not modules & {"typer", "praecli.rules", "shutil"}


def test_no_private_name_of_a_library_is_used():
    for path in module_paths().values():
        libraries = {top for top, *_ in imported(path)} - {"praecli"}
        names = [".".join(parts) for parts in imported(path) if parts[0] in libraries]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in libraries:
                names.append(f"{node.value.id}.{node.attr}")
        # `os._exit` is documented, despite its name.
        assert {name for name in names if "._" in name} <= {"os._exit"}, path


def test_a_command_leaves_with_its_status_and_all_its_output(prae, monkeypatch):
    monkeypatch.delenv("PRAE_DEBUG")
    done, refused = prae.seat("mira").process("passive", "lore"), prae.process("spend", "mana", "99")
    assert (done.returncode, refused.returncode) == (0, 1)
    assert b"passive Lore 7" in done.stdout and b"99 mana" in refused.stderr
