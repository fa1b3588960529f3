"""In a scene that has no ids, such as one of the first release, the players' side joins too."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules_core.dice.sources import ScriptedDice


def _kosmos(tool: Any, whole: Any) -> object:
    cast = tool.cast(whole)
    if any(each.sheet.id for each in cast.people) or any(each.ship.id for each in cast.vessels):
        return whole
    people = {each.id: replace(each, kept=each.kept or each.player) for each in cast.people}
    vessels = tuple(replace(v, kept=v.kept or v.side == "crew") for v in cast.vessels)
    return tool.recast(whole, replace(cast.with_people(people), vessels=vessels))


def _sverdlovsk(tool: Any, battle: Any) -> object:
    from rules_core.sverdlovsk.battle.commands import Keep

    if any(each.kept for each in battle.vessels):
        return battle
    played = [each for each in battle.vessels if not each.automatic]
    for each in played:
        if each.team == played[0].team:
            battle, _ = tool.apply(battle, Keep(ship=each.number), ScriptedDice(()))
    return battle


CLAIMS: dict[str, Callable[[Any, Any], object]] = {
    "kosmos-fight": _kosmos,
    "kosmos-ship-fight": _kosmos,
    "kosmos-voyage": _kosmos,
    "sverdlovsk-battle": _sverdlovsk,
}
