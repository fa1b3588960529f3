"""The game's data is whole, matches the source, and tells a pack what is wrong with it."""

import re

import pytest

from rules_core.book.kosmos.examples import EXAMPLES, AnotherStory, work_out
from rules_core.book.kosmos.tables import TABLES
from rules_core.common.packs import open_pack
from rules_core.common.ruleset import Kind
from rules_core.common.schema import decode, encode
from rules_core.common.wording import LANGUAGES, Refusal, say
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import HouseRules, Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.deck_plan import deck_plan
from rules_core.kosmos.ships.ship import Ship

RULES = Rules()
KINDS = [name for name, section in Rules.sections().items() if isinstance(section, Kind)]
UNWORDED = re.compile(r"[{}]|\bkosmos\w*\.\w")


def under(**sections):
    return Rules([open_pack({"pack": {"id": "test", "game": "kosmos", "format": 1}, **sections})])


def test_core_data_has_no_faults():
    assert RULES.faults() == []


@pytest.mark.parametrize("kind", KINDS)
def test_every_entry_is_fully_worded_in_both_languages(kind):
    for entry in getattr(RULES, kind).values():
        text = RULES.describe(entry)
        assert entry.name.en and entry.name.ru and bool(text.en) == bool(text.ru), entry.id
        assert not UNWORDED.search(text.en + text.ru), entry.id


def test_there_is_enough_to_play_with():
    open_to_all = [
        e for e in (*RULES.edge.values(), *RULES.flaw.values()) if e.available == "anyone"
    ]
    assert sum(entry.id in RULES.edge for entry in open_to_all) >= 20
    assert sum(entry.id in RULES.flaw for entry in open_to_all) >= 12
    assert all(entry.effects for entry in open_to_all)
    least = {"skill": 11, "character_class": 6, "hull": 3, "upgrade": 18, "hero": 4, "foe": 8}
    assert all(len(getattr(RULES, kind)) >= count for kind, count in least.items())
    assert sum(ship.side == "enemy" for ship in RULES.ship.values()) >= 4


def test_every_switch_describes_all_its_readings_with_the_ruling_first():
    assert RULES.switch.keys() == HouseRules.__annotations__.keys()
    for key, switch in RULES.switch.items():
        readings = tuple(reading.id for reading in switch.readings)
        assert readings == HouseRules.__annotations__[key].__args__
        assert readings[0] == getattr(RULES.house_rules, key)


def test_the_greywing_matches_the_source():
    ship = RULES.ship["greywing"].ship(RULES)
    hull = ship_sheet.hull(ship, RULES)
    assert (hull.model, len(hull.rooms), len(hull.stations)) == ("GCS-16 Arrow", 5, 2)
    assert (hull.cabins, len(ship.crew), ship.passengers) == (10, 6, 1)
    assert (hull.beds, hull.cryopods, hull.flyer_seats, hull.flyer_squeeze) == (3, 2, 4, 6)
    assert (ship_sheet.hold_used(ship), ship_sheet.hold_size(ship, RULES)) == (10, 30)
    assert (ship.supplies, ship.money, ship_sheet.strength_left(ship, RULES)) == (10, 17, 6)
    assert (ship_sheet.weapon_slots(ship, RULES), ship_sheet.ai_die(ship, RULES)) == (2, 8)
    installed = [
        (system.category, effect.to, effect.add, *effect.when)
        for system in ship_sheet.systems(ship, RULES)
        for effect in system.effects
    ]
    assert installed == [
        ("weapon", "shooting", 2),
        ("weapon", "shooting", 4),
        ("general", "piloting", 2),
        ("general", "piloting", 4, "speed"),
        ("general", "piloting", 6, "ambush"),
    ]


def test_the_source_s_gear_has_its_weights_and_bonuses():
    found = {
        gear.id: (sheet.weight(gear, RULES), {effect.to: effect.add for effect in gear.effects})
        for gear in RULES.gear.values()
        if gear.origin == "source"
    }
    assert found == {
        "pistol": (1, {"combat": 4}),
        "rifle": (2, {"combat": 6}),
        "knife": (1, {"combat": 4}),
        "laser_cutter": (2, {"combat": 2, "repair": 2}),
        "vest": (2, {"armour": 2}),
        "comm": (0, {}),
        "tablet": (1, {"computers": 2}),
        "drone": (2, {}),
        "jetpack": (2, {}),
        "medkit": (1, {"medicine": 2}),
        "one_use_medkit": (1, {"medicine": 4}),
        "repair_kit": (1, {"repair": 2}),
    }


def test_head_groin_and_a_particular_arm_are_harder_to_hit():
    penalties = {injury.place.en: injury.aim_penalty(RULES) for injury in RULES.injury.values()}
    assert {p for p, n in penalties.items() if n == 4} == {"Head", "Groin", "Main arm", "Off arm"}
    assert {p for p, n in penalties.items() if n == 2} == {"Torso", "Leg", "Either arm"}


@pytest.mark.parametrize("hero", RULES.hero.values(), ids=RULES.hero)
def test_ready_characters_follow_the_rules_of_creation(hero):
    character = hero.character("ru")
    assert sheet.points_spent(character, RULES) == 10
    assert character.skills[character.specialty] >= 6
    assert len(character.edges) == 1 + len(character.flaws) <= 2
    assert sheet.load(character, RULES) <= sheet.capacity(character, RULES)
    for edge in sheet.edges(character, RULES):
        assert all(character.skills[skill] >= die for skill, die in (edge.requires or {}).items())
    assert all(len(o.options) == gear.choose for o, gear in sheet.belongings(character, RULES))
    assert decode(Character, encode(character)) == character


@pytest.mark.parametrize("ready", RULES.ship.values(), ids=RULES.ship)
def test_ready_ships_fit_their_hulls_and_round_trip(ready):
    ship = ready.ship(RULES)
    assert len(ship_sheet.systems(ship, RULES, "weapon")) <= ship_sheet.weapon_slots(ship, RULES)
    assert ship_sheet.hold_used(ship) <= ship_sheet.hold_size(ship, RULES)
    assert decode(Ship, encode(ship)) == ship


@pytest.mark.parametrize("hull", RULES.hull.values(), ids=RULES.hull)
def test_a_deck_plan_shows_every_station_and_cabin_within_its_view(hull):
    plan = deck_plan(hull)
    assert [seat.kind for seat in plan.stations] == [station.id for station in hull.stations]
    assert sum(box.kind == "cabin" for box in plan.fixtures) == hull.cabins
    assert len(plan.doors) >= len(hull.rooms) - 1
    view = plan.view
    for x, y in (*plan.outline, *plan.wings[0], *plan.wings[1]):
        assert view.x <= x <= view.x + view.width and view.y <= y <= view.y + view.height


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"remove": {"injury": ["ribs"]}}, "No row of this table covers a roll of 7"),
        ({"ship_damage": {"plating": {"high": 8}}}, "Several rows cover a roll of 8"),
        ({"injury": {"concussion": {"high": 13}}}, "within 2 to 12"),
        ({"remove": {"job": ["ore"]}}, "covers a roll of 2"),
        ({"remove": {"injury": list(RULES.injury)}}, "no rows"),
        ({"gear": {"rifle": {"choose": 3}}}, "has only 2"),
        ({"constants": {"largest_die": 13}}, "do not lead from a d4 to a d13"),
        ({"hero": {"runa": {"specialty": "repair"}}}, "not among the skills"),
        ({"ship": {"greywing": {"hull": "courier"}}}, "no station “auxiliary”"),
        ({"ship_damage": {"plating": {"compartment": ""}}}, "ship_damage.plating.compartment"),
    ],
)
def test_a_pack_that_breaks_the_data_is_told_how(change, complaint):
    with pytest.raises(Refusal, match=complaint):
        under(**change)


@pytest.mark.parametrize("name", TABLES)
def test_every_table_is_rectangular_and_fully_worded(name):
    table = TABLES[name](RULES)
    assert table.rows and all(len(row.cells) == len(table.columns) for row in table.rows)
    texts = [item.text for row in table.rows for cell in row.cells for item in cell]
    for lang in LANGUAGES:
        assert not UNWORDED.search(say([table.title, *table.columns, *texts], lang))


def test_tables_follow_a_pack_however_odd():
    rules = under(
        constants={"smallest_die": 6, "largest_die": 6, "raise_step": 1, "difficulty": 1},
        gear={"field_scanner": {"name": "Field scanner", "size": "big"}},
        hero={"nobody": {"name": "Nobody"}},
        ship={"derelict": {"name": "Derelict", "hull": "courier", "systems": ["octopus"]}},
    )
    drawn = {name: table(rules) for name, table in TABLES.items()}
    scanner = drawn["gear"].rows[-1]
    assert (scanner.origin, scanner.cells[2][0].text) == ("homebrew", 2)
    assert drawn["enemy_ships"].rows[-1].cells[-3][-1].roll == "d6+4"


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_is_fully_worded(example):
    for lang in LANGUAGES:
        told = say(work_out(example, RULES), lang)
        assert not UNWORDED.search(re.sub(r"\{(added|ruling)\}", "", told))


@pytest.mark.parametrize(
    ("example", "ending"),
    [
        ("airlock", "success with 1 raise"),
        ("bluff", "also gets 3"),
        ("attack", "takes shock and 1 wound"),
        ("backfire", "shocked, but not wounded"),
        ("dying", "Runa is stable"),
        ("salvo", "5 of its 6 strength left"),
        ("crafting", "gets 9, a success with 1 raise"),
    ],
)
def test_examples_end_as_the_text_around_them_expects(example, ending):
    assert ending in say(work_out(example, RULES), "en")


def test_an_example_follows_a_changed_number():
    assert "3 raises" in say(work_out("airlock", under(constants={"raise_step": 2})), "en")


def test_an_example_is_not_told_if_the_rules_make_it_end_otherwise():
    with pytest.raises(AnotherStory):
        work_out("airlock", under(constants={"difficulty": 20}))
