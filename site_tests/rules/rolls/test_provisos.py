"""Whoever offers a roll says what its rule does to it."""

import re
from pathlib import Path

import pytest

from rules_core import load_rules
from rules_core.book.listing import tables_of
from rules_core.sverdlovsk.crews.crew import Crew, Member
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.sverdlovsk.crew import roster

DOCS = Path(__file__).parents[3] / "docs"


def dice_of(table):
    rows = tables_of("kosmos")[table](load_rules("kosmos")).rows
    return [item for row in rows for cell in row.cells for item in cell if item.roll]


def test_only_the_heroes_dice_take_tokens_and_combat_is_opposed():
    for table, tokenless in (("foes", True), ("heroes", False)):
        dice = dice_of(table)
        assert {"no_tokens" in die.provisos for die in dice} == {tokenless}
        assert {die.text.en for die in dice if "opposed" in die.provisos} == {"Combat"}


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_book_and_the_roster_deny_criticals_to_the_same_three_rolls(lang):
    pages = "".join(page.read_text("utf-8") for page in DOCS.glob(f"{lang}/sverdlovsk/*.md"))
    crew = Crew(members=(Member(role="captain"), Member(role="pilot")))
    members = roster.view(Ship(crew=crew), load_rules("sverdlovsk")).members
    offered = {" ".join(check.provisos) for each in members for check in each.checks} - {""}
    assert set(re.findall(r'provisos="(.*?)"', pages)) == offered
    assert offered == {"no_criticals", "no_criticals fumble_delays"}
