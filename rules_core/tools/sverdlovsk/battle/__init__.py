"""The battle board of «Свердловск-73»."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Bold, Post, Row
from rules_core.common.problems import Problem
from rules_core.common.schema import decode
from rules_core.common.wording import Refusal, Wordable
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.battle import engine, guide, simulation, text_map
from rules_core.sverdlovsk.battle.commands import Command
from rules_core.sverdlovsk.battle.scenario import TEAMS
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.frame.simulation import Trial
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.sverdlovsk.battle import catalogue, chart, editor, next_action, panel, summary
from rules_core.tools.sverdlovsk.battle.board import Board, Choices, team_name, word


class Tool(SavedTool[Rules, Battle]):
    kind = "sverdlovsk-battle"
    ruleset = Rules
    state = Battle
    command = Command
    captions = ("battle_page",)

    def new(self) -> Battle:
        return Battle()

    def apply(self, state: Battle, command: Command, dice: Dice) -> tuple[Battle, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def view(self, state: Battle) -> object:
        board = self._board(state)
        hint = guide.hint(board.battle, self.rules)
        return {
            "stage": state.stage,
            "turn": board.turn,
            "secret": board.secret,
            "bar": summary.phase_bar(board),
            "hint": hint and {"text": hint[0], "link": hint[1]},
            "chart": chart.view(board),
            "desk": next_action.view(board),
            "panel": panel.view(board),
            "berth": editor.berth(board),
            "editor": editor.overrides(board),
            "scenarios": () if state.vessels else catalogue.scenarios(self.rules),
        }

    def title(self, state: Battle) -> Wordable:
        return summary.title(state, self.rules)

    def problems(self, state: Battle) -> Sequence[Problem]:
        return summary.problems(state, self.rules)

    def post(self, state: Battle) -> Post:
        board = self._board(state)
        viewer = state.players if board.secret else None
        return [
            Row(Bold(summary.headline(board))),
            *text_map.map_post(board.battle, self.rules, viewer),
        ]

    def outcomes(self, state: Battle) -> Mapping[str, Wordable]:
        if self._board(state).secret:
            raise Refusal("battle_page.only_for_gm")
        if state.stage == "over":
            raise Refusal("battle_refusals.over")
        if state.stage == "setup" and len(state.teams_fighting) < 2:
            raise Refusal("battle_refusals.one_side")
        teams = [team for team in TEAMS if team in state.teams_fighting]
        return {
            **{team: word("outcome_win", team=team_name(team)) for team in teams},
            "draw": word("outcome_draw", most=simulation.MOST_ROUNDS),
            **{f"{team}_loss": word("outcome_loss", team=team_name(team)) for team in teams},
        }

    def trial(self, state: Battle, dice: Dice) -> Trial:
        end, before = simulation.play_out(state, dice, self.rules), simulation.Outcome(state, 0)
        losses = (f"{team}_loss" for team in TEAMS if end.losses(team) > before.losses(team))
        return Trial((end.winner or "draw", *losses), end.rounds)

    def ask_shipyard(self, state: Battle, args: Mapping[str, Any]) -> object:
        return catalogue.shipyard(state, self.rules)

    def _board(self, state: Battle) -> Board:
        return Board(state, self.rules, decode(Choices, dict(self.options)))


answer = Tool.answer
