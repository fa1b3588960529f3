"""What a battle can be set up from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.schema import encode
from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.battle.commands import AddShip, LoadScenario
from rules_core.sverdlovsk.battle.ground import Ground
from rules_core.sverdlovsk.battle.scenario import TEAMS, Deployment, Team
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.sverdlovsk.battle import mission
from rules_core.tools.sverdlovsk.battle.board import TEAM_CHOICES, Board

caption = Area("battle_page")


@dataclass
class Scenario:
    load: Action
    text: Wordable
    guided: bool
    ships: Sequence[tuple[str, Deployment]]
    """Each with its class."""
    terrain: Sequence[mission.Expanse]
    view: Pick
    """A learner sees the battle as a player does."""


@dataclass
class ReadyShip:
    id: str
    name: Wordable
    outline: str
    facts: Wordable
    weapons: Sequence[Wordable]
    ship: object


@dataclass
class Shipyard:
    ships: Sequence[ReadyShip]
    teams: Sequence[Choice]
    team: Team
    players: Team


@dataclass
class Joining:
    """The dialog that adds a ship, ready or saved."""

    open: Action
    team: Field
    automatic: Field
    add: Action


def scenarios(rules: Rules) -> list[Scenario]:
    return [
        Scenario(
            Action(f"scenario-{scenario.id}", scenario.name, LoadScenario(scenario.id)),
            rules.describe(scenario),
            guided,
            [
                (rules.ready_ship[each.ship].ship_class, each)
                for each in scenario.ships
                if not each.cue
            ],
            mission.terrain(Ground(scenario.terrain, rules)),
            Pick({"audience": "players" if guided else "gm", "bench": None}),
        )
        for scenario in rules.scenario.values()
        for guided in [any(hint.moment == "move" for hint in scenario.hints)]
    ]


def shipyard(battle: Battle, rules: Rules) -> Shipyard:
    ships = []
    for ready in rules.ready_ship.values():
        numbers = systems.parameters(ready.ship, rules)
        guns = Counter(p.module.name for p in systems.installed(ready.ship, rules, "weapon"))
        kind = rules.ship_class[ready.ship_class]
        facts = caption("ready", kind=kind.name, hull=numbers.hull, shields=numbers.shields)
        weapons = [caption("several", name=gun, n=n) if n > 1 else gun for gun, n in guns.items()]
        ships.append(ReadyShip(ready.id, ready.name, kind.id, facts, weapons, encode(ready.ship)))
    return Shipyard(ships, TEAM_CHOICES, _likely_team(battle), battle.players)


def joining(board: Board) -> Joining:
    picked, likely = board.picked, _likely_team(board.battle)
    team = picked.joins or likely
    automatic = likely != board.battle.players if picked.automatic is None else picked.automatic
    side, adding = Pick({"joins": team}), caption("add_ship")
    secret = caption("only_for_gm") if board.viewer and board.battle.vessels else None
    return Joining(
        Action("add-ship", adding, Pick({"joins": None, "automatic": None}), secret),
        field_of(side, "joins", caption("team"), "segments", id="team", choices=TEAM_CHOICES),
        field_of(Pick({"automatic": automatic}), "automatic", caption("automatic"), "check"),
        Action("join", adding, AddShip(Ship(), team, automatic), slot=("ship",)),
    )


def _likely_team(battle: Battle) -> Team:
    rival = next(team for team in TEAMS if team != battle.players)
    return rival if battle.players in battle.teams_fighting else battle.players
