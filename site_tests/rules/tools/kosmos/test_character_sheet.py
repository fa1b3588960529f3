"""The sheet in play."""

import pytest

from site_tests.driver import Driver, Refused


def sheet(hero, **house_rules):
    pack = {"pack": {"id": "house", "game": "kosmos", "format": 1}, "house_rules": house_rules}
    tool = Driver("kosmos-character", packs=[pack] if house_rules else [])
    tool.do("start", hero=hero)
    return tool


def check(tool, skill, **scene):
    tile = next(each for each in tool.look(scene=scene)["play"]["skills"] if each["id"] == skill)
    return {**tile["check"], "paper": tile["paper"]}


def lines(roll):
    return [(line["source"], line["amount"], line["why_not"] is None) for line in roll["lines"]]


def test_gear_edges_wounds_help_and_place_add_up_line_by_line():
    tool = sheet("ilyas")
    tool.do("wounds", wounds=1)
    roll = check(tool, "medicine", helped=True, place="medical_bay", using=["one_use_medkit"])
    assert roll["expression"] == "d8*+9"
    assert sorted(lines(roll)) == [
        ("1 wound", -1, True),
        ("Field surgeon", 4, False),
        ("Help", 2, True),
        ("Medical bay", 4, True),
        ("Medkit", 2, False),
        ("One-use medkit", 4, True),
    ]
    assert all(line["link"].startswith("kosmos/") for line in roll["lines"])


def test_the_untrained_penalty_is_named_and_counted_once():
    roll = check(sheet("ilyas"), "repair")
    assert (roll["expression"], lines(roll)) == ("d4-2", [("Untrained", -2, True)])


def test_a_one_use_item_is_spent_only_by_a_check_that_it_helps():
    tool, using = sheet("ilyas"), ["one_use_medkit"]
    assert check(tool, "combat", using=using)["spending"] == []
    for action in check(tool, "medicine", using=using)["spending"]:
        tool.send(action)
    assert check(tool, "medicine", using=using)["expression"] == "d8*+2"
    with pytest.raises(Refused):
        tool.do("use_up", gear=using)


def test_only_the_weapon_in_hand_counts():
    tool = sheet("runa")
    rolls = [check(tool, "combat", weapon=held)["expression"] for held in (None, "", "gone")]
    assert rolls == ["d8+6", "d8", "d8+6"]


def test_a_named_helper_brings_their_edge_and_needs_the_skill():
    tool, marta = sheet("runa"), sheet("marta").save["state"]
    assert check(tool, "attention", helped=True, helper=marta)["expression"] == "d4+4"
    assert check(tool, "athletics", helped=True, helper=marta)["expression"] == "d4"


def test_a_second_helper_keeps_nothing_of_the_first():
    tool, marta = sheet("runa"), sheet("marta").save["state"]
    tool.send("helper", [marta])
    tool.send("helper", [{"name": "Nobody", "skills": {}}])
    assert check(tool, "attention", **tool.options["scene"])["expression"] == "d4"


def test_ticks_tapped_before_an_answer_all_count():
    tool = sheet("prokhor")
    first, second, *_ = tool.view["play"]["moment"]["circumstances"]["ticks"]
    for tick in first, second:
        tool.send(tick)
    assert tool.control(first["id"])["on"]
    tool.send(first["id"])
    assert [tool.control(tick["id"])["on"] for tick in (first, second)] == [False, True]


def test_an_invention_is_drafted_kept_and_rewritten_through_its_form():
    def use(name, value=None):
        tool.send(tool.control(name, tool.view["invention"]), value)

    tool = sheet("prokhor")
    tool.send("invent-gear")
    assert tool.control("keep")["why_not"]
    use("title", "Rope")
    for _ in range(2):
        use("add-effect")
    use("remove")
    use("to", "piloting")
    use("when", "speed")
    use("keep")
    use("close")
    tool.send(tool.view["held"]["gear"][-1]["edit"])
    use("add", 3)
    use("keep")
    (rope,) = tool.save["state"]["custom_gear"]
    assert rope["effects"] == [{"to": "piloting", "add": 3, "when": ["speed"], "group": ""}]
    assert tool.ask("invention", id=rope["id"])["entry"]["name"] == "Rope"


def test_a_chosen_ship_adds_its_systems():
    ship = Driver("kosmos-ship").ask("ready_ship", id="greywing")
    assert check(sheet("chizh"), "piloting", ship=ship, conditions=["speed"])["die"] == "d10*+9"


def test_the_switches_reach_the_sheet():
    everything = sheet("ilyas", stacking="everything")
    assert check(everything, "medicine", using=["one_use_medkit"])["expression"] == "d8*+6"
    assert check(sheet("runa", armour="flat_bonus"), "combat")["expression"] == "d8+8"
    harsh = sheet("runa", critical_failure="skill_die")
    assert [check(each, "shooting")["critical"] for each in (sheet("runa"), harsh)] == [
        "2.1%",
        "12.5%",
    ]


def test_tokens_never_go_below_zero():
    tool = sheet("runa")
    tool.do("shock", shocked=True)
    play = tool.do("buy_off_shock")["play"]
    assert (play["tokens"], play["shock"]["on"]) == (3, False)
    with pytest.raises(Refused, match="takes 4 and you have 3"):
        tool.do("tokens", by=-4)


def test_temporary_injuries_go_with_the_last_wound():
    tool = sheet("runa")
    tool.do("wounds", wounds=2)
    tool.do("injure", total=7)
    tool.do("injure", id="knee")
    tool.do("mark_injury", place=1, lasting=True)
    assert [each["id"] for each in tool.do("wounds", wounds=1)["held"]["injuries"]] == [
        "ribs",
        "knee",
    ]
    assert [each["id"] for each in tool.do("wounds", wounds=0)["held"]["injuries"]] == ["knee"]


def test_paper_leaves_out_the_scene_and_the_wounds():
    tool = sheet("prokhor")
    tool.do("wounds", wounds=2)
    roll = check(tool, "athletics", circumstances=["no_gravity"])
    assert (roll["expression"], roll["paper"]["expression"]) == ("d6-4", "d6")
