"""Ships that join as a round begins, once their cue has come."""

from itertools import count

from rules_core.common.copying import changed
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.scenario import MAP_REACH
from rules_core.sverdlovsk.battle.state import Battle, Vessel


def bring_in(play: Play) -> None:
    battle = play.battle
    for vessel in (each for each in battle.vessels if each.awaited and _is_due(battle, each)):
        taken = play.battle.occupied().keys() | ground_of(battle, play.rules).solid
        rings = (cell for radius in count() for cell in grid.square(vessel.cell, radius))
        x, y = next(c for c in rings if c not in taken and max(map(abs, c)) <= MAP_REACH)
        play.put(changed(vessel, status="active", x=x, y=y))
        mark = vessel.team == battle.players
        text = Phrase("battle.reinforces", ship=vessel.name, x=x, y=y)
        play.tell(text, mark="good" if mark else "harm")


def _is_due(battle: Battle, vessel: Vessel) -> bool:
    """A side that has been swept off the map sends for all that it has."""
    cue = vessel.cue
    come = [v for v in battle.vessels if v.team == vessel.team and not (v.awaited or v.derelict)]
    return (
        0 < cue.round <= battle.round
        or 0 < cue.losses <= sum(each.lost for each in come)
        or (cue.objective > 0 and battle.objectives[cue.objective - 1].result == "met")
        or (bool(come) and vessel.team not in battle.teams_fighting)
        or not battle.teams_fighting
    )
