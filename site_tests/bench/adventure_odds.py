"""Simulates every fight of the book's adventures, and stores the counts that their pages print.

Run `python -m site_tests.bench.adventure_odds` after changing a scene, a foe or a tactic.
"""

from pathlib import Path

import rules_core
from rules_core.book.kosmos.adventures.setups import ODDS
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.adventures import staging
from rules_core.kosmos.fight import engine as on_foot
from rules_core.kosmos.fight import simulation
from rules_core.kosmos.fight.commands import Flow
from rules_core.kosmos.fight.state import NEW_FIGHT
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import engine as in_space
from rules_core.kosmos.ship_fight import simulation as ship_simulation
from rules_core.kosmos.ship_fight import stations
from rules_core.kosmos.ship_fight.commands import Steer
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight

RUNS = 500
HEADER = """\
# Written by `python -m site_tests.bench.adventure_odds`: counts out of `runs` seeded playings.
# Both sides follow the trackers' own tactic. In a chase the runaway only runs, and never shoots.
"""


def fights(rules):
    return [
        f"{adventure.id}.{setup.id}"
        for adventure in rules.adventure.values()
        for setup in adventure.setups
        if setup.tracker != "voyage"
    ]


def chase(state, side, rules):
    """Gives a function that plays once, and says whether the crew had its way."""
    start = Engagement(state, SeededDice(""), rules)

    def play(dice):
        seen = []

        def tactic(scene):
            seen[:] = [scene]
            if scene.pending or scene.phase != "fighting" or "foes" in (side, scene.turn):
                return ship_simulation._next_command(scene)
            craft = scene.ships(side)[0]
            pilot = stations.pilot(craft)
            if not pilot or pilot.is_ai or pilot.acted or pilot.shocked or pilot.surprised:
                return Flow("end_turn")
            if scene.grappled_with(craft):
                return ship_simulation._next_command(scene)
            hunter = next(each for each in scene.crafts.values() if each.side != side)
            return Steer(who=pilot.id, station=pilot.station, target=hunter.id, manoeuvre="run")

        ending = simulation.play_out(start, dice, in_space.COURSE, tactic, 50)
        runaway = seen[0].ships(side)[0]
        escaped = runaway.gone and runaway.lead >= rules.constants.chase_lead
        if side == "crew":
            return ending, escaped or ending.winner == "crew"
        return ending, not escaped and ending.winner == "crew"

    return play


def counts(address, rules, runs=RUNS, seed="book"):
    plan = staging.Staging(*staging.find(address, rules), rules)
    engine, blank = (
        (on_foot, NEW_FIGHT) if plan.setup.foes else (in_space, ShipFight(people=NEW_FIGHT))
    )
    state, _ = staging.staged(
        plan, blank, lambda now, command: engine.apply(now, command, SeededDice(""), rules)[0]
    )
    dice = [SeededDice(f"{seed}/{address}/{n}") for n in range(runs)]
    if plan.setup.runs == "nobody":
        simulator = (simulation if plan.setup.foes else ship_simulation).Simulator(state, rules)
        played = [(ending, ending.winner == "crew") for ending in map(simulator.play, dice)]
    else:
        played = list(map(chase(state, plan.setup.runs, rules), dice))
    return {
        "runs": runs,
        "won": sum(bool(won) for _, won in played),
        "fall": sum(ending.fall for ending, _ in played),
        "death": sum(ending.death for ending, _ in played),
        "rounds": round(sum(ending.rounds for ending, _ in played) / runs, 1),
    }


def main():
    rules, tables = Rules(), [HEADER]
    for address in fights(rules):
        counted = counts(address, rules)
        print(address, counted)
        tables.append(f"[{address}]\n" + "".join(f"{k} = {n}\n" for k, n in counted.items()))
    (Path(rules_core.__file__).parent / f"{ODDS}.toml").write_text("\n".join(tables), "utf-8")


if __name__ == "__main__":
    main()
