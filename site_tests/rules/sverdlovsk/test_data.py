"""The game's own data, and what a pack may do to it."""

from itertools import pairwise

import pytest

from rules_core.book.sverdlovsk.tables import TABLES
from rules_core.common.packs import open_pack
from rules_core.common.schema import decode, encode
from rules_core.common.wording import LANGUAGES, Refusal, Text, say
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, LONGEST_NAME, Member
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.deck import Compartment, neighbours, steps_from
from rules_core.sverdlovsk.ships.ship import Ship

RULES = Rules()


def with_pack(**sections):
    header = {"id": "test", "game": "sverdlovsk", "format": 1}
    return Rules([open_pack({"pack": header, **sections})])


def refusal(**sections):
    with pytest.raises(Refusal) as caught:
        with_pack(**sections)
    return str(caught.value)


def test_the_data_has_no_faults():
    assert RULES.faults() == []


def test_a_larger_class_holds_more_and_turns_worse():
    classes = list(RULES.ship_class.values())
    assert [each.id for each in classes] == [
        "corvette",
        "destroyer",
        "cruiser",
        "battleship",
        "titan",
    ]
    for smaller, larger in pairwise(classes):
        assert smaller.capacity < larger.capacity
        assert smaller.manoeuvrability > larger.manoeuvrability


def test_there_is_enough_to_choose_from():
    assert len(RULES.module) >= 24
    assert len(RULES.ability) >= 6
    assert {ready.ship_class for ready in RULES.ready_ship.values()} == set(RULES.ship_class)


def test_the_shuttle_is_an_unarmed_corvette():
    shuttle = RULES.ready_ship["shuttle"].ship
    assert shuttle.ship_class == "corvette"
    assert systems.installed(shuttle, RULES, "weapon") == ()


@pytest.mark.parametrize("key", RULES.ready_ship)
def test_a_ready_ship_obeys_the_rules_of_fitting(key):
    ship = RULES.ready_ship[key].ship
    ship_class, parts = RULES.ship_class[ship.ship_class], systems.installed(ship, RULES)
    assert len(parts) == len(ship.modules)
    assert {"bridge", "core", "engines"} <= {part.module.kind for part in parts}
    for part in parts:
        sides = ship_class.compartments[part.compartment - 1].sides
        assert part.module.size <= ship_class.size
        assert part.side in (sides if part.module.weapon else [None])
        assert part.module.kind != "engines" or "stern" in sides
    assert ship.energy.total == systems.parameters(ship, RULES).output
    assert len(ship.abilities) <= ship_class.abilities
    assert len(ship.crew.members) <= ship_class.berths
    assert {member.role for member in ship.crew.members} == set(RULES.role)
    for member in ship.crew.members:
        assert member.points_spent == RULES.constants.attribute_points
        assert max(map(member.score, ATTRIBUTES)) <= RULES.constants.attribute_limit


@pytest.mark.parametrize("key", RULES.ready_ship)
def test_a_ship_survives_saving(key):
    ship = RULES.ready_ship[key].ship
    assert decode(Ship, encode(ship)) == ship


def test_a_typed_name_serves_both_languages_and_has_a_limit():
    assert decode(Member, {"name": "Заря/2 <b>"}).name == Text("Заря/2 <b>", "Заря/2 <b>")
    with pytest.raises(Refusal, match=str(LONGEST_NAME)):
        decode(Member, {"name": "я" * (LONGEST_NAME + 1)})


def test_compartments_join_along_a_wall_but_not_at_a_corner():
    plan = (Compartment(x=0, y=0), Compartment(x=1, y=2), Compartment(x=3, y=4))
    assert neighbours(plan, 2) == (1,)
    assert steps_from(plan, 1) == {1: 0, 2: 1}


def test_a_corvettes_wing_is_three_hatches_from_its_bow():
    assert steps_from(RULES.ship_class["corvette"].compartments, 1)[3] == 3


@pytest.mark.parametrize(
    ("rooms", "cause"),
    [
        ([{"x": 0, "y": 0}, {"x": 1, "y": 1}], "Compartments 1 and 2 overlap"),
        ([{"x": 0, "y": 0}, {"x": 5, "y": 0}], "to these: 2"),
    ],
)
def test_a_pack_with_a_broken_plan_is_refused(rooms, cause):
    assert cause in refusal(ship_class={"corvette": {"compartments": rooms}})


@pytest.mark.parametrize(
    ("spans", "cause"),
    [
        ([(1, 2), (4, 4)], "No row covers these results: 3"),
        ([(1, 3), (3, 4)], "More than one row covers these results: 3"),
        ([(1, 5)], "end at 4 or below"),
    ],
)
def test_a_random_table_must_cover_its_die_exactly(spans, cause):
    rows = [{"low": low, "high": high, "name": "Bang"} for low, high in spans]
    assert cause in refusal(table={"critical": {"die": 4, "rows": rows}})


def test_a_pack_cannot_remove_what_the_procedures_name():
    assert "table.critical" in refusal(remove={"table": ["critical"]})


def test_a_weapon_needs_its_numbers():
    assert "“weapon” table" in refusal(module={"stick": {"name": "Stick", "kind": "weapon"}})


def test_fumbles_and_criticals_may_not_overlap():
    assert "must lie below" in refusal(constants={"fumble_on": 19})


@pytest.mark.parametrize("switch", RULES.switch.values(), ids=lambda switch: switch.id)
def test_every_reading_of_a_house_rule_loads_and_draws_every_table(switch):
    assert getattr(RULES.house_rules, switch.id) == switch.readings[0].id
    for reading in switch.readings[1:]:
        rules = with_pack(house_rules={switch.id: reading.id})
        assert getattr(rules.house_rules, switch.id) == reading.id
        assert all(draw(rules).rows for draw in TABLES.values())


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_complete_in_both_languages(name):
    listing = TABLES[name](RULES)
    assert {len(row.cells) for row in listing.rows} == {len(listing.columns)}
    texts = [item.text for row in listing.rows for cell in row.cells for item in cell]
    notes = [row.note for row in listing.rows]
    for lang in LANGUAGES:
        worded = say([listing.title, *listing.columns, *texts, *notes], lang)
        assert "{" not in worded
        assert "sverdlovsk_" not in worded


def test_a_changed_constant_reaches_the_tables():
    def difficulties(rules):
        return [row.cells[1][0].text for row in TABLES["threat"](rules).rows]

    assert difficulties(RULES) == [10, 15, 20, 25, 30]
    assert difficulties(with_pack(constants={"repair_step": 1})) == [6, 7, 8, 9, 10]
