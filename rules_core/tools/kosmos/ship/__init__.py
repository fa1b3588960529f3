"""The ship fitting tool."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.common.entries import known
from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.schema import encode
from rules_core.dice.sources import Dice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import fitting, ship_restrictions, ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos.ship import pickers, post, sections, yields


class Tool(SavedTool[Rules, Ship]):
    kind = "kosmos-ship"
    ruleset = Rules
    state = Ship
    command = fitting.Command
    captions = ("kosmos_ship",)

    def new(self) -> Ship:
        return ship_sheet.new_ship(self.rules)

    def apply(self, state: Ship, command: Any, dice: Dice) -> tuple[Ship, Sequence[Event]]:
        return fitting.apply(state, command, self.rules, self.lang), ()

    def view(self, state: Ship) -> object:
        """The option `rival` is the state of another fit, to show beside this one."""
        ship = ship_restrictions.with_known_hull(state, self.rules)
        rival = self.options.get("rival")
        return {
            **sections.view(ship, self.rules),
            "blank": state == self.new(),
            "comparison": rival and yields.compared(ship, rival, self.rules),
        }

    def title(self, state: Ship) -> str:
        return state.name.strip()

    def problems(self, state: Ship) -> Sequence[Problem]:
        return ship_restrictions.problems(state, self.rules)

    def post(self, state: Ship) -> Post:
        return post.post(ship_restrictions.with_known_hull(state, self.rules), self.rules)

    def ask_parts(self, state: Ship, args: Mapping[str, Any]) -> object:
        return pickers.page(state, args, self.rules)

    def ask_ready_ship(self, state: Ship, args: Mapping[str, Any]) -> object:
        return encode(known(self.rules.ship, str(args.get("id"))).ship(self.rules, self.lang))

    def ask_hero(self, state: Ship, args: Mapping[str, Any]) -> object:
        return encode(known(self.rules.hero, str(args.get("id"))).character(self.lang))


answer = Tool.answer
