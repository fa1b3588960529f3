"""Seeded random fights: whatever is done, the state stays sound and survives being saved."""

import json
import re
from random import Random
from typing import get_args

import pytest

from rules_core.common.schema import decode, encode
from rules_core.common.wording import LANGUAGES, Refusal, say
from rules_core.dice.sources import ScriptedDice, SeededDice
from rules_core.kosmos.fight import attacks, engine, roster, simulation, turns
from rules_core.kosmos.fight import commands as c
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import SIDES, Fight
from rules_core.kosmos.people.character import State
from rules_core.kosmos.rerolls import Accept, Reroll, SetTotal
from rules_core.tools.kosmos.fight import Tool
from site_tests.rules.kosmos.fight.table import RULES, house
from site_tests.sweep import sampled

EDITIONS = (
    RULES,
    house(armour="cuts_wounds", medic="own_track", critical_failure="either_die"),
    house(armour="flat_bonus", medic="successes_only", death_token="stabilises"),
)


def random_fight(random, rules, most):
    crew = random.sample(list(rules.hero.values()), random.randint(1, most))
    foes = random.choices(list(rules.foe.values()), k=random.randint(1, most))
    sheets = ([each.character() for each in side] for side in (crew, foes))
    return roster.set_up(*sheets, rules, first=random.choice(SIDES))


def random_command(random, scene):
    """Legal or not: the rules have to refuse the rest."""
    pick, rules = random.choice, scene.rules
    who, other, helper = (pick([*scene.fighters] or [""]) for _ in range(3))
    aid = {"who": who, "helper": pick(["", "", helper]), "modifier": pick([0, 0, -2])}
    aid["using"] = pick([(), (), (), ("one_use_medkit",), ("stimulant",)])
    yes = random.random() < 0.5
    return pick(
        [
            c.Attack(**aid, target=other, aim=pick(["", "eye"]), strikes_back=pick([None, yes])),
            c.ShakeOff(**aid),
            c.FightForLife(**aid),
            c.FirstAid(**aid, target=other),
            c.Heal(**aid, target=other),
            c.Vacuum(**aid),
            c.SkillCheck(**aid, skill=pick([*rules.skill])),
            c.SpendToken(who, pick(["shock", "death", "narration"])),
            c.Wield(who, pick(["", "pistol", "knife"]), yes),
            c.Do(who, pick(get_args(c.Deed))),
            c.Flow(pick(["start", "start", "end_turn", "end_turn", "finish", "next_day"])),
            c.SetOpening(pick(SIDES), pick(["", who])),
            c.SetFactor(pick(["cover", "long_range", "medical_bay"]), yes, pick(["", who])),
            c.AddReady(kind="foe", entry=pick([*rules.foe]), side=pick(SIDES)),
            c.Remove(who),
            c.SetNumber(who, pick(get_args(c.Number)), random.randint(0, 3)),
            c.SetFlag(who, pick(get_args(c.Flag)), yes),
            c.SetState(who, pick(get_args(State))),
            c.SetSide(who, pick(SIDES)),
            c.SetSkill(who, "combat", pick([None, 4, 12]), yes),
            c.SetInjury(who, pick([*rules.injury]), pick(["none", "temporary", "lasting"])),
            c.SetTurn(random.randint(1, 3), pick(SIDES)),
            Accept(withhold=(who,)),
            Reroll(who),
            SetTotal(who, random.randint(-3, 15)),
        ]
    )


def check_invariants(scene):
    for each in scene.fighters.values():
        assert 0 <= each.wounds <= each.wound_limit
        assert each.tokens >= 0
        assert each.state == "up" or not each.shocked
        if each.state == "dying":
            at_the_door = scene.pending and scene.pending.kind == "last_chance"
            assert each.track.successes < 3
            assert each.track.failures < 3 or at_the_door
    if scene.phase == "fighting" and not scene.pending:
        assert any(turns.owes_turn(each) for each in scene.on(scene.turn))


def round_trip(fight):
    return decode(Fight, json.loads(json.dumps(encode(fight))))


@pytest.mark.parametrize("batch", sampled(range(5), 1))
def test_two_thousand_fights_keep_the_invariants_and_round_trip_in_the_thick_of_it(batch):
    for seed in range(batch, 200, 5):
        random, rules = Random(seed), EDITIONS[seed % 3]
        start = Scene(random_fight(random, rules, 2), ScriptedDice(()), rules)
        for run in range(10):
            scene, steps = start.rehearsal(SeededDice(f"{seed}/{run}")), 0
            while scene.phase != "over":
                engine.perform(scene, simulation.next_command(scene))
                check_invariants(scene)
                steps += 1
                if steps == 2 + run:
                    assert round_trip(scene.saved()) == scene.saved()
            assert scene.winner


@pytest.mark.parametrize("seed", range(24))
def test_any_command_is_carried_out_or_refused_and_can_be_told_and_shown(seed):
    random, rules, dice = Random(seed), EDITIONS[seed % 3], SeededDice(seed)
    fight = random_fight(random, rules, 3)
    for step in range(120):
        scene = Scene(fight, dice, rules)
        sensible = random.random() < 0.4
        command = simulation.next_command(scene) if sensible else random_command(random, scene)
        try:
            fight, events = engine.apply(fight, command, dice, rules)
        except Refusal as refusal:
            phrases = [refusal.phrase]
        else:
            phrases = [line for event in events for line in (event.text, *event.details)]
            check_invariants(Scene(fight, dice, rules))
        for text in (say(phrase, lang) for phrase in phrases for lang in LANGUAGES):
            assert "{" not in text and not re.search(r"[a-z]\.[a-z]", text), text
        if step % 4 == 0:
            assert round_trip(fight) == fight
            someone = random.choice(["scene", *scene.fighters])
            options = {"actor": someone, "editing": someone}
            view = Tool(rules, "en", options).view(fight)
            if view.next_action and not view.next_action.form.submit.why_not:
                engine.apply(fight, view.next_action.form.submit.command, dice, rules)


def test_the_simulation_plays_exactly_what_saved_commands_would():
    for seed in range(6):
        rules = EDITIONS[seed % 3]
        fight = random_fight(Random(seed), rules, 2)
        ending, dice = simulation.Simulator(fight, rules).play(SeededDice(seed)), SeededDice(seed)
        while fight.phase != "over":
            command = simulation.next_command(Scene(fight, dice, rules))
            fight = round_trip(engine.apply(fight, command, dice, rules)[0])
        fallen = [each.sheet.state for each in fight.combatants if each.side == "crew"]
        assert (ending.winner, ending.death) == (fight.winner, "dead" in fallen)
        assert ending.fall == (set(fallen) != {"up"})


@pytest.mark.parametrize("rules", EDITIONS)
def test_the_chances_shown_match_how_attacks_turn_out(rules):
    crew, foes = [rules.hero["runa"].character()], [rules.foe["pirate_captain"].character()]
    fight, _ = engine.apply(roster.set_up(crew, foes, rules), c.Flow("start"), SeededDice(0), rules)
    start, attack = Scene(fight, SeededDice(1), rules), c.Attack(who="c1", target="c2", aim="knee")
    shown, runs, results = attacks.chances(start, attack), 4000, []
    for _ in range(runs):
        scene = start.rehearsal(start.dice)
        attacks.attack(scene, attack)
        results.append(attacks.exchange(scene, scene.pending))
    for who, blow in (("c2", shown.hit), ("c1", shown.backfire)):
        harms = [each.harm for each in results if each.harm.shock and each.loser.id == who]
        for wounds in (0, 1, 2):
            seen = sum(done.wounds >= wounds for done in harms) / runs
            assert seen == pytest.approx(blow.at_least(wounds), abs=0.025)
