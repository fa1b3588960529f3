"""The linked missions, played through the bridge with visits to the port between them."""

from itertools import product

import pytest

from rules_core.sverdlovsk.port import prices
from rules_core.sverdlovsk.rules import Rules
from site_tests.driver import Refused, controls_in
from site_tests.rules.tools.sverdlovsk.career import Career, house_rules, vessel

RULES = Rules()
MISSIONS = list(RULES.mission.values())
FIRST = MISSIONS[0].id


def opened(career, mission, approach=None, seed="test"):
    """As the page opens one: Python chooses among the campaign's ships."""
    battle = career.open("battle", seed=seed)
    ids = [id for id, each in career.records.items() if each["kind"] == "sverdlovsk-ship"]
    ships = {id: battle.pick(id) for id in reversed(ids)}
    launch = battle.ask("mission", mission=mission, ships=[*ships.values()])
    battle.send(launch["action"], ships.get(launch["ship"]))
    if approach:
        battle.send("approach", approach)
    return battle


def ruled(battle, won):
    battle.send("start")
    for number in range(1, len(battle.whole()["objectives"]) + 1):
        if battle.view["stage"] != "over":
            battle.do("rule_on_objective", number=number, result="met" if won else "failed")
    assert battle.view["stage"] == "over"
    return vessel(battle)["ship"]["id"]


def settled(career, ship):
    port = career.port(ship)
    port.send("settle")
    return port


def names(battle):
    return [each["ship"]["name"]["en"] for each in battle.whole()["vessels"]]


def test_the_missions_are_sound_and_use_every_kind_of_objective():
    assert RULES.faults() == []
    goals = {o.goal for m in MISSIONS for a in m.approaches for o in m.played(a).objectives}
    assert goals == {"escort", "hold", "escape", "scan", "board", "survive"}


@pytest.mark.parametrize(("choice", "won"), [*product((0, 1), (True, False))])
def test_every_branch_pays_and_leads_on_with_its_consequences(choice, won):
    career, flown = Career(), []
    for mission, following in zip(MISSIONS, [*MISSIONS[1:], None], strict=True):
        approach = mission.approaches[choice]
        battle = opened(career, mission.id, approach.id)
        due = [
            each
            for each in mission.consequences
            if each.result in (None, "won" if won else "lost") and each.approach in ("", *flown)
        ]
        assert battle.view["story"]["orders"]["consequences"] == [each.text.en for each in due]
        assert len(names(battle)) == len(mission.played(approach, due).ships)
        ship = ruled(battle, won)
        flown.append(approach.id)
        onward = battle.view["story"]["onward"]
        assert onward["ending"] == mission.ending(won).text.en
        assert onward["mission"] == (following.id if following else "")
        port = settled(career, ship)
        assert port.view["berth"]["story"] == onward
        pay = mission.pay + approach.bonus if won else mission.consolation
        assert any(f"{pay}" in each["text"].replace(",", "") for each in port.told)
    assert sum(each["kind"] == "sverdlovsk-ship" for each in career.records.values()) == 1


def test_a_crew_that_always_wins_can_afford_each_ready_ship():
    """With the smaller pay each time, no spoils, and a tenth of it gone on repairs."""
    purse, shuttle = RULES.constants.starting_money, RULES.ready_ship["shuttle"].ship
    for mission in MISSIONS:
        ship = RULES.ready_ship[mission.ships[0].ship].ship
        needed = prices.worth(ship, RULES) - prices.second_hand(prices.worth(shuttle, RULES), RULES)
        if ship.ship_class == shuttle.ship_class:
            needed = prices.worth(ship, RULES) - prices.worth(shuttle, RULES)
        assert needed <= purse, mission.id
        purse += (mission.pay + min(each.bonus for each in mission.approaches)) * 9 // 10


def test_the_captain_plays_the_whole_story_with_the_port_between():
    career, mission, flown = Career(), FIRST, []
    while mission:
        battle = opened(career, mission, seed=mission)
        battle.send("start")
        while battle.view["stage"] != "over":
            battle.do("auto", until="person")
        flown.append(mission)
        port = settled(career, vessel(battle)["ship"]["id"])
        for step in ("put-right", "repair_hull", "start-over"):
            if any(c["id"] == step and not c["why_not"] for c in controls_in(port.view)):
                port.send(step)
        assert port.view["berth"]["sails"]
        mission = port.view["berth"]["story"]["mission"]
    assert flown == list(RULES.mission)


def test_a_look_at_a_mission_leaves_no_ship_and_starting_it_keeps_one():
    career = Career()
    battle = opened(career, FIRST, "rescue")
    assert career.records == {}
    battle.send("start")
    assert career.crew_of(vessel(battle)["ship"]["id"])["money"] == RULES.constants.starting_money


def test_a_choice_counts_without_the_port_and_passes_to_a_ready_ship():
    career = Career()
    ruled(opened(career, "the_auditor", "zhora"), won=True)
    battle = opened(career, "sunrise")
    assert names(battle)[0] == "Lastochka"
    assert "Derzky" in battle.view["story"]["orders"]["advice"]
    battle.send("ready-ship")
    assert (names(battle)[0], *names(battle)[-2:]) == ("Derzky", "Shabashnik", "Pripiska")


def test_a_wrecked_ship_is_sent_to_port_and_its_crew_goes_on_in_a_new_one():
    career = Career()
    battle = opened(career, FIRST)
    battle.send("start")
    battle.do("set_status", ship=1, status="destroyed")
    ship = vessel(battle)["ship"]["id"]
    launch = battle.ask("mission", mission="the_auditor", ships=[battle.pick(ship)])
    assert launch["action"]["why_not"]
    settled(career, ship).send("start-over")
    assert "Levak" in names(opened(career, "the_auditor"))


def test_a_ship_of_another_class_is_not_drafted():
    career = Career()
    career.ship("kamenny_poyas")
    assert names(opened(career, FIRST))[0] == "Shuttle"


def test_a_pack_changes_a_mission_and_one_that_replaces_the_fleet_still_loads():
    career = Career([house_rules(mission={FIRST: {"pay": 7}})])
    assert "7 rub." in opened(career, FIRST).view["story"]["orders"]["pay"]
    bare = Career([house_rules(remove={"scenario": "all", "ready_ship": "all"})])
    assert bare.open("battle").view["missions"] is None


def test_an_unknown_approach_is_refused_by_name():
    with pytest.raises(Refused, match="no approach “bribe”"):
        Career().open("battle").do("undertake", mission=FIRST, approach="bribe")
    echo = {"after": FIRST, "approach": "bribe", "text": "?"}
    with pytest.raises(Refused, match="no approach “bribe”"):
        Career([house_rules(mission={"sunrise": {"consequences": [echo]}})]).open("battle")
