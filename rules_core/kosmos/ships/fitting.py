"""The commands of the ship fitting tool. Each returns the changed ship."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import known
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import Lang
from rules_core.kosmos.people.character import Name
from rules_core.kosmos.people.entries import UpgradeId
from rules_core.kosmos.people.lists import Place, excluding, including, without_at
from rules_core.kosmos.ready import ReadyShip
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.settings import Amount
from rules_core.kosmos.ships import postings, ship_sheet, trade
from rules_core.kosmos.ships.ship import Cargo, Ship


@dataclass(frozen=True)
class Start:
    ship: Annotated[str, Ref("ship")]
    do: Literal["start"] = "start"


@dataclass(frozen=True)
class Write:
    field: Literal["name", "ai_name", "notes"]
    text: str
    do: Literal["write"] = "write"


def write(ship: Ship, command: Write, rules: Rules) -> Ship:
    return replace(ship, **{command.field: command.text})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Count:
    field: Literal["passengers", "supplies", "money"]
    value: Annotated[int, Between(0, 10**9)]
    do: Literal["count"] = "count"


def count(ship: Ship, command: Count, rules: Rules) -> Ship:
    return replace(ship, **{command.field: command.value})  # type: ignore[arg-type]


@dataclass(frozen=True)
class SetHull:
    id: Annotated[str, Ref("hull")]
    do: Literal["hull"] = "hull"


def set_hull(ship: Ship, command: SetHull, rules: Rules) -> Ship:
    known(rules.hull, command.id)
    return postings.reseated(replace(ship, hull=command.id), rules)


@dataclass(frozen=True)
class Install:
    """As the pick of the first of the crew who has none aboard, if there is such a person."""

    id: UpgradeId
    do: Literal["install"] = "install"


def install(ship: Ship, command: Install, rules: Rules) -> Ship:
    known(rules.upgrade, command.id)
    if command.id in ship.systems:
        return ship
    installed = replace(ship, systems=(*ship.systems, command.id))
    picks = [member.character.upgrade for member in ship.crew]
    if command.id in picks:
        return installed
    free = [place for place, pick in enumerate(picks) if not pick]
    return postings.with_pick(installed, free[0], command.id) if free else installed


@dataclass(frozen=True)
class Remove:
    id: UpgradeId
    do: Literal["remove"] = "remove"


def remove(ship: Ship, command: Remove, rules: Rules) -> Ship:
    systems, bought = excluding(ship.systems, command.id), excluding(ship.bought, command.id)
    ship = replace(postings.unpicked(ship, command.id), systems=systems, bought=bought)
    return postings.reseated(ship, rules)


@dataclass(frozen=True)
class Acquire:
    """Says how an installed system came aboard: `bought` pays its price, `found` does not."""

    id: UpgradeId
    how: Literal["bought", "found", "picked"]
    do: Literal["acquire"] = "acquire"


def acquire(ship: Ship, command: Acquire, rules: Rules) -> Ship:
    system = known({each.id: each for each in ship_sheet.systems(ship, rules)}, command.id)
    if command.how == "picked":
        systems, bought = excluding(ship.systems, command.id), excluding(ship.bought, command.id)
        return install(replace(ship, systems=systems, bought=bought), Install(command.id), rules)
    if command.how == "bought" and command.id not in ship.bought:
        ship = trade.spend(ship, money=system.price)
    return replace(postings.unpicked(ship, command.id), bought=including(ship.bought, command.id))


@dataclass(frozen=True)
class Load:
    name: Name
    size: Amount = 1
    do: Literal["load"] = "load"


def load(ship: Ship, command: Load, rules: Rules) -> Ship:
    return replace(ship, cargo=(*ship.cargo, Cargo(command.name.strip(), command.size)))


@dataclass(frozen=True)
class Unload:
    place: Place
    do: Literal["unload"] = "unload"


def unload(ship: Ship, command: Unload, rules: Rules) -> Ship:
    return replace(ship, cargo=without_at(ship.cargo, command.place))


@dataclass(frozen=True)
class Mend:
    """Strikes out a damage, free of charge: repairs with a roll belong to the trackers."""

    place: Place
    do: Literal["mend"] = "mend"


def mend(ship: Ship, command: Mend, rules: Rules) -> Ship:
    return replace(ship, damage=without_at(ship.damage, command.place))


Command: TypeAlias = (
    Start
    | Write
    | Count
    | SetHull
    | Install
    | Remove
    | Acquire
    | Load
    | Unload
    | Mend
    | postings.Enlist
    | postings.Dismiss
    | postings.Assign
    | postings.Pick
)
_HANDLERS: dict[type, Callable[[Ship, Any, Rules], Ship]] = {
    Write: write,
    Count: count,
    SetHull: set_hull,
    Install: install,
    Remove: remove,
    Acquire: acquire,
    Load: load,
    Unload: unload,
    Mend: mend,
    postings.Enlist: postings.enlist,
    postings.Dismiss: postings.dismiss,
    postings.Assign: postings.assign,
    postings.Pick: postings.pick,
}


def _ready(id: str, ready: ReadyShip, rules: Rules, lang: Lang) -> Ship:
    """In a campaign an enemy's crew get records, and must not count as the party."""
    ship = replace(ready.ship(rules, lang), id=id)
    if not id or ready.side == "crew":
        return ship
    crew = (replace(each, character=replace(each.character, non_player=True)) for each in ship.crew)
    return replace(ship, crew=tuple(crew))


def apply(ship: Ship, command: Command, rules: Rules, lang: Lang = "en") -> Ship:
    if isinstance(command, Start):
        return _ready(ship.id, known(rules.ship, command.ship), rules, lang)
    return _HANDLERS[type(command)](ship, command, rules)
