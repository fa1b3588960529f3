"""Imports point one way, and the browser's package needs the standard library alone."""

import ast
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND_LINE = {"cli", "terminal"}
GAMES = {"kosmos", "sverdlovsk"}
LAYERS = [
    {"released"},
    {"common"},
    {"dice"},
    GAMES,
    {"rolls"},
    {"book"},
    {"tools"},
    {"bridge", "__init__"},
    COMMAND_LINE,
]
LEVELS = {part: level for level, layer in enumerate(LAYERS) for part in layer}


@cache
def imports(file):
    return list(_imports(file))


def _imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def breaches(file):
    own = file.relative_to(ROOT / "rules_core").parts[0].removesuffix(".py")
    for name in imports(file):
        package, part, *_ = [*name.split("."), ""]
        if package != "rules_core":
            if package not in sys.stdlib_module_names and own not in COMMAND_LINE:
                yield name
        elif LEVELS.get(part, LEVELS["__init__"]) > LEVELS[own] or {own, part} == GAMES:
            yield name


def test_no_module_imports_from_above_or_from_the_other_game():
    files = list((ROOT / "rules_core").rglob("*.py"))
    assert len(files) > 50
    assert [(str(file), name) for file in files for name in breaches(file)] == []


def test_no_modules_import_each_other_in_a_circle_even_for_types():
    files = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
        for file in (ROOT / "rules_core").rglob("*.py")
    }
    needs = {
        module: {name if name in files else name.rpartition(".")[0] for name in imports(file)}
        for module, file in files.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])), pytrace=False)


def test_the_book_does_not_lean_on_the_browser_s_tools():
    doors = ("rules_core.tools", "rules_core.bridge")
    used = [(str(file), name) for file in (ROOT / "macros").rglob("*.py") for name in imports(file)]
    leaning = [(file, name) for file, name in used if name.startswith(doors)]
    assert [(file, name) for file, name in leaning if ".registry." not in name] == []
