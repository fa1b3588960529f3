"""What each side is fighting for, judged once the round's damage has landed."""

from collections.abc import Callable

from rules_core.common.copying import changed
from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.scenario import Goal, Objective
from rules_core.sverdlovsk.battle.state import Battle, Pursuit, Result, Vessel


def describe(objective: Objective, battle: Battle) -> Phrase:
    ship: Wordable = battle.vessel(objective.ship).name if objective.ship else "…"
    goal: str = objective.goal
    if (goal == "survive" and objective.ship) or (goal == "scan" and objective.radius):
        goal += "_ship" if goal == "survive" else "_near"
    numbers = {"x": objective.x, "y": objective.y, "radius": objective.radius}
    text = Phrase(f"battle.goal_{goal}", ship=ship, count=objective.count, **numbers)
    if objective.deadline:
        text = Phrase("battle.by_round", objective=text, round=objective.deadline)
    return (
        Phrase("battle.named_objective", name=objective.name, objective=text)
        if objective.name
        else text
    )


def standing(pursuit: Pursuit, battle: Battle) -> Phrase:
    objective = pursuit.objective
    return Phrase(
        f"battle.objective_{pursuit.result}",
        team=Phrase(f"battle.team_{objective.team}"),
        objective=describe(objective, battle),
        progress=pursuit.progress,
        needed=needed(objective),
    )


def needed(objective: Objective) -> int:
    return objective.count if objective.counts else 1


def is_barred(objective: Objective, battle: Battle) -> bool:
    """Nobody escapes until the side has done the rest of what it came for."""
    return objective.goal == "escape" and any(
        each.team == objective.team and each.goal != "escape" and not each.optional
        for each in battle.open_objectives()
    )


def judge(play: Play) -> None:
    pursuits = list(enumerate(play.battle.objectives))
    for place, pursuit in sorted(pursuits, key=lambda each: each[1].objective.goal == "escape"):
        if pursuit.result == "open":
            _judge_one(play, place, pursuit)
    if not play.battle.contested:
        _close(play)


def settle(play: Play, place: int, result: Result) -> None:
    pursuit = changed(play.battle.objectives[place], result=result)
    _put(play, place, pursuit)
    good = (result == "met") == (pursuit.objective.team == play.battle.players)
    play.tell(standing(pursuit, play.battle), mark="good" if good else "harm")


def _judge_one(play: Play, place: int, pursuit: Pursuit) -> None:
    objective = pursuit.objective
    gained = _GAINS[objective.goal](play, objective)
    pursuit = changed(pursuit, progress=pursuit.progress + gained)
    _put(play, place, pursuit)
    if pursuit.progress >= needed(objective):
        settle(play, place, "met")
    elif _out_of_reach(play.battle, pursuit):
        settle(play, place, "failed")
    elif gained:
        play.tell(standing(pursuit, play.battle))


def _close(play: Play) -> None:
    """A side left alone on the field does at leisure what it came for. Other chances are gone."""
    winner, alone = play.battle.winner, len(play.battle.teams_left) == 1
    for place, pursuit in enumerate(play.battle.objectives):
        objective = pursuit.objective
        if pursuit.result == "open" and objective.team == winner:
            unopposed = alone and winner in play.battle.teams_left
            if unopposed or objective.goal == "survive":
                settle(play, place, "met")


def _out_of_reach(battle: Battle, pursuit: Pursuit) -> bool:
    objective = pursuit.objective
    left = [v for v in battle.vessels if v.team == objective.team and (v.active or v.awaited)]
    if not left or 0 < objective.deadline <= battle.round:
        return True
    if objective.goal == "escape":
        return pursuit.progress + len(left) < objective.count
    ship = _subject(battle, objective)
    if ship is None or ship.awaited:
        return False
    return not (ship.active if objective.suits(objective.team) else ship.on_map)


def _put(play: Play, place: int, pursuit: Pursuit) -> None:
    pursuits = list(play.battle.objectives)
    pursuits[place] = pursuit
    play.battle = changed(play.battle, objectives=tuple(pursuits))


def _subject(battle: Battle, objective: Objective) -> Vessel | None:
    return battle.vessel(objective.ship) if objective.ship and objective.names_ship else None


def _own(battle: Battle, objective: Objective) -> list[Vessel]:
    return [each for each in battle.vessels if each.active and each.team == objective.team]


def _escort(play: Play, objective: Objective) -> int:
    ship = _subject(play.battle, objective)
    return bool(ship and ship.active and objective.covers(ship.cell))


def _hold(play: Play, objective: Objective) -> int:
    inside = {v.team for v in play.battle.vessels if v.active and objective.covers(v.cell)}
    return inside == {objective.team}


def _escape(play: Play, objective: Objective) -> int:
    if is_barred(objective, play.battle):
        return 0
    gone = [each for each in _own(play.battle, objective) if objective.covers(each.cell)]
    for vessel in gone:
        play.put(changed(vessel, status="withdrawn"))
        play.tell(Phrase("battle.escapes", ship=vessel.name))
    return len(gone)


def _scan(play: Play, objective: Objective) -> int:
    ship = _subject(play.battle, objective)
    if ship is None or not ship.known_to(objective.team):
        return 0
    away = (grid.distance(each.cell, ship.cell) for each in _own(play.battle, objective))
    return not objective.radius or (ship.on_map and any(n <= objective.radius for n in away))


def _board(play: Play, objective: Objective) -> int:
    ship = _subject(play.battle, objective)
    hands = (h for each in play.battle.vessels if each.team == objective.team for h in each.crew)
    return bool(
        ship and ship.on_map and any(h.aboard == ship.number and not h.captive for h in hands)
    )


def _survive(play: Play, objective: Objective) -> int:
    ship = _subject(play.battle, objective)
    return (ship.active or ship.awaited) if ship else objective.team in play.battle.teams_left


def _defeat(play: Play, objective: Objective) -> int:
    ship = _subject(play.battle, objective)
    return bool(ship and (ship.lost or ship.derelict))


_GAINS: dict[Goal, Callable[[Play, Objective], int]] = {
    "escort": _escort,
    "hold": _hold,
    "escape": _escape,
    "scan": _scan,
    "board": _board,
    "survive": _survive,
    "defeat": _defeat,
}
