"""The pilot's work: the manoeuvre roll, and spending its points."""

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.wording import Phrase, Refusal
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import gunnery, hands, stats
from rules_core.sverdlovsk.battle.commands import Manoeuvre, Move
from rules_core.sverdlovsk.battle.evasion import has_engines, manoeuvre_attempt
from rules_core.sverdlovsk.battle.formulas import manoeuvre_points, prices
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.play import Play, explain
from rules_core.sverdlovsk.battle.scenario import MAP_REACH
from rules_core.sverdlovsk.battle.state import MOST_POINTS, Battle, Influence, Vessel
from rules_core.sverdlovsk.grid import Pose, Route
from rules_core.sverdlovsk.rules import Rules

# How far one search looks. A ship with more points than this simply moves twice.
MOST_SEARCHED_POINTS = 12
MOST_SEARCHED_TURNS = 8


def check_manoeuvre(battle: Battle, command: Manoeuvre, rules: Rules) -> Attempt:
    vessel = battle.acting
    if battle.current.flown:
        raise Refusal("battle_refusals.flown")
    if not has_engines(vessel, rules):
        raise Refusal("battle_refusals.no_engines")
    if command.stunt:
        stunt = known(rules.stunt, command.stunt)
        vessel = vessel.with_influence(Influence.of("stunt", stunt))
    return manoeuvre_attempt(vessel, hands.choose(vessel, command.member, "pilot", rules), rules)


def manoeuvre(play: Play, command: Manoeuvre, attempt: Attempt) -> None:
    rules, pilot = play.rules, attempt.actor
    if command.stunt:
        stunt = rules.stunt[command.stunt]
        effects = play.influence(play.acting, "stunt", stunt)
        play.tell(play.by(attempt, Phrase("battle.stunt", stunt=stunt.name)), effects)
    check, details = play.roll(attempt, Phrase("battle.phase_manoeuvre"))
    vessel = play.acting
    points = manoeuvre_points(check.total, rules, stats.value(vessel, "points", rules, pilot))
    turns = max(0, stats.value(vessel, "turns", rules, pilot))
    defence = check.total + stats.value(vessel, "defence", rules, pilot)
    details.append(Phrase("battle.points_rule", step=rules.constants.point_step))
    for stat in ("points", "turns", "defence"):
        details += explain(Phrase(f"battle.extra_{stat}"), stats.lines(vessel, stat, rules, pilot))
    deed = Phrase("battle.manoeuvres", points=points, defence=defence)
    play.report(play.by(attempt, deed), details)
    play.mind_fumble(check)
    _set_course(play, defence, min(points, MOST_POINTS), min(turns, MOST_POINTS))


def drift(play: Play) -> None:
    defence = play.rules.constants.adrift_defence
    play.tell(Phrase("battle.adrift", ship=play.acting.name, defence=defence))
    _set_course(play, defence, 0, 0)


def _set_course(play: Play, defence: int, points: int, turns: int) -> None:
    play.put(changed(play.acting, defence=defence))
    play.set_turn(changed(play.battle.current, flown=True, points=points, free_turns=turns))
    gunnery.judge_waiting(play, play.acting.number)


def destinations(battle: Battle, rules: Rules) -> dict[Pose, Route]:
    """Where the acting ship can get to now, each with the steps for a `Move`."""
    turn = battle.turn
    if turn is None or turn.phase != "manoeuvre" or not turn.flown:
        return {}
    start = _standstill(battle)._replace(free_turns=min(turn.free_turns, MOST_SEARCHED_TURNS))
    routes = routes_from(start, min(turn.points, MOST_SEARCHED_POINTS), battle, rules)
    return {pose: route for pose, route in routes.items() if route.steps and is_charted(pose)}


def routes_from(start: Route, points: int, battle: Battle, rules: Rules) -> dict[Pose, Route]:
    """For the acting ship, past the other ships and the terrain."""
    ground = ground_of(battle, rules)
    blocked = battle.occupied(but=battle.current.ship).keys() | ground.solid
    return grid.reachable(start, points, prices(rules), blocked, ground.tolls)


def is_charted(pose: Pose) -> bool:
    return abs(pose.x) <= MAP_REACH and abs(pose.y) <= MAP_REACH


def check_move(battle: Battle, command: Move, rules: Rules) -> Attempt:
    turn = battle.current
    if not turn.flown:
        raise Refusal("battle_refusals.not_flown")
    ground = ground_of(battle, rules)
    routes = grid.follow(_standstill(battle), command.steps, prices(rules), ground.tolls)
    if routes[-1].cost > turn.points:
        raise Refusal("battle_refusals.short_of_points", needed=routes[-1].cost, there=turn.points)
    occupied = battle.occupied(but=turn.ship)
    for route in routes[1:]:
        if route.end.cell != battle.acting.cell:
            ground.require_passable(route.end.cell)
        if route.end.cell in occupied:
            raise Refusal("battle_refusals.occupied", ship=occupied[route.end.cell].name)
    if not is_charted(routes[-1].end):
        raise Refusal("battle_refusals.uncharted", reach=MAP_REACH)
    return Attempt()


def move(play: Play, command: Move, attempt: Attempt) -> None:
    turn = play.battle.current
    tolls = ground_of(play.battle, play.rules).tolls
    routes = grid.follow(_standstill(play.battle), command.steps, prices(play.rules), tolls)
    end, _, cost, made, turns = routes[-1]
    vessel = changed(play.acting, x=end.x, y=end.y, heading=end.heading)
    play.put(vessel)
    play.set_turn(changed(turn, points=turn.points - cost, diagonals=made, free_turns=turns))
    cells = command.steps.count("forward")
    key = "battle.moves" if cells else "battle.turns"
    steps = tuple(Phrase(f"battle.step_{step}") for step in command.steps)
    play.tell(
        Phrase(key, ship=vessel.name, cells=cells, heading=heading_of(vessel)),
        [Phrase("battle.route", steps=steps, cost=cost, x=end.x, y=end.y)],
    )


def heading_of(vessel: Vessel) -> Phrase:
    return Phrase(f"battle.heading_{vessel.heading}")


def _standstill(battle: Battle) -> Route:
    turn = battle.current
    return Route(battle.acting.pose, diagonals=turn.diagonals, free_turns=turn.free_turns)
