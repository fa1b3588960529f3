"""Making a scenario on the board: its terrain, objectives, reinforcements and words."""

from collections.abc import Mapping

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import commands, objectives, setup, stats
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.scenario import (
    LONGEST_PATCH,
    MAP_REACH,
    MOST_OBJECTIVES,
    NO_CUE,
    Patch,
    too_much,
)
from rules_core.sverdlovsk.battle.state import Battle, Pursuit, Status
from rules_core.sverdlovsk.grid import Cell


def paint(play: Play, command: commands.Paint) -> None:
    battle, terrain = play.battle, command.terrain
    laid = {cell: each.terrain for each in battle.terrain for cell in each.cells}
    cells = [
        c
        for c in grid.square((command.x, command.y), command.radius)
        if max(map(abs, c)) <= MAP_REACH
    ]
    if terrain and known(play.rules.terrain, terrain).solid:
        if not command.radius:
            setup.require_free(battle, cells[0])
        cells = [cell for cell in cells if cell not in battle.occupied()]
    patches = _in_rows(laid | dict.fromkeys(cells, terrain))
    require(too_much(patches))
    play.battle = changed(battle, terrain=patches)
    if battle.round:
        play.tell(Phrase("battle.terrain_changed", x=command.x, y=command.y), mark="override")


def _in_rows(laid: Mapping[Cell, str]) -> tuple[Patch, ...]:
    """Each run of one terrain along a row is a patch. An empty id is open space."""
    patches: list[Patch] = []
    for y, x in sorted((y, x) for (x, y), terrain in laid.items() if terrain):
        last = patches[-1] if patches else None
        if (
            last
            and (last.terrain, last.x + last.width, last.y) == (laid[x, y], x, y)
            and last.width < LONGEST_PATCH
        ):
            patches[-1] = changed(last, width=last.width + 1)
        else:
            patches.append(Patch(terrain=laid[x, y], x=x, y=y))
    return tuple(patches)


def set_objective(play: Play, command: commands.SetObjective) -> None:
    battle = play.battle
    setup.require_setup(battle)
    if command.objective.ship:
        battle.vessel(command.objective.ship)
    pursuits, pursuit = list(battle.objectives), Pursuit(objective=command.objective)
    if command.number:
        pursuits[_place(battle, command.number)] = pursuit
    else:
        require(why_no_more_objectives(battle))
        pursuits.append(pursuit)
    play.battle = changed(battle, objectives=tuple(pursuits))


def why_no_more_objectives(battle: Battle) -> Phrase | None:
    full = len(battle.objectives) >= MOST_OBJECTIVES
    return Phrase("battle_refusals.too_many_objectives", most=MOST_OBJECTIVES) if full else None


def remove_objective(play: Play, command: commands.RemoveObjective) -> None:
    battle = play.battle
    setup.require_setup(battle)
    place = _place(battle, command.number)
    for vessel in (each for each in battle.vessels if each.cue.objective >= command.number):
        number = setup.renumbered(vessel.cue.objective, command.number)
        # With its only cue gone it stays a reinforcement, and comes with the first round.
        play.put(
            changed(vessel, cue=changed(vessel.cue, objective=number) or changed(NO_CUE, round=1))
        )
    kept = (*battle.objectives[:place], *battle.objectives[place + 1 :])
    play.battle = changed(play.battle, objectives=kept)


def rule_on_objective(play: Play, command: commands.RuleOnObjective) -> None:
    place = _place(play.battle, command.number)
    if not play.battle.round:
        raise Refusal("battle_refusals.not_started")
    play.tell(Phrase("battle.objective_ruled", number=command.number), mark="override")
    objectives.settle(play, place, command.result)


def set_entrance(play: Play, command: commands.SetEntrance) -> None:
    battle, vessel = play.battle, play.battle.vessel(command.ship)
    setup.require_setup(battle)
    cue = NO_CUE if command.derelict else command.cue
    if cue.objective:
        _place(battle, cue.objective)
    if not cue:
        setup.require_room(play, vessel.cell, but=vessel.number)
    status: Status = "disabled" if command.derelict else "awaited" if cue else "active"
    hull = 0 if command.derelict else vessel.hull or stats.most_hull(vessel, play.rules)
    play.put(changed(vessel, cue=cue, derelict=command.derelict, status=status, hull=hull))


def retitle(play: Play, command: commands.Retitle) -> None:
    name = play.battle.name if command.name is None else command.name
    briefing = play.battle.briefing if command.briefing is None else command.briefing
    play.battle = changed(play.battle, name=name, briefing=briefing)


def _place(battle: Battle, number: int) -> int:
    if not 1 <= number <= len(battle.objectives):
        raise Refusal("battle_refusals.no_such_objective", number=number)
    return number - 1
