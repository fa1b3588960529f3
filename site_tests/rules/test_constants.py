"""A constant that a pack can change must reach the rules, and not only the book."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from rules_core.common.games import GAMES, load_rules

PACKAGE = Path(__file__).parents[2] / "rules_core"
# No tool keeps time in minutes.
PROSE_ONLY = {"knockout_minutes"}


@pytest.mark.parametrize("game", GAMES)
def test_every_constant_and_house_rule_is_read_by_the_game_s_code(game):
    files = (*PACKAGE.glob(f"{game}/**/*.py"), *PACKAGE.glob(f"tools/{game}/**/*.py"))
    read = {name for file in files for name in re.findall(r"\.(\w+)", file.read_text("utf-8"))}
    rules = load_rules(game)
    settings = {each.name for each in (*fields(rules.constants), *fields(rules.house_rules))}
    assert settings - read - PROSE_ONLY == set()
