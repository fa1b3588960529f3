"""A save that follows its campaign's packs loses nothing that it uses."""

import json

import pytest

from site_tests.driver import Driver, call
from site_tests.rules.tools.campaign.campaign import pack

WHIP = {"name": "Ion whip", "effects": [{"to": "combat", "add": 3, "when": ["condition_77aa00"]}]}
STORM = {"condition_77aa00": {"name": "in a storm"}}
BEFORE = pack("kosmos", gear={"gear_a1b2c3": WHIP, "gear_unused": {"name": "Cup"}}, condition=STORM)


def follow(tool, *newer):
    body = {"newer": [json.dumps(each) for each in newer], "own": tool.save["packs"]}
    tool.save["packs"] = call("saves", {"op": "follow_packs", "states": [tool.whole()], **body})
    tool.look()
    return [json.loads(each)["pack"].get("name") for each in tool.save["packs"][len(newer) :]]


@pytest.fixture
def sheet():
    tool = Driver("kosmos-character", packs=[BEFORE])
    tool.do("add_gear", id="gear_a1b2c3")
    return tool


def test_a_sheet_keeps_deleted_homebrew_and_what_that_needs_but_no_more(sheet):
    held, problems = sheet.view["held"], sheet.shown["problems"]
    assert follow(sheet, pack("kosmos")) == ["in a storm", "Ion whip"]
    assert (sheet.view["held"], sheet.shown["problems"]) == (held, problems)
    assert "gear_unused" not in sheet.exported()


def test_it_takes_up_later_changes_and_still_keeps_it(sheet):
    follow(sheet, pack("kosmos"))
    assert follow(sheet, pack("kosmos", gear={"saw": {"name": "Saw"}})) == [
        "in a storm",
        "Ion whip",
    ]
    sheet.do("add_gear", id="saw")
    assert [each["name"] for each in sheet.view["held"]["gear"]] == ["Ion whip", "Saw"]


def test_an_entry_that_returns_changed_takes_the_leftover_s_place(sheet):
    follow(sheet, pack("kosmos"))
    assert follow(sheet, pack("kosmos", gear={"gear_a1b2c3": {"name": "Lasso"}})) == []
    assert [each["name"] for each in sheet.view["held"]["gear"]] == ["Lasso"]


def test_a_change_to_the_book_s_own_entry_is_not_kept():
    tool = Driver("kosmos-character", packs=[pack("kosmos", gear={"knife": {"name": "Shiv"}})])
    tool.do("add_gear", id="knife")
    assert follow(tool, pack("kosmos")) == []
    assert [each["name"] for each in tool.view["held"]["gear"]] == ["Knife"]


def test_a_pack_that_the_campaign_dropped_stays_whole(sheet):
    follow(sheet, pack("kosmos", "another"))
    assert json.loads(sheet.save["packs"][1]) == BEFORE


def test_a_reader_s_own_pack_is_not_taken_for_a_leftover():
    own = pack("kosmos", "leftover-ideas", gear={"saw": {"name": "Saw"}})
    tool = Driver("kosmos-character", packs=[own])
    follow(tool, pack("kosmos"))
    assert json.loads(tool.save["packs"][1]) == own
