"""Each rule of the voyage, with scripted dice."""

import pytest

from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Hit
from rules_core.kosmos.voyage.long_tasks import expected_days
from rules_core.kosmos.voyage.state import LONGEST_LEDGER
from site_tests.driver import Refused
from site_tests.rules.kosmos.aboard.bridge_table import (
    damage,
    house,
    ours,
    send,
    sheet,
    stock,
    tab,
    told,
    vessel,
    voyage,
)

SUPPLIES = {"kind": "supplies", "count": 8}


def start(tool, faces, **more):
    usual = {"who": "c3", "skill": "repair", "difficulty": 4, "supplies": 1}
    return tool.do("start_task", faces, **usual | more)


def tasks(tool):
    return tool.save["state"]["tasks"]


def test_a_jump_and_each_full_week_of_flight_cost_supplies_and_the_ledger_says_why():
    tool = voyage()
    tool.do("travel", to="Vega")
    tool.do("travel", days=6)
    view = tool.do("travel", days=15)
    assert stock(tool)[0] == 6 and view["under_way"]["day"]["value"] == 22
    lines = [
        (e["reason"], e["supplies"]["change"], e["supplies"]["left"])
        for e in view["under_way"]["ledger"]
    ]
    assert lines[:2] == [("Flight, 15 days", "−2", 6), ("Hyperjump → Vega", "−2", 8)]


def test_the_last_jump_arrives_and_then_only_the_beacon_is_left():
    tool = voyage(ours(supplies=2))
    view = tool.do("travel", to_port=False)
    for command in ({"do": "travel", "days": 1}, {"do": "signal", "what": "dock"}):
        with pytest.raises(Refused, match="only light its beacon"):
            send(tool, command)
    view = send(tool, view["under_way"]["distress"]["actions"][0]["command"])
    view = send(tool, view["under_way"]["distress"]["actions"][0]["command"])
    assert (
        view["under_way"]["distress"] is None
        and "in port" in view["headline"]
        and stock(tool) == (0, 4)
    )


def test_nothing_is_spent_that_is_not_there_nor_loaded_past_the_hold():
    tool = voyage(ours(supplies=1))
    tool.do("load", name="Ore", size=25)
    for command, cause in (
        ({"do": "travel"}, "kosmos.too_few_supplies"),
        ({"do": "deal", "goods": SUPPLIES}, "kosmos.hold_full"),
        ({"do": "enter", "money": -11}, "kosmos.too_little_money"),
    ):
        with pytest.raises(Refused) as refused:
            send(tool, command)
        assert refused.value.key == cause


@pytest.mark.parametrize(("faces", "paid"), [("3", 5), ("4", 4), ("8 1", 3), ("8 8 8 8 1", 1)])
def test_haggling_adds_for_a_failure_and_takes_off_for_raises_down_to_the_lowest(faces, paid):
    tool = voyage()
    tool.do("deal", faces, who="c3", goods=SUPPLIES)
    assert stock(tool) == (18, 10 - paid)


def test_in_a_sale_the_price_moves_the_other_way():
    tool = voyage()
    tool.do("deal", "8 1", who="c3", goods={}, price=5, selling=True, reason="Relics")
    assert stock(tool)[1] == 16 and tool.view["under_way"]["ledger"][0]["reason"] == "Sold: Relics"


def test_a_deal_haggled_out_of_reach_falls_through():
    tool = voyage(ours(money=4))
    tool.do("deal", "2", who="c3", goods=SUPPLIES)
    assert stock(tool) == (10, 4) and "falls through" in told(tool)


def test_haggling_waits_for_a_token_through_a_reload():
    tool = voyage(ours(tokens=1))
    tool.do("deal", "2", who="c3", goods=SUPPLIES)
    tool.load(tool.exported())
    assert stock(tool) == (10, 10)
    tool.do("reroll", "8 2", who="c3")
    assert stock(tool) == (18, 7)


def test_supplies_are_bought_in_port():
    tool = voyage()
    tool.do("signal", what="undock")
    assert "only in a port" in tab(tool, "trade")["deal"]["submit"]["why_not"]


def test_repairs_by_the_crew_and_by_a_yard_are_in_the_ledger():
    tool = voyage(ours(damage=(Hit("engines"), Hit(), Hit())))
    tool.do("repair", "4", who="c3", hit=0)
    view = tool.do("deal", goods={"kind": "expense", "item": "yard_repair", "count": 2})
    assert damage(tool) == [] and stock(tool) == (9, 8)
    assert view["under_way"]["ledger"][1]["reason"] == "Repair: Engines holed"


def test_a_ship_out_of_action_goes_nowhere_until_it_is_rebuilt():
    tool = voyage(ours(damage=(Hit(),) * 7, money=20))
    for command in ({"do": "travel"}, {"do": "repair", "who": "c3", "hit": 0}):
        with pytest.raises(Refused, match="out of action"):
            send(tool, command)
    tool.do("deal", goods={"kind": "expense", "item": "rebuild"})
    assert tool.do("travel")["under_way"]["gauges"]["supplies"] == 8


def test_a_job_fills_the_hold_and_pays_with_experience_on_delivery():
    tool = voyage()
    tool.do("signal", "2 3", what="jobs")
    ore, _ = tab(tool, "jobs")["offers"]
    tool.send(tool.control("haggler", ore), "c3")
    tool.send("job0", faces="8 1")
    assert tool.view["under_way"]["gauges"]["hold"] == "hold 28 of 30" and stock(tool)[1] == 10
    tool.do("travel")
    assert tool.do("travel")["under_way"]["tab"]["contracts"][0]["due"]
    tool.do("end_job", place=0)
    assert stock(tool)[1] == 17 and vessel(tool)["ship"]["cargo"] == []
    assert sheet(tool, "c1")["experience"] == 1


def test_the_expected_duration_comes_before_the_task():
    form = tab(voyage(), "work")["start"]
    mean = expected_days(SkillDie(8), 0, 4, Rules())
    assert form["submit"]["odds"][0]["text"] == f"{round(mean, 1):g} days"


def test_a_failure_wastes_a_day_a_raise_saves_one_and_the_cost_is_paid_once():
    tool = voyage()
    start(tool, "3", makes={"kind": "gear", "item": "pistol", "who": "c1"})
    tool.do("pass_days", "3")
    tool.do("pass_days", "8 1")
    assert [tasks(tool)[0][key] for key in ("left", "spent", "wasted")] == [1, 2, 1]
    tool.do("pass_days", "4")
    assert tasks(tool) == [] and stock(tool)[0] == 9
    assert [each["gear"] for each in sheet(tool, "c1")["gear"]] == ["pistol"]


def test_all_at_once_stops_when_the_task_is_done_and_never_for_tokens():
    tool = voyage(ours(tokens=2))
    start(tool, "2")
    view = tool.do("pass_days", "1 5 4", until=1)
    assert (
        view["under_way"]["day"]["value"] == 4
        and tasks(tool) == []
        and sheet(tool, "c3")["tokens"] == 3
    )
    assert "Days 2–4" in tool.post("text")


def test_one_day_waits_for_each_worker_s_decision():
    tool = voyage(ours(tokens=1))
    start(tool, "2")
    start(tool, "2", who="c4", skill="medicine", difficulty=6)
    assert tool.do("pass_days", "2")["held"]["rolls"][0]["who"] == "c3"
    assert tool.do("accept", "2")["held"]["rolls"][0]["total"] == 6
    tool.do("accept")
    assert [task["left"] for task in tasks(tool)] == [2, 1]


def test_help_counts_each_day_and_takes_the_helper_s_days():
    tool = voyage()
    start(tool, "2", helper="c4")
    with pytest.raises(Refused, match="Doc is busy"):
        start(tool, "2", who="c4")
    tool.do("travel", "2 2", days=5)
    assert tasks(tool) == []


def test_advanced_work_needs_its_workstation():
    with pytest.raises(Refused, match="Nanoforge"):
        start(voyage(), "2", workstation="nanoforge")
    tool = voyage()
    tool.do("deal", goods={"kind": "upgrade", "item": "nanoforge"})
    start(tool, "1", workstation="nanoforge")
    tool.do("pass_days", "2")
    assert tasks(tool) == [] and vessel(tool)["ship"]["bought"] == ["nanoforge"]


@pytest.mark.parametrize(("reading", "faces", "days"), [("exploding", "4 2", 6), ("plain", "4", 4)])
def test_the_days_die_follows_its_house_rule(reading, faces, days):
    tool = voyage(packs=house(house_rules={"task_days": reading}))
    start(tool, faces)
    assert tasks(tool)[0]["left"] == days


def test_wounds_heal_with_rest_and_under_a_medic_once_a_day():
    tool = voyage()
    tool.do("set_number", who="c1", number="wounds", value=3)
    tool.do("pass_days", days=5)
    send(tool, tab(tool, "ship")["in_person"]["form"]["submit"]["command"], "2")
    assert sheet(tool, "c1")["wounds"] == 1
    with pytest.raises(Refused, match="already been treated"):
        tool.do("heal", "2", who="c4", target="c1")


def test_a_clinic_cures_a_lasting_injury():
    tool, injury = voyage(), next(iter(Rules().injury))
    tool.do("set_injury", who="c1", injury=injury, scar="lasting")
    tool.do("deal", goods={"kind": "expense", "item": "surgery", "who": "c1"})
    assert sheet(tool, "c1")["injuries"] == [] and stock(tool)[1] == 5


def test_overrides_and_the_saved_ship_s_changes_are_lines_of_the_ledger():
    tool = voyage()
    tool.do("set_ship_number", ship="s1", number="money", value=50)
    view = tool.do("sync", ship="s1", saved=ours(supplies=7))
    assert [line["reason"] for line in view["under_way"]["ledger"][:2]] == [
        "Changes on the saved ship",
        "The game master’s change",
    ]
    assert stock(tool) == (7, 50)


def test_a_long_ledger_sums_up_its_oldest_lines():
    tool = voyage()
    for _ in range(LONGEST_LEDGER + 2):
        tool.do("enter", reason="Tips", money=1)
    oldest = tool.look(whole_ledger=True)["under_way"]["ledger"][-1]
    assert (oldest["reason"], oldest["money"]["left"]) == ("Brought forward", 13)
