"""An order while it is being written. All of it is in the page's options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from rules_core.common import forum
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Area, Phrase, Refusal, Wordable
from rules_core.dice.sources import read_faces
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.frame.seats import checking, orders, review
from rules_core.tools.frame.seats.checking import AnySeating
from rules_core.tools.frame.seats.orders import (
    NOBODY,
    Heading,
    Intent,
    Late,
    Order,
    Standing,
    Ticket,
    Tokens,
)
from rules_core.tools.frame.seats.seating import Menu, Seat, described

word = Area("seats")


@dataclass
class Planned:
    text: Wordable
    take_back: Action
    """With all that follows it."""
    dice: Field | None
    mistake: Phrase | None


@dataclass
class Reply:
    text: str
    why_not: Phrase | None = None


@dataclass
class OrderView:
    planned: Sequence[Planned]
    menu: Menu | None
    standing: Sequence[Field]
    reply: Reply | None


class Writer:
    def __init__(
        self,
        seating: AnySeating,
        state: object,
        seat: Seat,
        ticket: Ticket,
        options: Mapping[str, Any],
    ) -> None:
        self.seating, self.state, self.seat, self.ticket = seating, state, seat, ticket
        self.options = options
        names = ("tokens", "late", "next_target")
        self.standing = decode(Standing, {key: options[key] for key in names if key in options})
        self.intents: list[Intent] = []
        self.last_plan = seating.at_turn(state, seat.id)

    def view(self, minute: int, second: int) -> OrderView:
        seating, seat, planned = self.seating, self.seat.id, []
        shapes = {each.do: each for each in seating.commands}  # type: ignore[attr-defined]
        plan = self.last_plan
        for data in self.options.get("commands", ()):
            command: object = decode(shapes[data["do"]], data)
            if plan is None or self._why_not(plan, Intent(command)):
                break
            planned.append(self._planned(plan, command))
            plan = seating.after(
                plan, seat, Intent(command) if planned[-1].mistake else self.intents[-1]
            )
            self.last_plan = self.last_plan if plan is None else plan
        round = seating.round(self.state)
        heading = Heading(self.ticket.scene, self.ticket.number, round, seat, minute, second)
        order = Order(heading, self.standing, self.intents)
        mistake = next((each.mistake for each in planned if each.mistake), None)
        return OrderView(
            planned,
            None if plan is None else self._menu(plan),
            self._standing_fields(),
            None if not planned else Reply("", mistake) if mistake else self._reply(order),
        )

    def _why_not(self, plan: object, intent: Intent) -> Phrase | None:
        return checking.why_not(self.seating, plan, self.seat.id, intent)

    def _planned(self, plan: object, command: object) -> Planned:
        place, dice = len(self.intents), None
        key, intent = f"faces_{place}", Intent(command)
        typed = str(self.options.get(key, ""))
        if sides := checking.dice_for(self.seating, plan, command):
            label = word("forum_dice", dice=[Phrase("frame.die", sides=each) for each in sides])
            dice = field_of(Pick({key: typed}), key, label, "text", placeholder=word("gm_rolls"))
        try:
            intent = Intent(command, read_faces(typed) if sides else ())
            mistake = self._why_not(plan, intent) if intent.faces else None
        except Refusal as refusal:
            mistake = refusal.phrase
        take_back = Action("take-back", word("take_back"), self._keeping())
        self.intents.append(intent)
        text = self.seating.sentence(self.state, self.seat.id, command)
        return Planned(text, take_back, dice, mistake)

    def _keeping(self, *more: object) -> Pick:
        """The commands so far and these, without dice that were typed for any later ones."""
        kept = {f"faces_{place}" for place in range(len(self.intents))}
        lapsed = (key for key in self.options if key.startswith("faces_") and key not in kept)
        commands = encode([*(each.command for each in self.intents), *more])
        return Pick({**dict.fromkeys(lapsed), "commands": commands})

    def _menu(self, plan: object) -> Menu:
        def offered(actions: Sequence[Action]) -> list[Action]:
            return [
                replace(
                    each,
                    command=self._keeping(each.command),
                    why_not=each.why_not or self._why_not(plan, Intent(each.command)),
                )
                for each in actions
                if type(each.command) in self.seating.commands
                and self.seating.owns(plan, self.seat.id, each.command)
            ]

        menu = self.seating.menu(plan, self.seat.id, self.options)
        others = [each for each in offered(menu.others) if not each.why_not]
        return replace(menu, offers=offered(menu.offers), others=others)

    def _standing_fields(self) -> list[Field]:
        def choice(name: str, choices: Sequence[Choice]) -> Field:
            now = Pick({name: getattr(self.standing, name)})
            return field_of(now, name, word(f"field_{name}"), "select", choices=choices)

        fields = []
        if self.seating.has_tokens:
            fields.append(
                choice("tokens", [Choice(e, word(f"tokens_{e}")) for e in get_args(Tokens)])
            )
        if len(targets := self.seating.targets(self.state, self.seat.id)) > 1:
            anyone, nobody = (
                Choice("", word("target_anyone")),
                Choice(NOBODY, word("target_nobody")),
            )
            fields.append(choice("next_target", [anyone, *targets, nobody]))
        if self.seating.has_foes:
            fields.append(choice("late", [Choice(e, word(f"late_{e}")) for e in get_args(Late)]))
        return fields

    def _reply(self, order: Order) -> Reply:
        seating, seat = self.seating, self.seat
        try:
            code = orders.write(order, seating.commands, seating.rules)
        except Refusal as refusal:
            return Reply("", refusal.phrase)
        sentence = word(
            "reply",
            round=seating.round_name(order.heading.round),
            name=described(seat.name, "", seat.place),
            what=[checking.told(seating, self.state, seat.id, each) for each in order.intents],
        )
        rows = [forum.Row(sentence, *review.standing_notes(seating, self.state, order))]
        # With no emphasis in it, BBCode is plain text in which a name makes no tag.
        return Reply(forum.write([*rows, forum.Row(code)], "bbcode", seating.tool.lang))
