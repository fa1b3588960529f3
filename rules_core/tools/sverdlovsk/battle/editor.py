"""Setting a ship up, and the game master's overrides."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, cast, get_args

from rules_core.common.wording import Area, Phrase, Refusal, Wordable
from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import commands, engine, hands, objectives, stats
from rules_core.sverdlovsk.battle.commands import Command, Override, Quantity, SetHand
from rules_core.sverdlovsk.battle.scenario import LAST_ROUND, LEVELS, MOST_SHIPS
from rules_core.sverdlovsk.battle.state import Result, Status, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import CHANNELS
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.sverdlovsk.battle.board import TEAM_CHOICES, Board

caption = Area("battle_page")
_HEADINGS = [Choice(n, Phrase(f"battle.heading_{n}")) for n in range(len(grid.HEADINGS))]
Section: TypeAlias = tuple[Wordable, Sequence[Field]]


@dataclass
class Berth:
    """The selected ship's side, place and energy, before the battle."""

    sections: Sequence[Section]
    remove: Action


@dataclass
class Overrides:
    sections: Sequence[Section]
    modify: Action
    lift: Action
    add_fault: Action
    close: Action


def berth(board: Board) -> Berth | None:
    vessel = board.selected
    if vessel is None or not board.arranges(vessel):
        return None
    allocate = commands.Allocate(vessel.number, vessel.energy)
    energy = [
        field_of(allocate, f"energy.{c}", caption(f"channel_{c}"), "number", low=0)
        for c in CHANNELS
    ]
    remove = Action("remove-ship", caption("remove_ship"), commands.RemoveShip(vessel.number))
    sections = [_position(vessel), (energy_title(vessel, board.rules), energy)]
    return Berth(sections if board.viewer else [*sections, _entrance(board, vessel)], remove)


def level_field(vessel: Vessel) -> Field:
    levels = [Choice(each, Phrase(f"pack_fields.level_is_{each}")) for each in LEVELS]
    assign = commands.Assign(vessel.number, level=vessel.level)
    return field_of(assign, "level", caption("level"), "select", choices=levels)


def _entrance(board: Board, vessel: Vessel) -> Section:
    entrance = commands.SetEntrance(vessel.number, vessel.cue, vessel.derelict)
    numbers = range(1, len(board.battle.objectives) + 1)
    after = [Choice(0, "—"), *(Choice(n, caption("objective_number", n=n)) for n in numbers)]
    cues = [
        field_of(entrance, "cue.round", caption("arrives_in"), "number", low=0, high=LAST_ROUND),
        field_of(
            entrance, "cue.losses", caption("arrives_on_losses"), "number", low=0, high=MOST_SHIPS
        ),
    ]
    if numbers:
        cues.append(
            field_of(
                entrance,
                "cue.objective",
                caption("arrives_after"),
                "select",
                id="after",
                choices=after,
            )
        )
    derelict = field_of(entrance, "derelict", Phrase("pack_fields.derelict"), "check")
    return caption("entrance"), [*([] if vessel.derelict else cues), derelict]


def _verdicts(board: Board) -> list[Section]:
    results = [Choice(each, caption(f"result_{each}")) for each in get_args(Result)]
    fields = [
        field_of(
            commands.RuleOnObjective(n, each.result),
            "result",
            objectives.describe(each.objective, board.battle),
            "select",
            id=f"result-{n}",
            choices=results,
        )
        for n, each in enumerate(board.battle.objectives, 1)
    ]
    return [(caption("bench_objectives"), fields)] if fields and board.battle.round else []


def overrides(board: Board) -> Overrides | None:
    vessel, battle, picked = board.selected, board.battle, board.picked
    if vessel is None or board.viewer or not picked.editing:
        return None
    ship, energy, threats = vessel.number, [], []
    for channel in CHANNELS:
        what = cast(Quantity, f"{channel}_energy")
        power = Override(ship, what, vessel.energy.to(channel))
        energy.append(_number(what, caption(f"channel_{channel}"), power))
    for n, part in stats.profile(vessel, board.rules).parts.items():
        name = caption("numbered", number=n, name=part.module.name)
        threat = Override(ship, "threat", vessel.threat.get(n, 0), n)
        threats.append(_number(f"threat-{n}", name, threat))
    hits = [
        _number(f"hit-{n}", hit.name, commands.OverrideHit(n, hit.damage), "damage")
        for n, hit in enumerate(battle.hits)
        if hit.target == ship
    ]
    shots = [
        _number(f"shot-{n}", shot.name, commands.OverrideShot(n, shot.check.total), "total")
        for n, shot in enumerate(battle.shots)
        if shot.target == ship
    ]
    sections = [
        (caption("condition"), _condition(board, vessel)),
        *([(caption("pending_hits"), hits)] if hits else []),
        *([(caption("pending_shots"), shots)] if shots else []),
        (energy_title(vessel, board.rules), energy),
        _position(vessel),
        (caption("threats"), threats),
        *(_hand(board, vessel, member) for member in range(len(vessel.crew))),
        *_verdicts(board),
        (caption("modify"), _modifier(board)),
    ]
    modify = partial(commands.Modify, ship, picked.stat, rounds=picked.rounds)
    return Overrides(
        sections,
        tried(board, "modify", caption("apply"), modify(picked.amount)),
        tried(board, "lift", caption("lift"), modify(0)),
        tried(board, "add-fault", caption("add_fault"), commands.AddFault(ship)),
        Action("close", "", Pick(dict.fromkeys(("editing", "stat", "amount", "rounds")))),
    )


def energy_title(vessel: Vessel, rules: Rules) -> Phrase:
    return caption("energy", used=vessel.energy.total, output=stats.output(vessel, rules))


def pose_fields(vessel: Vessel) -> list[Field]:
    place = commands.Place(vessel.number, vessel.x, vessel.y, vessel.heading)
    return [
        field_of(place, "heading", caption("heading"), "select", choices=_HEADINGS),
        field_of(place, "x", caption("column"), "number"),
        field_of(place, "y", caption("row"), "number"),
    ]


def tried(board: Board, id: str, name: Phrase, command: Command) -> Action:
    """An override has no check of its own, so it is carried out and the result thrown away."""
    try:
        engine.apply(board.battle, command, SeededDice(0), board.rules)
    except Refusal as refusal:
        return Action(id, name, command, refusal.phrase)
    return Action(id, name, command)


def _number(id: str, name: Wordable, command: Command, slot: str = "value") -> Field:
    return field_of(command, slot, name, "number", id=id, low=0)


def _position(vessel: Vessel) -> Section:
    assign = commands.Assign(vessel.number, vessel.team)
    team = field_of(assign, "team", caption("team"), "select", choices=TEAM_CHOICES)
    return caption("position"), [team, *pose_fields(vessel)]


def _modifier(board: Board) -> list[Field]:
    picked, names = board.picked, [Choice(each.id, each.name) for each in board.rules.stat.values()]
    amount, rounds = Pick({"amount": picked.amount}), Pick({"rounds": picked.rounds})
    return [
        field_of(Pick({"stat": picked.stat}), "stat", caption("stat"), "select", choices=names),
        field_of(amount, "amount", caption("amount"), "number", low=-100, high=100),
        field_of(rounds, "rounds", caption("rounds"), "number", low=1, high=1000),
    ]


def _condition(board: Board, vessel: Vessel) -> list[Field]:
    turn, base, ship = board.battle.turn, vessel.repair_base, vessel.number
    flying = turn and turn.ship == vessel.number and turn.flown
    numbers: dict[Quantity, int | None] = {
        "hull": vessel.hull,
        "shields": vessel.shields,
        "initiative": vessel.initiative if turn else None,
        "defence": vessel.defence if turn else None,
        "points": turn.points if turn and flying else None,
        "repair_base": board.rules.constants.repair_difficulty if base is None else base,
    }
    statuses = [Choice(each, Phrase(f"battle.status_{each}")) for each in get_args(Status)]
    fate = commands.SetStatus(vessel.number, vessel.status)
    return [field_of(fate, "status", caption("status"), "select", choices=statuses)] + [
        field_of(Override(ship, what, n), "value", caption(f"set_{what}"), "number", id=what)
        for what, n in numbers.items()
        if n is not None
    ]


def _hand(board: Board, vessel: Vessel, member: int) -> Section:
    hand, places = vessel.crew[member], board.rooms(vessel)
    if hand.aboard:
        host = board.battle.vessel(hand.aboard)
        places.insert(0, Choice(None, caption("aboard", ship=host.name)))
    change = partial(SetHand, vessel.number, member)
    room = change(compartment=None if hand.aboard else hand.compartment)
    wound = change(wounded=hand.wounded)
    free = change(has_action=hands.has_action(vessel, member, board.rules))
    where = caption("field_room")
    return vessel.member_name(member), [
        field_of(room, "compartment", where, "select", id=f"room-{member}", choices=places),
        field_of(wound, "wounded", Phrase("battle.wounded"), "check", id=f"wounded-{member}"),
        field_of(free, "has_action", caption("has_action"), "check", id=f"action-{member}"),
    ]
