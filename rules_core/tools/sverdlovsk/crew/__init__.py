"""The crew builder of «Свердловск-73»."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Bold, Post, Row
from rules_core.common.problems import Problem
from rules_core.common.records import Relabel
from rules_core.common.wording import Area, Wordable
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.crews import crewing
from rules_core.sverdlovsk.crews.crew import Crew
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.restrictions import crew_problems
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.actions import Field, field_of
from rules_core.tools.controls.picker import PageOfParts
from rules_core.tools.frame import called_rolls
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.registry import name_of
from rules_core.tools.sverdlovsk.crew import called, roster

word = Area("sverdlovsk_builders")


@dataclass
class View:
    name: Field
    crew: roster.Roster


def _ashore(crew: Crew) -> Ship:
    """A ship that adds nothing to any roll."""
    return Ship(ship_class="", crew=crew)


class Tool(SavedTool[Rules, Crew]):
    kind = "sverdlovsk-crew"
    ruleset = Rules
    state = Crew
    command = crewing.CrewCommand
    captions = ("sverdlovsk_builders",)
    anew = ("ready_crew", "random_crew")

    def new(self) -> Crew:
        return Crew()

    def apply(self, state: Crew, command: Any, dice: Dice) -> tuple[Crew, Sequence[Event]]:
        return replace(crewing.apply(state, command, dice, self.rules), id=state.id), ()

    def relabelled(self, whole: Crew, relabel: Relabel) -> Crew:
        return whole.relabelled(relabel)

    def view(self, state: Crew) -> View:
        rename = crewing.NameCrew(state.name)
        name = field_of(rename, "name", word("crew_name"), "text")
        return View(name, roster.view(_ashore(state), self.rules))

    def title(self, state: Crew) -> Wordable:
        return state.name

    def problems(self, state: Crew) -> Sequence[Problem]:
        return crew_problems(state, self.rules)

    def is_barely_begun(self, state: Crew) -> bool:
        return not state.members

    def post(self, state: Crew) -> Post:
        return [Row(Bold(state.name or name_of(self.kind))), *roster.rows(state, self.rules)]

    def ask_draft_call(self, state: Crew, args: Mapping[str, Any]) -> called_rolls.Draft:
        return called.draft(args, self.rules)

    def ask_called(self, state: Crew, args: Mapping[str, Any]) -> called.CalledChecks:
        return called.answer(_ashore(state), called_rolls.read(args), self.rules)

    def ask_crew_parts(self, state: Crew, args: Mapping[str, Any]) -> PageOfParts:
        return roster.parts(_ashore(state), args, self.rules)


answer = Tool.answer
