"""What a side knows. Until it scans an enemy, that ship's hull, shields and energy are secret."""

from rules_core.common.copying import changed
from rules_core.common.wording import NO_TEXT
from rules_core.sverdlovsk.battle import stats
from rules_core.sverdlovsk.battle.scenario import Team
from rules_core.sverdlovsk.battle.state import NO_ENERGY, Battle, Shot, Vessel
from rules_core.sverdlovsk.checks import Check
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Ship


def as_seen_by(battle: Battle, team: Team, rules: Rules) -> Battle:
    """The battle with its secrets taken out, so that nothing drawn or forecast from it leaks.

    Never apply a command to it. Where `Vessel.known_to` is false, show no hull, shields or energy.
    """
    shots = tuple(
        shot if battle.vessel(shot.attacker).known_to(team) else _bare(shot)
        for shot in battle.shots
    )
    turn = battle.turn
    if turn and not battle.acting.known_to(team):
        turn = changed(turn, rerouted=0)
    vessels = tuple(
        _unheard_of(each, is_named(battle, each))
        if is_hidden(each, team)
        else _masked(each, team, rules)
        for each in battle.vessels
    )
    return changed(battle, vessels=vessels, shots=shots, turn=turn)


def is_hidden(vessel: Vessel, team: Team | None) -> bool:
    """Another side's reinforcement is a secret until it arrives. Show nothing of it."""
    return vessel.awaited and team not in (None, vessel.team)


def is_named(battle: Battle, vessel: Vessel) -> bool:
    """An objective gives away the ship that it names."""
    return any(each.objective.ship == vessel.number for each in battle.objectives)


def _unheard_of(vessel: Vessel, named: bool) -> Vessel:
    """Only keeps the others' numbers in place, and the name that an objective gives away."""
    ship = Ship(name=vessel.name if named else NO_TEXT)
    blank = Vessel(
        number=vessel.number,
        ship=ship,
        team=vessel.team,
        energy=NO_ENERGY,
        x=0,
        y=0,
        heading=0,
        hull=0,
        shields=0,
    )
    return changed(blank, status="awaited")


def guess(vessel: Vessel, team: Team, rules: Rules) -> Vessel:
    """An unscanned ship is taken to be whole, with no energy anywhere."""
    if vessel.known_to(team):
        return vessel
    hull, shields = stats.most_hull(vessel, rules), stats.most_shields(vessel, rules)
    return changed(
        vessel, hull=hull, shields=shields, energy=NO_ENERGY, cut=NO_ENERGY, may_shed=False
    )


def _masked(vessel: Vessel, team: Team, rules: Rules) -> Vessel:
    if vessel.known_to(team):
        return vessel
    return changed(
        guess(vessel, team, rules), ship=changed(vessel.ship, energy=NO_ENERGY, hull_lost=0)
    )


def _bare(shot: Shot) -> Shot:
    """Only the total of an enemy's roll is seen."""
    return changed(shot, check=Check((1,), shot.check.total - 1))
