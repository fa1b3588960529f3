"""The automatic captain's levels, on battlefields made at random."""

from dataclasses import replace
from random import Random

import pytest

from rules_core.common.wording import Refusal
from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle.captain import decide
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.scenario import GOALS, LEVELS, Cue, Objective
from rules_core.sverdlovsk.battle.setup import line_up
from rules_core.sverdlovsk.battle.simulation import play_out
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.ships.ship import Energy
from site_tests.rules.sverdlovsk.battle.random_play import any_legal
from site_tests.rules.sverdlovsk.battle.table import BLUE, ENGINES, RED, Table, ship
from site_tests.rules.sverdlovsk.battle.test_whole_battles import (
    RULES,
    SHIPS,
    check_invariants,
    check_words,
    through_json,
)


def arranged(battle, *commands):
    for command in commands:
        battle, _ = apply(battle, command, SeededDice(0), RULES)
    return battle


def battlefield(seed):
    chance, goal = Random(seed), GOALS[seed % len(GOALS)]
    battle = line_up([SHIPS["lastochka"]], [SHIPS["shabashnik"], SHIPS["lastochka"]], RULES)
    objective = Objective(
        goal=goal,
        ship=1 if goal in ("escort", "survive") else 2,
        y=-9,
        count=1 + 4 * (goal == "survive"),
    )
    terrain = [
        do.Paint(chance.choice(list(RULES.terrain)), chance.randint(-5, 5), chance.randint(-3, 3))
        for _ in range(18)
    ]
    levels = [do.Assign(n, level=LEVELS[(seed + n) % 3]) for n in (1, 2, 3)]
    return arranged(
        battle,
        *terrain,
        *levels,
        do.SetObjective(objective),
        do.SetEntrance(3, Cue(round=3)),
        do.Start(),
    )


def with_other_secrets(battle, chance):
    def altered(vessel):
        if vessel.known_to(battle.acting.team):
            return vessel
        energy = Energy(engines=chance.randint(0, 3), weapons=chance.randint(0, 3))
        vessel = replace(
            vessel, hull=chance.randint(1, 9), shields=chance.randint(0, 3), energy=energy
        )
        return (
            replace(vessel, x=chance.randint(-3, 3), y=0, cue=Cue(round=9))
            if vessel.awaited
            else vessel
        )

    return replace(battle, vessels=tuple(map(altered, battle.vessels)))


@pytest.mark.parametrize("seed", range(len(GOALS)))
def test_a_random_battlefield_keeps_the_invariants_and_no_secret_sways_a_captain(seed):
    battle, chance, dice = battlefield(seed), Random(seed), SeededDice(seed)
    for _ in range(90):
        if not battle.turn:
            break
        command = decide(battle, RULES)
        assert command == decide(with_other_secrets(battle, chance), RULES)
        if chance.random() < 0.15:
            command = any_legal(battle, RULES, chance)
        battle, events = apply(battle, command, dice, RULES)
        check_invariants(battle, RULES)
        check_words(events)
        assert ground_of(battle, RULES).solid.isdisjoint(battle.occupied())
    assert through_json(Battle, battle) == battle


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("goal", ["escort", "hold", "escape", "scan", "board"])
def test_every_level_finds_its_way_round_a_wall_to_any_objective(level, goal):
    battle = line_up([SHIPS["shuttle"]], [SHIPS["shuttle"]] * 2, RULES)
    wall = [do.Paint("asteroids", x, 1) for x in range(-4, 5)]
    objective = Objective(goal=goal, ship=1 if goal == "escort" else 2, x=3, y=-3, deadline=9)
    others = do.SetEntrance(2, derelict=True), do.SetEntrance(3, Cue(round=99))
    battle = arranged(battle, *wall, *others, do.Assign(1, level=level), do.SetObjective(objective))
    assert play_out(battle, SeededDice(1), RULES).winner == "blue"


def test_an_ace_calls_for_the_surrender_of_a_beaten_ship_and_an_officer_does_not():
    for level in ("ace", "officer"):
        table = Table(ship("Blue", crew={"captain": {"authority": 12}})).do(
            do.Assign(BLUE, level=level)
        )
        table.do(do.Override(RED, "hull", 10)).damage(RED, ENGINES).do(do.Scan(RED))
        assert (decide(table.battle, table.rules).do == "demand") == (level == "ace")


@pytest.mark.parametrize(
    ("level", "gap", "choice"),
    [
        ("cadet", 12, "withdraw"),
        ("cadet", 3, "surrender"),
        ("ace", 3, "surrender"),
        ("officer", 3, "end_turn"),
    ],
)
def test_a_beaten_captain_runs_if_it_can_and_else_surrenders(level, gap, choice):
    table = Table(gap=gap).do(do.Assign(BLUE, level=level)).do(do.Place(BLUE, 0, 0, 4))
    table.do(do.Override(BLUE, "hull", 1)).do(do.Override(BLUE, "shields", 0))
    table.do(do.Prepare(0)).do(do.Manoeuvre(), 2)
    assert decide(table.battle, table.rules).do == choice


def test_an_ace_sends_an_idle_hand_across_to_wreck_the_engines():
    table = Table(gap=1).do(do.Assign(BLUE, level="ace")).do(do.Place(BLUE, 0, 0, 4))
    for step in ("prepare", "board", "sabotage"):
        command = decide(table.do(do.Manoeuvre(), 2).battle, table.rules)
        assert command.do == step
        if step != "sabotage":
            table.do(command).sit_out()
    assert command.compartment == ENGINES


def test_an_unknown_terrain_cannot_be_painted():
    with pytest.raises(Refusal, match="asteroids"):
        arranged(Battle(), do.Paint("asteroid", 0, 0))


def test_only_an_automatic_ace_sets_its_own_energy_before_the_battle():
    battle = line_up([SHIPS["derzky"]] * 2, [SHIPS["derzky"]], RULES)
    aces = do.Assign(1, level="ace"), do.Assign(2, automatic=False, level="ace")
    ace, person, officer = arranged(battle, *aces, do.Start()).vessels
    assert ace.energy == Energy(engines=3, weapons=2)
    assert person.energy == officer.energy == SHIPS["derzky"].energy
