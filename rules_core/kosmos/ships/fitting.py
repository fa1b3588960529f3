"""The commands of the ship fitting tool. Each returns the changed ship."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from rules_core.common.entries import known
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import Lang
from rules_core.kosmos.people.character import Name
from rules_core.kosmos.people.entries import UpgradeId
from rules_core.kosmos.people.lists import Place, excluding, including, without_at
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

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        return replace(ship, **{self.field: self.text})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Count:
    field: Literal["passengers", "supplies", "money"]
    value: Annotated[int, Between(0, 10**9)]
    do: Literal["count"] = "count"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        return replace(ship, **{self.field: self.value})  # type: ignore[arg-type]


@dataclass(frozen=True)
class SetHull:
    id: Annotated[str, Ref("hull")]
    do: Literal["hull"] = "hull"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        known(rules.hull, self.id)
        return postings.reseated(replace(ship, hull=self.id), rules)


@dataclass(frozen=True)
class Install:
    """As the pick of the first of the crew who has none aboard, if there is such a person."""

    id: UpgradeId
    do: Literal["install"] = "install"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        known(rules.upgrade, self.id)
        if self.id in ship.systems:
            return ship
        installed = replace(ship, systems=(*ship.systems, self.id))
        picks = [member.character.upgrade for member in ship.crew]
        if self.id in picks:
            return installed
        free = [place for place, pick in enumerate(picks) if not pick]
        return postings.with_pick(installed, free[0], self.id) if free else installed


@dataclass(frozen=True)
class Remove:
    id: UpgradeId
    do: Literal["remove"] = "remove"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        systems, bought = excluding(ship.systems, self.id), excluding(ship.bought, self.id)
        ship = replace(postings.unpicked(ship, self.id), systems=systems, bought=bought)
        return postings.reseated(ship, rules)


@dataclass(frozen=True)
class Acquire:
    """Says how an installed system came aboard: `bought` pays its price, `found` does not."""

    id: UpgradeId
    how: Literal["bought", "found", "picked"]
    do: Literal["acquire"] = "acquire"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        system = known({each.id: each for each in ship_sheet.systems(ship, rules)}, self.id)
        if self.how == "picked":
            return Install(self.id).applied(
                replace(
                    ship,
                    systems=excluding(ship.systems, self.id),
                    bought=excluding(ship.bought, self.id),
                ),
                rules,
            )
        if self.how == "bought" and self.id not in ship.bought:
            ship = trade.spend(ship, money=system.price)
        return replace(postings.unpicked(ship, self.id), bought=including(ship.bought, self.id))


@dataclass(frozen=True)
class Load:
    name: Name
    size: Amount = 1
    do: Literal["load"] = "load"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        return replace(ship, cargo=(*ship.cargo, Cargo(self.name.strip(), self.size)))


@dataclass(frozen=True)
class Unload:
    place: Place
    do: Literal["unload"] = "unload"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        return replace(ship, cargo=without_at(ship.cargo, self.place))


@dataclass(frozen=True)
class Mend:
    """Strikes out a damage, free of charge: repairs with a roll belong to the trackers."""

    place: Place
    do: Literal["mend"] = "mend"

    def applied(self, ship: Ship, rules: Rules) -> Ship:
        return replace(ship, damage=without_at(ship.damage, self.place))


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
    | postings.Post
    | postings.Pick
)


def apply(ship: Ship, command: Command, rules: Rules, lang: Lang = "en") -> Ship:
    if isinstance(command, Start):
        return known(rules.ship, command.ship).ship(rules, lang)
    return command.applied(ship, rules)
