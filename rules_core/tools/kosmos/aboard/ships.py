"""A ship as the page shows it: its card, its editor, its repair, and its lines in a post."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_core.common.forum import Block, Bold, Row
from rules_core.common.problems import Problem
from rules_core.common.wording import Lang, Phrase, Wordable, say
from rules_core.kosmos import facts
from rules_core.kosmos.aboard import manning, upkeep
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import overrides
from rules_core.kosmos.fight.state import Fight
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.ready import ReadyShip
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import CrewMember
from rules_core.tools.kosmos.aboard.forms import Form, word
from rules_core.tools.kosmos.deck import deck_view
from rules_core.tools.kosmos.fight import overview, summary
from rules_core.tools.kosmos.fight.controls import Choice, caption


def whereabouts(hand: Shipmate) -> Wordable:
    return manning.place_name(hand.craft, hand.station or hand.compartment)


def places(craft: Craft) -> list[Choice]:
    return [Choice(e, manning.place_name(craft, e)) for e in (*craft.stations, *craft.rooms)]


def damage_list(craft: Craft) -> list[dict[str, Wordable]]:
    """Alike hits once, with what they do for as long as they last."""
    rules, listed = craft.rules, list[dict[str, Wordable]]()
    for hit in dict.fromkeys(craft.ship.damage):
        name, count = upkeep.hit_name(craft, hit), craft.ship.damage.count(hit)
        row = rules.ship_damage.get(hit.damage)
        effects = [rules.describe_effect(effect) for effect in row.effects] if row else []
        listed.append(
            {
                "name": caption("several", name=name, count=count) if count > 1 else name,
                "effects": caption("plain", text=effects) if effects else "",
            }
        )
    return listed


def card(fleet: Fleet, craft: Craft, lang: Lang, tags: Sequence[summary.Tag]) -> dict[str, object]:
    alive = (hand for hand in craft.hands if hand.state != "dead")
    crew = (CrewMember(Character(name=say(h.name, lang)), h.station, h.compartment) for h in alive)
    down = sum(hand.state != "up" for hand in craft.hands)
    hurt = sum(hand.state == "up" and hand.wounds > 0 for hand in craft.hands)
    counts = [word(key, count=n) for key, n in (("crew_hurt", hurt), ("crew_down", down)) if n]
    return {
        "id": craft.id,
        "name": craft.name,
        "side": craft.side,
        "hull": craft.hull.name,
        "edit": caption("edit", name=craft.name),
        "idle": craft.out or craft.gone,
        "damage": len(craft.ship.damage),
        "strength": craft.strength,
        "damage_text": upkeep.damage_count(craft),
        "hits": damage_list(craft),
        "tags": [*([summary.Tag(word("out_of_action"), "bad")] if craft.out else []), *tags],
        "deck": deck_view(replace(craft.ship, crew=tuple(crew)), fleet.rules),
        "crew_title": caption("plain", text=[word("crew_title", count=len(craft.hands)), *counts]),
        "crew": [
            overview.tile(fleet, hand, None, ("", ""))
            | {"combat": "", "weapon": whereabouts(hand), "tap": "edit", "why_not": None}
            for hand in craft.hands
        ],
    }


def editor(fleet: Fleet, craft: Craft, numbers: Sequence[str]) -> dict[str, object]:
    rules = fleet.rules
    working = ship_sheet.working(craft.ship, rules)
    people = (*rules.hero.values(), *rules.foe.values())
    return {
        "ship": craft.id,
        "numbers": [
            {"id": key, "name": Phrase(f"aboard.number_{key}"), "value": n, "min": low, "max": high}
            for key, (n, low, high) in upkeep.numbers(craft).items()
            if key in numbers
        ],
        "hits": [
            {"name": name, "remove": word("remove_damage", damage=name)}
            for name in (upkeep.hit_name(craft, hit) for hit in craft.ship.damage)
        ],
        "rows": [
            Choice(None, caption("choose")),
            Choice("", Phrase("kosmos.plain_hit")),
            *(Choice(row.id, row.name) for row in rules.ship_damage.values()),
        ],
        "people": [Choice("", caption("choose")), *(Choice(each.id, each.name) for each in people)],
        "systems": [
            {
                "name": each.name if each in working else word("broken", name=each.name),
                "effects": caption("plain", text=facts.upgrade_facts(each, rules)),
            }
            for each in ship_sheet.systems(craft.ship, rules)
        ],
    }


def repair_form(form: Form, fleet: Fleet, hand: Shipmate) -> dict[str, object]:
    craft = hand.craft
    damage = craft.ship.damage
    hits = [Choice(damage.index(hit), upkeep.hit_name(craft, hit)) for hit in dict.fromkeys(damage)]
    hit = form.choose("hit", hits, upkeep.worst_hit(craft), always=True) or 0
    command = Repair(hit=hit, **form.aid(fleet, hand, "repair"))
    if attempt := form.tried(upkeep.prepare_repair, fleet, command):
        constants = fleet.rules.constants
        chances = form.check(fleet, attempt, constants.repair_difficulty)
        form.chance(caption("chance_success"), chances.success)
        form.notes.append(word("repair_cost", cost=constants.repair_supplies))
    return form.view(word("repair"), command)


def ready(rules: Rules, ship: ReadyShip) -> dict[str, object]:
    guns = [e.name for e in ship_sheet.systems(ship.ship(rules), rules, "weapon")]
    enemy = ship.side == "enemy"
    described: list[Wordable] = [
        rules.hull[ship.hull].name,
        *guns,
        word("crew", count=len(ship.crew)),
    ]
    return {
        "id": ship.id,
        "name": ship.name,
        "text": rules.describe(ship),
        "facts": caption("plain", text=described),
        "threat": ship.threat if enemy else "",
        "threat_name": caption(f"threat_{ship.threat}") if enemy else "",
    }


def post(craft: Craft, about: Sequence[Wordable]) -> list[Block]:
    state = [*([word("out_of_action")] if craft.out else []), upkeep.damage_count(craft), *about]
    blocks: list[Block] = [Row(), Row(Bold(craft.name), "—", state)]
    if craft.ship.damage:
        blocks.append(Row(word("post_damage", hits=[each["name"] for each in damage_list(craft)])))
    for hand in craft.hands:
        alive = [whereabouts(hand), *summary.state(hand)]
        dead = hand.state == "dead"
        blocks.append(Row(hand.name, "—", [overrides.state_name(hand)] if dead else alive))
    return blocks


def problems(fleet: Fleet, people: Fight) -> list[Problem]:
    rules, found = fleet.rules, summary.problems(people, fleet.rules)
    for craft in fleet.crafts.values():
        ids = [each for each in craft.ship.systems if each not in rules.upgrade]
        ids += (
            h.damage for h in craft.ship.damage if h.damage and h.damage not in rules.ship_damage
        )
        if ids:
            message = caption("unknown_ids", name=craft.name, ids=list(dict.fromkeys(ids)))
            found.append(Problem("warning", message, rules.link("upgrades")))
    return found


def sources(fleet: Fleet) -> list[Mapping[str, Any]]:
    """The saves that results go back to; a ship's has the vessel's id as `ship`."""
    ships = (craft for craft in fleet.crafts.values() if craft.source)
    return [
        *({"id": craft.source, "ship": craft.id, "name": craft.name} for craft in ships),
        *(
            {"id": hand.source.id, "ship": "", "name": hand.name}
            for hand in fleet.fighters.values()
            if hand.source and hand.source.kind == "kosmos-character"
        ),
    ]
