"""The port of «Свердловск-73»: a ship's life between battles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Bold, Post, Row
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.schema import decode
from rules_core.common.wording import Area, Wordable
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.port import commands, engine
from rules_core.sverdlovsk.port.state import Port
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, systems
from rules_core.sverdlovsk.ships.keeping import KEEPS
from rules_core.sverdlovsk.ships.restrictions import hull_problems
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.controls.notes import why_refused
from rules_core.tools.controls.picker import PageOfParts
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.sverdlovsk import missions, party
from rules_core.tools.sverdlovsk.port import aftermath, ledger, people, yard
from rules_core.tools.sverdlovsk.port.quay import Picked, Quay, money

caption = Area("port_page")


@dataclass
class Moored(Action):
    ship: str = ""
    outline: str = ""
    current: bool = False


@dataclass
class Berth:
    """The picked ship."""

    ship: str
    name: Wordable
    outline: str
    about: Wordable
    purse: Wordable
    hull: tuple[int, int]
    sails: bool
    undock: Action
    report: aftermath.Aftermath | None
    grounded: aftermath.Grounded | None
    repairs: aftermath.Repairs | None
    tab: Field
    yard: yard.Yard
    people: people.People
    ledger: ledger.Ledger
    story: missions.Signpost | None


@dataclass
class View:
    ships: Sequence[Moored]
    dock: Action
    commission: Action
    commission_note: Wordable
    careers: bool
    berth: Berth | None


class Tool(SavedTool[Rules, Port]):
    kind = "sverdlovsk-port"
    ruleset = Rules
    state = Port
    command = commands.Command
    captions = ("port_page",)
    keeps = KEEPS

    def new(self) -> Port:
        return Port()

    def apply(self, state: Port, command: Any, dice: Dice) -> tuple[Port, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def relabelled(self, whole: Port, relabel: Relabel) -> Port:
        return whole.relabelled(relabel)

    def parted(self, whole: Port, before: Records) -> tuple[Port, Records]:
        return whole.parted(before)

    def joined(self, bare: Port, records: Records) -> Port:
        return bare.joined(records)

    def view(self, state: Port) -> View:
        rules, quay = self.rules, self._quay(state) if state.ships else None
        ships = [
            Moored(
                f"ship-{place}",
                condition.called(ship, rules),
                Pick({"ship": place}),
                ship=ship.id,
                outline=ship.ship_class,
                current=bool(quay and quay.place == place),
            )
            for place, ship in enumerate(state.ships)
        ]
        commission = commands.Commission()
        why_not = why_refused(lambda: self.apply(state, commission, Dice()))
        return View(
            ships,
            Action("dock", caption("dock"), commands.Dock(Ship()), slot=("arrival",)),
            Action("commission", caption("commission"), commission, why_not),
            caption("commission_note", n=rules.constants.starting_money),
            condition.has_career(rules),
            _berth(quay) if quay else None,
        )

    def title(self, state: Port) -> Wordable:
        names = [condition.called(ship, self.rules) for ship in state.ships[:2]]
        return caption("title", ships=names) if names else ""

    def problems(self, state: Port) -> Sequence[Problem]:
        """Only what makes the picked ship illegal: the builder gives the advice."""
        found = hull_problems(self._quay(state).ship, self.rules) if state.ships else []
        return [each for each in found if each.severity == "error"]

    def post(self, state: Port) -> Post:
        rules, rows = self.rules, []
        for ship in state.ships:
            rows.append(Row(Bold(condition.called(ship, rules))))
            lines = *party.standing(ship, rules), *party.standing(ship.crew, rules)
            rows += (Row(line) for line in lines if line)
        return rows or [Row(caption("empty"))]

    def ask_parts(self, state: Port, args: Mapping[str, Any]) -> PageOfParts:
        quay = self._quay(state)
        return people.professions(quay, args) if "member" in args else yard.offers(quay, args)

    def _quay(self, state: Port) -> Quay:
        return Quay(state, self.rules, decode(Picked, dict(self.options)))


def _berth(quay: Quay) -> Berth:
    ship, rules = quay.ship, quay.rules
    tabs = [Choice(each, caption(f"tab_{each}")) for each in ("yard", "crew", "ledger")]
    about = [
        party.name_in(rules.ship_class, ship.ship_class),
        party.word("members", n=len(ship.crew.members)),
    ]
    return Berth(
        ship=ship.id,
        name=condition.called(ship, rules),
        outline=ship.ship_class,
        about=caption("listed", items=about),
        purse=money(ship.crew.money),
        hull=(condition.hull(ship, rules), systems.parameters(ship, rules).hull),
        sails=not condition.why_grounded(condition.as_it_sails(ship, rules), rules),
        undock=Action("undock", caption("undock"), commands.Undock(quay.place)),
        report=aftermath.report(quay),
        grounded=aftermath.grounded(quay),
        repairs=aftermath.needs(quay),
        tab=field_of(
            Pick({"tab": quay.picked.tab}), "tab", caption("ashore"), "segments", choices=tabs
        ),
        yard=yard.view(quay),
        people=people.view(quay),
        ledger=ledger.view(quay),
        story=missions.in_port(ship, rules),
    )


answer = Tool.answer
