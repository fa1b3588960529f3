"""The battle board of «Свердловск-73»."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from rules_core.common.entries import Entry
from rules_core.common.events import Event
from rules_core.common.forum import Bold, Post, Row
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.schema import decode
from rules_core.common.toml_text import write_pack
from rules_core.common.wording import Area, Refusal, Wordable, require
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.battle import engine, guide, packing, setup, simulation, text_map
from rules_core.sverdlovsk.battle import records as kept
from rules_core.sverdlovsk.battle.commands import Command
from rules_core.sverdlovsk.battle.scenario import TEAMS
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.keeping import KEEPS
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.controls.notes import RuleNote
from rules_core.tools.frame.simulation import Trial
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.sverdlovsk import additions
from rules_core.tools.sverdlovsk.battle import (
    catalogue,
    chart,
    editor,
    mission,
    next_action,
    panel,
    records,
    secrets,
    story,
    summary,
    workbench,
)
from rules_core.tools.sverdlovsk.battle.board import Board, Picked, team_name

caption = Area("battle_page")


@dataclass
class View:
    stage: Literal["setup", "playing", "over"]
    turn: str
    audience: Field
    bar: summary.PhaseBar
    hint: RuleNote | None
    briefing: Wordable
    goals: Sequence[mission.Goal]
    workbench: workbench.Workbench | None
    chart: chart.Chart
    next_action: next_action.NextAction | None
    panel: panel.Panel | None
    berth: editor.Berth | None
    overrides: editor.Overrides | None
    joining: catalogue.Joining
    scenarios: Sequence[catalogue.Scenario]
    career: records.Career
    missions: story.Missions | None
    story: story.Story | None


class Tool(SavedTool[Rules, Battle]):
    kind = "sverdlovsk-battle"
    ruleset = Rules
    state = Battle
    command = Command
    captions = ("battle_page",)
    keeps = KEEPS
    has_secrets = presents = True

    def new(self) -> Battle:
        return Battle()

    def apply(self, state: Battle, command: Command, dice: Dice) -> tuple[Battle, Sequence[Event]]:
        return engine.apply(state, command, dice, self.rules)

    def relabelled(self, whole: Battle, relabel: Relabel) -> Battle:
        return kept.relabelled(whole, relabel)

    def parted(self, whole: Battle, before: Records) -> tuple[Battle, Records]:
        return kept.parted(whole, before, self.rules)

    def joined(self, bare: Battle, records: Records) -> Battle:
        return kept.joined(bare, records, self.rules)

    def as_players_know(self, whole: Battle) -> Battle:
        return secrets.as_players_know(whole, self.rules)

    def as_players_heard(self, whole: Battle, log: Sequence[Event]) -> list[Event]:
        return secrets.as_players_heard(whole, super().as_players_heard(whole, log))

    def view(self, state: Battle) -> View:
        board = self._board(state)
        hint = guide.hint(board.battle, self.rules)
        audiences = [Choice("gm", caption("gm_view")), Choice("players", caption("players_view"))]
        look = Pick({"audience": board.picked.audience})
        audiences = audiences[1:] if self.is_players_copy else audiences
        return View(
            state.stage,
            board.turn,
            field_of(look, "audience", caption("audience"), "segments", choices=audiences),
            summary.phase_bar(board),
            RuleNote(*hint) if hint else None,
            "" if state.round or hint else workbench.story(board.battle, self.rules)[1],
            mission.goals(board),
            workbench.view(board),
            chart.view(board),
            next_action.view(board),
            panel.view(board),
            editor.berth(board),
            editor.overrides(board),
            catalogue.joining(board),
            () if state.vessels else catalogue.scenarios(self.rules),
            records.view(board),
            story.missions(board),
            story.view(board),
        )

    def title(self, state: Battle) -> Wordable:
        return summary.title(state, self.rules)

    def problems(self, state: Battle) -> Sequence[Problem]:
        return summary.problems(self._board(state))

    def additions(self, state: Battle, entry: Entry) -> Iterable[Action]:
        return additions.to_battle(state, entry)

    def post(self, state: Battle) -> Post:
        board = self._board(state)
        heading = Row(Bold(summary.headline(board)))
        return [heading, *text_map.map_post(board.battle, self.rules, board.viewer)]

    def outcomes(self, state: Battle) -> Mapping[str, Wordable]:
        if self._board(state).viewer:
            raise Refusal("battle_page.only_for_gm")
        if state.stage == "over":
            raise Refusal("battle_refusals.over")
        if state.stage == "setup":
            require(setup.why_not_start(state))
        teams = [team for team in TEAMS if team in state.teams_left]
        return {
            **{team: caption("outcome_win", team=team_name(team)) for team in teams},
            "draw": caption("outcome_draw", most=simulation.MOST_ROUNDS),
            **{f"{team}_loss": caption("outcome_loss", team=team_name(team)) for team in teams},
            **{
                f"objective_{n}": caption("outcome_met", team=goal.side, goal=goal.text)
                for n, goal in enumerate(mission.goals(self._board(state)), 1)
            },
        }

    def trial(self, state: Battle, dice: Dice) -> Trial:
        end, before = simulation.play_out(state, dice, self.rules), simulation.Outcome(state, 0)
        losses = (f"{team}_loss" for team in TEAMS if end.losses(team) > before.losses(team))
        met = (
            f"objective_{n}" for n, p in enumerate(end.battle.objectives, 1) if p.result == "met"
        )
        return Trial((end.winner or "draw", *losses, *met), end.rounds)

    def ask_mission(self, state: Battle, args: Mapping[str, Any]) -> story.Launch:
        return story.launch(decode(story.Wanted, dict(args)), self.rules)

    def ask_shipyard(self, state: Battle, args: Mapping[str, Any]) -> catalogue.Shipyard:
        yard = catalogue.shipyard(state, self.rules)
        # An enemy may be one of these, with the very numbers that a scan is for.
        return replace(yard, ships=[]) if self.for_players and state.vessels else yard

    def ask_pack(self, state: Battle, args: Mapping[str, Any]) -> workbench.PackFile:
        if self._board(state).viewer:
            raise Refusal("battle_page.only_for_gm")
        pack = packing.as_pack(state, *workbench.story(state, self.rules), self.rules)
        return workbench.PackFile(f"{pack['pack']['id']}.{self.rules.game}.toml", write_pack(pack))

    def _board(self, state: Battle) -> Board:
        return Board(state, self.rules, decode(Picked, dict(self.options)))


answer = Tool.answer
