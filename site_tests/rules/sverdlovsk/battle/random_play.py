"""A player who picks any legal command, short of giving up."""

from random import Random

from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle import options, piloting
from rules_core.sverdlovsk.battle.actions import PROCEDURES
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.scenario import TEAMS
from rules_core.sverdlovsk.battle.setup import line_up
from rules_core.sverdlovsk.battle.simulation import MOST_ROUNDS


def any_legal(battle, rules, chance):
    """Each kind of command is as likely as any other, however many variants it has."""
    kinds = {"next": [do.NextPhase()]}
    for option in options.options(battle, rules):
        if option.why_not is None and option.command.do not in ("surrender", "withdraw", "move"):
            kinds.setdefault(option.command.do, []).append(option.command)
    if routes := piloting.destinations(battle, rules):
        kinds["move"] = [do.Move(route.steps) for route in routes.values()]
    # Skipping ahead at random would throw most of a turn away, and make an easy opponent.
    phase = battle.turn.phase
    now = [kind for kind in kinds if kind == "next" or phase in PROCEDURES[kind].phases]
    return chance.choice(kinds[chance.choice(now)])


def captain_beats_random_play(key, seed, rules):
    chance, dice, captain = Random(seed), SeededDice(seed), TEAMS[seed % 2]
    fleet = [rules.ready_ship[key].ship]
    battle, _ = apply(line_up(fleet, fleet, rules), do.Start(), dice, rules)
    while battle.turn and battle.round <= MOST_ROUNDS:
        command = do.Auto() if battle.acting.team == captain else any_legal(battle, rules, chance)
        battle, _ = apply(battle, command, dice, rules)
    return battle.winner == captain
