"""The sector of «Про космос и людей»: a star map, its ports and jobs, and the oracle."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.wording import Area, Wordable
from rules_core.dice.sources import Dice
from rules_core.kosmos.records import ships
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.world import engine, secrets
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.commands import Command, Make
from rules_core.kosmos.world.sector import FEWEST_SYSTEMS, MOST_SYSTEMS, USUAL_SYSTEMS, Sector
from rules_core.tools.controls.actions import Action, Field, Pick, field_of
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos.sector import atlas, solo

caption = Area("sector_page")


@dataclass
class Start:
    make: Action
    """The page puts the party's ship into its slot, if the campaign has one."""
    fields: Sequence[Field]


@dataclass
class View:
    start: Start | None
    atlas: atlas.Atlas | None
    solo: solo.Solo


class Tool(SavedTool[Rules, Sector]):
    kind = "kosmos-sector"
    ruleset = Rules
    state = Sector
    command = Command
    keeps = ships.KEEPS
    captions = ("sector_page",)
    has_secrets = presents = True

    def new(self) -> Sector:
        return Sector()

    def apply(self, state: Sector, command: Command, dice: Dice) -> tuple[Sector, Sequence[Event]]:
        if isinstance(command, Make) and not command.seed.strip():
            # Not from the dice, or a player who rolls their own would be asked for it.
            command = replace(command, seed=os.urandom(4).hex())
        return engine.apply(state, command, dice, self.rules, self.lang)

    def relabelled(self, whole: Sector, relabel: Relabel) -> Sector:
        ship = whole.ship and ships.relabelled(whole.ship, relabel)
        return replace(whole, id=relabel(whole.id), ship=ship)

    def parted(self, whole: Sector, before: Records) -> tuple[Sector, Records]:
        if whole.ship is None:
            return whole, {}
        ship, people = ships.parted(whole.ship)
        return replace(whole, ship=Ship(id=ship.id)), {**people, ship.id: ship}

    def joined(self, bare: Sector, records: Records) -> Sector:
        ship = records.get(bare.ship.id) if bare.ship else None
        return replace(bare, ship=ships.joined(ship, records) if isinstance(ship, Ship) else None)

    def as_players_know(self, whole: Sector) -> Sector:
        """The ship goes without its people, whose sheets are their own players' business."""
        ship = whole.ship and replace(whole.ship, notes="", crew=())
        return secrets.as_known(replace(whole, ship=ship))

    def view(self, state: Sector) -> View:
        made, alone = bool(Chart(state).systems), solo.view(state, self.options, self.rules)
        if not made:
            return View(self._start(), None, alone)
        known = secrets.as_known(state) if self.for_players else state
        shown = atlas.view(known, self.options, self.rules, players_copy=self.is_players_copy)
        return View(None, shown, alone)

    def title(self, state: Sector) -> Wordable:
        return state.name

    def problems(self, state: Sector) -> Sequence[Problem]:
        """Only the game master can mend these, or may know of them."""
        if not state.systems or self.for_players:
            return ()
        chart = Chart(state)
        reached = [state.at]
        for system in reached:
            reached += [each for each in chart.routes[system] if each not in reached]
        cut_off = [each.called for each in state.systems if each.id not in reached]
        warning = caption("cut_off", systems=cut_off)
        return [Problem("warning", warning, "kosmos/sector/#routes")] if cut_off else ()

    def post(self, state: Sector) -> Post:
        """A post is for the players, whoever writes it."""
        return atlas.post(secrets.as_known(state), self.rules)

    def _start(self) -> Start:
        size, seed = self.options.get("size"), str(self.options.get("seed", ""))[:64]
        size = min(MOST_SYSTEMS, max(FEWEST_SYSTEMS, size if type(size) is int else USUAL_SYSTEMS))
        sizes, seeds = Pick({"size": size}), Pick({"seed": seed})
        return Start(
            Action("make", caption("make"), Make(seed, size), slot=("ship",)),
            [
                field_of(
                    sizes, "size", caption("size"), "number", low=FEWEST_SYSTEMS, high=MOST_SYSTEMS
                ),
                field_of(
                    seeds, "seed", caption("seed"), "text", high=64, placeholder=caption("any_seed")
                ),
            ],
        )


answer = Tool.answer
