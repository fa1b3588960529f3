"""The game master's review: what a pasted thread holds, seat by seat, before anything is played."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.events import Event
from rules_core.common.forum import Address, Bold, Post, Row
from rules_core.common.wording import Area, Labels, Phrase, Refusal, Wordable, labels
from rules_core.tools.controls.actions import Action
from rules_core.tools.frame.seats import checking, codes, orders, playing
from rules_core.tools.frame.seats.checking import AnySeating
from rules_core.tools.frame.seats.orders import NOBODY, Heading, Order, Standing, Ticket
from rules_core.tools.frame.seats.seating import Seat, described

word = Area("seats")
Status: TypeAlias = Literal["ready", "late", "refused", "left_out"]
Fault: TypeAlias = Literal["damaged", "foreign", "stale", "replaced"]
_MOST_NOTES = 50


@dataclass(frozen=True)
class Pasted:
    save_id: str
    thread: Any = ""
    """Longer than the schema lets a string be."""
    left_out: tuple[str, ...] = ()
    """Seats whose orders the game master has struck out."""
    foes_by_tactic: bool = True


@dataclass
class SeatLine:
    seat: str
    name: Wordable
    status: Status
    order: Sequence[Wordable] = ()
    notes: list[Wordable] = field(default_factory=list)


@dataclass
class Stray:
    fault: Fault
    text: Phrase
    seat: str = ""
    round: Wordable = ""


@dataclass
class Review:
    ticket: str
    round: Phrase
    lines: Sequence[SeatLine]
    troubles: Sequence[Stray]
    """What somebody should be asked to send again."""
    bygones: Sequence[Stray]
    bygones_title: Phrase
    has_foes: bool
    """That the game master may choose to move by hand."""
    play: Action
    words: Annotated[Labels, "seats"]


def review(seating: AnySeating, state: object, log: Sequence[Event], pasted: Pasted) -> Review:
    number, standing = playing.so_far(log)
    ticket, round = Ticket.of(pasted.save_id, number), seating.round(state)
    seats = {seat.id: seat for seat in seating.seats(state)}
    latest, strays = _sorted_out(seating, seats, ticket, round, codes.find(str(pasted.thread)))
    lines = {
        id: _line(seating, state, seats[id], code, id in pasted.left_out)
        for id, code in latest.items()
    }
    ready = [id for id, line in lines.items() if line.status == "ready"]
    stale = {each.seat: each.round for each in strays}
    foes_only = playing.is_foes_move(seats.values(), ready) and not seating.why_not_play(state)
    for seat in () if foes_only else _late(seats, ready):
        line = lines.setdefault(seat.id, SeatLine(seat.id, _name(seat), "late"))
        late = standing.get(seat.id, Standing()).late if seating.has_foes else "wait"
        if line.status == "late" and seat.id in stale:
            line.notes.append(word("only_stale", round=stale[seat.id]))
        line.notes.append(word(f"goes_by_{late}"))
    accepted = tuple(latest[id] for id in ready)
    reviewed = playing.fingerprint(state)
    command = playing.PlayRound(reviewed, accepted, number, standing, pasted.foes_by_tactic)
    idle = not accepted and not seating.has_foes
    foes_wait = not pasted.foes_by_tactic and not any(seat.has_turn for seat in seats.values())
    why_not = seating.why_not_play(state) or (
        word("no_orders") if idle else word("your_move") if foes_wait else None
    )
    bygones = [each for each in strays if each.fault in ("stale", "replaced")]
    return Review(
        ticket.text,
        seating.round_name(round),
        [lines[id] for id in seats if id in lines],
        [each for each in strays if each.fault in ("damaged", "foreign")][-_MOST_NOTES:],
        bygones[-_MOST_NOTES:],
        word("bygones", count=len(bygones)),
        seating.has_foes and not seating.foes_play_themselves(state),
        Action("play-round", word("play_foes" if foes_only else "play"), command, why_not),
        labels("seats", seating.tool.lang),
    )


def invitation(seating: AnySeating, state: object, address: str) -> Post:
    """The end of a post for the players."""
    seats = () if seating.why_not_play(state) else seating.seats(state)
    if names := [seat.name for seat in seats if seat.awaited and not seat.part_of]:
        return [
            Row(),
            Row(Bold(word("awaited", names=names)), word("invitation")),
            Address(address),
        ]
    return [Row(), Row(word("look_on")), Address(address)]


def _name(seat: Seat) -> Wordable:
    return described(seat.name, "", seat.place)


def _late(seats: dict[str, Seat], ready: Sequence[str]) -> list[Seat]:
    """A ship is late as a whole, until one of its crew speaks. From then on the others are."""
    divided = {seats[id].part_of for id in ready} - set(ready)
    return [
        seat
        for seat in seats.values()
        if seat.awaited and seat.id not in (*ready, *divided) and seat.part_of in ("", *divided)
    ]


def _sorted_out(
    seating: AnySeating, seats: dict[str, Seat], ticket: Ticket, round: int, found: codes.Found
) -> tuple[dict[str, str], list[Stray]]:
    """Each seat's latest code for this round, the earliest first; and why no other counts."""
    strays = [Stray("damaged", word("damaged", text=text)) for text in found.damaged]
    headings: dict[str, Heading] = {}
    for code in found.codes:
        try:
            headings[code] = orders.heading_of(code)
        except Refusal:
            strays.append(Stray("damaged", word("damaged", text=code[:12])))
    latest: dict[str, str] = {}
    for code in sorted(headings, key=lambda each: (headings[each].minute, headings[each].second)):
        heading, start = headings[code], code[:12]
        seat = seats.get(heading.seat)
        if heading.scene != ticket.scene:
            strays.append(Stray("foreign", word("foreign", code=start)))
        elif seat is None:
            fault: Fault = "foreign" if heading.number == ticket.number else "stale"
            strays.append(Stray(fault, word("seat_gone", code=start)))
        elif (heading.number, heading.round) != (ticket.number, round):
            when = seating.round_name(heading.round)
            text = word("stale", name=seat.name, code=start, round=when)
            strays.append(Stray("stale", text, seat.id, when))
        else:
            if earlier := latest.pop(seat.id, ""):
                strays.append(
                    Stray("replaced", word("replaced", name=seat.name, code=earlier[:12]))
                )
            latest[seat.id] = code
    return latest, strays


def _line(seating: AnySeating, state: object, seat: Seat, code: str, left_out: bool) -> SeatLine:
    line = SeatLine(seat.id, _name(seat), "left_out" if left_out else "ready")
    try:
        order = orders.read(code, seating.commands, seating.rules)
        # An order that is no longer legal may name what is no longer there.
        with suppress(Refusal, LookupError):
            plan = seating.at_turn(state, seat.id)
            own = (each for each in order.intents if seating.owns(plan, seat.id, each.command))
            line.order = [checking.told(seating, state, seat.id, each) for each in own]
        checking.check(seating, state, seat, order.intents)
    except Refusal as refusal:
        line.status, line.notes = "refused", [word("refused", cause=refusal.phrase)]
    else:
        line.notes = [] if left_out else standing_notes(seating, state, order)
    return line


def standing_notes(seating: AnySeating, state: object, order: Order) -> list[Wordable]:
    """The standing orders that differ from the usual ones."""
    given, usual = order.standing, Standing()
    names = {each.id: each.name for each in seating.targets(state, order.heading.seat)}
    notes: list[Wordable] = []
    if given.tokens != usual.tokens:
        notes.append(word("note_tokens", choice=word(f"tokens_{given.tokens}")))
    if target := {**names, NOBODY: word("target_nobody")}.get(given.next_target):
        notes.append(word("note_target", choice=target))
    if given.late != usual.late:
        notes.append(word("note_late", choice=word(f"late_{given.late}")))
    return notes
