import random
from dataclasses import replace

import pytest

from rules_core.common.packs import open_pack
from rules_core.common.wording import say
from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.crews import crewing
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, Crew, Member
from rules_core.sverdlovsk.grid import SIDES
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import refitting, yields
from rules_core.sverdlovsk.ships.restrictions import crew_problems, ship_problems
from rules_core.sverdlovsk.ships.ship import CHANNELS, Fitting, Ship
from site_tests.driver import Driver, Refused

RULES = Rules()
SHUTTLE = RULES.ready_ship["shuttle"].ship
HEADER = {"id": "ours", "game": "sverdlovsk", "format": 1}


def after(*commands, ship=SHUTTLE):
    for command in commands:
        ship = refitting.apply(ship, command, SeededDice(1), RULES)
    return ship


def said(ship, severity="error"):
    problems = ship_problems(ship, RULES)
    return [say(each.message, "en") for each in problems if each.severity == severity]


@pytest.mark.parametrize("key", RULES.ready_ship)
def test_a_ready_ship_breaks_no_rule(key):
    assert said(RULES.ready_ship[key].ship) == []


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (refitting.Clear(2), "The ship needs a bridge."),
        (refitting.Swap(6, 1), "compartment 1 does not face the stern."),
        (refitting.Swap(7, 9), "A module is in compartment 9, but the class has only 7."),
        (refitting.Allocate("weapons", 9), "13 energy is allocated, and the output is 4."),
        (crewing.SetScore(0, "agility", 2), "7 attribute points spent, 6 allowed."),
        (crewing.SetScore(0, "authority", 4), "Authority is 4, and the most allowed is 3."),
    ],
)
def test_a_broken_rule_is_told_with_its_numbers(command, message):
    assert any(message in each for each in said(after(command))), said(after(command))


def test_a_class_limits_module_size_berths_and_abilities():
    large = next(each for each in RULES.module.values() if each.size > 1 and not each.weapon)
    abilities = [refitting.SetAbility(key, True) for key in RULES.ability]
    ship = after(refitting.Install(5, large.id), *abilities, *[crewing.AddMember("gunner")] * 9)
    errors = " ".join(said(ship))
    assert f"size {large.size}, and this class carries up to size 1" in errors
    assert f"{len(RULES.ability)} special abilities are chosen" in errors
    assert "The crew is 13 strong" in errors


def test_a_weapon_takes_an_outer_wall_and_may_not_face_another():
    armed = after(refitting.Install(1, "autocannon"))
    assert armed.fitting(1).side == "bow" and said(armed) == []
    assert "faces only these ways" in said(after(refitting.Face(1, "stern"), ship=armed))[0]


@pytest.mark.parametrize("key", RULES.ship_class)
def test_a_new_class_keeps_every_module(key):
    titan = RULES.ready_ship["kamenny_poyas"].ship
    moved = after(refitting.SetClass(key), ship=titan)
    assert sorted(m.module for m in moved.modules) == sorted(m.module for m in titan.modules)
    grown = after(refitting.SetClass(key), ship=RULES.ready_ship["lastochka"].ship)
    assert said(grown) == []


def test_an_unknown_module_is_kept_and_reported():
    ship = replace(SHUTTLE, modules=(*SHUTTLE.modules, Fitting(compartment=1, module="warp")))
    assert "“warp” is not in these rules" in said(ship)[0]
    assert "warp" in [each.module for each in after(refitting.SetClass("titan"), ship=ship).modules]


@pytest.mark.parametrize("seed", range(20))
def test_a_random_crew_is_legal_and_complete(seed):
    crew = crewing.apply(Crew(), crewing.RandomCrew(), SeededDice(seed), RULES)
    assert len(crew.members) == 4 and crew_problems(crew, RULES) == []


def test_a_ship_without_engines_makes_no_points_and_has_the_adrift_defence():
    adrift = after(refitting.Clear(6))
    assert (yields.mean_points(adrift, RULES), yields.defence(adrift, RULES)) == (0, 5)


def test_damage_by_side_counts_gunners_and_reloading():
    slow = {
        "name": "Slow",
        "kind": "weapon",
        "weapon": {"dice": 1, "die": 9, "range": 3, "reload": 1},
    }
    quick = {"name": "Quick", "kind": "weapon", "weapon": {"dice": 1, "die": 3, "range": 3}}
    rules = Rules([open_pack({"pack": HEADER, "module": {"slow": slow, "quick": quick}})])
    guns = [
        Fitting(compartment=n, module=key, side="bow") for n, key in ((1, "slow"), (2, "quick"))
    ]

    def damage(gunners, side="bow"):
        ship = Ship(modules=tuple(guns), crew=Crew(members=(Member(role="gunner"),) * gunners))
        return yields.damage_per_round(yields.shots(ship, Ship(), rules), side)

    # Against the adrift defence of 5, 14 faces hit and two more hit for double dice.
    share = 14 / 20 + 2 * 2 / 20
    assert damage(1) == pytest.approx(share * (5 / 2 + 2 / 2))
    assert damage(2) == pytest.approx(share * (5 / 2 + 2))
    assert damage(2, "port") == 0


def test_the_picker_foretells_what_installing_does():
    tool = Driver("sverdlovsk-ship")
    tool.do("start", ship="shuttle")
    (offer,) = tool.ask("parts", list="module", compartment=1, search="autocannon")["parts"]
    figures = tool.do("install", compartment=1, module="autocannon")["in_battle"]
    foretold = {row["label"]: row["after"] for row in offer["changes"]}
    assert "Damage a round: bow" in foretold
    assert foretold.items() <= {each["label"]: each["text"] for each in figures}.items()
    assert len(tool.view["guns"][0]["cells"]) > 3


def test_homebrew_is_for_the_game_master_to_approve():
    pack = {"pack": HEADER, "module": {"samovar": {"name": "Samovar", "kind": "support"}}}
    tool = Driver("sverdlovsk-ship", packs=[pack])
    tool.do("install", compartment=1, module="samovar")
    assert tool.shown["problems"][-1]["severity"] == "approval"


def test_a_roll_s_lines_add_up_to_its_bonus():
    tool = Driver("sverdlovsk-ship")
    view = tool.do("start", ship="malakhit")
    checks = [check for member in view["crew"]["members"] for check in member["checks"]]
    for check in [*checks, *(gun["check"] for gun in view["guns"])]:
        counted = sum(line["amount"] for line in check["lines"] if not line["why_not"])
        assert counted == int(check["text"].replace("−", "-"))


def random_command(chance, aboard):
    member, room = chance.randrange(6), chance.randint(1, 9)
    crew = [
        {"do": "name_crew", "name": "Заря/2 <b>[i]"},
        {"do": "add_member", "role": chance.choice([*RULES.role])},
        {"do": "remove_member", "member": member},
        {"do": "edit_member", "member": member, "profession": chance.choice([*RULES.profession])},
        {"do": "edit_member", "member": member, "role": "", "name": "{x}"},
        {
            "do": "set_score",
            "member": member,
            "attribute": chance.choice(ATTRIBUTES),
            "score": room,
        },
        {"do": "random_crew"},
    ]
    ship = [
        {"do": "start", "ship": chance.choice([*RULES.ready_ship])},
        {"do": "set_class", "ship_class": chance.choice([*RULES.ship_class])},
        {"do": "install", "compartment": room, "module": chance.choice([*RULES.module])},
        {"do": "clear", "compartment": room},
        {"do": "face", "compartment": room, "side": chance.choice(SIDES)},
        {"do": "swap", "compartment": room, "other": member + 1},
        {"do": "allocate", "channel": chance.choice(CHANNELS), "points": room},
        {"do": "set_ability", "ability": chance.choice([*RULES.ability]), "on": member > 1},
    ]
    return chance.choice(crew + ship * aboard)


@pytest.mark.parametrize("kind", ["sverdlovsk-crew", "sverdlovsk-ship"])
@pytest.mark.parametrize("seed", range(3))
def test_any_build_round_trips_unchanged(kind, seed):
    chance, tool, other = random.Random(seed), Driver(kind), Driver(kind)
    for _ in range(30):
        command = random_command(chance, aboard=kind.endswith("ship"))
        try:
            tool.do(command.pop("do"), **command)
        except Refused as refusal:
            assert refusal.key == "sverdlovsk_fitting.no_such_member"
        assert other.load(tool.exported()) == tool.view
        assert other.save == tool.save
        assert "[i]" not in tool.post()
