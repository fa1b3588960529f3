"""The ship fitting tool."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.common.entries import Entry, known
from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.saves import read_part
from rules_core.common.schema import encode
from rules_core.dice.sources import Dice
from rules_core.kosmos.records import ships
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import fitting, ship_restrictions, ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.tools.controls.actions import Action
from rules_core.tools.controls.figures import rival_in, rival_rules
from rules_core.tools.controls.picker import PageOfParts
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos import additions
from rules_core.tools.kosmos.ship import pickers, post, sections, yields


class Tool(SavedTool[Rules, Ship]):
    kind = "kosmos-ship"
    ruleset = Rules
    state = Ship
    command = fitting.Command
    keeps = ships.KEEPS
    captions = ("kosmos_ship",)
    anew = ("start",)
    lasting = ("rival",)

    def new(self) -> Ship:
        return ship_sheet.new_ship(self.rules)

    def apply(self, state: Ship, command: Any, dice: Dice) -> tuple[Ship, Sequence[Event]]:
        return fitting.apply(state, command, self.rules, self.lang), ()

    def relabelled(self, whole: Ship, relabel: Relabel) -> Ship:
        return ships.relabelled(whole, relabel)

    def parted(self, whole: Ship, before: Records) -> tuple[Ship, Records]:
        return ships.parted(whole)

    def joined(self, bare: Ship, records: Records) -> Ship:
        return ships.joined(bare, records)

    def view(self, state: Ship) -> sections.View:
        ship, rival = ship_restrictions.with_known_hull(state, self.rules), self._rival()
        theirs = rival_rules(self.options, self.rules)
        table = yields.compared(ship, self.rules, rival, theirs) if rival else None
        return sections.view(ship, self.rules, replace(state, id="") == self.new(), table)

    def title(self, state: Ship) -> str:
        return state.name.strip()

    def problems(self, state: Ship) -> Sequence[Problem]:
        return ship_restrictions.problems(state, self.rules)

    def additions(self, state: Ship, entry: Entry) -> Iterable[Action]:
        return additions.to_ship(entry, self.lang)

    def post(self, state: Ship) -> Post:
        return post.post(ship_restrictions.with_known_hull(state, self.rules), self.rules)

    def ask_parts(self, state: Ship, args: Mapping[str, Any]) -> PageOfParts:
        return pickers.page(state, args, self.rules, self.lang)

    def ask_ready_ship(self, state: Ship, args: Mapping[str, Any]) -> Mapping[str, object]:
        return dict(encode(known(self.rules.ship, str(args.get("id"))).ship(self.rules, self.lang)))

    def ask_hero(self, state: Ship, args: Mapping[str, Any]) -> Mapping[str, object]:
        return dict(encode(known(self.rules.hero, str(args.get("id"))).character(self.lang)))

    def _rival(self) -> Ship | None:
        chosen, ready = rival_in(self.options), self.rules.ship
        if isinstance(chosen, str):
            return ready[chosen].ship(self.rules, self.lang) if chosen in ready else None
        return read_part(Ship, chosen) if chosen else None


answer = Tool.answer
