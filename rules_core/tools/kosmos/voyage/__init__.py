"""The voyage of «Про космос и людей»: supplies, money, jobs and long tasks."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.voyage import engine
from rules_core.kosmos.voyage.commands import Command
from rules_core.kosmos.voyage.state import Journey, Voyage
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.voyage import overview


class Tool(SavedTool[Rules, Voyage]):
    kind = "kosmos-voyage"
    ruleset = Rules
    state = Voyage
    command = Command
    captions = ("rerolls", "fight_page", "aboard_page", "voyage_page")

    def new(self) -> Voyage:
        return Voyage()

    def apply(self, state: Voyage, command: Command, dice: Dice) -> tuple[Voyage, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def view(self, state: Voyage) -> overview.View:
        return overview.view(self._journey(state), self.options, self.lang)

    def title(self, state: Voyage) -> Wordable:
        return Phrase("voyage_page.title", ship=state.vessel.name) if state.vessel else ""

    def problems(self, state: Voyage) -> Sequence[Problem]:
        return ships.problems(self._journey(state), state.people)

    def post(self, state: Voyage) -> Post:
        return overview.post(self._journey(state))

    def ask_carry_back(self, state: Voyage, args: Mapping[str, Any]) -> object:
        return people.carried_back(self._journey(state), args)

    def _journey(self, state: Voyage) -> Journey:
        return Journey(state, ScriptedDice(()), self.rules)


answer = Tool.answer
