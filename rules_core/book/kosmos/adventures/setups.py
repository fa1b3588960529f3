"""A scene's way into its tracker, with the odds that `site_tests.bench.adventure_odds` stored."""

from collections import Counter
from typing import Any

from rules_core.book.kosmos.adventures.markup import Html, Pen
from rules_core.common.resources import read_document
from rules_core.common.sampling import margin_of_error
from rules_core.common.wording import Area, Wordable
from rules_core.kosmos.adventures.entries import AdventureSetup
from rules_core.kosmos.rules import Rules

ODDS = "book/kosmos/adventures/odds"
word = Area("adventure")


def setup_box(pen: Pen, setup: AdventureSetup) -> Html:
    page = f"{pen.root}kosmos/tools/{setup.tracker.replace('_', '-')}/"
    address = f"{page}#scene={pen.adventure.id}.{setup.id}"
    caption = word(f"open_{setup.tracker}")
    button = pen.tag("a.gw-button.gw-button--primary", caption, href=address, data_leaves="")
    kind = word("chase") if setup.runs != "nobody" else word(f"kind_{setup.tracker}")
    odds = _odds(pen, setup)
    return pen.tag(
        "div.gw-example",
        pen.tag("p.gw-box-title", pen.tag("span.gw-kicker", kind), setup.name),
        pen.prose(setup.text),
        "" if setup.tracker == "voyage" else pen.tag("p", _sides(pen, setup)),
        _goal(pen, setup),
        odds and pen.tag("p.gw-note", odds),
        pen.tag("p.gw-web-only", button),
    )


def _sides(pen: Pen, setup: AdventureSetup) -> Html:
    kind = "ship" if setup.ships else "foe"
    opponents = (
        pen.named(kind, key, word("times", name=pen.entry(kind, key).name, n=n) if n > 1 else "")
        for key, n in Counter(setup.ships or setup.foes).items()
    )
    opening = word(f"{setup.first}_{'ambush' if setup.ambush else 'first'}")
    circumstances = (pen.named("circumstance", key) for key in setup.circumstances)
    return pen.join([pen.join(opponents, ", "), opening, *circumstances], " · ")


def _goal(pen: Pen, setup: AdventureSetup) -> Html:
    if not setup.goal:
        return Html()
    goal = pen.entry("goal", setup.goal)
    return pen.tag(
        "p", word("goal"), pen.join([pen.named("goal", goal.id), "."]), pen.rules.describe(goal)
    )


def _odds(pen: Pen, setup: AdventureSetup) -> Wordable:
    if setup.tracker == "voyage":
        return ""
    counted: dict[str, Any] = read_document(ODDS).get(pen.adventure.id, {}).get(setup.id, {})
    if not counted or pen.adventure.origin == "homebrew" or _alters_the_core(pen.rules):
        return word("no_odds")
    runs = counted["runs"]
    margin = max(margin_of_error(counted[key], runs) for key in ("won", "fall", "death"))
    share = {key: round(counted[key] / runs, 2) for key in ("won", "fall", "death")}
    heroes = [pen.entry("hero", key).name for key in setup.crew or pen.rules.hero]
    told = (
        word(f"odds_{setup.runs}_runs", won=share["won"]),
        word("odds_cost", fall=share["fall"], death=share["death"]),
        word("odds_rounds", rounds=round(counted["rounds"], 1)),
        word("odds_method", runs=runs, margin=round(margin * 100 + 0.5)),
        word("odds_ship") if setup.ships else word("odds_heroes", heroes=heroes),
    )
    return pen.join(told, " ")


def _alters_the_core(rules: Rules) -> bool:
    """A pack that only adds entries leaves the stored odds true."""
    kinds = rules.kinds()
    return any(
        rules.removed_by(pack, section)
        or any(section not in kinds or key in rules.core(section) for key in pack.section(section))
        for pack in rules.packs
        for section in rules.sections()
    )
