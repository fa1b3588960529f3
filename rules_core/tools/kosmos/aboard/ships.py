"""A ship as the page shows it: its card, its editor, its repair, and its lines in a post."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.common.copying import changed
from rules_core.common.forum import Block, Bold, Row
from rules_core.common.problems import Problem
from rules_core.common.wording import Area, Lang, Phrase, Wordable, say
from rules_core.kosmos import facts
from rules_core.kosmos.aboard import manning, upkeep
from rules_core.kosmos.aboard.commands import (
    AddDamage,
    AddShip,
    Embark,
    RemoveDamage,
    Repair,
    SetShipNumber,
)
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import overrides
from rules_core.kosmos.fight.state import Fight, Side
from rules_core.kosmos.people.character import NOBODY
from rules_core.kosmos.ready import ReadyShip
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import CrewMember, Ship
from rules_core.tools.controls.actions import Action, Choice, Command, Field, Pick
from rules_core.tools.kosmos.deck import Deck, deck_view
from rules_core.tools.kosmos.tracker import people
from rules_core.tools.kosmos.tracker.cards import Card, FromSave, threat_name
from rules_core.tools.kosmos.tracker.editor import Explained, explained, keeping, number_field
from rules_core.tools.kosmos.tracker.forms import Form, ShownForm

caption = Area("fight_page")
word = Area("aboard_page")


@dataclass
class ShipCard:
    id: str
    name: Wordable
    side: Side
    hull: Wordable
    edit: Action
    idle: bool
    damage: int
    strength: int
    damage_text: Wordable
    hits: Sequence[Explained]
    tags: Sequence[people.Tag]
    deck: Deck
    crew_title: Phrase
    crew: Sequence[people.Tile]
    tactic: Phrase | None = None


@dataclass
class Removable:
    """A hit, or a piece of cargo."""

    name: Wordable
    remove: Action


@dataclass
class ShipEditor:
    systems: Sequence[Explained]
    numbers: Sequence[Field]
    hits: Sequence[Removable]
    add_damage: Sequence[Action]
    embark: Sequence[Action]
    embark_saved: FromSave
    record: str
    keep: Action | None


def whereabouts(hand: Shipmate) -> Wordable:
    return manning.place_name(hand.craft, hand.station or hand.compartment)


def places(craft: Craft) -> list[Choice]:
    return [Choice(e, manning.place_name(craft, e)) for e in (*craft.stations, *craft.rooms)]


def damage_list(craft: Craft) -> list[Explained]:
    """Alike hits once, with what they do for as long as they last."""
    rules, listed = craft.rules, []
    for hit in dict.fromkeys(craft.ship.damage):
        name, count = upkeep.hit_name(craft, hit), craft.ship.damage.count(hit)
        row = rules.ship_damage.get(hit.damage)
        name = caption("several", name=name, count=count) if count > 1 else name
        listed.append(explained(rules, name, row.effects if row else (), row))
    return listed


def card(fleet: Fleet, craft: Craft, lang: Lang, tags: Sequence[people.Tag]) -> ShipCard:
    alive = (hand for hand in craft.hands if hand.state != "dead")
    crew = (
        CrewMember(changed(NOBODY, name=say(h.name, lang)), h.station, h.compartment) for h in alive
    )
    down = sum(hand.state != "up" for hand in craft.hands)
    hurt = sum(hand.state == "up" and hand.wounds > 0 for hand in craft.hands)
    counts = [word(f"crew_{key}", count=n) for key, n in (("hurt", hurt), ("down", down)) if n]
    return ShipCard(
        craft.id,
        craft.name,
        craft.side,
        craft.hull.name,
        Action("edit-ship", caption("edit", name=craft.name), Pick({"editing": craft.id})),
        craft.out or craft.gone,
        len(craft.ship.damage),
        craft.strength,
        upkeep.damage_count(craft),
        damage_list(craft),
        [*([people.Tag(word("out_of_action"), "bad")] if craft.out else []), *tags],
        deck_view(replace(craft.ship, crew=tuple(crew)), fleet.rules),
        caption("plain", text=[word("crew_title", count=len(craft.hands)), *counts]),
        [changed(people.tile(hand, aboard=True), weapon=whereabouts(hand)) for hand in craft.hands],
    )


def editor(craft: Craft, numbers: Sequence[str]) -> ShipEditor:
    rules, ship = craft.rules, craft.id
    working = ship_sheet.working(craft.ship, rules)
    rows: dict[str, Wordable] = {"": Phrase("kosmos.plain_hit")}
    rows |= {row.id: row.name for row in rules.ship_damage.values()}
    hits = enumerate(upkeep.hit_name(craft, hit) for hit in craft.ship.damage)
    saved = Action("embark-saved", word("embark_saved"), Embark(ship), slot=("sheet",))
    return ShipEditor(
        [
            Explained(
                each.name if each in working else word("broken", name=each.name),
                caption("plain", text=facts.upgrade_facts(each, rules)),
                rules.card_of(each),
            )
            for each in ship_sheet.systems(craft.ship, rules)
        ],
        [
            number_field(
                SetShipNumber(ship, key, n), Phrase(f"aboard.number_{key}"), key, low, high
            )
            for key, (n, low, high) in upkeep.numbers(craft).items()
            if key in numbers
        ],
        [
            Removable(
                hit,
                Action("remove-damage", word("remove_damage", damage=hit), RemoveDamage(ship, n)),
            )
            for n, hit in hits
        ],
        [Action(row or "plain", name, AddDamage(ship, row)) for row, name in rows.items()],
        [
            Action(e.id, e.name, Embark(ship, e.id))
            for e in (*rules.hero.values(), *rules.foe.values())
        ],
        FromSave(saved, "kosmos-character"),
        craft.ship.id,
        None if craft.ship.id or craft.kept else keeping(ship),
    )


def from_save(side: Side) -> FromSave:
    take = Action(
        "saved-ship", word("saved_ship"), AddShip(saved=Ship(), side=side), slot=("saved",)
    )
    return FromSave(take, "kosmos-ship")


def repair_form(form: Form, fleet: Fleet, hand: Shipmate) -> ShownForm:
    craft = hand.craft
    damage = craft.ship.damage
    hits = [Choice(damage.index(hit), upkeep.hit_name(craft, hit)) for hit in dict.fromkeys(damage)]
    hit = form.choose("hit", hits, upkeep.worst_hit(craft), always=True) or 0
    command = Repair(hit=hit, **form.aid(fleet, hand, "repair"))
    if attempt := form.tried(upkeep.prepare_repair, fleet, command):
        constants = fleet.rules.constants
        form.success(fleet, attempt, constants.repair_difficulty)
        form.notes.append(word("repair_cost", cost=constants.repair_supplies))
    return form.view(word("repair"), command)


def ready(rules: Rules, ship: ReadyShip, name: str, command: Command) -> Card:
    guns = [e.name for e in ship_sheet.systems(ship.ship(rules), rules, "weapon")]
    crew = word("crew", count=len(ship.crew))
    about = caption("plain", text=[rules.hull[ship.hull].name, *guns, crew])
    take, text = Action(f"{name}-{ship.id}", ship.name, command), rules.describe(ship)
    if ship.side == "enemy":
        return Card(take, text, "", about, ship.threat, threat_name(ship.threat))
    return Card(take, text, about)


def post(craft: Craft, about: Sequence[Wordable]) -> list[Block]:
    state = [*([word("out_of_action")] if craft.out else []), upkeep.damage_count(craft), *about]
    blocks: list[Block] = [Row(), Row(Bold(craft.name), "—", state)]
    if craft.ship.damage:
        blocks.append(Row(word("post_damage", hits=[each.name for each in damage_list(craft)])))
    for hand in craft.hands:
        alive = [whereabouts(hand), *people.state(hand)]
        dead = hand.state == "dead"
        blocks.append(Row(hand.name, "—", [overrides.state_name(hand)] if dead else alive))
    return blocks


def problems(fleet: Fleet, on_foot: Fight) -> list[Problem]:
    rules, found = fleet.rules, people.problems(on_foot, fleet.rules)
    for craft in fleet.crafts.values():
        ids = [each for each in craft.ship.systems if each not in rules.upgrade]
        ids += (
            h.damage for h in craft.ship.damage if h.damage and h.damage not in rules.ship_damage
        )
        if ids:
            message = caption("unknown_ids", name=craft.name, ids=list(dict.fromkeys(ids)))
            found.append(Problem("warning", message, rules.link("upgrades")))
    return found
