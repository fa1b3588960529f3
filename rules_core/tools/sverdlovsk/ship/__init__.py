"""The ship fitting tool of «Свердловск-73».

Options: `target`, the ready ship that chances are reckoned against, and `rival`, a fit to compare.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.common.entries import Entry, known
from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import refitting
from rules_core.sverdlovsk.ships.keeping import KEEPS
from rules_core.sverdlovsk.ships.restrictions import ship_problems
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.actions import Action
from rules_core.tools.controls.figures import Comparison, comparison, rival_in, rival_rules
from rules_core.tools.controls.picker import PageOfParts
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.sverdlovsk import additions
from rules_core.tools.sverdlovsk.crew import roster
from rules_core.tools.sverdlovsk.ship import catalogue, performance, sheet


class Tool(SavedTool[Rules, Ship]):
    kind = "sverdlovsk-ship"
    ruleset = Rules
    state = Ship
    command = refitting.Command
    captions = ("sverdlovsk_builders",)
    keeps = KEEPS
    anew = ("start",)
    lasting = ("rival",)

    def new(self) -> Ship:
        return Ship(ship_class=next(iter(self.rules.ship_class)))

    def apply(self, state: Ship, command: Any, dice: Dice) -> tuple[Ship, Sequence[Event]]:
        return refitting.apply(state, command, dice, self.rules), ()

    def relabelled(self, whole: Ship, relabel: Relabel) -> Ship:
        return whole.relabelled(relabel)

    def parted(self, whole: Ship, before: Records) -> tuple[Ship, Records]:
        return whole.parted()

    def joined(self, bare: Ship, records: Records) -> Ship:
        return bare.joined(records)

    def view(self, state: Ship) -> sheet.View:
        target, blank = self._target(state), replace(state, id="") == self.new()
        return sheet.view(state, target, self.rules, blank, self._comparison(state, target))

    def title(self, state: Ship) -> Wordable:
        return state.name

    def problems(self, state: Ship) -> Sequence[Problem]:
        return ship_problems(state, self.rules)

    def is_barely_begun(self, state: Ship) -> bool:
        return not (state.modules or state.abilities or state.crew.members)

    def additions(self, state: Ship, entry: Entry) -> Iterable[Action]:
        return additions.to_ship(state, entry, self.rules)

    def post(self, state: Ship) -> Post:
        return sheet.post(state, self.rules)

    def ask_parts(self, state: Ship, args: Mapping[str, Any]) -> PageOfParts:
        return catalogue.offers(state, self._target(state), args, self.rules)

    def ask_crew_parts(self, state: Ship, args: Mapping[str, Any]) -> PageOfParts:
        return roster.parts(state, args, self.rules)

    def ask_ready_ship(self, state: Ship, args: Mapping[str, Any]) -> Mapping[str, object]:
        return dict(encode(known(self.rules.ready_ship, str(args.get("id"))).ship))

    def _target(self, ship: Ship) -> Ship:
        chosen = self.rules.ready_ship.get(str(self.options.get("target")))
        return chosen.ship if chosen else performance.usual_target(ship, self.rules)

    def _comparison(self, ship: Ship, target: Ship) -> Comparison | None:
        chosen, ready = rival_in(self.options), self.rules.ready_ship
        if not chosen or (isinstance(chosen, str) and chosen not in ready):
            return None
        rival = ready[chosen].ship if isinstance(chosen, str) else decode(Ship, chosen)
        named_apart = rival.name and rival.name != ship.name
        return comparison(
            rival.name if named_apart else Phrase("sverdlovsk_builders.other_fit"),
            performance.figures(rival, target, rival_rules(self.options, self.rules)),
            ship.name if named_apart and ship.name else Phrase("sverdlovsk_builders.this_fit"),
            performance.figures(ship, target, self.rules),
        )


answer = Tool.answer
