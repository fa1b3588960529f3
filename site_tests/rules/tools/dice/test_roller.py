import json

import pytest

from site_tests.driver import call


def roller(*setups, packs=()):
    return call("roller", {"setups": setups}, "en", packs)


def only(**setup):
    return roller(setup)["setups"][0]


@pytest.mark.parametrize(
    ("game", "controls", "text"),
    [
        (None, {"count": 4, "keep": 3}, "4d6kh3"),
        (None, {"keep": 1, "lowest": True, "explodes": True, "target": 5}, "2d6!kl1 vs 5"),
        (None, {"count": 0, "keep": 9, "modifier": -1}, "d6-1"),
        ("kosmos", {"sides": 0, "modifier": 1}, "d4-1"),
        ("kosmos", {"sides": 8, "specialty": True, "opposed": True}, "d8* vs d6"),
        ("sverdlovsk", {"modifier": 3, "advantages": -1, "target": 12}, "d20+1 vs 12"),
    ],
)
def test_controls_write_notation_that_reads_back_into_controls(game, controls, text):
    assert only(game=game, controls=controls)["text"] == text
    typed = only(game=game, text=text)
    assert not typed["beyond_controls"]
    assert only(game=game, controls=typed["controls"])["text"] == text


@pytest.mark.parametrize("text", ["2d6+d8", "d8*", "d6 vs d6", "7"])
def test_a_roll_beyond_the_controls_still_has_odds(text):
    view = only(text=text)
    assert view["beyond_controls"]
    assert view["odds"] or view["problem"]


def test_the_label_outlives_the_controls():
    assert only(text="d6 to hit", controls={"count": 3})["text"] == "3d6 # to hit"


def test_advantages_follow_the_house_rule():
    header = {"id": "p", "game": "sverdlovsk", "format": 1}
    pack = json.dumps({"pack": header, "house_rules": {"advantage": "extra_dice"}})
    view = roller({"game": "sverdlovsk", "controls": {"advantages": 1}}, packs=[pack])
    assert view["setups"][0]["text"] == "2d20kh1"


def test_the_chart_marks_the_totals_that_fall_short():
    columns = roller({"text": "2d6 vs 7"})["chart"]["columns"]
    assert [each["label"] for each in columns if each["short"]] == ["2", "3", "4", "5", "6"]
    assert columns[5]["exactly"] == [{"height": 1, "text": "16.7%"}]
    assert columns[5]["at_least"][0]["text"] == "58.3%"


@pytest.mark.parametrize("text", ["d1", "100d6!", "d12* vs d4", "d6×100", "0-d6!", "d1000"])
def test_a_chart_fits_and_begins_with_certainty(text):
    for others in ((), ({"text": "3d6"},)):
        columns = roller({"text": text}, *others)["chart"]["columns"]
        assert len(columns) <= 42
        assert {each["text"] for each in columns[0]["at_least"]} == {"100%"}


def test_two_rolls_are_compared_total_against_total():
    # Of the 24 pairs, the d6 is higher in 14 and the d4 in 6.
    duel = roller({"text": "d6"}, {"text": "d4"})["duel"]
    assert "higher 58.3% of the time and B 25%; they tie 16.7%" in duel


def test_a_mistake_in_one_roll_leaves_the_other_charted():
    view = roller({"text": "2d6"}, {"text": "2d"})
    assert view["setups"][1]["problem"]["suggestion"] == "2d6"
    assert len(view["chart"]["columns"]) == 11


def test_a_roll_too_big_for_odds_may_still_be_rolled():
    assert only(text="1000d1000kh500")["problem"]["rollable"]


def test_a_star_brings_its_games_controls():
    [view] = call("roller", {"setups": [{"text": "d8*+2 vs 6"}], "follow_star": True})["setups"]
    assert (view["game"], view["beyond_controls"]) == ("kosmos", False)
    touched = {**view["controls"], "target": 7}
    assert only(game="kosmos", text="3x d8*+2 vs 6", controls=touched)["text"] == "3x d8*+2 vs 7"
