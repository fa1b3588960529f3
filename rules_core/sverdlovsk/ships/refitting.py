"""The commands that fit a ship. None refuses an illegal fit: `restrictions` explains it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import known
from rules_core.common.schema import Between
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.crews import crewing
from rules_core.sverdlovsk.crews.crew import Crew, Name
from rules_core.sverdlovsk.crews.crewing import CrewCommand
from rules_core.sverdlovsk.grid import Side
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.settings import Amount
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.deck import MOST_COMPARTMENTS, Plan
from rules_core.sverdlovsk.ships.ship import Channel, Fitting, Ship

Room: TypeAlias = Annotated[int, Between(1, MOST_COMPARTMENTS)]


@dataclass(frozen=True)
class NameShip:
    name: Name
    do: Literal["name_ship"] = "name_ship"


@dataclass(frozen=True)
class Ready:
    ship: str
    do: Literal["start"] = "start"


@dataclass(frozen=True)
class SetClass:
    ship_class: str
    do: Literal["set_class"] = "set_class"


@dataclass(frozen=True)
class Install:
    compartment: Room
    module: str
    do: Literal["install"] = "install"


@dataclass(frozen=True)
class Clear:
    compartment: Room
    do: Literal["clear"] = "clear"


@dataclass(frozen=True)
class Face:
    compartment: Room
    side: Side
    do: Literal["face"] = "face"


@dataclass(frozen=True)
class Swap:
    compartment: Room
    other: Room
    do: Literal["swap"] = "swap"


@dataclass(frozen=True)
class Allocate:
    channel: Channel
    points: Amount
    do: Literal["allocate"] = "allocate"


@dataclass(frozen=True)
class SetAbility:
    ability: str
    on: bool
    do: Literal["set_ability"] = "set_ability"


@dataclass(frozen=True)
class Mend:
    """The game master's word that the ship is whole and its crew's own again."""

    do: Literal["mend"] = "mend"


HullCommand: TypeAlias = (
    NameShip | Ready | SetClass | Install | Clear | Face | Swap | Allocate | SetAbility | Mend
)
Command: TypeAlias = HullCommand | CrewCommand


def apply(ship: Ship, command: Command, dice: Dice, rules: Rules) -> Ship:
    if isinstance(command, CrewCommand):
        # Another crew gets a record of its own, and leaves that of the last one as it is.
        replaced = isinstance(command, crewing.AnotherCrew) and ship.crew.members
        crew = Crew(name=ship.crew.name) if replaced else ship.crew
        return replace(ship, crew=crewing.apply(crew, command, dice, rules))
    return _HANDLERS[type(command)](ship, command, rules)


def _set_class(ship: Ship, change: SetClass, rules: Rules) -> Ship:
    plan = known(rules.ship_class, change.ship_class).compartments
    if change.ship_class == ship.ship_class:
        return ship
    seats = _reseated(ship, plan, rules)
    ship = _damage_moved(ship, {room: fitting.compartment for room, fitting in seats})
    return _fitted(replace(ship, ship_class=change.ship_class), [fitting for _, fitting in seats])


def _install(ship: Ship, install: Install, rules: Rules) -> Ship:
    room, module = install.compartment, known(rules.module, install.module).id
    before = ship.fitting(room)
    fitting = Fitting(compartment=room, module=module, side=before.side if before else None)
    emptied = _clear(ship, Clear(room), rules)
    return _fitted(emptied, [*emptied.modules, _moved(fitting, room, ship, rules)])


def _clear(ship: Ship, clear: Clear, _: Rules) -> Ship:
    damaged = tuple(room for room in ship.damaged if room != clear.compartment)
    return _fitted(replace(ship, damaged=damaged), _without(ship, clear.compartment))


def _face(ship: Ship, face: Face, _: Rules) -> Ship:
    faced = [replace(m, side=face.side) for m in ship.modules if m.compartment == face.compartment]
    return _fitted(ship, [*_without(ship, face.compartment), *faced])


def _swap(ship: Ship, swap: Swap, rules: Rules) -> Ship:
    moves = {swap.compartment: swap.other, swap.other: swap.compartment}
    movers = [each for each in ship.modules if each.compartment in moves]
    moved = [_moved(each, moves[each.compartment], ship, rules) for each in movers]
    return _fitted(_damage_moved(ship, moves), [*_without(ship, *moves), *moved])


def _allocate(ship: Ship, share: Allocate, _: Rules) -> Ship:
    return replace(ship, energy=replace(ship.energy, **{share.channel: share.points}))


def _set_ability(ship: Ship, change: SetAbility, rules: Rules) -> Ship:
    others = tuple(each for each in ship.abilities if each != change.ability)
    added = (known(rules.ability, change.ability).id,) if change.on else ()
    return replace(ship, abilities=others + added)


def _ready(ship: Ship, ready: Ready, rules: Rules) -> Ship:
    return replace(known(rules.ready_ship, ready.ship).ship, id=ship.id)


_HANDLERS: dict[type, Callable[[Ship, Any, Rules], Ship]] = {
    NameShip: lambda ship, rename, _: replace(ship, name=rename.name),
    Ready: _ready,
    SetClass: _set_class,
    Install: _install,
    Clear: _clear,
    Face: _face,
    Swap: _swap,
    Allocate: _allocate,
    SetAbility: _set_ability,
    Mend: lambda ship, *_: ship.mended(),
}


def _fitted(ship: Ship, modules: list[Fitting]) -> Ship:
    return replace(ship, modules=tuple(sorted(modules, key=lambda each: each.compartment)))


def _damage_moved(ship: Ship, moves: dict[int, int]) -> Ship:
    return replace(ship, damaged=tuple(sorted({moves.get(room, room) for room in ship.damaged})))


def _without(ship: Ship, *rooms: int) -> list[Fitting]:
    return [each for each in ship.modules if each.compartment not in rooms]


def _moved(fitting: Fitting, room: int, ship: Ship, rules: Rules) -> Fitting:
    return _seated(fitting, room, systems.plan(ship, rules), rules)


def _seated(fitting: Fitting, room: int, plan: Plan, rules: Rules) -> Fitting:
    """A weapon keeps its side where the compartment has that wall, and else takes its first."""
    module, side = rules.module.get(fitting.module), fitting.side
    walls = plan[room - 1].sides if room <= len(plan) else ()
    if module and not module.weapon:
        side = None
    elif module and walls and side not in walls:
        side = walls[0]
    return replace(fitting, compartment=room, side=side)


def _reseated(ship: Ship, plan: Plan, rules: Rules) -> list[tuple[int, Fitting]]:
    """Each module's old compartment and new seat. Those left over are kept, past the last one."""

    def wall(fitting: Fitting) -> Side | None:
        module = rules.module.get(fitting.module)
        return "stern" if module and module.kind == "engines" else fitting.side

    def urgency(fitting: Fitting) -> int:
        module = rules.module.get(fitting.module)
        order = ("engines", "bridge", "core", "weapon", "generator", "support")
        return order.index(module.kind) if module else len(order)

    def misfit(room: int, wanted: Side | None) -> tuple[bool, bool, int]:
        if room > len(plan):
            return True, True, room
        walls = plan[room - 1].sides
        if wanted is None:
            return False, False, len(walls)
        return False, wanted not in walls, -room if wanted == "stern" else room

    free, seated = set(range(1, MOST_COMPARTMENTS + 1)), []
    for fitting in sorted(ship.modules, key=urgency):
        room = min(sorted(free), key=lambda each: misfit(each, wall(fitting)))
        free.remove(room)
        seated.append((fitting.compartment, _seated(fitting, room, plan, rules)))
    return seated
