"""What programs may rely on: the public names, and the import paths of earlier releases."""

from importlib import import_module

import pytest

import rules_core
from rules_core.released import MOVED
from rules_core.tools.registry import KINDS, TOOLS
from site_tests.rules.test_imports import ROOT


def test_the_public_names_are_these_and_all_of_them_import():
    assert {name for name in rules_core.__all__ if getattr(rules_core, name).__name__ == name} == {
        *("roll", "odds", "Roll", "Rolls", "Odds", "Refusal", "ScriptedDice"),
        *("Pack", "read_pack_file", "load_rules", "SavedTool"),
    }


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_an_old_path_gives_the_module_itself_and_not_a_copy(old, new):
    assert import_module(f"rules_core.{old}") is import_module(f"rules_core.{new}")


@pytest.mark.parametrize("tool", TOOLS.values(), ids=TOOLS)
def test_a_registered_tool_has_its_python_its_script_and_its_page(tool):
    assert callable(tool.module().answer)
    if tool.name in KINDS:
        assert tool.module().Tool.kind == tool.name
    if tool.page:
        assert (ROOT / "docs/theme/app" / tool.folder / "index.js").exists()
        stem = ROOT / "docs/en" / tool.page
        page = stem / "index.md" if stem.is_dir() else stem.with_suffix(".md")
        assert f'tool("{tool.name}")' in page.read_text("utf-8")
