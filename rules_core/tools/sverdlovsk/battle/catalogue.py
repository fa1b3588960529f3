"""What a battle can be set up from."""

from collections import Counter

from rules_core.common.schema import encode
from rules_core.sverdlovsk.battle.scenario import TEAMS
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.tools.sverdlovsk.battle.board import choice, team_name, word


def scenarios(rules: Rules) -> list[object]:
    return [
        {
            "id": scenario.id,
            "name": scenario.name,
            "text": rules.describe(scenario),
            "guided": any(hint.moment == "move" for hint in scenario.hints),
            "ships": [
                {
                    "outline": rules.ready_ship[each.ship].ship_class,
                    "team": each.team,
                    "x": each.x,
                    "y": each.y,
                    "heading": each.heading,
                }
                for each in scenario.ships
            ],
        }
        for scenario in rules.scenario.values()
    ]


def shipyard(battle: Battle, rules: Rules) -> dict[str, object]:
    """The ready ships, and the side that the next one most likely joins."""
    ships = []
    for ready in rules.ready_ship.values():
        numbers = systems.parameters(ready.ship, rules)
        guns = Counter(p.module.name for p in systems.installed(ready.ship, rules, "weapon"))
        kind = rules.ship_class[ready.ship_class].name
        ships.append(
            {
                "id": ready.id,
                "name": ready.name,
                "outline": ready.ship_class,
                "facts": word("ready", kind=kind, hull=numbers.hull, shields=numbers.shields),
                "weapons": [
                    word("several", name=gun, n=n) if n > 1 else gun for gun, n in guns.items()
                ],
                "ship": encode(ready.ship),
            }
        )
    rival = next(team for team in TEAMS if team != battle.players)
    team = rival if battle.players in battle.teams_fighting else battle.players
    teams = [choice(each, team_name(each)) for each in TEAMS]
    return {"ships": ships, "teams": teams, "team": team, "players": battle.players}
