"""The fight tracker's own panels and dialogs, shown for people aboard a ship."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.common.forum import Block, Row
from rules_core.common.saves import read_part
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.aboard import manning, syncing, upkeep
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.engine import Course
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.ships.ship import Ship
from rules_core.tools.kosmos.aboard import ships
from rules_core.tools.kosmos.fight import editor, next_action, overview, selection
from rules_core.tools.kosmos.fight.controls import caption
from rules_core.tools.kosmos.fight.selection import Selection
from rules_core.tools.kosmos.held_rolls import held_rolls_view


def modes(fleet: Fleet, hand: Shipmate) -> list[str]:
    """What the fight's desk can offer now, besides dealing with shock or death."""
    mates = hand.craft.hands
    offered = {
        "first_aid": any(each.slipping for each in mates),
        "heal": any(not legal.heal(fleet, hand, each) for each in mates),
        "check": True,
    }
    return [mode for mode, holds in offered.items() if holds]


def panel(fleet: Fleet, who: str, mode: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """On a copy that holds this ship's people alone, so that nobody is treated across space."""
    aboard = fleet.rehearsal(ScriptedDice(()))
    hand = aboard[who]
    aboard.fighters = {each.id: each for each in hand.craft.hands}
    picked = decode(Selection, {"plan": options.get("plan", {})})
    picked = Selection(plan=replace(selection.plan_for(aboard, hand, picked), mode=mode))
    shown: Any = next_action.view(aboard, hand, picked)
    if shown["target"]:
        hand.errand = upkeep.bedside(aboard, aboard[shown["target"]])
        shown = next_action.view(aboard, hand, picked)
        if why_not := manning.why_not_go(aboard, hand, hand.errand):
            shown["roll"] = replace(shown["roll"], why_not=why_not)
    return {**shown, "modes": [], "hint": None}


def person_editor(fleet: Fleet, who: str) -> dict[str, Any] | None:
    shown: dict[str, Any] | None = editor.view(fleet, who)
    if shown is None:
        return None
    # Where someone is, the ship knows.
    shown["factors"] = [e for e in shown["factors"] if e["id"] not in fleet.rules.compartment]
    if who == "scene":
        return shown
    hand = fleet[who]
    place = hand.station or hand.compartment
    return shown | {"place": place, "places": ships.places(hand.craft)}


def waiting(fleet: Fleet, course: Course, title: Wordable) -> dict[str, object]:
    """The decision that play waits for. `title` is for a roll with a purpose of the ship's."""
    pending, held = fleet.pending, None
    if pending and pending.rolls:
        if fleet.purpose is None:
            target = fleet[pending.target or pending.who].name
            title = caption(f"held_{pending.kind}", target=target, difficulty=pending.difficulty)
        tokens = {roll.who: fleet[roll.who].tokens for roll in pending.rolls}
        outcome = [event.text for event in fleet.if_accepted(course)]
        held = held_rolls_view(pending.rolls, tokens, fleet.rules, title=title, outcome=outcome)
    return {
        "held": held,
        "last_chance": overview.last_chance(fleet, pending) if pending and not held else None,
        "why_not_now": legal.interrupt(fleet),
        "sources": ships.sources(fleet),
    }


def post_waiting(fleet: Fleet) -> list[Block]:
    if not fleet.pending:
        return []
    rolls = [caption("post_roll", name=r.name, total=r.check.total) for r in fleet.pending.rolls]
    return [Row(Phrase("fight_page.post_pending", what=rolls or fleet[fleet.pending.who].name))]


def carried_back(fleet: Fleet, args: Mapping[str, Any]) -> object:
    """The save `args["id"]`, a ship or a character, with the results of play."""
    for craft in fleet.crafts.values():
        if craft.source and craft.source == args.get("id"):
            return encode(syncing.written(craft, read_part(Ship, args.get("state"))))
    for hand in fleet.fighters.values():
        if hand.source and hand.source.id == args.get("id"):
            saved = read_part(Character, args.get("state"))
            return encode(syncing.written_to_character(saved, hand.sheet, fleet.rules))
    raise Refusal("aboard.nobody")
