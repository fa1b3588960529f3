"""People aboard a ship: their own actions and their dialogs."""

from functools import partial

from rules_core.common.wording import Area, Lang, Phrase, Wordable
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.aboard import manning, upkeep
from rules_core.kosmos.aboard.commands import Move
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.engine import Course, if_accepted
from rules_core.tools.controls.actions import (
    field_of,
)
from rules_core.tools.kosmos.aboard import ships
from rules_core.tools.kosmos.tracker import course, editor, next_action
from rules_core.tools.kosmos.tracker.forms import Options
from rules_core.tools.kosmos.tracker.next_action import NextAction

word = Area("aboard_page")


def modes(fleet: Fleet, hand: Shipmate) -> list[str]:
    """What a person can do as on foot, besides dealing with shock or death."""
    mates = hand.craft.hands
    offered = {
        "first_aid": any(each.slipping for each in mates),
        "heal": any(not legal.heal(fleet, hand, each) for each in mates),
        "check": True,
    }
    return [mode for mode, holds in offered.items() if holds]


def own_action(fleet: Fleet, who: str, mode: str, options: Options) -> NextAction:
    """On a copy that holds this ship's people alone, so that nobody is treated across space."""
    aboard = fleet.rehearsal(ScriptedDice(()))
    hand = aboard[who]
    aboard.fighters = {each.id: each for each in hand.craft.hands}
    possible = next_action.modes(aboard, hand)
    mode = mode if mode in possible else possible[0]
    shown = next_action.view(next_action.form_of(aboard, hand, options), aboard, hand, mode)
    if shown.target:
        hand.errand = upkeep.bedside(aboard, aboard[shown.target])
        shown = next_action.view(next_action.form_of(aboard, hand, options), aboard, hand, mode)
        submit = shown.form.submit
        submit.why_not = manning.why_not_go(aboard, hand, hand.errand) or submit.why_not
    return shown


def tracker_view(
    fleet: Fleet,
    rules_of_play: Course,
    options: Options,
    lang: Lang,
    headline: Phrase,
    held_title: Wordable,
) -> course.TrackerView:
    """`held_title` is for a roll with a purpose of the ship's."""
    person, editing = None, str(options.get("editing"))
    if editing in fleet.fighters:
        hand = fleet[editing]
        move = Move(hand.id, hand.station or hand.compartment, ruled=True)
        places = ships.places(hand.craft)
        place = field_of(move, "to", word("field_place"), "select", id="place", choices=places)
        person = editor.of_person(fleet, hand, lang, place)
        if hand.craft.ship.id:
            person.remove.caption = Phrase("kosmos_ship.dismiss")
    outcome = partial(if_accepted, fleet, rules_of_play)
    shown = course.view(fleet, options, headline, outcome, person, held_title)
    # Where someone is, the ship knows.
    if dialog := person or shown.scene_editor:
        dialog.factors = [each for each in dialog.factors if each.id not in fleet.rules.compartment]
    return shown
