"""A person or a ship stays the same in every tool."""

import copy
from dataclasses import replace
from pathlib import Path

import pytest

from rules_core.common.games import load_rules
from rules_core.common.wording import Refusal, say
from rules_core.kosmos.people.character import Hurt, Track
from rules_core.tools.kosmos import party
from site_tests.driver import Driver, Refused, controls_in
from site_tests.rules.tools.kosmos.evening import Campaign

RULES = load_rules("kosmos")
SAMPLES = Path(__file__).parents[3] / "saves"


@pytest.fixture
def campaign():
    return Campaign()


@pytest.fixture
def runa(campaign):
    return campaign.person("Runa")


@pytest.fixture
def fight(campaign, runa):
    fight = campaign.open("fight")
    fight.add(runa)
    fight.do("add_quick", name="Thug", sides=6)
    return fight


@pytest.fixture
def oleg(campaign):
    return campaign.person("Oleg")


@pytest.fixture
def ship(campaign, runa, oleg):
    return campaign.ship(runa, oleg)


@pytest.fixture
def voyage(campaign, ship):
    voyage = campaign.open("voyage")
    voyage.launch(ship)
    return voyage


@pytest.fixture
def duel(campaign, ship):
    duel = campaign.open("ship-fight")
    duel.launch(ship)
    duel.do("add_quick_ship", name="Raider", hull="corvette", sides=4)
    return duel


def names(scene):
    return [each["name"]["en"] for each in scene.everyone()]


def refusal(act, *args, **fields):
    with pytest.raises(Refused) as caught:
        act(*args, **fields)
    return caught.value.key


def test_adding_someone_again_says_so_and_loses_nothing(campaign, runa, fight):
    assert fight.save["state"]["combatants"][0]["sheet"]["skills"] == {}
    fight.do("set_number", who="c1", number="wounds", value=2)
    runa.do("finish_job")
    before = copy.deepcopy(campaign[runa.id])
    for side in ("crew", "foes"):
        assert refusal(fight.add, runa, side=side) == "fight_refusals.already_here"
    assert campaign[runa.id] == before
    assert (before["wounds"], fight.of(runa)["sheet"]["experience"]) == (2, before["experience"])
    assert before["experience"] > 0


def test_joining_a_scene_on_either_side_changes_no_record(campaign, runa, oleg, ship):
    runa.do("avatar", picture="data:image/png;base64,AAAA")
    before = copy.deepcopy(campaign.records)
    campaign.open("fight").add(runa, side="foes")
    campaign.open("ship-fight").launch(ship, "foes")
    campaign.open("voyage").launch(ship)
    assert campaign.records == before


def test_just_a_name_is_somebody_new(campaign, runa, ship):
    before = copy.deepcopy(campaign[runa.id])
    ship.send("enlist-named", "Runa")
    crew = [each["record"] for each in ship.view["crew"]]
    assert (len(set(crew)), campaign[runa.id]) == (3, before)
    assert campaign.sheet(crew[2]).shown["title"] == "Runa"
    assert refusal(ship.take, "enlist-saved", runa) == "kosmos_records.already_aboard"


def test_a_rename_shows_everywhere_and_the_wounds_still_arrive(campaign, runa, fight, voyage):
    fight.do("skill_check", who="c1", skill="repair")
    runa.do("write", field="name", text="Vega")
    assert fight.whole()["pending"]["rolls"][0]["name"]["en"] == names(voyage)[0] == "Vega"
    fight.do("accept")
    fight.do("rename", who="c1", name="Lyra")
    fight.do("set_number", who="c1", number="wounds", value=1)
    assert (campaign[runa.id]["name"], campaign[runa.id]["wounds"]) == ("Lyra", 1)


def test_namesakes_are_told_apart_and_never_renamed(campaign, runa, fight):
    twin, second = campaign.person("Runa"), campaign.person("Runa 2")
    fight.add(twin, second)
    assert names(fight) == ["Runa", "Thug", "Runa 3", "Runa 2"]
    fight.do("set_number", who=fight.who(twin), number="wounds", value=1)
    found = [(campaign[e.id]["name"], campaign[e.id]["wounds"]) for e in (runa, twin, second)]
    assert found == [("Runa", 0), ("Runa", 1), ("Runa 2", 0)]


def test_two_tools_spend_the_same_stores_and_the_ledger_adds_up(campaign, ship, voyage):
    other = campaign.open("voyage")
    other.launch(ship)
    voyage.do("enter", supplies=-2)
    other.do("enter", supplies=-2)
    ship.do("count", field="money", value=77)
    assert campaign[ship.id]["supplies"] == 6
    voyage.do("enter", reason="Toll", money=-7)
    lines = voyage.view["under_way"]["ledger"]
    assert [(e["reason"], e["supplies"]["left"], e["money"]["left"]) for e in lines[:2]] == [
        ("Toll", 6, 70),
        ("Outside this voyage", 6, 77),
    ]


def test_a_token_spent_in_one_tool_is_gone_from_all(campaign, runa, fight, voyage, duel):
    held = runa.look()["play"]["tokens"]
    fight.do("spend_token", who="c1", on="narration")
    voyage.do("spend_token", who="c1", on="narration")
    duel.do("note", text="Nothing happens")
    left = held - 2 * RULES.constants.narration_cost
    assert {each.of(runa)["sheet"]["tokens"] for each in (fight, voyage, duel)} == {left}
    assert runa.look()["play"]["tokens"] == left


def test_dying_is_on_the_sheet_and_next_fight_keeps_the_healed_healed(campaign, runa, fight):
    fight.do("set_number", who="c1", number="wounds", value=2)
    fight.do("set_state", who="c1", state="dying")
    fight.do("set_number", who="c1", number="failures", value=2)
    fight.do("deed", who="c1", deed="freeze")
    runa.look()
    assert (runa.control("failures")["value"], runa.control("in_cryopod")["on"]) == (2, True)
    runa.send("in_cryopod")
    runa.send("successes", 1)
    assert (fight.of(runa)["track"]["successes"], fight.of(runa)["in_cryopod"]) == (1, False)
    runa.send("successes", RULES.constants.successes_to_stabilise)
    assert (fight.of(runa)["sheet"]["state"], fight.of(runa)["stabilised"]) == ("unconscious", True)
    runa.send("treated")
    assert fight.of(runa)["treated"]
    runa.do("wounds", wounds=0)
    fight.do("flow", step="next_fight")
    assert (campaign[runa.id]["state"], fight.of(runa)["sheet"]["wounds"]) == ("up", 0)


def test_a_ruled_die_holds_in_the_scene_alone(campaign, runa, fight):
    before = copy.deepcopy(campaign[runa.id])
    fight.do("set_skill", who="c1", skill="combat", sides=12, specialty=True)
    assert fight.look()["sides"][0]["tiles"][0]["combat"].startswith("d12*")
    assert campaign[runa.id] == before


def test_a_waiting_roll_lapses_when_its_roller_is_killed_elsewhere(runa, fight):
    fight.do("skill_check", who="c1", skill="repair")
    runa.do("tokens", by=1)
    assert (fight.warnings(), bool(fight.view["held"])) == ([], True)
    runa.do("state", state="dead")
    assert "no longer counts" in fight.warnings()[0]
    fight.do("note", text="On we go")
    assert "no longer counts" in fight.told[-2]["text"]
    assert (fight.warnings(), fight.view["held"]) == ([], None)


@pytest.mark.parametrize(
    ("change", "lapses"),
    [
        ({"do": "mend", "place": 0}, False),
        ({"do": "mend", "place": 1}, True),
        ({"do": "count", "field": "supplies", "value": 0}, True),
        ({"do": "dismiss", "place": 0}, True),
    ],
)
def test_a_waiting_repair_follows_its_damage_or_lapses(campaign, ship, voyage, change, lapses):
    row = next(each.id for each in RULES.ship_damage.values() if each.effects)
    voyage.do("add_damage", ship="s1")
    voyage.do("add_damage", ship="s1", row=row)
    voyage.do("repair", who="c1", hit=1)
    ship.do(change["do"], **change)
    assert any("no longer counts" in each for each in voyage.warnings()) == lapses
    if not lapses:
        voyage.do("set_total", who="c1", total=20)
        assert campaign[ship.id]["damage"] == []


def test_the_crew_is_the_ship_s_in_every_tool(campaign, runa, oleg, ship, voyage, duel):
    voyage.do("start_task", who="c1", skill="repair", difficulty=4)
    duel.do("flow", step="start")
    ship.do("dismiss", place=0)
    ship.take("enlist-saved", campaign.person("Mira"))
    assert names(voyage) == ["Oleg", "Mira"]
    assert "Runa" not in names(duel)
    assert "Mira" in names(duel)
    voyage.do("embark", ship="s1", entry=next(iter(RULES.foe)))
    assert voyage.whole()["tasks"][0]["who"] == ""
    voyage.do("remove", who=voyage.who(oleg))
    assert [each["name"] for each in ship.look()["crew"]] == names(voyage)
    assert campaign[oleg.id]["name"] == "Oleg"


def test_someone_of_two_crews_is_in_a_scene_once_and_stays_in_both(campaign, runa, ship, duel):
    second = campaign.ship(runa)
    duel.launch(second)
    assert names(duel).count("Runa") == 1
    duel.do("remove", who="s1")
    assert [len(campaign[each.id]["crew"]) for each in (ship, second)] == [2, 1]
    assert names(duel).count("Runa") == 1


def test_an_erased_person_leaves_the_scene_and_is_not_written_again(campaign, runa, fight):
    del campaign.records[runa.id]
    fight.references = []
    assert "erased" in fight.warnings()[0]
    fight.do("note", text="On we go")
    assert (names(fight), campaign.records) == (["Thug"], {})


def test_a_voyage_on_a_ready_ship_keeps_it_and_its_crew_in_the_reader_s_language(campaign):
    voyage, ready = campaign.open("voyage", "ru"), RULES.ship["greywing"]
    voyage.send("ready-greywing")
    ship = campaign.sheet(voyage.whole()["vessel"]["ship"]["id"]).whole()
    assert ship["name"] == ready.name.ru
    heroes = [RULES.hero[each.who] for each in ready.crew]
    found = [(each["character"]["name"], each["character"]["notes"]) for each in ship["crew"]]
    assert found == [(each.name.ru, say(each.text, "ru")) for each in heroes]
    assert [each["station"] for each in ship["crew"]] == [each.station for each in ready.crew]


def test_a_gun_bought_or_built_has_a_type(campaign, runa, ship, voyage):
    gun = next(each for each in RULES.gear.values() if each.weapon and each.choose)
    ship.do("count", field="money", value=100)
    goods = {"kind": "gear", "item": gun.id, "who": "c1"}
    voyage.do("deal", goods={**goods, "options": [gun.options[-1].id]})
    voyage.do("start_task", who="c2", skill="repair", difficulty=1, makes=goods)
    voyage.do("pass_days", until=1)
    kinds = [each["options"] for each in campaign[runa.id]["gear"][-2:]]
    assert kinds == [[gun.options[-1].id], [gun.options[0].id]]


def test_one_tap_keeps_a_foe_or_a_ship(campaign, fight, duel):
    fight.do("set_number", who="c2", number="wounds", value=1)
    fight.look(editing="c2")
    thug = campaign[fight.send("keep")["person_editor"]["record"]]
    assert (thug["name"], thug["wounds"], thug["non_player"]) == ("Thug", 1, True)
    duel.look(editing="s2")
    raider = campaign.sheet(duel.send("keep")["vessel_editor"]["ship"]["record"])
    assert raider.shown["title"] == "Raider"
    assert [each["name"] for each in raider.view["crew"]] == names(duel)[2:]


def test_one_tap_brings_the_party_or_a_crew(campaign, runa, oleg, ship):
    villain, fallen = campaign.person("Villain"), campaign.person("Fallen")
    villain.send("non-player", True)
    fallen.do("state", state="dead")
    party_fight, crew_fight = campaign.open("fight"), campaign.open("fight")
    party_fight.take("party", runa, villain, fallen, oleg, listed=True)
    crew_fight.take("ship-crew", ship)
    assert names(party_fight) == names(crew_fight) == ["Runa", "Oleg"]


def test_a_boarding_is_played_on_the_same_people_and_must_end_first(campaign, runa, duel):
    duel.save["state"]["vessels"][0] |= {"holds": "s2", "way_in": "s2"}
    duel.look()
    everyone = names(duel)
    duel.do("set_conduct", setting="morale", value=False)
    duel.send("board")
    duel.send("start")
    duel.do("set_number", who="c1", number="wounds", value=1)
    duel.do("set_number", who="c3", number="wounds", value=2)
    duel.do("set_state", who="c3", state="dying")
    duel.do("deed", who="c3", deed="freeze")
    assert campaign[runa.id]["wounds"] == 1
    runa.do("wounds", wounds=2)
    assert refusal(duel.do, "name_pilot", ship="s1") == "kosmos_records.boarding_first"
    for foe in duel.everyone()[3:]:
        duel.do("set_state", who=foe["id"], state="unconscious")
    whole, foe = duel.whole(), duel.everyone()[2]
    assert (whole["storming"], whole["vessels"][1]["gone"], names(duel)) == (None, True, everyone)
    assert (campaign[runa.id]["wounds"], foe["sheet"]["wounds"], foe["in_cryopod"]) == (2, 2, True)


def test_rehearsals_and_simulations_write_to_no_record(campaign, fight, duel, voyage):
    before = copy.deepcopy(campaign.records)
    for scene in (fight, duel):
        assert scene.request("simulate", runs=2)["tally"]["runs"]
    for scene in (fight, duel, voyage):
        rehearsal = scene.rehearsal()
        rehearsal.do("set_state", who="c1", state="dead")
        assert "parted" not in rehearsal.shown
        assert scene.everyone()[0]["sheet"]["state"] == "up"
    assert campaign.records == before


def test_a_copy_of_a_scene_is_of_other_people(campaign, voyage):
    copied = voyage.taken_in(voyage.whole(), copy=True)["records"]
    assert not copied.keys() & campaign.records.keys()
    (ship,) = (each for each in copied.values() if each["kind"] == "kosmos-ship")
    assert [copied[each]["title"] for each in ship["references"]] == ["Runa", "Oleg"]


@pytest.mark.parametrize("kind", ["character", "ship", "fight", "ship-fight", "voyage"])
def test_a_released_save_joins_the_campaign_and_is_shown_as_before(campaign, kind):
    released, save = Driver(f"kosmos-{kind}"), campaign.open(kind)
    released.load((SAMPLES / f"kosmos-{kind}.1.json").read_bytes())
    parted = save.taken_in(released.save["state"])
    campaign.records |= parted["records"]
    save.save |= {"state": parted["state"], "packs": released.save["packs"]}
    save.references = parted["references"]
    assert save.request("post") == released.request("post")
    assert not {"sync", "carry-back"} & {each.get("id") for each in controls_in(save.look())}


def test_the_home_words_compares_and_rewards_a_record():
    old = next(iter(RULES.hero.values())).character()
    injury = next(iter(RULES.injury.values()))
    new = replace(old, wounds=2, state="dying", track=Track(1, 2), injuries=(Hurt(injury.id),))
    counts, trouble = (say(each, "en") for each in party.standing(new, RULES))
    assert "wounds 2/" in counts
    assert "failures 2/3" in trouble
    assert injury.name.en in trouble
    assert party.differences(old, old, RULES) == []
    assert say(party.differences(old, new, RULES)[0], "en") == "Wounds: 0 → 2"
    assert len(party.differences(old, replace(old, days_rested=1), RULES)) == 1
    ship = RULES.ship["greywing"].ship(RULES)
    paid, line = party.awarded(replace(ship, money=5), "money", 3, RULES)
    assert (paid.money, say(line.text, "en")) == (8, f"{ship.name}: money +3, now 8.")
    assert "money 8" in say(party.standing(paid, RULES)[0], "en")
    assert party.awarded(old, "tokens", 1, RULES)[0].tokens > RULES.constants.starting_tokens
    for what, amount in (("tokens", -99), ("money", 1)):
        with pytest.raises(Refusal):
            party.awarded(old, what, amount, RULES)


def test_a_saved_ship_is_compared_by_its_own_packs():
    header = {"id": "thick", "game": "kosmos", "format": 1}
    thick = Driver("kosmos-ship", packs=[{"pack": header, "hull": {"corvette": {"strength": 40}}}])
    ours = Driver("kosmos-ship")
    table = ours.send("compare-saved", [thick.save["state"], thick.save["packs"]])["comparing"]
    row = next(each for each in table["table"]["rows"] if each["label"] == "Strength")
    assert (row["before"], row["after"]) == ("40", str(RULES.hull["corvette"].strength))


def test_deleted_homebrew_leaves_no_raw_id_on_a_sheet():
    header = {"id": "ours", "game": "kosmos", "format": 1}
    entry = {"ion_whip": {"name": "Ion whip"}}
    sheet = Driver("kosmos-character", packs=[{"pack": header, "gear": entry, "edge": entry}])
    sheet.do("add_gear", id="ion_whip")
    sheet.do("take", kind="edge", id="ion_whip")
    sheet.save["packs"] = []
    held = sheet.look()["held"]
    assert [each["name"] for each in (*held["gear"], *held["edges"])] == ["Ion whip"] * 2
    assert "ion_whip" not in sheet.post("text")


def test_the_unarmed_take_up_a_new_weapon_and_a_lost_one_leaves_the_hand(campaign):
    sheet, fight = campaign.open("character"), campaign.open("fight")
    sheet.do("write", field="name", text="Runa")
    fight.add(sheet)
    sheet.do("add_gear", id="pistol")
    assert fight.of(sheet)["weapon"] == "pistol"
    fight.do("note", text="Drawn")
    sheet.do("drop_gear", place=0)
    assert fight.of(sheet)["weapon"] == ""


def test_a_ready_enemy_s_crew_are_not_of_the_party(campaign):
    raider = campaign.open("ship")
    raider.do("start", ship="pirate_raider")
    assert {campaign[each["record"]]["non_player"] for each in raider.view["crew"]} == {True}


def test_a_damaged_record_is_named_as_the_cause_and_stops_no_scene_without_it():
    campaign = Campaign()
    runa, oleg = campaign.person("Runa"), campaign.person("Oleg")
    hers, his = campaign.open("fight"), campaign.open("fight")
    hers.add(runa)
    his.add(oleg)
    campaign[runa.id]["wounds"] = "many"
    with pytest.raises(Refused, match=r"another that it uses cannot be read \(Character"):
        hers.look()
    assert his.of(oleg)["sheet"]["name"] == "Oleg"
