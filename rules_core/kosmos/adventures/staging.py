"""The commands that set an adventure's scene up: the same for the tracker and for its odds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rules_core.common.entries import known
from rules_core.common.wording import Lang, Refusal, fill, say
from rules_core.kosmos.aboard.commands import AddReadyShip, AddShip
from rules_core.kosmos.adventures.entries import (
    Adventure,
    AdventureScene,
    AdventureSetup,
    difficulty_of,
)
from rules_core.kosmos.fight.commands import (
    AddParty,
    AddReady,
    Note,
    SetFactor,
    SetGoal,
    SetOpening,
)
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.voyage.commands import StartTask

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Staging:
    adventure: Adventure
    scene: AdventureScene
    setup: AdventureSetup
    rules: Rules
    lang: Lang = "en"
    party: Sequence[Character] = ()
    ship: Ship | None = None
    """The campaign's own. Without them, the book's heroes and ship play."""


def find(address: str, rules: Rules) -> tuple[Adventure, AdventureScene, AdventureSetup]:
    """`address` is `adventure.setup`."""
    key, _, wanted = address.partition(".")
    adventure = known(rules.adventure, key)
    setups = {each.id: (scene, each) for scene in adventure.scenes for each in scene.setups}
    return adventure, *known(setups, wanted)


def staged(staging: Staging, state: Any, apply: Callable[[Any, Any], Any]) -> tuple[Any, list[Any]]:
    """The tracker's state once the scene is set, and the commands that lead there."""

    def now() -> Any:
        return state

    commands = []
    for command in _STEPS[staging.setup.tracker](staging, now):
        state = apply(state, command)
        commands.append(command)
    return state, commands


def _on_foot(staging: Staging, now: Callable[[], Any]) -> Iterator[object]:
    setup = staging.setup
    if any(each.in_party for each in staging.party):
        yield AddParty(tuple(staging.party))
    else:
        heroes = setup.crew or staging.rules.hero
        yield from (AddReady(kind="hero", entry=hero, side="crew") for hero in heroes)
    for foe in dict.fromkeys(setup.foes):
        yield AddReady(kind="foe", entry=foe, side="foes", count=setup.foes.count(foe))
    able = [
        each for each in now().combatants if each.side == setup.first and each.sheet.state == "up"
    ]
    sneak = max(able, key=lambda each: _sides(each, "athletics", staging.rules), default=None)
    yield from _opening(staging, sneak.id if sneak else "")


def _in_space(staging: Staging, now: Callable[[], Any]) -> Iterator[object]:
    yield _own_ship(staging)
    yield from (AddReadyShip(ship, "foes") for ship in staging.setup.ships)
    yield from _opening(staging, next(e.id for e in now().vessels if e.side == staging.setup.first))


def _under_way(staging: Staging, now: Callable[[], Any]) -> Iterator[object]:
    rules = staging.rules
    if now().vessel is None:
        yield _own_ship(staging)
    yield from _note(staging)
    task = next((each for each in staging.scene.checks if each.procedure == "long_tasks"), None)
    busy = {each.who for each in now().tasks}
    free = [e for e in now().people.combatants if e.sheet.state == "up" and e.id not in busy]
    if task and free:
        ways = ((hand, skill) for skill in task.skills for hand in free)
        hand, skill = max(ways, key=lambda way: _sides(way[0], way[1], rules))
        yield StartTask(
            name=say(task.name, staging.lang)[:_LONGEST_NAME],
            who=hand.id,
            skill=skill,
            difficulty=difficulty_of(task, rules),
            supplies=task.supplies,
        )


def _sides(combatant: Any, skill: str, rules: Rules) -> int:
    return sheet.skill_die(combatant.sheet, skill, rules).sides


def _own_ship(staging: Staging) -> AddShip | AddReadyShip:
    if staging.ship:
        return AddShip(saved=staging.ship)
    for ready in staging.rules.ship.values():
        if ready.side == "crew":
            return AddReadyShip(ready.id)
    raise Refusal("voyage.no_ship")


def _opening(staging: Staging, sneak: str) -> Iterator[object]:
    setup = staging.setup
    yield SetOpening(setup.first, sneak if setup.ambush else "")
    if setup.goal:
        yield SetGoal(setup.goal)
    yield from (SetFactor(each, True) for each in setup.circumstances)
    yield from _note(staging)


def _note(staging: Staging) -> Iterator[Note]:
    """Only the name: the players see the log."""
    figures, lang = staging.adventure.figures(staging.rules), staging.lang
    yield Note(fill(say(staging.setup.name, lang), figures, lang)[:_LONGEST_NAME])


_STEPS = {"fight": _on_foot, "ship_fight": _in_space, "voyage": _under_way}
