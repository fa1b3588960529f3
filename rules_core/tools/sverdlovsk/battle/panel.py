"""The selected ship: its energy, weapons, deck plan and crew."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.book.sverdlovsk.tables.cells import weapon_traits
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk.battle import hands, stats
from rules_core.sverdlovsk.battle.commands import Assign
from rules_core.sverdlovsk.battle.play import describe
from rules_core.sverdlovsk.battle.state import Job, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import CHANNELS
from rules_core.sverdlovsk.ships.systems import Installed
from rules_core.tools.controls.actions import Action, Field, Pick, field_of
from rules_core.tools.sverdlovsk.battle.board import Board
from rules_core.tools.sverdlovsk.battle.chart import range_bonus
from rules_core.tools.sverdlovsk.battle.editor import energy_title, level_field
from rules_core.tools.sverdlovsk.deck import Deck, Figure, deck_view

caption = Area("battle_page")


@dataclass
class Gun:
    number: int
    name: Wordable
    side: str | None
    facts: Sequence[Wordable]
    state: Phrase | None
    card: str


@dataclass
class Panel:
    automatic: Field | None
    level: Field | None
    overrule: Action
    facts: Sequence[Phrase]
    energy: Phrase | None
    channels: Sequence[tuple[Phrase, int, int]]
    """Each with its points, and those that are cut."""
    influences: Sequence[tuple[Wordable, Sequence[Phrase]]]
    guns: Sequence[Gun]
    crew: Sequence[tuple[Figure, Sequence[Wordable]]]
    deck: Deck
    room: Field | None
    """Where somebody is to walk, which a tap on the deck sets."""


def view(board: Board) -> Panel | None:
    vessel, rules = board.selected, board.rules
    if vessel is None:
        return None
    parts = stats.profile(vessel, rules).parts.values()
    figures = [_figure(board, vessel, member) for member in range(len(vessel.crew))]
    on_board = [each for each, hand in zip(figures, vessel.crew, strict=True) if not hand.away]
    assign, shown = Assign(vessel.number, automatic=vessel.automatic), board.shows(vessel)
    automatic = field_of(assign, "automatic", caption("automatic"), "check")
    for_gm = caption("only_for_gm") if board.viewer else None
    channels = [(caption(f"channel_{c}"), vessel.energy.to(c), vessel.cut.to(c)) for c in CHANNELS]
    room = board.particulars.room if board.particulars.tab == "crew" else None
    walk = field_of(board.pick(tab="crew", room=room), "plan.room", "", "number", id="deck")
    return Panel(
        automatic if board.commands(vessel) else None,
        level_field(vessel) if vessel.automatic and board.commands(vessel) else None,
        Action("overrides", caption("overrides"), Pick({"editing": vessel.number}), for_gm),
        _facts(board, vessel),
        energy_title(vessel, rules) if shown else None,
        channels if shown else (),
        [(each.name, describe(each, rules)) for each in vessel.influences],
        [_gun(board, vessel, part) for part in parts if part.module.weapon],
        [(figure, _whereabouts(board, vessel, n)) for n, figure in enumerate(figures)],
        deck_view(vessel.ship, rules, vessel.threat, on_board),
        walk if board.awaits_reader and vessel is board.battle.acting else None,
    )


def role_name(vessel: Vessel, member: int, rules: Rules) -> Wordable:
    role = rules.role.get(vessel.ship.crew.members[member].role)
    return role.name if role else caption("no_role")


def weapon_facts(vessel: Vessel, part: Installed, rules: Rules) -> list[Wordable]:
    weapon = part.module.weapon
    assert weapon
    nearest, farthest = weapon.minimum_range, weapon.range + range_bonus(vessel, rules)
    return [
        *([Phrase(f"sverdlovsk_deck.{part.side}")] if part.side else []),
        caption("damage_dice", count=weapon.dice, die=weapon.die),
        caption("span" if nearest else "range", low=nearest, high=farthest),
        *weapon_traits(weapon),
    ]


def _facts(board: Board, vessel: Vessel) -> list[Phrase]:
    battle, facts = board.battle, []
    if not vessel.active:
        return [Phrase(f"battle.status_{vessel.status}")]
    if vessel.initiative is not None:
        facts.append(caption("initiative", n=vessel.initiative))
    if vessel.defence is not None:
        facts.append(caption("defence", n=vessel.defence))
    if hits := [hit.damage for hit in battle.hits if hit.target == vessel.number]:
        facts.append(caption("incoming", n=sum(hits)))
    if waiting := sum(shot.target == vessel.number for shot in battle.shots):
        facts.append(caption("shots_waiting", n=waiting))
    if vessel.leaving:
        facts.append(caption(f"leaving_{vessel.leaving}"))
    if vessel.fumbled:
        facts.append(caption("goes_last"))
    if not board.viewer and not vessel.known_to(battle.players):
        facts.append(caption("hidden_from_players"))
    return facts


def _gun(board: Board, vessel: Vessel, part: Installed) -> Gun:
    number, state = part.compartment, None
    ready_in = next((each.ready_in for each in vessel.reloads if each.compartment == number), 0)
    if number not in stats.profile(vessel, board.rules).guns:
        state = Phrase("sverdlovsk_deck.off")
    elif ready_in > board.battle.round:
        state = caption("ready_in", round=ready_in)
    facts, card = weapon_facts(vessel, part, board.rules), board.rules.card_of(part.module)
    return Gun(number, part.module.name, part.side, facts, state, card)


def _is_spent(board: Board, vessel: Vessel, member: int) -> bool:
    jobs: tuple[Job, ...] = ("other", "reroute", "repair", "scan")
    return not any(hands.has_action(vessel, member, board.rules, job) for job in jobs)


def _figure(board: Board, vessel: Vessel, member: int) -> Figure:
    hand = vessel.crew[member]
    state = "wounded" if hand.wounded else "spent" if _is_spent(board, vessel, member) else ""
    role = vessel.ship.crew.members[member].role
    return Figure(hand.compartment, vessel.member_name(member), role, state)


def _whereabouts(board: Board, vessel: Vessel, member: int) -> list[Wordable]:
    hand, facts = vessel.crew[member], [role_name(vessel, member, board.rules)]
    if hand.aboard:
        host = board.battle.vessel(hand.aboard).name
        facts.append(caption("captive" if hand.captive else "aboard", ship=host))
    elif hand.captive:
        facts.append(Phrase("sverdlovsk_condition.captive"))
    if hand.wounded:
        facts.append(Phrase("battle.hand_wounded"))
    if hand.prepared:
        facts.append(caption("prepared"))
    if not hand.captive and _is_spent(board, vessel, member):
        facts.append(Phrase("battle.hand_spent"))
    return facts
