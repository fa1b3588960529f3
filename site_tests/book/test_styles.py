import re
from collections import defaultdict
from pathlib import Path

THEME = Path(__file__).parents[2] / "docs" / "theme"


def test_no_class_is_defined_by_two_style_sheets():
    owners = defaultdict(set)
    for sheet in THEME.rglob("*.css"):
        for name in re.findall(r"(?m)^\.(gw-[\w-]+) \{", sheet.read_text("utf-8")):
            owners[name].add(sheet.relative_to(THEME).as_posix())
    assert len(owners) > 100
    assert {name: sheets for name, sheets in owners.items() if len(sheets) > 1} == {}
