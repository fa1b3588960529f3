"""Each rule of a ship fight, with scripted dice."""

import json
from math import isclose

import pytest

from rules_core.kosmos.check_odds import opposed_chances
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Hit
from site_tests.driver import Driver, Refused
from site_tests.rules.kosmos.aboard.bridge_table import (
    corvette,
    damage,
    duel,
    house,
    ours,
    person,
    send,
    sheet,
    stock,
    told,
    vessel,
)


def shoot(tool, faces, **more):
    usual = {"who": "c2", "station": "auxiliary", "target": "s2", "weapon": "machine_guns"}
    return tool.do("shoot", faces, **usual | more)


def steer(tool, manoeuvre, faces, **more):
    usual = {"who": "c1", "station": "main", "target": "s2"}
    return tool.do("steer", faces, manoeuvre=manoeuvre, **usual | more)


def end_turn(tool, times=1):
    for _ in range(times):
        tool.do("flow", step="end_turn")


def test_a_hit_deals_one_damage_where_the_table_says_and_shows_on_the_deck_plan():
    tool = duel()
    view = shoot(tool, "7 1 2 3")
    assert damage(tool, "s2") == ["engines"]
    assert [room["id"] for room in view["ships"][1]["deck"]["rooms"] if room["hits"]] == [
        "engine_room"
    ]
    assert "Foe (d6−1)" in str(view["ships"][1]["tags"])


def test_a_pilot_who_wins_or_ties_has_dodged_and_does_no_harm():
    for faces in ("2 5", "2 4"):
        tool = duel()
        shoot(tool, faces)
        assert damage(tool, "s1") == damage(tool, "s2") == []


def test_raises_add_damage_only_by_the_house_rule():
    tool = duel(packs=house(house_rules={"ship_raises": "extra_damage"}))
    assert tool.view["turn"]["order"]["submit"]["odds"][1]["name"] == "Mean damage"
    shoot(tool, "7 1 3 4")
    assert damage(tool, "s2") == ["plating", "", ""]


def test_each_station_acts_once_and_each_weapon_fires_once():
    tool = duel()
    shoot(tool, "2 5")
    with pytest.raises(Refused, match="Already fired"):
        shoot(tool, "2 5", who="c1", station="main")
    with pytest.raises(Refused, match="has had its action"):
        shoot(tool, "2 5", who="s1", weapon="octopus")


def test_the_ai_stands_in_for_a_late_player_and_takes_that_action():
    tool = duel(ours(tokens=4))
    shoot(tool, "1 5", who="s1")
    assert tool.view["held"] is None and sheet(tool, "c2")["tokens"] == 4
    with pytest.raises(Refused, match="already used"):
        tool.do("overclock", who="c2", boost="shooting")


def test_the_ai_fills_an_empty_seat_until_it_is_knocked_out():
    tool = duel()
    end_turn(tool)
    assert [each["id"] for each in tool.view["turn"]["actors"]] == ["c5", "s2/auxiliary"]
    tool.do("add_damage", ship="s2", row="ai_rack")
    assert [each["id"] for each in tool.view["turn"]["actors"]] == ["c5"]


def test_the_named_pilot_dodges():
    tool = duel()
    tool.do("name_pilot", ship="s2", who="s2")
    shoot(tool, "2 7")
    assert "AI (Theirs) dodges" in told(tool)


def test_the_surprised_lose_their_first_action_and_the_ai_does_not_take_it():
    tool = duel(start=False)
    assert "Foe" in tool.do("set_opening", first="crew", ambusher="s1")["surprises"]
    tool.do("flow", "5 3", step="start")
    end_turn(tool)
    assert [each["id"] for each in tool.view["turn"]["actors"]] == ["s2/auxiliary"]
    with pytest.raises(Refused, match="has had its action"):
        shoot(tool, "2 5", who="s2", station="main", target="s1")


def test_an_aimed_shot_takes_its_penalty_and_chooses_the_part():
    tool = duel()
    shoot(tool, "5 3", aim="gun_mount", part="octopus")
    assert damage(tool, "s2") == []
    shoot(tool, "7 3", who="s1", station="main", weapon="octopus", aim="gun_mount", part="octopus")
    end_turn(tool)
    with pytest.raises(Refused, match="Out of order: Octopus"):
        shoot(tool, "2 5", who="c5", station="main", target="s1", weapon="octopus")


def test_those_in_a_hit_compartment_check_endurance():
    for face, wounds in (("4", 0), ("3", 1)):
        tool = duel()
        shoot(tool, f"7 1 4 5 {face}")
        assert (sheet(tool, "c5")["wounds"], sheet(tool, "c5")["shocked"]) == (wounds, bool(wounds))


def test_a_missile_costs_a_supply_even_when_it_misses():
    tool = duel(ours(systems=("missile_swarm",)))
    shoot(tool, "2 6 5", weapon="missile_swarm")
    assert stock(tool)[0] == 9 and damage(tool, "s2") == []


def test_a_ship_with_no_strength_left_flies_and_the_next_hit_puts_it_out():
    tool = duel(damage=(Hit(),) * 5)
    assert shoot(tool, "7 1 3 4")["phase"] == "fighting"
    hit, out = tool.view["turn"]["order"]["submit"]["odds"]
    assert hit["text"] == out["text"]
    view = shoot(tool, "7 1 3 4", who="s1", station="main", weapon="octopus")
    assert (view["phase"], view["headline"]) == ("over", "The crew has won")


def test_nothing_is_applied_until_the_roll_is_accepted_even_after_a_reload():
    tool = duel(ours(tokens=2))
    shoot(tool, "2 5")
    tool.load(tool.exported())
    tool.do("reroll", "7", who="c2")
    assert damage(tool, "s2") == [] and "hits" in tool.view["held"]["outcome"][0]
    tool.do("accept", "3 4")
    assert damage(tool, "s2") == ["plating"] and sheet(tool, "c2")["tokens"] == 1


def test_repair_goes_to_the_damage_and_a_success_uses_a_supply():
    tool = duel(ours(damage=(Hit("plating"), Hit())))
    tool.do("repair", "3", who="c4", hit=0)
    assert stock(tool)[0] == 10
    tool.do("repair", "4", who="c3", hit=0)
    assert damage(tool) == [""] and stock(tool)[0] == 9
    assert vessel(tool)["posts"][2]["compartment"] == "hold"


def test_there_is_one_move_a_turn_and_a_free_station_can_be_taken():
    tool = duel()
    tool.do("move", who="c2", to="hold")
    with pytest.raises(Refused, match="this turn’s move"):
        tool.do("overclock", who="c2", boost="shooting")
    shoot(tool, "2 5", who="c3")
    assert vessel(tool)["posts"][2]["station"] == "auxiliary"


def test_overclocking_lasts_until_the_next_turn_and_a_critical_failure_damages():
    tool = duel()
    tool.do("overclock", "6", who="c3", boost="piloting")
    tool.do("overclock", "1", who="c4", boost="shooting")
    tool.do("accept")
    assert damage(tool) == [""] and sheet(tool, "c4")["tokens"] == 1
    end_turn(tool)
    assert "Ace (d8+2)" in str(tool.view["ships"][0]["tags"])
    end_turn(tool)
    assert "Ace (d8)" in str(tool.view["ships"][0]["tags"])


def test_a_lead_grows_by_raises_shrinks_by_pursuit_and_ends_in_escape():
    tool = duel()
    steer(tool, "run", "6 2")
    end_turn(tool)
    with pytest.raises(Refused, match="neither has a lead"):
        steer(tool, "grapple", "5 2", who="c5", target="s1")
    steer(tool, "pursue", "3 2", who="c5", target="s1")
    assert vessel(tool)["lead"] == 1
    end_turn(tool)
    steer(tool, "run", "8 8 7 2")
    assert vessel(tool)["lead"] == 3
    end_turn(tool)
    end_turn(tool)
    assert steer(tool, "run", "6 2")["headline"] == "The crew has got away"


def test_a_grappled_ship_cannot_run_until_it_breaks_free():
    tool = duel()
    steer(tool, "grapple", "5 2")
    end_turn(tool)
    with pytest.raises(Refused, match="in a grapple"):
        steer(tool, "run", "5 2", who="c5", target="s1")
    steer(tool, "break_free", "5 2", who="c5", target="s1")
    steer(tool, "run", "5 2", who="s2", station="auxiliary", target="s1")
    assert vessel(tool, "s2")["lead"] == 1


def test_boarding_goes_on_as_a_fight_whose_results_come_back():
    tool = duel(systems=("corridor_turrets",))
    with pytest.raises(Refused, match="grappled first"):
        tool.do("breach", "6", who="c3", target="s2", skill="repair")
    steer(tool, "grapple", "5 2")
    tool.do("breach", "6", who="c3", target="s2", skill="repair")
    fight = Driver("kosmos-fight")
    fight.load(json.dumps(tool.ask("boarding", ship="s1")["save"]))
    tool.do("board", ship="s1", fight="on-foot")
    assert fight.view["sides"][1]["tiles"][0]["combat"] == "d4"
    fight.do("flow", step="start")
    fight.do("set_number", who="c1", number="wounds", value=2)
    fight.do("set_state", who="c5", state="unconscious")
    view = tool.do("after_boarding", fight=fight.save["state"])
    assert sheet(tool, "c1")["wounds"] == 2 and sheet(tool, "c5")["custom_edges"] == []
    assert view["headline"] == "The crew has won" and "Theirs is taken" in told(tool)


def test_a_ship_that_is_out_is_grappled_without_a_roll():
    tool = duel()
    tool.do("set_ship_number", ship="s2", number="strength", value=0)
    tool.do("add_damage", ship="s2")
    steer(tool, "grapple", None)
    assert vessel(tool)["holds"] == "s2" and tool.save["dice"]["rolls"] == 0


def test_a_medic_runs_to_the_patient_and_the_medical_bay_counts_only_inside_it():
    for place, wounds in (("bridge", 1), ("medical_bay", 0)):
        tool = duel()
        tool.do("set_number", who="c3", number="wounds", value=2)
        tool.do("move", who="c3", to=place)
        tool.send("c4")
        heal = tool.send("mode", "heal")["turn"]["in_person"]["form"]
        assert heal["attempts"][0]["die"] == ("d8" if wounds else "d8+4")
        send(tool, heal["submit"]["command"], "4")
        assert sheet(tool, "c3")["wounds"] == wounds


def test_nobody_is_treated_or_helped_from_another_ship():
    tool = duel()
    tool.do("add_ship", saved=corvette("Friend", person("Far", "hold", shooting=8)))
    tool.do("set_number", who="c6", number="wounds", value=1)
    with pytest.raises(Refused, match="not one of this ship’s crew"):
        tool.do("heal", "4", who="c4", target="c6")
    with pytest.raises(Refused, match="not one of this ship’s crew"):
        shoot(tool, "2 5", helper="c6")


def test_the_chance_shown_is_the_exact_chance_of_the_roll():
    order = duel().view["turn"]["order"]
    exact = opposed_chances(SkillDie(8), 4, SkillDie(6), 0, Rules()).success
    assert order["submit"]["command"]["weapon"] == "octopus"
    assert isclose(float(order["submit"]["odds"][0]["text"][:-1]), exact * 100, abs_tol=0.05)


def test_a_turn_played_for_the_game_master_stops_for_a_player_s_decision():
    tool = duel(ours(tokens=1))
    end_turn(tool)
    assert tool.do("play_turn", "2 7")["held"]["rolls"][1]["label"] == "Ace, Piloting"
    tool.do("accept", "2 7")
    assert tool.do("accept")["headline"] == "Round 2: the crew’s turn"
    assert not tool.save["state"]["automatic"]


def test_an_override_is_marked_in_the_log_and_the_post_has_every_ship():
    tool = duel()
    tool.do("set_ship_number", ship="s2", number="bonus", value=3)
    assert tool.told[-1]["mark"] == "override"
    shoot(tool, "7 1 2 3")
    post = tool.post()
    assert "Gun fires" in post and "[b]Theirs[/b]" in post and "Damage: Engines holed" in post


def test_results_and_the_saved_ship_s_own_changes_are_both_kept():
    tool = duel(ours(damage=(Hit("plating"),)))
    tool.do("repair", "4", who="c3", hit=0)
    tool.do("set_number", who="c1", number="wounds", value=1)
    saved = ours(damage=(Hit("plating"), Hit("engines")), supplies=15, notes="Ours for ever")
    for _ in range(2):
        tool.do("sync", ship="s1", saved=saved)
        saved = tool.ask("carry_back", id="mine", state=saved)
        assert (saved["supplies"], saved["notes"]) == (14, "Ours for ever")
        assert [hit["damage"] for hit in saved["damage"]] == ["engines"]
        assert saved["crew"][0]["character"]["wounds"] == 1


def test_a_saved_character_replaces_a_namesake_and_gets_the_results():
    tool = duel()
    saved = ours()["crew"][0]["character"] | {"tokens": 3, "notes": "Born in orbit"}
    tool.do("embark", ship="s1", sheet=saved, source="ace")
    tool.do("set_number", who="c1", number="wounds", value=2)
    after = tool.ask("carry_back", id="ace", state=saved)
    assert (after["wounds"], after["tokens"], after["notes"]) == (2, 3, "Born in orbit")
    assert len(tool.view["ships"][0]["crew"]) == 4


def test_the_simulation_follows_the_house_rules():
    lengths = []
    for reading in ("one_damage", "extra_damage"):
        tool, result = duel(packs=house(house_rules={"ship_raises": reading}), start=False), {}
        while not result.get("done"):
            result = tool.request(
                "simulate", runs=40, **{k: result[k] for k in result if k == "tally"}
            )
        counts = result["tally"]["counts"]
        assert counts.get("crew", 0) + counts.get("foes", 0) == 40
        lengths.append(result["tally"]["rounds"])
    assert lengths[1] < 0.8 * lengths[0]


def test_a_ship_freezes_no_more_people_than_it_has_cryopods():
    tool = duel(start=False)
    for who in ("c1", "c2", "c3", "c5"):
        tool.do("set_state", who=who, state="dying")
    for who in ("c1", "c2", "c5"):
        tool.do("deed", who=who, deed="freeze")
    with pytest.raises(Refused, match="No cryopod is free"):
        tool.do("deed", who="c3", deed="freeze")
    tool.do("deed", who="c1", deed="thaw")
    tool.do("deed", who="c3", deed="freeze")
    assert "is in a cryopod" in told(tool)
