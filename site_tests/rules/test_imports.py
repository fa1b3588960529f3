"""Imports point one way, and the browser's package needs the standard library alone."""

import ast
import sys
from pathlib import Path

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


def imports(file):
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


def test_the_book_does_not_lean_on_the_browser_s_tools():
    doors = ("rules_core.tools", "rules_core.bridge")
    used = [(str(file), name) for file in (ROOT / "macros").rglob("*.py") for name in imports(file)]
    leaning = [(file, name) for file, name in used if name.startswith(doors)]
    assert [(file, name) for file, name in leaning if ".registry." not in name] == []
