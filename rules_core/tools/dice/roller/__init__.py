"""The roller page: notation or simple controls in, exact odds out. The tray does the rolling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rules_core.common.games import GAMES
from rules_core.common.schema import Between, decode
from rules_core.common.wording import Labels, Phrase, Refusal, Wordable, labels
from rules_core.dice.lettering import lettered
from rules_core.dice.notation import parse
from rules_core.rolls.roll_odds import Odds, find_odds
from rules_core.tools.controls.actions import Choice
from rules_core.tools.dice.roller import controls as panel
from rules_core.tools.dice.roller.chart import Chart, Figure, chart, duel, figures
from rules_core.tools.dice.roller.controls import Controls
from rules_core.tools.frame.request import Request


@dataclass(frozen=True)
class Setup:
    """One roll. Controls, if given, rewrite the text; with neither, the game's opening roll."""

    game: str | None = None
    text: str | None = None
    controls: Controls | None = None


@dataclass(frozen=True)
class Body:
    setups: Annotated[tuple[Setup, ...], Between(1, 2)]


@dataclass
class Trouble:
    message: Phrase
    details: Sequence[Phrase]
    suggestion: str | None
    rollable: bool


@dataclass
class OddsView:
    expression: Wordable
    rules: Phrase
    figures: Sequence[Figure]


@dataclass
class SetupView:
    text: str
    controls: Controls
    fields: Sequence[panel.Input]
    beyond_controls: bool
    problem: Trouble | None
    odds: OddsView | None


@dataclass
class View:
    labels: Annotated[Labels, "roller"]
    games: Sequence[Choice]
    setups: Sequence[SetupView]
    chart: Chart | None
    duel: Phrase | None


def answer(request: Request) -> View:
    found = [_work_out(setup, request) for setup in decode(Body, request.body).setups]
    rolls = [odds for _, odds in found if odds]
    return View(
        labels=labels("roller", request.lang),
        games=[Choice(game, _game_name(game)) for game in (None, *GAMES)],
        setups=[view for view, _ in found],
        chart=chart(rolls, request.lang) if rolls else None,
        duel=duel(*rolls) if len(rolls) == 2 else None,
    )


def _game_name(game: str | None) -> Phrase:
    return Phrase(f"games.{game}" if game else "roller.plain")


def _work_out(setup: Setup, request: Request) -> tuple[SetupView, Odds | None]:
    rules = request.rules_of(setup.game) if setup.game else None
    text, controls = setup.text, setup.controls
    if controls or text is None:
        controls = panel.bounded(controls or panel.opening(rules))
        text = panel.to_notation(controls, rules) + _label_of(text or "")

    odds, shown, problem, beyond_controls = None, None, None, False
    try:
        controls = controls or panel.from_notation(parse(text), rules)
        beyond_controls = controls is None
        odds = find_odds(text, game=setup.game, rules_of=request.rules_of)
    except Refusal as refusal:
        suggestion = getattr(refusal, "suggestion", None)
        details = [each for each in refusal.details if each.key != "notation.suggestion"]
        rollable = refusal.phrase.key.startswith("odds.")
        problem = Trouble(refusal.phrase, details, suggestion, rollable)
    else:
        expression = lettered(odds.expression, odds.game)
        shown = OddsView(expression, _game_name(odds.game), figures(odds, request.lang))

    controls = controls or panel.opening(rules)
    fields = panel.fields(controls, rules)
    return SetupView(text, controls, fields, beyond_controls, problem, shown), odds


def _label_of(text: str) -> str:
    """The label outlives a change of the controls."""
    try:
        label = parse(text).label
    except Refusal:
        return ""
    return f" # {label}" if label else ""
