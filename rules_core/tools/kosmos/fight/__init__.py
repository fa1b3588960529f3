"""The fight tracker of «Про космос и людей»."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.saves import read_part
from rules_core.common.schema import encode
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.fight import engine, roster
from rules_core.kosmos.fight.commands import Command
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.simulation import MOST_ROUNDS, Simulator
from rules_core.kosmos.fight.state import Fight
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Ship
from rules_core.tools.frame.simulation import LastBuilt, Trial
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos.fight import overview, recruiting
from rules_core.tools.kosmos.tracker import people

_simulator = LastBuilt(Simulator)
_COSTS = ("fall", "lasting_injury", "death")


class Tool(SavedTool[Rules, Fight]):
    kind = "kosmos-fight"
    ruleset = Rules
    state = Fight
    command = Command
    captions = ("rerolls", "fight_page")

    def new(self) -> Fight:
        return Fight()

    def apply(self, state: Fight, command: Command, dice: Dice) -> tuple[Fight, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def view(self, state: Fight) -> overview.View:
        return overview.view(self._scene(state), self.options, self.lang)

    def title(self, state: Fight) -> Wordable:
        foes = [each.name for each in state.combatants if each.side == "foes"]
        return state.title or (Phrase("fight_page.title", foe=foes[0]) if foes else "")

    def problems(self, state: Fight) -> Sequence[Problem]:
        return people.problems(state, self.rules)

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
        """The save `args["id"]`, a character or a ship, with what this fight did to its people."""
        ours = [c for c in state.combatants if c.source and c.source.id == args.get("id")]
        if not ours or not ours[0].source:
            raise Refusal("fight_refusals.nobody")
        if ours[0].source.kind == "kosmos-character":
            saved = read_part(Character, args.get("state"))
            return encode(roster.carried_back(saved, ours[0].sheet, self.rules))
        ship, crew = read_part(Ship, args.get("state")), []
        for member in ship.crew:
            same = next((c for c in ours if c.sheet.name == member.character.name), None)
            if same:
                ours.remove(same)
                after = roster.carried_back(member.character, same.sheet, self.rules)
            crew.append(replace(member, character=after) if same else member)
        if ours:
            raise Refusal("fight_refusals.not_aboard", name=[c.name for c in ours])
        return encode(replace(ship, crew=tuple(crew)))

    def _scene(self, state: Fight) -> Scene:
        return Scene(state, ScriptedDice(()), self.rules)


answer = Tool.answer
