"""Creation and advancement, driven as the page drives them."""

import json
from dataclasses import replace

import pytest

from rules_core.cli import main
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.people import character_restrictions as restrictions
from rules_core.kosmos.people.character import Advance, Character, Possession
from rules_core.kosmos.people.entries import Skill
from rules_core.kosmos.people.random_character import random_character
from rules_core.kosmos.rules import Rules
from site_tests.driver import Driver, Refused
from site_tests.rules.dice.house import house_pack

RULES = Rules()
PIXEL = "data:image/png;base64,iVBORw0KGgo="
LEGAL = replace(RULES.hero["prokhor"].character(), avatar=PIXEL, unique_edge="")
RIFLES = (Possession("repair_kit"), Possession("rifle", ("laser",), 4))
DRONES = (Possession("repair_kit"), Possession("drone", ("fly", "walk"), 2, "following"))


def builder(hero=None, **options):
    tool = Driver("kosmos-character", **options)
    if hero:
        tool.do("start", hero=hero)
    return tool


def said(tool, severity):
    return [each["message"] for each in tool.shown["problems"] if each["severity"] == severity]


def test_the_yardstick_of_these_tests_has_no_problem():
    assert restrictions.problems(LEGAL, RULES) == []


@pytest.mark.parametrize(
    ("restriction", "change", "severity", "numbers"),
    [
        ("identity", {"avatar": ""}, "warning", {}),
        ("job_aboard", {"character_class": " "}, "warning", {}),
        ("skill_points", {"skills": LEGAL.skills | {"medicine": 4}}, "error", {"used": 11}),
        ("skill_points", {"skills": {"repair": 8}}, "warning", {"used": 3, "allowed": 10}),
        ("skill_dice", {"skills": {"repair": 7}}, "error", {"sides": 7}),
        ("specialty", {"specialty": "computers"}, "error", {"needed": 6}),
        ("specialty", {"specialty": ""}, "warning", {}),
        ("edge_count", {"flaws": ()}, "error", {"used": 2, "allowed": 1}),
        ("edge_count", {"flaws": ("loner", "wanted"), "edges": ()}, "warning", {"allowed": 2}),
        ("flaw_count", {"flaws": ("loner", "wanted")}, "error", {"used": 2, "allowed": 1}),
        ("no_trait_twice", {"unique_edge": "inventor"}, "error", {"n": 2}),
        ("edge_requirements", {"edges": ("slippery",)}, "error", {"needed": 8}),
        ("availability", {"edges": ("machine",)}, "error", {}),
        ("availability", {"edges": ("steel_hand",)}, "error", {}),
        ("exclusions", {"edges": ("silver_tongue",)}, "error", {}),
        ("unique_edge", {"unique_edge": "steel_hand"}, "approval", {}),
        ("carrying_capacity", {"gear": RIFLES}, "error", {"used": 9, "allowed": 8}),
        ("carrying_capacity", {"gear": RIFLES, "experience": 1}, "warning", {"used": 9}),
        ("gear_options", {"gear": (Possession("drone", ("fly",)),)}, "error", {"allowed": 2}),
        ("one_drone", {"gear": DRONES}, "approval", {"count": 2}),
        ("gear_in_the_cabin", {"gear": (Possession("vest", kept="cabin"),)}, "approval", {}),
        ("class_kit", {"gear": ()}, "warning", {}),
        ("ship_upgrade", {"upgrade": ""}, "warning", {}),
        ("inventions", {"custom_skills": (Skill(id="x", name="X"),)}, "approval", {}),
        ("experience", {"advances": (Advance("skill", "repair"),)}, "error", {"used": 2}),
        ("possible_advances", {"advances": (Advance("flaw", "loner"),)}, "error", {"number": 1}),
        ("wound_limit", {"wounds": 4}, "warning", {"used": 4, "allowed": 3}),
        ("known_ids", {"edges": ("warp_sense",)}, "warning", {"id": "warp_sense"}),
    ],
)
def test_restriction(restriction, change, severity, numbers):
    check = getattr(restrictions, restriction)
    ((found, rule, message),) = check(replace(LEGAL, **change), RULES)
    assert found == severity
    assert rule in RULES.rule
    assert numbers.items() <= message.args.items()
    assert any(check in step for step in restrictions.RESTRICTIONS.values())


@pytest.mark.parametrize("hero", RULES.hero)
def test_a_ready_character_is_legal(hero):
    assert restrictions.errors(RULES.hero[hero].character(), RULES) == []


@pytest.mark.parametrize(
    "constants", [{}, {"skill_points": 23, "starting_edges": 3}, {"most_flaws": 0, "die_step": 4}]
)
def test_a_random_character_lacks_only_a_picture(constants):
    rules = Rules([house_pack("kosmos", constants=constants)])
    made = [random_character(rules, SeededDice(str(seed))) for seed in range(30)]
    for character in made:
        keys = [each.message.key for each in restrictions.problems(character, rules)]
        assert keys == ["kosmos_building.no_avatar"], character
    assert len({repr(character) for character in made}) == len(made)


def test_suggested_skills_spend_every_point_and_favour_the_class():
    tool = builder()
    tool.do("write", field="character_class", text="doctor")
    assert tool.send("suggest")["build"]["points"] == {"used": 10, "allowed": 10}
    assert tool.save["state"]["specialty"] == "medicine"


def test_each_die_on_offer_shows_its_chance():
    (row,) = [each for each in builder().view["build"]["skills"] if each["id"] == "repair"]
    assert [die["note"] for die in row["dice"]] == ["18.8%", "25%", "50%", "62.5%", "70%", "75%"]


def test_a_third_way_to_move_replaces_the_drones_first():
    tool = builder()
    tool.do("add_gear", id="drone")
    tool.do("gear_option", place=0, option="walk")
    assert tool.save["state"]["gear"][0]["options"] == ["swim", "walk"]
    assert tool.view["held"]["load"] == {"used": 0, "allowed": 6}


def test_the_picker_says_what_an_entry_would_change_and_break():
    tool = builder("prokhor")
    (rifle,) = tool.ask("parts", list="gear", search="ВИНТОВКА")["parts"]
    assert [(row["before"], row["after"]) for row in rifle["changes"]][-1] == ("7 / 8", "9 / 8")
    assert rifle["warnings"] == ["The load is 9, and the carrying capacity only 8."]


def test_a_search_for_a_skill_finds_what_changes_it():
    found = builder().ask("parts", list="gear", search="medicine")["parts"]
    assert [each["id"] for each in found] == ["medkit", "one_use_medkit"]


def test_an_invention_works_at_once_and_awaits_approval():
    tool = builder()
    tool.do("invent", kind="skill", name="Cooking")
    tool.do("invent", kind="gear", name="Wok", size="big", effects=[{"to": "custom_1", "add": 3}])
    assert tool.view["held"]["gear"][0]["facts"] == ["Cooking +3"]
    assert tool.view["play"]["skills"][-1]["check"]["expression"] == "d4+1"
    assert len(said(tool, "approval")) == 2

    tool.do("invent", kind="gear", id="custom_2", name="Pan", size="trifle")
    assert (
        [each["name"] for each in tool.view["held"]["gear"]],
        tool.view["held"]["load"]["used"],
    ) == (["Pan"], 0)
    tool.do("drop_gear", place=0)
    tool.do("forget_skill", skill="custom_1")
    assert tool.save["state"] == builder().save["state"]


def test_advancement_spends_experience_and_leaves_creation_alone():
    tool = builder("prokhor")
    tool.do("experience", experience=12)
    tool.do("finish_job")
    for kind, target in [("skill", "repair"), ("specialty", "combat"), ("flaw", "honest_face")]:
        tool.do("advance", kind=kind, target=target)
    view = tool.do("advance", kind="edge", target="silver_tongue")
    assert (view["experience_left"], tool.look(mode="build")["build"]["points"]["used"]) == (
        "0",
        10,
    )
    assert said(tool, "error") == []
    with pytest.raises(Refused, match="at most 2 specialties"):
        tool.do("advance", kind="specialty", target="athletics")
    tool.do("drop_advance", place=2)
    assert said(tool, "error") == ["The flaw “Cannot lie” cannot go with the edge “Silver tongue”."]


def test_an_edge_needs_its_skill_by_the_time_it_is_bought():
    edge, step = Advance("edge", "hacker"), Advance("skill", "computers")
    in_order, too_soon = (
        list(restrictions.edge_requirements(replace(LEGAL, advances=order), RULES))
        for order in [(step, edge), (edge, step)]
    )
    assert (len(in_order), len(too_soon)) == (0, 1)


@pytest.mark.parametrize(
    "address",
    ["https://example.invalid/a.png", "data:image/svg+xml;base64,PHN2Zy8+", f'{PIXEL}" onload="'],
)
def test_only_an_embedded_raster_picture_is_shown(address):
    tool = builder()
    with pytest.raises(Refused):
        tool.do("avatar", picture=address)
    tool.save["state"]["avatar"] = address
    assert address not in json.dumps(tool.load(tool.exported())).replace("\\", "")
    assert json.loads(tool.exported())["state"]["avatar"] == address


def test_unknown_ids_are_kept_and_reported():
    tool = builder()
    strange = {"skills": {"zen": 6}, "edges": ["aura"], "gear": [{"gear": "orb"}], "upgrade": "x9"}
    tool.save["state"] |= strange
    tool.load(tool.exported())
    tool.do("write", field="name", text="Nova")
    for key in ("zen", "aura", "orb", "x9"):
        assert any(f"“{key}”" in each for each in said(tool, "warning"))
        assert key in tool.exported()
        assert key.capitalize() in tool.post("text")


def test_a_name_stays_text_in_a_post():
    tool = builder()
    tool.do("write", field="name", text="Заря/2 <b>[i]")
    assert tool.post("bbcode").startswith("[b]Заря/2 <b>［i］[/b]")
    assert tool.post("markdown").startswith(r"**Заря/2 &lt;b>\[i\]**")


def test_the_command_line_gives_the_same_report(tmp_path, capsys):
    tool = builder("runa")
    tool.do("skill", skill="medicine", sides=12)
    (tmp_path / "runa.json").write_text(tool.exported(), encoding="utf-8")
    assert main(["check", str(tmp_path / "runa.json"), "--lang", "en"]) == 1
    report = capsys.readouterr().out
    assert said(tool, "error") == ["Too many skill points are spent: 15 of 10."]
    assert all(each["message"] in report for each in tool.shown["problems"])


def test_a_blank_character_breaks_no_rule():
    assert restrictions.errors(Character(), RULES) == []
