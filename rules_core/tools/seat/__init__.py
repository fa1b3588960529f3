"""A player's page: take a seat, see the scene, write an order. It has no save and no dice."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any

from rules_core.common.events import Event
from rules_core.common.games import load_rules
from rules_core.common.packs import open_pack
from rules_core.common.saves import read_part
from rules_core.common.schema import decode
from rules_core.common.wording import Labels, Lang, Refusal, Wordable, labels
from rules_core.tools.controls.actions import Action, Pick
from rules_core.tools.frame import sharing
from rules_core.tools.frame.opening import Opened, open_save, tool_for
from rules_core.tools.frame.request import Request
from rules_core.tools.frame.seats.checking import AnySeating
from rules_core.tools.frame.seats.orders import TICKET_LENGTH, Ticket
from rules_core.tools.frame.seats.seating import Seat, seating_of
from rules_core.tools.seat import scene, writing


@dataclass(frozen=True)
class Body:
    op: str
    link: Any = ""
    """What follows `#seat`. It may be longer than the schema lets a string be."""
    options: Mapping[str, Any] = field(default_factory=dict)
    pick: Mapping[str, Any] = field(default_factory=dict)
    """A merge patch to the options."""
    minute: int = 0
    second: int = 0


@dataclass
class View:
    options: Mapping[str, Any]
    """For the page to send back."""
    title: Wordable
    log: Sequence[Event]
    scene: scene.SceneView
    seats: Sequence[Action]
    seat: Seat | None
    leave: Action
    idle: Wordable
    """Why there is no order to write."""
    order: writing.OrderView | None
    picture: object
    """A battle's map."""


def answer(request: Request) -> object:
    return request.operation(OPERATIONS)(request)


@lru_cache(maxsize=1)
def _opened(address: str, lang: Lang) -> tuple[Ticket, AnySeating, object, Opened]:
    link = re.sub("%(?:25)*[0-9A-Fa-f]{2}|[^0-9A-Za-z]", "", address)
    try:
        ticket = Ticket.read(link[:TICKET_LENGTH])
    except ValueError:
        raise Refusal("saves.link_damaged") from None
    opened = open_save(sharing.from_link(link[TICKET_LENGTH:]), lang)
    tool_type = tool_for(opened.save.kind)
    rules = load_rules(tool_type.ruleset.game, [open_pack(each) for each in opened.save.packs])
    seating = seating_of(tool_type(rules, lang, {"audience": "players"}))
    state = read_part(tool_type.state, opened.save.state)
    return ticket, seating, state, opened


def _patched(before: object, patch: object) -> Any:
    if not isinstance(patch, Mapping):
        return patch
    old = before if isinstance(before, Mapping) else {}
    merged = {**old, **{key: _patched(old.get(key), value) for key, value in patch.items()}}
    return {key: value for key, value in merged.items() if value is not None}


def _view(request: Request) -> View:
    body = decode(Body, request.body)
    ticket, seating, state, opened = _opened(str(body.link), request.lang)
    options, post = _patched(body.options, body.pick), f"{ticket.text}/{seating.round(state)}"
    if options.get("post") != post:
        # A seat and its standing orders last for the scene, and the rest for one post.
        lasting = ("seat", "tokens", "late") if options.get("scene") == ticket.scene else ()
        options = {key: options[key] for key in lasting if key in options}
    options |= {"post": post, "scene": ticket.scene}
    if added := options.pop("adding", None):
        options["commands"] = [*options.get("commands", ()), added]
    seats = seating.seats(state)
    seat = next((each for each in seats if each.id == options.get("seat")), None)
    afresh = dict.fromkeys(options.keys() - {"post", "scene"})
    idle: Wordable = seating.why_not_play(state) or ""
    if not seats:
        idle = idle or writing.word("nobody_seated")
    elif seat and not seat.awaited:
        idle = idle or writing.word("not_awaited")
    writer = writing.Writer(seating, state, seat, ticket, options) if seat and not idle else None
    order = writer.view(body.minute, body.second) if writer else None
    planner = seat.id if seat and order and order.menu else ""
    picture = seating.picture(writer.last_plan if writer else state, planner, options)
    return View(
        options,
        opened.save.name or opened.title,
        opened.save.log,
        scene.view(seating.tool.post(state)),
        [Action(e.id, e.name, Pick({**afresh, "seat": e.id}), cost=e.place) for e in seats],
        seat,
        Action("leave", writing.word("leave"), Pick(afresh)),
        idle,
        order,
        picture,
    )


def _words(request: Request) -> Annotated[Labels, "seats", "frame"]:
    return {**labels("frame", request.lang), **labels("seats", request.lang)}


OPERATIONS = {"view": _view, "words": _words}
