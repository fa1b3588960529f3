"""The part of a course of play that a ship fight and a voyage have in common."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_core.kosmos.aboard import commands, manning, syncing, upkeep
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import commands as on_foot
from rules_core.kosmos.fight import engine
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import SetTotal


def _personal(fleet: Fleet, command: Any) -> None:
    """An AI has an id as people do, but no body to hurt, help or edit."""
    if getattr(command, "who", ""):
        for who in (command.who, getattr(command, "helper", "")):
            fleet.require_shipmate(fleet[command.who], who)
    engine.ON_FOOT.handlers[type(command)](fleet, command)


HANDLERS: dict[type, Callable[[Any, Any], object]] = {
    **dict.fromkeys(engine.ON_FOOT.handlers, _personal),
    SetTotal: engine.ON_FOOT.handlers[SetTotal],
    on_foot.Keep: manning.keep,
    on_foot.Remove: manning.remove,
    on_foot.FirstAid: upkeep.treat,
    on_foot.Heal: upkeep.treat,
    commands.AddShip: manning.add_ship,
    commands.AddReadyShip: manning.add_ready_ship,
    commands.Embark: manning.add_person,
    commands.Move: manning.move,
    commands.Sync: syncing.sync,
    commands.Repair: upkeep.repair,
    commands.SetShipNumber: upkeep.set_number,
    commands.AddDamage: upkeep.add_damage,
    commands.RemoveDamage: upkeep.remove_damage,
}


def settling(
    settlers: Mapping[type, Callable[[Any, Pending, Any], None]],
) -> Callable[[Fleet, Pending], None]:
    """Settles a roll by the type of its purpose; one without a purpose is the fight's own."""

    def settle(fleet: Fleet, pending: Pending) -> None:
        purpose, fleet.purpose = fleet.purpose, None
        if purpose is None:
            engine.ON_FOOT.settle(fleet, pending)
        else:
            settlers[type(purpose)](fleet, pending, purpose)

    return settle
