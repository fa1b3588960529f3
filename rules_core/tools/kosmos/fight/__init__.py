"""The fight tracker of «Про космос и людей»."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rules_core.common.entries import Entry
from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.saves import read_part as read_part
from rules_core.common.schema import encode as encode
from rules_core.common.wording import Phrase, Wordable
from rules_core.common.wording import Refusal as Refusal
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.fight import engine
from rules_core.kosmos.fight import roster as roster
from rules_core.kosmos.fight.commands import Command
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.simulation import MOST_ROUNDS, Simulator
from rules_core.kosmos.fight.state import NEW_FIGHT, Fight
from rules_core.kosmos.people.character import Character as Character
from rules_core.kosmos.records.cast import Cast
from rules_core.kosmos.rules import Rules as Rules
from rules_core.kosmos.ships.ship import Ship as Ship
from rules_core.tools.controls.actions import Action
from rules_core.tools.frame.simulation import LastBuilt, Trial
from rules_core.tools.frame.tool import SavedTool as SavedTool
from rules_core.tools.kosmos import additions, released
from rules_core.tools.kosmos.fight import overview, recruiting, secrets
from rules_core.tools.kosmos.tracker import people
from rules_core.tools.kosmos.tracker.tool import Tracker

_simulator = LastBuilt(Simulator)
_COSTS = ("fall", "lasting_injury", "death")


class Tool(Tracker[Fight]):
    kind = "kosmos-fight"
    state = Fight
    command = Command
    captions = ("rerolls", "fight_page")

    def new(self) -> Fight:
        return NEW_FIGHT

    def play(self, state: Fight, command: Command, dice: Dice) -> tuple[Fight, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def cast(self, state: Fight) -> Cast:
        return Cast((state,))

    def recast(self, state: Fight, changed: Cast) -> Fight:
        return changed.fights[0]

    def as_players_know(self, whole: Fight) -> Fight:
        return secrets.as_players_know(whole)

    def as_players_heard(self, whole: Fight, log: Sequence[Event]) -> list[Event]:
        return secrets.heard(whole, super().as_players_heard(whole, log))

    def view(self, state: Fight) -> overview.View:
        return overview.view(self._scene(state), self.options, self.lang)

    def title(self, state: Fight) -> Wordable:
        foes = [each.name for each in state.combatants if each.side == "foes"]
        return state.title or (Phrase("fight_page.title", foe=foes[0]) if foes else "")

    def problems(self, state: Fight) -> Sequence[Problem]:
        return [*self.warnings(), *people.problems(state, self.rules)]

    def additions(self, state: Fight, entry: Entry) -> Iterable[Action]:
        return additions.to_fight(entry)

    def post(self, state: Fight) -> Post:
        return overview.post(self._scene(state))

    def outcomes(self, state: Fight) -> Mapping[str, Wordable]:
        _simulator(state, self.rules)
        counted = ("crew", "foes", *_COSTS, "undecided")
        return {each: Phrase(f"fight_page.outcome_{each}", most=MOST_ROUNDS) for each in counted}

    def trial(self, state: Fight, dice: Dice) -> Trial:
        ending = _simulator(state, self.rules).play(dice)
        return Trial(ending.outcomes(_COSTS), ending.rounds)

    def ask_catalogue(self, state: Fight, args: Mapping[str, Any]) -> recruiting.Catalogue:
        return recruiting.catalogue(self.rules)

    def ask_carry_back(self, state: Fight, args: Mapping[str, Any]) -> object:
        return released.carried_from_fight(state, args, self.rules)

    def _scene(self, state: Fight) -> Scene:
        return Scene(state, ScriptedDice(()), self.rules)


answer = Tool.answer
