"""The voyage of «Про космос и людей»: supplies, money, jobs and long tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.fight.engine import if_accepted
from rules_core.kosmos.records.cast import Cast
from rules_core.kosmos.records.ships import KEEPS
from rules_core.kosmos.rules import Rules as Rules
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.voyage import engine, work
from rules_core.kosmos.voyage.commands import Command, Deal, FaceEvent
from rules_core.kosmos.voyage.state import Journey, Voyage
from rules_core.kosmos.world.secrets import as_known
from rules_core.kosmos.world.sector import Sector
from rules_core.tools.frame.tool import SavedTool as SavedTool
from rules_core.tools.kosmos import released
from rules_core.tools.kosmos.aboard import people as people
from rules_core.tools.kosmos.aboard import ships
from rules_core.tools.kosmos.tracker.tool import Tracker
from rules_core.tools.kosmos.voyage import overview, secrets


class Tool(Tracker[Voyage]):
    kind = "kosmos-voyage"
    state = Voyage
    command = Command
    keeps = KEEPS | {"kosmos-sector": Sector}
    captions = ("rerolls", "fight_page", "aboard_page", "voyage_page")

    def new(self) -> Voyage:
        return Voyage()

    def play(self, state: Voyage, command: Command, dice: Dice) -> tuple[Voyage, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules, self.lang)

    def cast(self, state: Voyage) -> Cast:
        repair = state.purpose if isinstance(state.purpose, Repair) else None
        return Cast((state.people,), (state.vessel,) if state.vessel else (), repair)

    def recast(self, state: Voyage, changed: Cast) -> Voyage:
        own = changed.fights[0]
        purpose = (changed.repair or state.purpose) if own.pending else None
        stayed = {each.id for each in own.combatants} & {e.id for e in state.people.combatants}
        tasks = tuple(work.left_to(stayed, task) for task in state.tasks)
        vessel = next(iter(changed.vessels), None)
        passing = state.passing if own.pending else None
        return replace(
            state, people=own, vessel=vessel, purpose=purpose, tasks=tasks, passing=passing
        )

    def foretell(self, state: Voyage) -> None:
        if isinstance(state.purpose, Repair | Deal | FaceEvent):
            if_accepted(self._journey(state), engine.COURSE)

    def relabelled(self, whole: Voyage, relabel: Relabel) -> Voyage:
        """A ship that sets out belongs in the campaign with its crew, even the book's own."""
        vessel = whole.vessel and replace(whole.vessel, kept=not whole.vessel.ship.id)
        sector = whole.sector and replace(whole.sector, id=relabel(whole.sector.id))
        return super().relabelled(replace(whole, vessel=vessel, sector=sector), relabel)

    def parted(self, whole: Voyage, before: Records) -> tuple[Voyage, Records]:
        bare, records = super().parted(whole, before)
        if not (sector := whole.sector):
            return bare, records
        sector = replace(sector, ship=Ship(id=bare.vessel.ship.id) if bare.vessel else None)
        return replace(bare, sector=Sector(id=sector.id)), {**records, sector.id: sector}

    def joined(self, bare: Voyage, records: Records) -> Voyage:
        """A sector that has been given another ship is no longer this voyage's."""
        sector = records.get(bare.sector.id) if bare.sector else None
        own = (bare.vessel.ship.id,) if bare.vessel else None
        ours = isinstance(sector, Sector) and sector.systems and sector.references() == own
        found = replace(sector, ship=None) if ours and isinstance(sector, Sector) else None
        whole = super().joined(replace(bare, sector=found), records)
        if bare.sector and not found:
            self.news = [*self.news, Phrase("voyage.sector_lost")]
        if whole.vessel is None or whole.unbooked(whole.vessel.ship) == (0, 0):
            return whole
        journey = self._journey(whole)
        journey.book(
            Phrase("voyage.booked_on_the_map" if found else "kosmos_records.booked_elsewhere")
        )
        return journey.frozen()

    def as_players_know(self, whole: Voyage) -> Voyage:
        return secrets.as_players_know(whole)

    def players_pack(self, known: Voyage) -> Mapping[str, Any] | None:
        return secrets.pack_for(known, self.rules)

    def view(self, state: Voyage) -> overview.View:
        if self.for_players and state.sector:
            state = replace(state, sector=as_known(state.sector))
        return overview.view(self._journey(state), self.options, self.lang)

    def title(self, state: Voyage) -> Wordable:
        return Phrase("voyage_page.title", ship=state.vessel.name) if state.vessel else ""

    def problems(self, state: Voyage) -> Sequence[Problem]:
        return [*self.warnings(), *ships.problems(self._journey(state), state.people)]

    def post(self, state: Voyage) -> Post:
        return overview.post(self._journey(state))

    def ask_carry_back(self, state: Voyage, args: Mapping[str, Any]) -> object:
        return released.carried_from_ships(self._journey(state), args)

    def _journey(self, state: Voyage) -> Journey:
        return Journey(state, ScriptedDice(()), self.rules)


answer = Tool.answer
