"""Laying a mission out on the board."""

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.wording import Refusal
from rules_core.sverdlovsk.battle import commands, setup
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.missions import story
from rules_core.sverdlovsk.missions.mission import Approach, Mission
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Ship


def laid_out(mission: Mission, approach: Approach, ship: Ship, rules: Rules) -> Battle:
    """A mission keeps its terrain and objectives whatever the house rules: they are its plot."""
    plan = mission.played(approach, story.consequences(mission, ship))
    return changed(
        setup.lay_out(plan, "full", rules, ship),
        name=mission.name,
        briefing=mission.briefing,
        mission=mission.id,
        approach=approach.id,
    )


def undertake(play: Play, command: commands.Undertake) -> None:
    setup.require_setup(play.battle)
    rules, present = play.rules, play.battle.flagship
    mission = known(rules.mission, command.mission)
    approach = mission.approach(command.approach or mission.approaches[0].id)
    if approach is None:
        raise Refusal("missions.no_such_approach", mission=mission.name, approach=command.approach)
    ship = command.ship or (present.ship if present else None)
    if ship is None or command.ready:
        ship = _relief(mission, ship, rules)
    play.battle = laid_out(mission, approach, ship, rules)


def _relief(mission: Mission, relieved: Ship | None, rules: Rules) -> Ship:
    """The mission's ready ship, whose crew takes up the story where the other left it."""
    ship = story.ready_ship(mission, rules)
    crew = changed(ship.crew, deeds=story.deeds(relieved) if relieved else ())
    return changed(ship, crew=crew.paid(rules.constants.starting_money))
