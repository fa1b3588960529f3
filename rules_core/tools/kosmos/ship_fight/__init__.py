"""The ship fight tracker of «Про космос и людей»."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.common.entries import Entry
from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.schema import encode as encode
from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.fight.engine import if_accepted
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import NEW_FIGHT
from rules_core.kosmos.records.cast import Cast
from rules_core.kosmos.rules import Rules as Rules
from rules_core.kosmos.ship_fight import boarding as boarding
from rules_core.kosmos.ship_fight import engine
from rules_core.kosmos.ship_fight.commands import Command
from rules_core.kosmos.ship_fight.simulation import MOST_ROUNDS, Simulator
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight
from rules_core.tools.controls.actions import Action
from rules_core.tools.frame.simulation import LastBuilt, Trial
from rules_core.tools.frame.tool import SavedTool as SavedTool
from rules_core.tools.kosmos import additions, released
from rules_core.tools.kosmos.aboard import people as people
from rules_core.tools.kosmos.aboard import ships
from rules_core.tools.kosmos.fight import Tool as OnFoot
from rules_core.tools.kosmos.ship_fight import on_foot, overview, secrets
from rules_core.tools.kosmos.tracker.tool import Tracker

_simulator = LastBuilt(Simulator)
_COSTS = ("wounds", "fall", "death")


class Tool(Tracker[ShipFight]):
    kind = "kosmos-ship-fight"
    state = ShipFight
    command = Command
    captions = ("rerolls", "fight_page", "aboard_page", "ship_fight_page")

    def new(self) -> ShipFight:
        return ShipFight(people=NEW_FIGHT)

    def play(
        self, state: ShipFight, command: Command, dice: Dice
    ) -> tuple[ShipFight, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def cast(self, state: ShipFight) -> Cast:
        fights = (state.people, state.storming.fight) if state.storming else (state.people,)
        repair = state.purpose if isinstance(state.purpose, Repair) else None
        return Cast(fights, state.vessels, repair)

    def recast(self, state: ShipFight, changed: Cast) -> ShipFight:
        own, here = changed.fights[0], {each.id for each in changed.people}
        return replace(
            state,
            people=own,
            vessels=changed.vessels,
            purpose=(changed.repair or state.purpose) if own.pending else None,
            hazards=tuple(each for each in state.hazards if each.who in here),
            automatic=state.automatic and bool(own.pending),
            storming=state.storming and replace(state.storming, fight=changed.fights[1]),
        )

    def foretell(self, state: ShipFight) -> None:
        if isinstance(state.purpose, Repair):
            if_accepted(self._scene(state), engine.COURSE)

    def as_players_know(self, whole: ShipFight) -> ShipFight:
        return secrets.as_players_know(whole)

    def as_players_heard(self, whole: ShipFight, log: Sequence[Event]) -> list[Event]:
        return secrets.as_players_heard(whole, super().as_players_heard(whole, log))

    def view(self, state: ShipFight) -> overview.View | on_foot.View:
        if state.storming:
            scene = Scene(state.storming.fight, ScriptedDice(()), self.rules)
            return on_foot.view(scene, self.options, self.lang)
        return overview.view(self._scene(state), self.options, self.lang)

    def title(self, state: ShipFight) -> Wordable:
        foes = [each.name for each in state.vessels if each.side == "foes"]
        return Phrase("ship_fight_page.title", foe=foes[0]) if foes else ""

    def problems(self, state: ShipFight) -> Sequence[Problem]:
        if state.storming:
            return [*self.warnings(), *self._on_foot().problems(state.storming.fight)]
        return [*self.warnings(), *ships.problems(self._scene(state), state.people)]

    def additions(self, state: ShipFight, entry: Entry) -> Iterable[Action]:
        return additions.to_ship_fight(entry)

    def post(self, state: ShipFight) -> Post:
        if state.storming:
            return self._on_foot().post(state.storming.fight)
        return overview.post(self._scene(state))

    def outcomes(self, state: ShipFight) -> Mapping[str, Wordable]:
        if state.storming:
            return self._on_foot().outcomes(state.storming.fight)
        _simulator(state, self.rules)
        counted = ("crew", "foes", *_COSTS, "undecided")
        return {key: Phrase(f"ship_fight_page.outcome_{key}", most=MOST_ROUNDS) for key in counted}

    def trial(self, state: ShipFight, dice: Dice) -> Trial:
        if state.storming:
            return self._on_foot().trial(state.storming.fight, dice)
        ending = _simulator(state, self.rules).play(dice)
        return Trial(ending.outcomes(_COSTS), ending.rounds)

    def ask_carry_back(self, state: ShipFight, args: Mapping[str, Any]) -> object:
        return released.carried_from_ships(self._scene(state), args)

    def ask_boarding(
        self, state: ShipFight, args: Mapping[str, Any]
    ) -> released.FightOnFoot | None:
        return released.fight_on_foot(self._scene(state), str(args.get("ship")))

    def _on_foot(self) -> OnFoot:
        return OnFoot(self.rules, self.lang, self.options)

    def _scene(self, state: ShipFight) -> Engagement:
        return Engagement(state, ScriptedDice(()), self.rules)


answer = Tool.answer
