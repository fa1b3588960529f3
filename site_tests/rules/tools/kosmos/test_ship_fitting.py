"""The ship fitting tool, driven as the page drives it."""

from dataclasses import replace

import pytest

from rules_core.dice.sources import SeededDice
from rules_core.kosmos import checks
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import performance, ship_combat, ship_restrictions
from rules_core.kosmos.ships.ship import Cargo, CrewMember, Hit
from site_tests.driver import Driver, Refused
from site_tests.rules.dice.house import house_pack

RULES = Rules()
GREYWING = RULES.ship["greywing"].ship(RULES)
SYSTEMS = GREYWING.systems


def fitter(ship=None):
    tool = Driver("kosmos-ship")
    if ship:
        tool.do("start", ship=ship)
    return tool


def figures(listed):
    return {each["id"]: each["text"] for each in listed}


def errors(tool):
    return [each["message"] for each in tool.shown["problems"] if each["severity"] == "error"]


def test_the_greywing_is_as_printed():
    tool = fitter("greywing")
    view = tool.view
    frame = figures(view["frame"])
    assert (view["hull"]["name"], view["hull"]["tags"]) == ("Corvette", ["GCS-16 Arrow"])
    assert [frame[key] for key in ("strength", "stations", "ai_die")] == ["6", "2", "d8"]
    assert view["stores"]["hold"] == {"used": 10, "allowed": 30}
    assert view["weapon_slots"] == {"used": 2, "allowed": 2}
    assert [
        *(tool.control(key)["value"] for key in ("supplies", "money")),
        len(view["crew"]),
        tool.control("passengers")["value"],
    ] == [
        10,
        17,
        6,
        1,
    ]
    assert {room["id"]: room["facts"] for room in view["rooms"]} == {
        "bridge": ["Main console", "Auxiliary console"],
        "quarters": ["10 cabins"],
        "engine_room": [],
        "medical_bay": ["Medicine +4", "3 beds", "2 cryopods"],
        "hold": ["A flyer for 4, or 6 at a squeeze"],
    }
    assert [[part["facts"] for part in group["parts"]] for group in view["systems"]] == [
        [["Shooting +2"], ["Shooting +4"]],
        [],
        [["Piloting +2"], ["Piloting +4 (for speed)"], ["Piloting +6 (in an ambush)"]],
    ]
    assert tool.shown["problems"] == []


@pytest.mark.parametrize("key", RULES.ship)
def test_a_ready_ship_breaks_no_rule_and_does_not_blame_its_crew(key):
    problems = ship_restrictions.problems(RULES.ship[key].ship(RULES), RULES)
    assert [each.message for each in problems if each.severity != "approval"] == []


@pytest.mark.parametrize(
    ("restriction", "change", "severity", "numbers"),
    [
        ("weapon_slots", {"systems": (*SYSTEMS, "torpedoes")}, "error", {"used": 3, "allowed": 2}),
        ("one_upgrade_each", {"crew": GREYWING.crew[:4]}, "error", {"used": 5, "allowed": 4}),
        ("nothing_twice", {"systems": (*SYSTEMS, "stealth")}, "error", {"n": 2}),
        ("different_picks", {"crew": GREYWING.crew[:1] * 2}, "warning", {}),
        ("acquired_systems", {"bought": ("stealth",)}, "approval", {}),
        ("hold", {"cargo": (Cargo("Ore", 21),)}, "error", {"used": 31, "allowed": 30}),
        ("supplies_for_a_jump", {"supplies": 1}, "warning", {"held": 1, "needed": 2}),
        ("cabins", {"passengers": 5}, "warning", {"used": 11, "allowed": 10}),
        ("one_to_a_station", {"crew": GREYWING.crew[1:2] * 2}, "error", {"count": 2}),
        ("posts_aboard", {"crew": (CrewMember(station="turret"),)}, "warning", {"id": "turret"}),
        (
            "legal_crew",
            {"crew": (CrewMember(Character(character_class="cook", edges=("lucky", "brawler"))),)},
            "warning",
            {},
        ),
        ("seaworthy", {"damage": (Hit(),) * 7}, "warning", {"used": 7, "allowed": 6}),
        ("known_ids", {"systems": ("warp",)}, "warning", {"id": "warp"}),
    ],
)
def test_restriction(restriction, change, severity, numbers):
    check = getattr(ship_restrictions, restriction)
    ((found, rule, message),) = check(replace(GREYWING, **change), RULES)
    assert (found, rule in RULES.rule, check in ship_restrictions.RESTRICTIONS) == (
        severity,
        True,
        True,
    )
    assert numbers.items() <= message.args.items()


def test_a_newcomer_brings_an_upgrade_and_takes_a_station_that_suits():
    tool = fitter()
    for hero in ("prokhor", "chizh"):
        tool.do("enlist", character=tool.ask("hero", id=hero))
    assert tool.save["state"]["systems"] == ["thrusters", "afterburner"]
    assert [each["post"] for each in tool.view["crew"]] == ["room:bridge", "station:main"]


def test_a_namesake_is_updated_and_keeps_post_and_pick():
    tool = fitter("greywing")
    chizh = tool.ask("hero", id="chizh") | {"wounds": 2, "upgrade": "decoys"}
    view = tool.do("enlist", character=chizh)
    assert (len(view["crew"]), tool.save["state"]["systems"]) == (6, list(SYSTEMS))
    assert view["stations"][0]["checks"][0]["expression"] == "d10*"


def test_taking_a_manned_station_swaps_posts():
    crew = fitter("greywing").do("post", place=3, station="main")["crew"]
    assert (crew[3]["post"], crew[1]["post"]) == ("station:main", "room:engine_room")


def test_a_new_pick_replaces_the_old_one():
    tool = fitter("greywing")
    tool.do("pick", place=5, id="ion_cannon")
    assert [part["id"] for part in tool.view["systems"][0]["parts"]] == [
        "machine_guns",
        "ion_cannon",
    ]


def test_a_system_beyond_the_picks_is_bought_once_with_the_ships_money():
    tool = fitter("greywing")
    for key in ("decoys", "fuel_scoop", "turret"):
        tool.do("install", id=key)
    assert len(errors(tool)) == 1
    for _ in range(2):
        tool.do("acquire", id="fuel_scoop", how="bought")
        assert tool.control("money")["value"] == 7
    with pytest.raises(Refused):
        tool.do("acquire", id="turret", how="bought")
    tool.do("acquire", id="turret", how="found")
    assert errors(tool) == []


def test_a_smaller_hull_leaves_nobody_at_a_post_that_is_gone():
    crew = fitter("greywing").do("hull", id="courier")["crew"]
    assert [each["post"] for each in crew[4:]] == ["room:bridge", "room:bridge"]


def test_what_the_picker_promises_is_what_installing_gives():
    tool = fitter("greywing")
    (offer,) = tool.ask("parts", list="system", search="decoys")["parts"]
    view = tool.do("install", id="decoys")
    shown = {each["label"]: each["text"] for each in view["fight"] + view["bonuses"]}
    promised = {row["label"]: row["after"] for row in offer["changes"]}
    assert promised.keys() == {"Chance to be hit", "Piloting (in defence)"}
    assert promised.items() <= shown.items()
    assert {row["trend"] for row in offer["changes"]} == {"better"}


def test_two_fits_are_compared_row_by_row():
    tool = fitter("greywing")
    tool.look(rival=tool.save["state"])
    rows = tool.do("install", id="cargo_racks")["comparing"]["table"]["rows"]
    assert [(r["label"], r["before"], r["after"], r["trend"]) for r in rows if r["changed"]] == [
        ("Hold", "30", "45", "better"),
        ("External cargo racks", "—", "yes", ""),
    ]


@pytest.mark.parametrize("reading", ["one_damage", "extra_damage"])
def test_expected_damage_agrees_with_rolled_shots(reading):
    rules = Rules([house_pack("kosmos", house_rules={"ship_raises": reading})])
    shot, dice = performance.shots(GREYWING, rules.upgrade["octopus"], rules)[1], SeededDice("1")

    def fire():
        own = checks.roll_check(shot.gunner.die, shot.gunner.modifier, dice, rules)
        dodge = checks.roll_check(performance.yardstick(rules), 0, dice, rules)
        return ship_combat.shot_damage(checks.oppose(own, dodge, rules), shot.weapon, rules)

    assert sum(fire() for _ in range(4000)) / 4000 == pytest.approx(shot.damage, rel=0.05)


def test_an_unknown_hull_is_kept_and_reported():
    tool = fitter("greywing")
    tool.save["state"]["hull"] = "ark"
    tool.load(tool.exported())
    tool.do("remove", id="stealth")
    assert tool.save["state"]["hull"] == "ark"
    assert "“ark”" in errors(tool)[0]
    assert tool.ask("parts", list="hull")["parts"][0]["why_not"] is None
