"""The map: ships, fields of fire, and where the acting ship can fly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import actions, gunnery, hands, options, piloting, stats, text_map
from rules_core.sverdlovsk.battle.commands import Fire
from rules_core.sverdlovsk.battle.formulas import out_of_range
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.state import Vessel
from rules_core.sverdlovsk.grid import Cell, Pose
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.controls.actions import Action, Field, Pick
from rules_core.tools.sverdlovsk.battle import arcs, mission
from rules_core.tools.sverdlovsk.battle.board import Board, team_name
from rules_core.tools.sverdlovsk.battle.editor import pose_fields

caption = Area("battle_page")
Arrival: TypeAlias = tuple[int, Sequence[grid.Step], int, int]
"""Heading, steps, cost, and guns that bear on the target. A tuple, for there may be thousands."""


@dataclass
class Token:
    x: int
    y: int
    heading: int
    number: int
    name: Wordable
    outline: str
    team: str
    automatic: bool
    active: bool
    on_map: bool
    awaited: bool
    """A reinforcement that this reader knows of. It is drawn where it will arrive."""
    wanted: bool
    """An open objective is about it."""
    damaged: bool
    hull: tuple[int, int] | None
    shields: tuple[int, int] | None
    incoming: int
    chance: Wordable
    condition: Wordable
    about: Wordable
    place: Wordable
    select: Action
    pose: Sequence[Field]
    """What a drag or a key sets, if the ship may be moved about."""


@dataclass
class Arc:
    gun: int
    name: Wordable
    side: grid.Side
    loaded: bool
    paths: dict[int, str]


@dataclass
class Reach:
    x: int
    y: int
    arrivals: Sequence[Arrival]


@dataclass
class Chart:
    """Ships go by their numbers, and 0 is none. `arcs` are those of the `armed` one."""

    ships: Sequence[Token]
    order: Sequence[int]
    acting: int
    selected: int
    target: int
    armed: int
    arcs: Sequence[Arc]
    reach: Sequence[Reach]
    waiting: Sequence[tuple[int, int]]
    terrain: Sequence[mission.Expanse]
    zones: Sequence[mission.Zone]


def view(board: Board) -> Chart:
    battle, incoming = board.battle, Counter[int]()
    for hit in battle.hits:
        incoming[hit.target] += hit.damage
    chances, reach = _best_chances(board), _reach(board)
    armed = battle.acting if reach or chances else board.selected
    armed = armed if armed and armed.active and battle.stage != "over" else None
    return Chart(
        [_token(board, v, incoming[v.number], chances.get(v.number)) for v in battle.vessels],
        [
            *dict.fromkeys(
                [*battle.order, *(v.number for v in battle.vessels if not board.hides(v))]
            )
        ],
        battle.turn.ship if battle.turn else 0,
        board.selected.number if board.selected else 0,
        board.target.number if board.target else 0,
        armed.number if armed else 0,
        _arcs(board, armed, bool(reach)) if armed else (),
        reach,
        sorted({(shot.attacker, shot.target) for shot in battle.shots}),
        mission.terrain(ground_of(battle, board.rules)),
        mission.zones(board),
    )


def range_bonus(vessel: Vessel, rules: Rules) -> int:
    return stats.value(vessel, "range", rules, hands.volunteer(vessel, "gunner", rules))


def _token(board: Board, vessel: Vessel, incoming: int, chance: float | None) -> Token:
    hull = shields = None
    if board.shows(vessel):
        hull = vessel.hull, stats.most_hull(vessel, board.rules)
        shields = vessel.shields, stats.most_shields(vessel, board.rules)
    kind = board.rules.ship_class.get(vessel.ship.ship_class)
    class_name = kind.name if kind else vessel.ship.ship_class
    return Token(
        *vessel.pose,
        number=vessel.number,
        name=vessel.name,
        outline=vessel.ship.ship_class,
        team=vessel.team,
        automatic=vessel.automatic,
        active=vessel.active,
        on_map=vessel.on_map,
        awaited=vessel.awaited and not board.hides(vessel),
        wanted=any(
            o.names_ship and o.ship == vessel.number for o in board.battle.open_objectives()
        ),
        damaged=bool(vessel.damage),
        hull=hull,
        shields=shields,
        incoming=incoming,
        chance="" if chance is None else caption("percent", chance=chance),
        condition=mission.cue(vessel)
        if vessel.awaited
        else text_map.condition(vessel, board.rules, board.viewer),
        about=caption("about", kind=class_name, team=team_name(vessel.team)),
        place=caption("place", x=vessel.x, y=vessel.y, heading=piloting.heading_of(vessel)),
        select=Action(f"ship-{vessel.number}", "", _selection(board, vessel)),
        pose=pose_fields(vessel) if board.arranges(vessel) else (),
    )


def _selection(board: Board, vessel: Vessel) -> Pick:
    """An enemy of the acting ship also becomes its target."""
    hostile = board.awaits_reader and vessel.team != board.battle.acting.team
    aimed = board.pick(target=vessel.number).options if hostile else {}
    return Pick({"selected": vessel.number, "selected_in": board.turn, **aimed})


def _best_chances(board: Board) -> dict[int, float]:
    """Each enemy under the acting ship's guns, with the best chance to hit it."""
    best: dict[int, float] = {}
    if board.awaits_reader and board.tab == "attack":
        for gun, target in gunnery.bearing(board.battle, board.rules):
            shot = Fire(gun, target.number, member=board.particulars.member)
            attempt = actions.legal(board.battle, shot, board.rules)
            if attempt and (odds := options.chances_of(shot, attempt, board.rules)):
                best[target.number] = max(odds.success, best.get(target.number, 0))
    return best


def _arcs(board: Board, vessel: Vessel, every_heading: bool) -> list[Arc]:
    rules = board.rules
    profile, bonus = stats.profile(vessel, rules), range_bonus(vessel, rules)
    loaded = gunnery.loaded_guns(vessel, board.battle.round, rules)
    headings = range(len(grid.HEADINGS)) if every_heading else [vessel.heading]
    guns = []
    for number, gun in profile.guns.items():
        if side := profile.parts[number].side:
            span = gun.minimum_range, gun.range + bonus, rules.house_rules.diagonals
            paths = {heading: arcs.outline(heading, side, *span) for heading in headings}
            name = profile.parts[number].module.name
            guns.append(Arc(number, name, side, number in loaded, paths))
    return guns


def _reach(board: Board) -> list[Reach]:
    if not board.awaits_reader or board.tab != "manoeuvre":
        return []
    battle, rules, target = board.battle, board.rules, board.target
    parts, bonus = stats.profile(battle.acting, rules).parts, range_bonus(battle.acting, rules)
    guns = gunnery.loaded_guns(battle.acting, battle.round, rules)
    ground = ground_of(battle, rules)
    sides_in_range: dict[Cell, list[grid.Side | None]] = {}

    def bearing(pose: Pose) -> int:
        if target is None or ground.sight(pose.cell, target.cell).wall:
            return 0
        if (sides := sides_in_range.get(pose.cell)) is None:
            away = grid.distance(pose.cell, target.cell, rules.house_rules.diagonals)
            sides = [parts[n].side for n, gun in guns.items() if not out_of_range(gun, away, bonus)]
            sides_in_range[pose.cell] = sides
        return sum(map(sides.count, grid.sides_facing(pose, target.cell))) if sides else 0

    cells: dict[Cell, list[Arrival]] = {}
    for pose, route in piloting.destinations(battle, rules).items():
        arrival = pose.heading, route.steps, route.cost, bearing(pose)
        cells.setdefault(pose.cell, []).append(arrival)
    return [Reach(x, y, arrivals) for (x, y), arrivals in cells.items()]
