"""Putting ships on the map."""

from collections.abc import Container, Iterable
from itertools import count

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import commands, numbering, power, records, rounds, stats
from rules_core.sverdlovsk.battle.captain.readying import readied
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.piloting import heading_of
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.scenario import MOST_SHIPS, TEAMS, Cue, Scenario, Team
from rules_core.sverdlovsk.battle.state import NO_ENERGY, Battle, Hand, Pursuit, Vessel
from rules_core.sverdlovsk.grid import Cell, Pose
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import Ship

# The middle of each side's line, facing the others.
_LINES: dict[Team, Pose] = {
    "blue": Pose(0, 4, 0),
    "red": Pose(0, -4, 4),
    "green": Pose(-7, 0, 2),
    "gold": Pose(7, 0, 6),
}
_SHIPS_ABREAST = 7


def deploy(scenario: str, rules: Rules) -> Battle:
    """A scenario laid out, ready for `Start`, less what the house rules leave out."""
    plan = known(rules.scenario, scenario)
    return changed(lay_out(plan, rules.house_rules.battlefield, rules), scenario=scenario)


def lay_out(plan: Scenario, reading: str, rules: Rules, own: Ship | None = None) -> Battle:
    """`reading` is that of the house rule `battlefield`. `own` takes the first ship's place."""
    play = Play(Battle(), Dice(), rules)
    aims = plan.objectives if reading in ("full", "open_space") else ()
    for each in plan.ships:
        ship = rules.ready_ship[each.ship].ship
        ship = (
            own if own and not play.battle.vessels else changed(ship, name=each.name or ship.name)
        )
        add_ship(play, commands.AddShip(ship, each.team, each.automatic, level=each.level))
        vessel = changed(play.battle.vessels[-1], x=each.x, y=each.y, heading=each.heading)
        if each.derelict:
            vessel = changed(vessel, status="disabled", hull=0, derelict=True)
        elif each.cue:
            cue = each.cue if aims else changed(each.cue, objective=0) or Cue(round=1)
            vessel = changed(vessel, status="awaited", cue=cue)
        play.put(vessel)
    laid = changed(
        play.battle,
        terrain=plan.terrain if reading in ("full", "to_the_end") else (),
        objectives=tuple(Pursuit(objective=each) for each in aims),
    )
    return numbering.secrets_last(laid)


def line_up(blue: Iterable[Ship], red: Iterable[Ship], rules: Rules) -> Battle:
    """Two lines of automatic ships facing each other, ready for `Start`."""
    play = Play(Battle(), Dice(), rules)
    for team, ships in zip(TEAMS, (blue, red), strict=False):
        for ship in ships:
            add_ship(play, commands.AddShip(ship, team, automatic=True))
    return play.battle


def load_scenario(play: Play, command: commands.LoadScenario) -> None:
    if play.battle.turn:
        raise Refusal("battle_refusals.started")
    play.battle = deploy(command.scenario, play.rules)


def add_ship(play: Play, command: commands.AddShip) -> None:
    battle, rules = play.battle, play.rules
    ship = records.admitted(battle, command.ship, rules)
    if len(battle.vessels) >= MOST_SHIPS:
        raise Refusal("battle_refusals.too_many_ships", most=MOST_SHIPS)
    ship_class = known(rules.ship_class, ship.ship_class)
    if command.x is None or command.y is None:
        x, y = _in_line(command.team, battle.occupied().keys() | ground_of(battle, rules).solid)
    else:
        x, y = command.x, command.y
        require_room(play, (x, y))
    name = records.unique(ship.name or ship_class.name, {each.name for each in battle.vessels})
    parameters = systems.parameters(ship, rules)
    vessel = Vessel(
        number=len(battle.vessels) + 1,
        ship=ship if ship.id else changed(ship, name=name),
        team=command.team,
        automatic=command.automatic,
        level=command.level,
        x=x,
        y=y,
        heading=_LINES[command.team].heading if command.heading is None else command.heading,
        hull=parameters.hull,
        shields=parameters.shields,
        energy=ship.energy,
        crew=tuple(Hand(compartment=post) for post in systems.stations(ship, rules)),
        defence=rules.constants.adrift_defence if battle.turn else None,
    )
    vessel = records.arrived(vessel, name, rules)
    if battle.round:
        play.tell(Phrase("battle.arrives", ship=vessel.name, x=x, y=y), mark="override")
    play.put_all((*battle.vessels, power.settle(play, vessel)))


def remove_ship(play: Play, command: commands.RemoveShip) -> None:
    require_setup(play.battle)
    gone = play.battle.vessel(command.ship)
    others = [each for each in play.battle.vessels if each is not gone]
    play.put_all(changed(each, number=number) for number, each in enumerate(others, 1))
    pursuits = (
        Pursuit(
            objective=changed(each.objective, ship=renumbered(each.objective.ship, gone.number))
        )
        for each in play.battle.objectives
    )
    play.battle = changed(play.battle, objectives=tuple(pursuits))


def renumbered(number: int, removed: int) -> int:
    """What a reference becomes when one of the numbered is taken out. 0 refers to none."""
    return 0 if number == removed else number - (number > removed)


def place(play: Play, command: commands.Place) -> None:
    vessel = play.battle.vessel(command.ship)
    require_room(play, (command.x, command.y), but=vessel.number)
    vessel = changed(vessel, x=command.x, y=command.y, heading=command.heading)
    play.put(vessel)
    if play.battle.round:
        where = {"x": vessel.x, "y": vessel.y}
        text = Phrase("battle.placed", ship=vessel.name, heading=heading_of(vessel), **where)
        play.tell(text, mark="override")


def assign(play: Play, command: commands.Assign) -> None:
    vessel = play.battle.vessel(command.ship)
    team = command.team or vessel.team
    automatic = vessel.automatic if command.automatic is None else command.automatic
    play.put(changed(vessel, team=team, automatic=automatic, level=command.level or vessel.level))
    if play.battle.round and team != vessel.team:
        side = Phrase(f"battle.team_{team}")
        play.tell(Phrase("battle.changes_side", ship=vessel.name, team=side), mark="override")


def allocate(play: Play, command: commands.Allocate) -> None:
    require_setup(play.battle)
    vessel = play.battle.vessel(command.ship)
    if (output := stats.output(vessel, play.rules)) < command.energy.total:
        raise Refusal("battle_refusals.short_of_energy", needed=command.energy.total, there=output)
    play.put(changed(vessel, energy=command.energy, cut=NO_ENERGY, may_shed=False))


def start(play: Play, command: commands.Start) -> None:
    require_setup(play.battle)
    require(why_not_start(play.battle) or records.why_grounded(play.battle, play.rules))
    play.put_all([readied(each, play.rules) for each in play.battle.vessels])
    # Not sooner, so that a look at a mission leaves no ship behind in the campaign.
    if (own := play.battle.flagship) and not any(each.kept for each in play.battle.vessels):
        records.keep(play, commands.Keep(own.number))
    rounds.begin_round(play)


def why_not_start(battle: Battle) -> Phrase | None:
    if len(battle.teams_left) < 2:
        return Phrase("battle_refusals.one_side")
    teams = [each.team for each in battle.vessels]
    faults = (each.objective.fault(n, teams) for n, each in enumerate(battle.objectives, 1))
    return next(filter(None, faults), None)


def require_room(play: Play, cell: Cell, but: int = 0) -> None:
    require_free(play.battle, cell, but)
    ground_of(play.battle, play.rules).require_passable(cell)


def require_free(battle: Battle, cell: Cell, but: int = 0) -> None:
    if other := battle.occupied(but).get(cell):
        raise Refusal("battle_refusals.occupied", ship=other.name)


def require_setup(battle: Battle) -> None:
    if battle.round:
        raise Refusal("battle_refusals.started")


def _in_line(team: Team, occupied: Container[Cell]) -> Cell:
    """The first free place, from the middle outwards and then rank behind rank."""
    x, y, heading = _LINES[team]
    ahead_x, ahead_y = grid.HEADINGS[heading]
    files = sorted(range(1 - _SHIPS_ABREAST, _SHIPS_ABREAST, 2), key=abs)
    places = (
        (x - ahead_x * back - ahead_y * aside, y - ahead_y * back + ahead_x * aside)
        for back in count(0, 2)
        for aside in files
    )
    return next(cell for cell in places if cell not in occupied)
