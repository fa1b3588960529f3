"""The map: ships, fields of fire, and where the acting ship can fly."""

from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import gunnery, hands, options, piloting, stats
from rules_core.sverdlovsk.battle.commands import Fire
from rules_core.sverdlovsk.battle.formulas import out_of_range
from rules_core.sverdlovsk.battle.state import Vessel
from rules_core.sverdlovsk.grid import Cell, Pose
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.sverdlovsk.battle import arcs
from rules_core.tools.sverdlovsk.battle.board import Board, team_name, word


def view(board: Board) -> dict[str, object]:
    battle = board.battle
    incoming: dict[int, int] = {}
    for hit in battle.hits:
        incoming[hit.target] = incoming.get(hit.target, 0) + hit.damage
    chances, reach = _best_chances(board), _reach(board)
    armed = battle.acting if reach or chances else board.selected
    if battle.stage == "over":
        armed = None
    return {
        "ships": [
            _ship(board, each, incoming.get(each.number, 0), chances.get(each.number))
            for each in battle.vessels
        ],
        "order": [*dict.fromkeys([*battle.order, *(each.number for each in battle.vessels)])],
        "acting": battle.turn and battle.turn.ship,
        "selected": board.selected and board.selected.number,
        "target": board.target and board.target.number,
        "arcs": _arcs(board, armed, bool(reach)) if armed and armed.active else None,
        "reach": reach,
        "can_fire": bool(chances),
        "waiting": sorted({(shot.attacker, shot.target) for shot in battle.shots}),
    }


def range_bonus(vessel: Vessel, rules: Rules) -> int:
    return stats.value(vessel, "range", rules, hands.volunteer(vessel, "gunner", rules))


def _ship(board: Board, vessel: Vessel, incoming: int, chance: float | None) -> dict[str, object]:
    hull = shields = None
    condition: Wordable = Phrase("battle.not_scanned")
    if board.shows(vessel):
        hull = vessel.hull, stats.most_hull(vessel, board.rules)
        shields = vessel.shields, stats.most_shields(vessel, board.rules)
        numbers = {"hull": hull[0], "most_hull": hull[1], "most_shields": shields[1]}
        condition = Phrase("battle.hull_and_shields", shields=vessel.shields, **numbers)
    if not vessel.active:
        condition = Phrase(f"battle.status_{vessel.status}")
    return {
        "number": vessel.number,
        "name": vessel.name,
        "outline": vessel.ship.ship_class,
        "team": vessel.team,
        "automatic": vessel.automatic,
        "x": vessel.x,
        "y": vessel.y,
        "heading": vessel.heading,
        "active": vessel.active,
        "on_map": vessel.on_map,
        "movable": not board.battle.round and board.commands(vessel),
        "hull": hull,
        "shields": shields,
        "damaged": bool(vessel.damage),
        "incoming": incoming,
        "chance": None if chance is None else word("percent", chance=chance),
        "condition": condition,
        "about": word("about", kind=board.class_name(vessel), team=team_name(vessel.team)),
        "place": word("place", x=vessel.x, y=vessel.y, heading=piloting.heading_of(vessel)),
    }


def _best_chances(board: Board) -> dict[int, float]:
    """Each enemy under the acting ship's guns, with the best chance to hit it."""
    best: dict[int, float] = {}
    if board.in_hand and board.tab == "attack":
        for gun, target in gunnery.bearing(board.battle, board.rules):
            shot = Fire(gun, target.number, member=board.plan.member)
            forecast = options.forecast(board.battle, shot, board.rules)
            if forecast and forecast.success is not None:
                best[target.number] = max(forecast.success, best.get(target.number, 0))
    return best


def _arcs(board: Board, vessel: Vessel, every_heading: bool) -> dict[str, object]:
    rules = board.rules
    profile, bonus = stats.profile(vessel, rules), range_bonus(vessel, rules)
    loaded = gunnery.loaded_guns(vessel, board.battle.round, rules)
    headings = range(len(grid.HEADINGS)) if every_heading else [vessel.heading]
    guns = []
    for number, gun in profile.guns.items():
        if side := profile.parts[number].side:
            span = gun.minimum_range, gun.range + bonus, rules.house_rules.diagonals
            paths = {heading: arcs.outline(heading, side, *span) for heading in headings}
            about = {"gun": number, "name": profile.parts[number].module.name, "side": side}
            guns.append({**about, "loaded": number in loaded, "paths": paths})
    return {"ship": vessel.number, "guns": guns}


def _reach(board: Board) -> list[dict[str, object]]:
    """The cells within reach. An arrival is: heading, steps, cost, guns that bear on the target."""
    if not board.in_hand or board.tab != "manoeuvre":
        return []
    battle, rules, target = board.battle, board.rules, board.target
    parts, bonus = stats.profile(battle.acting, rules).parts, range_bonus(battle.acting, rules)
    guns = gunnery.loaded_guns(battle.acting, battle.round, rules)
    sides_in_range: dict[Cell, list[grid.Side | None]] = {}

    def bearing(pose: Pose) -> int:
        if target is None:
            return 0
        if (sides := sides_in_range.get(pose.cell)) is None:
            away = grid.distance(pose.cell, target.cell, rules.house_rules.diagonals)
            sides = [parts[n].side for n, gun in guns.items() if not out_of_range(gun, away, bonus)]
            sides_in_range[pose.cell] = sides
        return sum(map(sides.count, grid.sides_facing(pose, target.cell))) if sides else 0

    cells: dict[Cell, list[object]] = {}
    for pose, route in piloting.destinations(battle, rules).items():
        arrival = pose.heading, route.steps, route.cost, bearing(pose)
        cells.setdefault(pose.cell, []).append(arrival)
    return [{"x": x, "y": y, "arrivals": arrivals} for (x, y), arrivals in cells.items()]
