"""What the players know of a battle: what their side sees, and nothing of an enemy's affairs."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.common.events import Event
from rules_core.sverdlovsk.battle import knowledge, numbering
from rules_core.sverdlovsk.battle.scenario import NO_CUE, Team
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.crews.crew import Crew
from rules_core.sverdlovsk.rules import Rules


def as_players_know(battle: Battle, rules: Rules) -> Battle:
    """A scenario's id would lead to its reinforcements, so only its words are left."""
    team, scenario = battle.players, rules.scenario.get(battle.scenario)
    battle = battle if battle.round else numbering.secrets_last(battle)
    seen = knowledge.as_seen_by(battle, team, rules)
    last = max((numbering.last_known(battle), *battle.order))
    vessels = tuple(_vessel(each, team) for each in seen.vessels[:last])
    name = battle.name or (scenario.name if scenario else battle.name)
    briefing = battle.briefing or (rules.describe(scenario) if scenario else battle.briefing)
    seen = replace(seen, mission="", approach="")
    return replace(seen, vessels=vessels, scenario="", name=name, briefing=briefing)


def as_players_heard(battle: Battle, log: Sequence[Event]) -> list[Event]:
    """The game master's changes to a reinforcement name it. No two ships have one name."""
    hidden = [each.name for each in battle.vessels if knowledge.is_hidden(each, battle.players)]
    return [event for event in log if not any(part in hidden for part in event.text.args.values())]


def _vessel(vessel: Vessel, team: Team) -> Vessel:
    vessel = replace(vessel, kept=False, filed=None, ship=replace(vessel.ship, reports=()))
    if vessel.team == team:
        return vessel
    ship = vessel.ship
    members = tuple(replace(each, id="", experience=0, trained=0) for each in ship.crew.members)
    return replace(
        vessel,
        ship=replace(ship, id="", name=vessel.name, crew=Crew(members=members)),
        cue=NO_CUE,
        level="officer",
        repair_base=vessel.repair_base if vessel.known_to(team) else None,
    )
