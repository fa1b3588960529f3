"""How the book's fights, foes and chases go for the ready characters, in simulated play.

Run alone with `python -m site_tests.bench.foes`. It also renews the figures that the book prints.
"""

import json
from math import sqrt
from statistics import mean, stdev

from macros.kosmos.simulated import MEASURED
from rules_core.common.sampling import Z_95, margin_of_error
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.aboard.commands import AddReadyShip
from rules_core.kosmos.fight import engine
from rules_core.kosmos.fight.commands import (
    AddEncounter,
    AddReady,
    Flow,
    PlayTurn,
    SetOpening,
    SetTactic,
)
from rules_core.kosmos.fight.simulation import Simulator
from rules_core.kosmos.fight.state import Fight
from rules_core.kosmos.rerolls import Accept
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import engine as ship_engine
from rules_core.kosmos.ship_fight import turns
from rules_core.kosmos.ship_fight.commands import AddDuel
from rules_core.kosmos.ship_fight.simulation import Simulator as ShipSimulator
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight

RUNS = 600
RULES = Rules()
FOUR = ("runa", "prokhor", "ilyas", "marta")


def on_foot(commands, morale=True, rules=RULES):
    fight = Fight(morale=morale)
    for command in commands:
        fight, _ = engine.apply(fight, command, SeededDice(0), rules)
    return Simulator(fight, rules)


def in_space(commands, morale=True):
    fight = ShipFight(people=Fight(morale=morale))
    for command in commands:
        fight, _ = ship_engine.apply(fight, command, SeededDice(0), RULES)
    return fight


def line_up(heroes, foes):
    crew = [AddReady(kind="hero", entry=each, side="crew") for each in heroes]
    return crew + [AddReady(kind="foe", entry=each, side="foes") for each in foes]


def simulator(key, morale=True):
    """Of a row of the book's table."""
    kind, _, entry = key.partition(".")
    if kind == "ship":
        return ShipSimulator(in_space([AddDuel(entry)], morale), RULES)
    return on_foot([AddEncounter(entry)] if entry else line_up(FOUR, ["pirate"] * 4), morale)


def chases(pursuer):
    """How each ends, and in which round. The Greywing runs first, as a foe: with no tokens."""
    ships = [AddReadyShip(pursuer, "crew"), AddReadyShip("greywing", "foes")]
    fight = in_space([*ships, SetTactic("s2", "runner"), SetOpening("foes"), Flow("start")])
    start = Engagement(fight, SeededDice(0), RULES)
    for run in range(RUNS):
        scene = start.rehearsal(SeededDice(run))
        while not scene.winner:
            engine.perform(scene, Accept() if scene.pending else PlayTurn(), ship_engine.COURSE)
        yield turns.ending(scene), scene.round


def played(*simulators, runs=RUNS):
    return [simulators[run % len(simulators)].play(SeededDice(run)) for run in range(runs)]


def share(counted):
    return round(mean(counted), 3), round(margin_of_error(sum(counted), len(counted)), 3)


def wins(endings):
    return share([each.winner == "crew" for each in endings])


def rounds(endings):
    lengths = [each.rounds for each in endings]
    return round(mean(lengths), 1), max(0.1, round(Z_95 * stdev(lengths) / sqrt(len(lengths)), 1))


def show(name, endings, *more):
    typical = share([3 <= each.rounds <= 5 for each in endings])
    shares = (f"{part:.0%} ± {error:.0%}" for part, error in (wins(endings), typical))
    lengths = (f"{length} ± {error}" for length, error in (rounds(endings), *more))
    print("|", " | ".join((name, *shares, *lengths)), "|")


def main():
    print("| Fight | The crew wins | Ends in round 3 to 5 | Rounds | Without morale |")
    enemies = [each.id for each in RULES.ship.values() if each.side == "enemy"]
    fights = {}
    for key in (
        *(f"encounter.{e}" for e in RULES.encounter),
        "even",
        *(f"ship.{e}" for e in enemies),
    ):
        endings, plain = played(simulator(key)), rounds(played(simulator(key, morale=False)))
        fights[key] = {
            "wins": wins(endings),
            "rounds": rounds(endings),
            "rounds_without_morale": plain,
        }
        show(key, endings, plain)
    MEASURED.write_text(json.dumps({"runs": RUNS, "fights": fights}, indent=1) + "\n", "utf-8")
    for foe in RULES.foe.values():
        duels = (on_foot(line_up([hero], [foe.id])) for hero in RULES.hero)
        show(f"duel with {foe.id} ({foe.threat})", played(*duels))


def show_chases():
    print("| The Greywing runs from | Escapes | Ends in round 1 | Mean rounds |")
    for pursuer in (each.id for each in RULES.ship.values() if each.side == "enemy"):
        endings, lengths = zip(*chases(pursuer), strict=True)
        counted = ([each == "foes_escaped" for each in endings], [each == 1 for each in lengths])
        shares = (f"{part:.0%} ± {error:.0%}" for part, error in map(share, counted))
        print("|", " | ".join((pursuer, *shares, f"{mean(lengths):.1f}")), "|")


if __name__ == "__main__":
    main()
    show_chases()
