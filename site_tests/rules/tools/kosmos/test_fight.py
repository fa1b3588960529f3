"""The fight tracker through the bridge, as its page uses it."""

import json
import re

import pytest

from rules_core.common.schema import encode
from site_tests.driver import Driver, Refused
from site_tests.rules.kosmos.fight.table import RULES


def duel(lang="en", packs=()):
    """Runa (d8, rifle, vest) is c1, and two pirates (d6, pistol) are c2 and c3."""
    tool = Driver("kosmos-fight", lang, packs)
    tool.do("set_conduct", setting="morale", value=False)
    tool.do("add_ready", kind="hero", entry="runa", side="crew")
    tool.do("add_ready", kind="foe", entry="pirate", side="foes", count=2)
    tool.do("flow", step="start")
    return tool


def pack(**sections):
    return {"pack": {"id": "ours", "game": "kosmos", "format": 1}, **sections}


def tiles(tool):
    return {tile["id"]: tile for side in tool.view["sides"] for tile in side["tiles"]}


def drafted(tool, **changes):
    for name, value in changes.items():
        tool.send(name, value)
    return form(tool)


def form(tool):
    return tool.view["next_action"]["form"]


def chances(shown):
    return {each["name"]: float(each["text"][:-1]) / 100 for each in shown["submit"]["odds"]}


@pytest.mark.parametrize("encounter", RULES.encounter)
def test_a_ready_fight_is_one_command_from_being_started(encounter):
    tool = Driver("kosmos-fight", "ru")
    assert encounter in [each["take"]["command"]["encounter"] for each in tool.view["encounters"]]
    assert tool.do("add_encounter", encounter=encounter)["steps"]["start"]["why_not"] is None


def test_an_attack_is_offered_with_its_chances_before_any_tap():
    tool = duel()
    offered = form(tool)
    assert offered["title"] == "Runa → Pirate"
    assert [each["die"] for each in offered["attempts"]] == ["d8+6", "d6+4"]
    shown = chances(offered)
    assert 0 < shown["Backfire"] < shown["Wounds"] < shown["Shock"] < 1
    assert sum(part["share"] for part in tool.view["next_action"]["bar"]) == pytest.approx(1)


def test_a_called_shot_lowers_the_chances_warns_and_lapses_with_the_round():
    tool = duel()
    tool.send(tiles(tool)["c3"]["tap"])
    plain, aimed = form(tool), drafted(tool, aim="eye")
    assert chances(aimed)["Shock"] < chances(plain)["Shock"]
    assert "only if this blow fells" in aimed["notes"][-1]
    assert aimed["submit"]["command"]["target"] == "c3"
    tool.do("flow", step="end_turn")
    assert tool.do("flow", step="end_turn")["next_action"]["form"]["submit"]["command"]["aim"] == ""


def test_a_house_rule_changes_the_chances_shown():
    ours = duel(packs=[pack(house_rules={"armour": "cuts_wounds"})])
    assert chances(form(ours))["Backfire"] > chances(form(duel()))["Backfire"]


def test_a_held_roll_says_what_accepting_would_do_and_survives_a_file():
    tool = duel()
    held = tool.do("attack", who="c1", target="c2", faces="7 1")["held"]
    assert held["outcome"] == ["Runa attacks, and Pirate takes 2 wounds and shock."]
    assert tiles(tool)["c2"]["wounds"]["value"] == 0
    reopened = Driver("kosmos-fight")
    assert reopened.load(tool.exported())["held"] == held
    reopened.do("accept")
    assert reopened.told[0]["text"] == held["outcome"][0]


def test_the_fallen_are_never_the_default_target():
    tool = duel()
    tool.look(foes_target="c2")
    assert tool.do("set_state", who="c2", state="unconscious")["next_action"]["target"] == "c3"
    tool.send(tiles(tool)["c2"]["tap"])
    assert form(tool)["notes"] == ["The target is down and does not resist."]


def test_what_is_unavailable_says_why():
    tool = Driver("kosmos-fight")
    assert tool.view["steps"]["start"]["why_not"] == "Each side needs someone on their feet."
    tool = duel()
    tool.do("set_state", who="c3", state="dead")
    assert tiles(tool)["c3"]["tap"]["why_not"] == "Pirate 2 can no longer be attacked."


def test_a_medic_who_would_do_harm_is_warned():
    tool = duel()
    tool.do("set_state", who="c2", state="dying")
    offered = drafted(tool, mode="first_aid")
    assert chances(offered)["Lives with this medic"] == pytest.approx(0.36, abs=0.05)
    assert "better off left alone" in offered["notes"][0]


def test_every_override_is_owned_up_to_in_the_log():
    tool = duel()
    for action, fields in [
        ("set_number", {"number": "wounds", "value": 2}),
        ("set_number", {"number": "armour", "value": 5}),
        ("set_number", {"number": "wound_limit", "value": 5}),
        ("set_number", {"number": "bonus", "value": 3}),
        ("set_skill", {"skill": "combat", "sides": 12, "specialty": True}),
        ("set_flag", {"flag": "shocked", "value": True}),
        ("set_injury", {"injury": "knee", "scar": "lasting"}),
    ]:
        tool.do(action, who="c2", **fields)
        assert tool.told[-1]["mark"] == "override"
    pirate = tiles(tool)["c2"]
    assert (pirate["combat"], pirate["armour"]["value"]) == ("d12*+5", 5)
    assert pirate["wounds"]["text"] == "wounds 2/5"
    with pytest.raises(Refused, match="from 0 to 5"):
        tool.do("set_number", who="c2", number="wounds", value=6)


def test_a_hundred_combatants_fit_and_one_more_is_refused():
    tool = Driver("kosmos-fight")
    tool.do("add_quick", name="Rat", sides=4, count=100)
    assert tiles(tool)["c100"]["name"] == "Rat 100"
    with pytest.raises(Refused, match="at most 100"):
        tool.do("add_quick", sides=4, count=10**6)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_post_has_the_round_its_arithmetic_and_everyone_with_names_as_text(lang):
    tool = duel(lang)
    tool.do("rename", who="c2", name="[b]Boss[/b]")
    tool.do("attack", who="c1", target="c2", faces="7 1")
    tool.do("accept")
    post = tool.post()
    assert set(re.findall(r"\[/?(\w+)", post)) == {"b", "spoiler"}
    assert "［b］Boss［/b］[/b] — " in post and "2/3" in post and "→ 13" in post
    assert not re.search(r"[{}]|[a-z]\.[a-z]", post)


def test_a_saved_character_gets_the_results_back_and_keeps_the_rest():
    saved = encode(RULES.hero["ilyas"].character()) | {"avatar": "data:,picture"}
    tool, source = Driver("kosmos-fight"), {"kind": "kosmos-character", "id": "doc"}
    tool.do("add_characters", sheets=[saved], source=source)
    assert "picture" not in tool.exported()
    with pytest.raises(Refused, match="Already in this fight"):
        tool.do("add_characters", sheets=[saved], source=source)
    tool.do("set_number", who="c1", number="wounds", value=2)
    tool.do("spend_token", who="c1", on="narration")
    assert tool.ask("carry_back", id="doc", state=saved) == saved | {"wounds": 2, "tokens": 3}


def test_a_ships_crew_gets_the_results_back_by_name():
    ship = encode(RULES.ship["greywing"].ship(RULES))
    tool, sheets = Driver("kosmos-fight"), [member["character"] for member in ship["crew"]]
    tool.do("add_characters", sheets=sheets, source={"kind": "kosmos-ship", "id": "ours"})
    tool.do("set_state", who="c2", state="unconscious")
    crew = tool.ask("carry_back", id="ours", state=ship | {"crew": ship["crew"][::-1]})["crew"]
    fallen = [each["character"]["name"] for each in crew if each["character"]["state"] != "up"]
    assert fallen == [sheets[1]["name"]]
    with pytest.raises(Refused, match=sheets[0]["name"]):
        tool.ask("carry_back", id="ours", state=ship | {"crew": ship["crew"][1:]})


def test_unknown_ids_are_kept_and_reported():
    tool = Driver("kosmos-fight")
    tool.do("add_characters", sheets=[{"name": "Ann", "gear": [{"gear": "ray_gun"}]}])
    assert "ray_gun" in tool.shown["problems"][0]["message"]
    assert json.loads(tool.exported())["state"]["combatants"][0]["sheet"]["gear"]


def simulated(tool, runs):
    result = {"done": False, "tally": {}}
    while not result["done"]:
        result = tool.request("simulate", runs=runs, tally=result["tally"])
    return {row["id"]: row["share"] for row in result["rows"]}


def test_how_deadly_follows_the_house_rules_and_leaves_the_fight_alone():
    deaths = []
    for reading in ("extra_roll", "stabilises"):
        tool = Driver("kosmos-fight", packs=[pack(house_rules={"death_token": reading})])
        tool.do("add_ready", kind="hero", entry="chizh", side="crew")
        before = tool.do("add_ready", kind="foe", entry="marine", side="foes")
        shares = simulated(tool, 100)
        assert shares["foes"] > 0.8
        assert shares["crew"] + shares["foes"] + shares["undecided"] == pytest.approx(1)
        assert tool.look() == before
        deaths.append(shares["death"])
    assert deaths[0] > 0.2 and deaths[1] == 0


def test_how_deadly_needs_two_sides_and_gives_up_on_a_stalemate():
    with pytest.raises(Refused, match="Each side"):
        simulated(Driver("kosmos-fight"), 1)
    tool = duel()
    for who in tiles(tool):
        tool.do("set_number", who=who, number="armour", value=50)
    assert simulated(tool, 2)["undecided"] == 1


def test_the_game_master_may_withhold_the_pay_for_a_critical_failure():
    tokens = []
    for pays in (True, False):
        tool = duel()
        tool.do("attack", who="c1", target="c2", faces="1 1")
        tool.send("pay_c1", pays)
        tool.send("accept")
        tokens.append(tool.save["state"]["combatants"][0]["sheet"]["tokens"])
    assert tokens[0] > tokens[1]


def test_the_options_of_the_first_release_are_still_taken():
    view = duel().look(actor="c1", crew_target="", plan={"key": "fighting/1/c1", "aim": "eye"})
    assert view["next_action"]["target"] == "c2"
