"""Tactics, morale and goals, on foot and in space, through the bridge."""

import pytest

from site_tests.driver import Driver, Refused
from site_tests.rules.kosmos.aboard.bridge_table import duel, ours, vessel


def fight(*foes, heroes=("runa", "ayana"), first="crew", goal="", tokens=0, packs=()):
    """Runa (d8, rifle, vest) is c1 and Ayana (d4, pistol) is c2; the foes follow."""
    tool = Driver("kosmos-fight", packs=packs)
    for number, hero in enumerate(heroes, 1):
        tool.do("add_ready", kind="hero", entry=hero, side="crew")
        tool.do("set_number", who=f"c{number}", number="tokens", value=tokens)
    for foe in foes:
        tool.do("add_ready", kind="foe", entry=foe, side="foes")
    tool.do("set_opening", first=first)
    tool.do("set_goal", goal=goal)
    tool.do("flow", step="start")
    return tool


def tile(tool, who):
    return next(e for side in tool.view["sides"] for e in side["tiles"] if e["id"] == who)


def story(tool):
    return " ".join(each["text"] for each in tool.told)


def end_rounds(tool, count):
    for _ in range(2 * count):
        tool.do("flow", step="end_turn")


def test_wounds_break_one_foe_and_losses_rout_the_rest():
    tool = fight(*["pirate"] * 4)
    tool.do("attack", "7 1", who="c1", target="c3")
    assert "Pirate is hurt, and gives up." in story(tool)
    assert tile(tool, "c3")["tags"][0]["text"] == "Surrendered"
    assert tile(tool, "c4")["state"] == "up"
    tool.do("set_state", who="c4", state="unconscious")
    assert story(tool).count("sees how the fight is going") == 2
    assert tool.view["headline"] == "The crew has won"


def test_a_foe_who_is_brought_back_fights_to_the_end():
    tool = fight(*["pirate"] * 3)
    tool.do("set_number", who="c3", number="wounds", value=2)
    tool.do("deed", who="c3", deed="return")
    assert tile(tool, "c3")["state"] == "up"
    assert "fights to the end" in tile(tool, "c3")["notes"][0]


def test_a_tile_states_the_tactic_and_what_each_edge_does():
    tactic, edge = tile(fight("marine", "marine", "marine"), "c3")["notes"]
    assert tactic == ("Professional: attacks the strongest, flees at 2 wounds or with 2 allies out")
    assert edge.startswith("Steady nerves: ") and "+4" in edge


def test_a_save_from_before_morale_plays_on_without_it():
    tool = fight("pirate", "pirate", goal="make_an_example")
    del tool.save["state"]["morale"]
    tool.do("set_number", who="c3", number="wounds", value=3)
    tool.do("set_state", who="c2", state="unconscious")
    assert (tile(tool, "c3")["state"], tool.view["goal"]) == ("up", None)


@pytest.mark.parametrize(
    ("tactic", "target"),
    [("hired_hand", "c1"), ("bully", "c2"), ("professional", "c1"), ("predator", "c3")],
)
def test_a_tactic_picks_the_target(tactic, target):
    tool = fight("pirate", heroes=("runa", "ayana", "marta"), first="foes", tokens=1)
    tool.do("set_number", who="c3", number="wounds", value=1)
    tool.do("set_tactic", who="c4", tactic=tactic)
    tool.do("play_turn", "6 5 2")
    assert tool.save["state"]["pending"]["target"] == target


def test_one_tap_plays_the_turn_and_stops_only_for_a_player_who_is_losing():
    tool = fight("pirate", "pirate", "pirate", first="foes", tokens=1)
    tool.do("play_turn", "2 3 5 2")
    assert tool.save["state"]["pending"]["target"] == "c2"
    tool.do("accept", "2 2")
    assert tool.save["state"]["turn"] == "crew" and tool.view["play_foes"] is None


def test_foes_who_play_themselves_answer_at_once_and_leave_the_crew_alone():
    tool = fight("pirate")
    tool.do("set_conduct", setting="foes_play_themselves", value=True)
    tool.do("flow", "2 2", step="end_turn")
    state = tool.save["state"]
    assert (state["round"], state["turn"], state["pending"]) == (2, "crew", None)


@pytest.mark.parametrize(
    ("goal", "rounds", "headline"),
    [("grab_and_go", 5, "The foes have won"), ("hold_out", 4, "The crew has won")],
)
def test_a_goal_ends_the_fight_with_its_last_round(goal, rounds, headline):
    tool = fight("pirate", goal=goal)
    end_rounds(tool, rounds - 1)
    assert tool.do("flow", step="end_turn")["phase"] == "fighting"
    assert tool.do("flow", step="end_turn")["headline"] == headline


def test_a_goal_counts_only_new_losses_and_the_dying_still_roll():
    tool = fight("pirate", heroes=("runa", "ayana", "marta"))
    tool.do("set_state", who="c3", state="unconscious")
    assert tool.do("set_goal", goal="make_an_example")["phase"] == "fighting"
    assert tool.do("set_state", who="c2", state="dying")["phase"] == "fighting"
    assert tool.do("set_state", who="c2", state="unconscious")["headline"] == "The foes have won"


def test_a_goal_for_ships_is_refused_on_foot():
    with pytest.raises(Refused, match="goal for a ship fight"):
        fight("pirate", goal="plunder")


def test_a_pack_replaces_a_tactic():
    pack = {"id": "ours", "game": "kosmos", "format": 1}
    tool = fight("pirate", packs=[{"pack": pack, "tactic": {"hired_hand": {"at_wounds": 0}}}])
    assert tool.do("set_number", who="c3", number="wounds", value=3)["phase"] == "fighting"


def batter(tool, ship, count):
    for _ in range(count):
        tool.do("add_damage", ship=ship, row="")


def test_a_ship_runs_and_then_surrenders():
    tool = duel(morale=True)
    tool.do("set_tactic", who="s2", tactic="raider")
    assert tool.view["ships"][1]["tactic"] == "Raider: runs at 3 damage, surrenders at 4 damage"
    batter(tool, "s2", 3)
    tool.do("flow", step="end_turn")
    tool.do("play_turn", "5 2 1 7")
    assert vessel(tool, "s2")["lead"] == 1
    batter(tool, "s2", 1)
    assert tool.view["headline"] == "The crew has won"
    assert tool.view["ships"][1]["tags"][0]["text"] == "Surrendered"


def test_enemies_win_by_the_damage_of_this_fight():
    tool = duel(morale=True, start=False)
    batter(tool, "s1", 2)
    tool.do("set_goal", goal="plunder")
    tool.do("flow", step="start")
    batter(tool, "s1", 3)
    assert tool.view["goal"].endswith("So far: 3 of 4.")
    batter(tool, "s1", 1)
    assert tool.view["headline"] == "The foes have won"


def test_a_ship_s_own_turn_does_not_stop_for_a_miss():
    tool = duel(ours(tokens=1), morale=True)
    tool.do("set_conduct", setting="foes_play_themselves", value=True)
    tool.do("flow", "2 7 2 7", step="end_turn")
    assert tool.view["side_to_act"] == "crew" and not tool.view["held"]
