"""What the book says of a mission: its ships, its choice, and what earlier ones add to it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.common.wording import LANGUAGES, Area, Phrase, Text, Wordable, say
from rules_core.sverdlovsk.battle import objectives
from rules_core.sverdlovsk.battle.scenario import Deployment
from rules_core.sverdlovsk.crews.crew import Deed
from rules_core.sverdlovsk.missions import launch, story
from rules_core.sverdlovsk.missions.mission import Approach, Consequence, Mission
from rules_core.sverdlovsk.rules import Rules

word = Area("mission_book")


@dataclass(frozen=True)
class Listed:
    number: int
    ship: Deployment
    only: Phrase | None
    """When it takes part, unless it always does."""


def roster(mission: Mission) -> list[Listed]:
    """Every ship that may come, whatever is chosen and whatever went before."""
    ships: list[tuple[Deployment, Phrase | None]] = [(each, None) for each in mission.ships]
    for approach in mission.approaches:
        ships += ((each, word("only_approach", approach=approach.name)) for each in approach.ships)
    for place, consequence in enumerate(mission.consequences):
        only = word("only_consequence", letter=_letter(place))
        ships += ((each, only) for each in consequence.ships)
    return [Listed(number, *each) for number, each in enumerate(ships, 1)]


def forces(mission: Mission, rules: Rules) -> Listing:
    def row(listed: Listed) -> Row:
        ship, ready = listed.ship, rules.ready_ship[listed.ship.ship]
        name = word("yours") if listed.number == 1 else ship.name or ready.name
        cells = (
            cell(word("numbered", number=listed.number, name=name)),
            cell(_ready(ship, rules)),
            cell(word("players") if listed.number == 1 else _part(ship)),
        )
        notes = [*filter(None, [listed.only]), *_cues(ship)]
        return Row(f"ship-{listed.number}", cells, notes or "", "added")

    columns = word("ship"), word("plays_as"), word("part")
    return Listing(word("forces"), columns, tuple(map(row, roster(mission))))


def _ready(ship: Deployment, rules: Rules) -> Item:
    ready = rules.ready_ship[ship.ship]
    text = word("ship_of_class", ship=ready.name, kind=rules.ship_class[ready.ship_class].name)
    return Item(text, link=f"{rules.game}/fleet/#ship-{ready.id}")


def _part(ship: Deployment) -> Phrase:
    if ship.derelict:
        return word("derelict")
    levels = {"cadet": word("cadet"), "officer": word("officer"), "ace": word("ace")}
    return word("ally" if ship.team == "blue" else "enemy", level=levels[ship.level])


def _cues(ship: Deployment) -> list[Phrase]:
    cue = ship.cue
    told = (
        word("in_round", n=cue.round),
        word("after_objective", n=cue.objective),
        word("after_losses", n=cue.losses),
    )
    return [each for each in told if each.args["n"]]


def approaches(mission: Mission, rules: Rules, odds: Mapping[str, Wordable]) -> Listing:
    """`odds` are by approach, for those that have been measured."""

    def row(approach: Approach) -> Row:
        battle = launch.laid_out(mission, approach, story.ready_ship(mission, rules), rules)
        aims = (objectives.describe(each.objective, battle) for each in battle.objectives)
        cells = (
            cell(approach.name),
            cell(*aims),
            cell(word("roubles", n=_win_pay(mission, approach))) if mission.pay else (),
            cell(odds[approach.id]) if approach.id in odds else (),
        )
        return Row(f"approach-{approach.id}", cells, approach.text, "added")

    columns = "", word("objectives"), word("win_pay"), word("odds")
    return Listing(mission.question, columns, tuple(map(row, mission.approaches)), "cards")


def _win_pay(mission: Mission, approach: Approach) -> int:
    return story.pay(mission, Deed(mission.id, approach.id, won=True))


def condition(place: int, consequence: Consequence, rules: Rules) -> Phrase:
    earlier = rules.mission[consequence.after]
    named = {"letter": _letter(place), "mission": earlier.name}
    if approach := earlier.approach(consequence.approach):
        ending = f"_{consequence.result}" if consequence.result else ""
        return word(f"if_approach{ending}", approach=approach.name, **named)
    return word(f"if_{consequence.result or 'flown'}", **named)


def added_terrain(part: Approach | Consequence, rules: Rules) -> list[Phrase]:
    return [
        word("adds_terrain", terrain=rules.terrain[each.terrain].name, **corners)
        for each in part.terrain
        for right, bottom in [each.cells[-1]]
        for corners in [{"x": each.x, "y": each.y, "right": right, "bottom": bottom}]
    ]


def _letter(place: int) -> Text:
    return Text(*(say(word("letters"), lang)[place] for lang in LANGUAGES))


def overview(rules: Rules, pages: Mapping[str, str]) -> Listing:
    """`pages` has the address of each mission that the book has a page for."""

    def row(mission: Mission) -> Row:
        low, *_, high = sorted(_win_pay(mission, each) for each in mission.approaches * 2)
        pay = word("roubles_between", low=low, high=high) if low < high else word("roubles", n=low)
        cells = (
            cell(Item(mission.name, link=pages.get(mission.id, ""))),
            cell(_ready(mission.ships[0], rules)),
            cell(pay) if mission.pay else (),
            cell(word("roubles", n=mission.consolation)),
        )
        return Row(mission.id, cells, rules.describe(mission), mission.origin)

    columns = word("mission"), word("made_for"), word("win_pay"), word("consolation")
    return Listing(word("missions"), columns, tuple(map(row, rules.mission.values())), "cards")
