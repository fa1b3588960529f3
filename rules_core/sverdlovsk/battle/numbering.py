"""Ships that the players have not heard of take the last numbers, so that no gap tells of them."""

from collections.abc import Sequence
from typing import TypeVar

from rules_core.common.copying import changed
from rules_core.sverdlovsk.battle.knowledge import is_hidden, is_named
from rules_core.sverdlovsk.battle.state import Battle, Hit, Shot, Vessel

_Fire = TypeVar("_Fire", Shot, Hit)


def _is_secret(battle: Battle, vessel: Vessel) -> bool:
    return is_hidden(vessel, battle.players) and not is_named(battle, vessel)


def last_known(battle: Battle) -> int:
    """The highest number that the players see."""
    return next((each.number for each in battle.vessels[::-1] if not _is_secret(battle, each)), 0)


def secrets_last(battle: Battle, settled: int = 0) -> Battle:
    """The first `settled` ships keep their numbers, which the players' orders name."""
    rest = sorted(battle.vessels[settled:], key=lambda each: _is_secret(battle, each))
    if all(each.number == number for number, each in enumerate(rest, settled + 1)):
        return battle
    return _renumbered(battle, (*battle.vessels[:settled], *rest))


def _renumbered(battle: Battle, vessels: Sequence[Vessel]) -> Battle:
    new = {0: 0} | {each.number: number for number, each in enumerate(vessels, 1)}

    def moved(vessel: Vessel) -> Vessel:
        crew = tuple(changed(each, aboard=each.aboard and new[each.aboard]) for each in vessel.crew)
        return changed(vessel, number=new[vessel.number], crew=crew)

    def aimed(fire: _Fire) -> _Fire:
        return changed(fire, attacker=new[fire.attacker], target=new[fire.target])

    return changed(
        battle,
        vessels=tuple(map(moved, vessels)),
        order=tuple(new[each] for each in battle.order),
        turn=battle.turn and changed(battle.turn, ship=new[battle.turn.ship]),
        shots=tuple(map(aimed, battle.shots)),
        hits=tuple(map(aimed, battle.hits)),
        breakages=tuple(changed(each, target=new[each.target]) for each in battle.breakages),
        objectives=tuple(
            changed(each, objective=changed(each.objective, ship=new[each.objective.ship]))
            for each in battle.objectives
        ),
    )
