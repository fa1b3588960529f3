"""The selected ship: its energy, weapons, deck plan and crew."""

from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk.battle import hands, stats
from rules_core.sverdlovsk.battle.play import describe
from rules_core.sverdlovsk.battle.state import Job, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import CHANNELS
from rules_core.sverdlovsk.ships.systems import Installed
from rules_core.tools.sverdlovsk.battle.board import Board, word
from rules_core.tools.sverdlovsk.battle.chart import range_bonus
from rules_core.tools.sverdlovsk.deck import Figure, deck_view


def view(board: Board) -> dict[str, object] | None:
    vessel, rules = board.selected, board.rules
    if vessel is None:
        return None
    parts = stats.profile(vessel, rules).parts.values()
    figures = [_figure(board, vessel, member) for member in range(len(vessel.crew))]
    on_board = [each for each, hand in zip(figures, vessel.crew, strict=True) if not hand.aboard]
    return {
        "number": vessel.number,
        "commanded": board.commands(vessel),
        "facts": _facts(board, vessel),
        "energy": _energy(vessel, rules) if board.shows(vessel) else None,
        "influences": [
            {"name": each.name, "effects": describe(each, rules)} for each in vessel.influences
        ],
        "weapons": [_weapon(board, vessel, part) for part in parts if part.module.weapon],
        "deck": deck_view(vessel.ship, rules, vessel.threat, on_board),
        "crew": [
            {"figure": figure, "facts": _whereabouts(board, vessel, member)}
            for member, figure in enumerate(figures)
        ],
    }


def role_name(vessel: Vessel, member: int, rules: Rules) -> Wordable:
    role = rules.role.get(vessel.ship.crew.members[member].role)
    return role.name if role else word("no_role")


def weapon_facts(vessel: Vessel, part: Installed, rules: Rules) -> list[Wordable]:
    weapon = part.module.weapon
    assert weapon
    farthest = weapon.range + range_bonus(vessel, rules)
    traits = {"pierce": weapon.pierce, "drain": weapon.drain, "reload": weapon.reload}
    return [
        *([Phrase(f"sverdlovsk_deck.{part.side}")] if part.side else []),
        word("damage_dice", count=weapon.dice, die=weapon.die),
        word("span" if weapon.minimum_range else "range", low=weapon.minimum_range, high=farthest),
        *(Phrase(f"sverdlovsk_tables.{trait}", n=n) for trait, n in traits.items() if n),
    ]


def _facts(board: Board, vessel: Vessel) -> list[Phrase]:
    battle, facts = board.battle, []
    if not vessel.active:
        return [Phrase(f"battle.status_{vessel.status}")]
    if vessel.initiative is not None:
        facts.append(word("initiative", n=vessel.initiative))
    if vessel.defence is not None:
        facts.append(word("defence", n=vessel.defence))
    if hits := [hit.damage for hit in battle.hits if hit.target == vessel.number]:
        facts.append(word("incoming", n=sum(hits)))
    if waiting := sum(shot.target == vessel.number for shot in battle.shots):
        facts.append(word("shots_waiting", n=waiting))
    if vessel.leaving:
        facts.append(word(f"leaving_{vessel.leaving}"))
    if vessel.fumbled:
        facts.append(word("goes_last"))
    if not board.secret and not vessel.known_to(battle.players):
        facts.append(word("hidden_from_players"))
    return facts


def _energy(vessel: Vessel, rules: Rules) -> dict[str, object]:
    channels = [
        {"name": word(f"channel_{c}"), "points": vessel.energy.to(c), "cut": vessel.cut.to(c)}
        for c in CHANNELS
    ]
    title = word("energy", used=vessel.energy.total, output=stats.output(vessel, rules))
    return {"title": title, "channels": channels}


def _weapon(board: Board, vessel: Vessel, part: Installed) -> dict[str, object]:
    number, state = part.compartment, None
    ready_in = next((each.ready_in for each in vessel.reloads if each.compartment == number), 0)
    if number not in stats.profile(vessel, board.rules).guns:
        state = Phrase("sverdlovsk_deck.off")
    elif ready_in > board.battle.round:
        state = word("ready_in", round=ready_in)
    facts = weapon_facts(vessel, part, board.rules)
    return {
        "gun": number,
        "name": part.module.name,
        "side": part.side,
        "facts": facts,
        "state": state,
    }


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
        facts.append(word("captive" if hand.captive else "aboard", ship=host))
    if hand.wounded:
        facts.append(Phrase("battle.hand_wounded"))
    if hand.prepared:
        facts.append(word("prepared"))
    if not hand.captive and _is_spent(board, vessel, member):
        facts.append(Phrase("battle.hand_spent"))
    return facts
