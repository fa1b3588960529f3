"""What a tracker's page must send to open a scene of an adventure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.schema import decode
from rules_core.common.wording import Lang, Refusal, Wordable
from rules_core.kosmos.aboard.commands import AddShip
from rules_core.kosmos.adventures import staging
from rules_core.kosmos.fight.commands import AddParty
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Ship
from rules_core.tools.controls.actions import Action


@dataclass(frozen=True)
class Wanted:
    scene: str
    party: tuple[Character, ...] = ()
    ship: Ship | None = None


@dataclass
class Staged:
    name: Wordable
    steps: Sequence[Action]
    """The page puts the party or the ship that it named into the slot of the step so called."""


def steps_to(
    kind: str,
    state: object,
    args: Mapping[str, Any],
    apply: Callable[[Any, Any], object],
    rules: Rules,
    lang: Lang,
) -> Staged:
    """Refuses unless every step would be accepted, so that no scene is left half set."""
    wanted = decode(Wanted, dict(args))
    adventure, scene, setup = staging.find(wanted.scene, rules)
    if kind != f"kosmos-{setup.tracker.replace('_', '-')}":
        raise Refusal("adding.not_taken", entry=wanted.scene)
    plan = staging.Staging(adventure, scene, setup, rules, lang, wanted.party, wanted.ship)
    _, commands = staging.staged(plan, state, apply)
    return Staged(setup.name, [_step(command, setup.name) for command in commands])


def _step(command: Any, name: Wordable) -> Action:
    if isinstance(command, AddParty):
        return Action("party", name, AddParty(), slot=("sheets",))
    if isinstance(command, AddShip):
        return Action("ship", name, replace(command, saved=Ship()), slot=("saved",))
    return Action("step", name, command)
