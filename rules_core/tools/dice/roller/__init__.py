"""The roller page: notation or simple controls in, exact odds out. The tray does the rolling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rules_core.common.games import GAMES
from rules_core.common.schema import Between, decode
from rules_core.common.wording import Labels, Phrase, Refusal, Wordable, labels
from rules_core.dice.expression import Notation, spell_repeats
from rules_core.dice.lettering import lettered
from rules_core.dice.notation import parse_line
from rules_core.rolls.roll_odds import Odds, odds_of
from rules_core.rolls.roll_wording import rules_name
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
    follow_star: bool = False
    """Whether plain dice with a specialty's star get the controls of its game."""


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
    note: Wordable


@dataclass
class SetupView:
    game: str | None
    """The one whose rules apply, which the text may imply."""
    about_rules: Phrase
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
    body = decode(Body, request.body, typed=True)
    found = [_work_out(setup, body.follow_star, request) for setup in body.setups]
    rolls = [odds for _, odds in found if odds]
    return View(
        labels=labels("roller", request.lang),
        games=[Choice(game, rules_name(game)) for game in (None, *GAMES)],
        setups=[view for view, _ in found],
        chart=chart(rolls, request.lang) if rolls else None,
        duel=duel(*rolls) if len(rolls) == 2 else None,
    )


def _work_out(setup: Setup, follow_star: bool, request: Request) -> tuple[SetupView, Odds | None]:
    game, text, controls = setup.game, setup.text, setup.controls
    rules = request.rules_of(game) if game else None
    if controls or text is None:
        controls = panel.bounded(controls or panel.opening(rules))
        text = _in_place_of(text or "", panel.to_notation(controls, rules))

    odds, shown, problem = None, None, None
    try:
        first, *others = parse_line(text)
        starred = all(any(pool.specialty for pool in each.pools) for each in (first, *others))
        if follow_star and game is None and starred:
            game, rules = "kosmos", request.rules_of("kosmos")
        if not (controls or others):
            controls = panel.from_notation(first, rules)
        odds = odds_of(first, game, request.rules_of)
    except Refusal as refusal:
        suggestion = getattr(refusal, "suggestion", None)
        details = [each for each in refusal.details if each.key != "notation.suggestion"]
        rollable = refusal.phrase.key.startswith("odds.")
        problem = Trouble(refusal.phrase, details, suggestion, rollable)
    else:
        expression, note = lettered(odds.expression, odds.game), _note(first, others)
        shown = OddsView(expression, rules_name(odds.game), figures(odds, request.lang), note)

    beyond_controls = controls is None and not (problem and not problem.rollable)
    controls = controls or panel.opening(rules)
    about = Phrase(f"roller.about_{game or 'plain'}" if game == setup.game else "roller.implied")
    fields = panel.fields(controls, rules)
    return SetupView(game, about, text, controls, fields, beyond_controls, problem, shown), odds


def _note(first: Notation, others: Sequence[Notation]) -> Wordable:
    if others:
        return Phrase("roller.odds_of_first")
    return Phrase("roller.odds_of_each", times=first.times) if first.times > 1 else ""


def _in_place_of(old: str, new: str) -> str:
    """The label and the repeats outlive a change of the controls."""
    try:
        was = parse_line(old)[0]
    except Refusal:
        return new
    return spell_repeats(was.times) + new + (f" # {was.label}" if was.label else "")
