"""Setting a ship up, and the game master's overrides. Each control carries its own command."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import commands, hands, stats
from rules_core.sverdlovsk.battle.boarding import compartment_name
from rules_core.sverdlovsk.battle.commands import Command, Override, Quantity, SetHand
from rules_core.sverdlovsk.battle.scenario import TEAMS
from rules_core.sverdlovsk.battle.state import Status, Vessel
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import CHANNELS
from rules_core.tools.sverdlovsk.battle.board import Board, choice, team_name, word

_ENERGIES: tuple[Quantity, ...] = (
    "engines_energy",
    "shields_energy",
    "weapons_energy",
    "abilities_energy",
)


@dataclass(frozen=True)
class Control:
    """The page sends `command` with the new value at `key`; a dot in it goes one level down."""

    name: str
    label: Wordable
    value: object
    command: Command
    key: str = "value"
    choices: Sequence[object] = ()
    least: int | None = 0


def berth(board: Board) -> list[object] | None:
    """The selected ship's side, place and energy, before the battle."""
    vessel = board.selected
    if vessel is None or board.battle.round or not board.commands(vessel):
        return None
    allocate = commands.Allocate(vessel.number, vessel.energy)
    energy = [
        Control(c, word(f"channel_{c}"), vessel.energy.to(c), allocate, f"energy.{c}")
        for c in CHANNELS
    ]
    return [_section(word("position"), _position(vessel)), _energy_section(board, vessel, energy)]


def overrides(board: Board) -> dict[str, object] | None:
    vessel, rules = board.selected, board.rules
    if vessel is None or board.secret or not board.choices.editing:
        return None
    ship = vessel.number
    energy = [
        Control(what, word(f"channel_{c}"), vessel.energy.to(c), Override(ship, what, 0))
        for c, what in zip(CHANNELS, _ENERGIES, strict=True)
    ]
    threat = [
        Control(
            f"threat-{n}",
            word("numbered", number=n, name=part.module.name),
            vessel.threat.get(n, 0),
            Override(ship, "threat", 0, n),
        )
        for n, part in stats.profile(vessel, rules).parts.items()
    ]
    hits = [
        Control(f"hit-{n}", hit.name, hit.damage, commands.OverrideHit(n, 0), "damage")
        for n, hit in enumerate(board.battle.hits)
        if hit.target == ship
    ]
    shots = [
        Control(f"shot-{n}", shot.name, shot.check.total, commands.OverrideShot(n, 0), "total")
        for n, shot in enumerate(board.battle.shots)
        if shot.target == ship
    ]
    sections = [
        _section(word("condition"), _condition(board, vessel)),
        *([_section(word("pending_hits"), hits)] if hits else []),
        *([_section(word("pending_shots"), shots)] if shots else []),
        _energy_section(board, vessel, energy),
        _section(word("position"), _position(vessel)),
        _section(word("threats"), threat),
        *(_hand(board, vessel, member) for member in range(len(vessel.crew))),
    ]
    names = [choice(each.id, each.name) for each in rules.stat.values()]
    return {"ship": ship, "sections": sections, "stats": names}


def _section(title: Wordable, controls: Sequence[Control]) -> dict[str, object]:
    return {"title": title, "controls": controls}


def _energy_section(board: Board, vessel: Vessel, controls: list[Control]) -> dict[str, object]:
    output = stats.output(vessel, board.rules)
    return _section(word("energy", used=vessel.energy.total, output=output), controls)


def _position(vessel: Vessel) -> list[Control]:
    place = commands.Place(vessel.number, vessel.x, vessel.y, vessel.heading)
    teams = [choice(team, team_name(team)) for team in TEAMS]
    headings = [choice(n, Phrase(f"battle.heading_{n}")) for n in range(len(grid.HEADINGS))]
    return [
        Control("team", word("team"), vessel.team, commands.Assign(vessel.number), "team", teams),
        Control("heading", word("heading"), vessel.heading, place, "heading", headings),
        Control("x", word("column"), vessel.x, place, "x", least=None),
        Control("y", word("row"), vessel.y, place, "y", least=None),
    ]


def _condition(board: Board, vessel: Vessel) -> list[Control]:
    turn, base = board.battle.turn, vessel.repair_base
    flying = turn and turn.ship == vessel.number and turn.flown
    numbers: dict[Quantity, int | None] = {
        "hull": vessel.hull,
        "shields": vessel.shields,
        "initiative": vessel.initiative if turn else None,
        "defence": vessel.defence if turn else None,
        "points": turn.points if turn and flying else None,
        "repair_base": board.rules.constants.repair_difficulty if base is None else base,
    }
    statuses = [choice(each, Phrase(f"battle.status_{each}")) for each in get_args(Status)]
    fate = commands.SetStatus(vessel.number, vessel.status)
    return [
        Control("status", word("status"), vessel.status, fate, "status", statuses),
        *(
            Control(what, word(f"set_{what}"), n, Override(vessel.number, what, 0), least=None)
            for what, n in numbers.items()
            if n is not None
        ),
    ]


def _hand(board: Board, vessel: Vessel, member: int) -> dict[str, object]:
    hand, command, rules = vessel.crew[member], SetHand(vessel.number, member), board.rules
    rooms = range(1, len(systems.plan(vessel.ship, rules)) + 1)
    places = [choice(n, compartment_name(vessel, n, rules)) for n in rooms]
    if hand.aboard:
        places.insert(0, choice(None, word("aboard", ship=board.battle.vessel(hand.aboard).name)))
    here, free = None if hand.aboard else hand.compartment, hands.has_action(vessel, member, rules)
    controls = [
        Control(f"room-{member}", word("field_room"), here, command, "compartment", places),
        Control(f"wounded-{member}", Phrase("battle.wounded"), hand.wounded, command, "wounded"),
        Control(f"action-{member}", word("has_action"), free, command, "has_action"),
    ]
    return _section(vessel.member_name(member), controls)
