"""A mission on the board: its choice before the battle, and its ending after."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rules_core.common.entries import known
from rules_core.common.schema import Between
from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.battle.commands import Undertake
from rules_core.sverdlovsk.crews.crew import Deed
from rules_core.sverdlovsk.missions import story
from rules_core.sverdlovsk.missions.mission import Mission
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.sverdlovsk.battle.board import Board
from rules_core.tools.sverdlovsk.missions import Signpost, advice, signpost

word = Area("missions")
MOST_CANDIDATES = 20


@dataclass
class Orders:
    briefing_title: Wordable
    choice: Field
    chosen: Wordable
    pay: Wordable
    consequences: Sequence[Wordable]
    advice: Wordable
    other_ship: Action
    ready_ship: Action | None


@dataclass
class Story:
    mission: str
    name: Wordable
    orders: Orders | None = None
    onward: Signpost | None = None


@dataclass
class Opener:
    id: str
    name: Wordable


@dataclass
class Missions:
    """For the empty board."""

    title: Wordable
    each: Sequence[Opener]


@dataclass(frozen=True)
class Wanted:
    mission: str
    ships: Annotated[tuple[Ship, ...], Between(0, MOST_CANDIDATES)] = ()
    """The campaign's, the newest first."""
    named: bool = False
    """The reader has chosen the first."""


@dataclass
class Launch:
    action: Action
    """It has a slot if there is a `ship`."""
    ship: str
    to_port: Wordable
    view: Pick


def missions(board: Board) -> Missions | None:
    if board.battle.vessels or not board.rules.mission:
        return None
    return Missions(word("title"), [Opener(m.id, m.name) for m in board.rules.mission.values()])


def launch(wanted: Wanted, rules: Rules) -> Launch:
    mission, ships = known(rules.mission, wanted.mission), wanted.ships
    ship = ships[0] if wanted.named and ships else story.fittest(ships, mission, rules)
    action = Action("undertake", mission.name, Undertake(mission.id))
    if ship:
        action.slot, action.why_not = ("ship",), story.why_grounded(ship, rules)
    view = Pick({"audience": "players", "bench": None})
    return Launch(action, ship.id if ship else "", word("to_port"), view)


def view(board: Board) -> Story | None:
    battle, rules, own = board.battle, board.rules, board.battle.flagship
    if own is None or (mission := rules.mission.get(battle.mission)) is None:
        return None
    told = Story(mission.id, mission.name)
    if battle.stage == "setup":
        told.orders = _orders(mission, battle.approach, own.ship, rules)
    elif battle.stage == "over":
        ending = mission.ending(battle.winner == own.team)
        told.onward = signpost(ending, rules.mission.get(ending.leads_to), own.ship, rules)
    return told


def _orders(mission: Mission, key: str, ship: Ship, rules: Rules) -> Orders:
    approach, ready = (
        mission.approach(key) or mission.approaches[0],
        story.ready_ship(mission, rules),
    )
    as_it_is = Undertake(mission.id, approach.id)
    choices = [Choice(each.id, each.name) for each in mission.approaches]
    won = story.pay(mission, Deed(mission.id, approach.id, won=True))
    relieve = Undertake(mission.id, approach.id, ready=True)
    return Orders(
        word("briefing"),
        field_of(as_it_is, "approach", mission.question, "segments", choices=choices),
        approach.text,
        "" if mission.pay is None else word("pays", won=won, lost=mission.consolation),
        [each.text for each in story.consequences(mission, ship)],
        advice(mission, ship, rules),
        Action("other-ship", word("other_ship"), as_it_is, slot=("ship",)),
        Action("ready-ship", word("ready_ship", ship=ready.name), relieve) if ship.id else None,
    )
