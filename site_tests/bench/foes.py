"""How the book's foes and ready fights go for the ready characters, in simulated play.

Run alone with `python -m site_tests.bench.foes`.
"""

from statistics import mean

from rules_core.dice.sources import SeededDice
from rules_core.kosmos.fight import engine, roster
from rules_core.kosmos.fight.commands import AddEncounter
from rules_core.kosmos.fight.simulation import Simulator
from rules_core.kosmos.fight.state import Fight
from rules_core.kosmos.rules import Rules

RUNS = 600


def row(name, fights, rules):
    simulators = [Simulator(fight, rules) for fight in fights]
    endings = [simulators[run % len(fights)].play(SeededDice(run)) for run in range(RUNS)]
    wins = mean(ending.winner == "crew" for ending in endings)
    deaths = mean(ending.death for ending in endings)
    rounds = mean(ending.rounds for ending in endings)
    return f"| {name} | {wins:.0%} | {deaths:.0%} | {rounds:.1f} |"


if __name__ == "__main__":
    rules = Rules()
    print("| Against | The crew wins | A death | Rounds |\n| --- | --- | --- | --- |")
    for foe in rules.foe.values():
        heroes = (hero.character() for hero in rules.hero.values())
        duels = [roster.set_up([hero], [foe.character()], rules) for hero in heroes]
        print(row(f"{foe.name.en} ({foe.threat})", duels, rules))
    for encounter in rules.encounter.values():
        fight, _ = engine.apply(Fight(), AddEncounter(encounter.id), SeededDice(0), rules)
        print(row(f"“{encounter.name.en}”", [fight], rules))
