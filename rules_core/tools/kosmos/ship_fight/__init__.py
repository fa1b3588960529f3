"""The ship fight tracker of «Про космос и людей»."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.schema import encode
from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import boarding, engine
from rules_core.kosmos.ship_fight.commands import Command
from rules_core.kosmos.ship_fight.simulation import MOST_ROUNDS, Simulator
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight
from rules_core.tools.frame.simulation import LastBuilt, Trial
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.fight import Tool as OnFoot
from rules_core.tools.kosmos.ship_fight import overview

_simulator = LastBuilt(Simulator)
_COSTS = ("wounds", "fall", "death")


@dataclass
class NewSave:
    kind: str
    format: int
    state: object


@dataclass
class FightOnFoot:
    save: NewSave
    title: Wordable


class Tool(SavedTool[Rules, ShipFight]):
    kind = "kosmos-ship-fight"
    ruleset = Rules
    state = ShipFight
    command = Command
    captions = ("rerolls", "fight_page", "aboard_page", "ship_fight_page")

    def new(self) -> ShipFight:
        return ShipFight()

    def apply(
        self, state: ShipFight, command: Command, dice: Dice
    ) -> tuple[ShipFight, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def view(self, state: ShipFight) -> overview.View:
        return overview.view(self._scene(state), self.options, self.lang)

    def title(self, state: ShipFight) -> Wordable:
        foes = [each.name for each in state.vessels if each.side == "foes"]
        return Phrase("ship_fight_page.title", foe=foes[0]) if foes else ""

    def problems(self, state: ShipFight) -> Sequence[Problem]:
        return ships.problems(self._scene(state), state.people)

    def post(self, state: ShipFight) -> Post:
        return overview.post(self._scene(state))

    def outcomes(self, state: ShipFight) -> Mapping[str, Wordable]:
        _simulator(state, self.rules)
        counted = ("crew", "foes", *_COSTS, "undecided")
        return {key: Phrase(f"ship_fight_page.outcome_{key}", most=MOST_ROUNDS) for key in counted}

    def trial(self, state: ShipFight, dice: Dice) -> Trial:
        ending = _simulator(state, self.rules).play(dice)
        return Trial(ending.outcomes(_COSTS), ending.rounds)

    def ask_carry_back(self, state: ShipFight, args: Mapping[str, Any]) -> object:
        return people.carried_back(self._scene(state), args)

    def ask_boarding(self, state: ShipFight, args: Mapping[str, Any]) -> FightOnFoot | None:
        """The fight on foot that the crew of `args["ship"]` would start; None if nobody resists."""
        fight = boarding.fight_on_foot(self._scene(state), str(args.get("ship")))
        resisted = any(c.side != fight.first and boarding.resists(c) for c in fight.combatants)
        save = NewSave(OnFoot.kind, len(OnFoot.migrations) + 1, encode(fight))
        return FightOnFoot(save, fight.title) if resisted else None

    def _scene(self, state: ShipFight) -> Engagement:
        return Engagement(state, ScriptedDice(()), self.rules)


answer = Tool.answer
