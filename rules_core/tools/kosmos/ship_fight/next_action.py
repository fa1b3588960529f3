"""Who acts next and how. By default it is whoever the tactic would pick, doing what it would do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.common.wording import Area, Wordable
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.fight.commands import FirstAid
from rules_core.kosmos.fight.state import other
from rules_core.kosmos.fight.turns import owes_turn
from rules_core.kosmos.ship_fight import tactic, turns
from rules_core.kosmos.ship_fight.commands import AtStation, Overclock, Shoot, Steer
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.tools.controls.actions import (
    Action,
    Choice,
    Field,
    Pick,
    field_of,
)
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.ship_fight import orders
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm
from rules_core.tools.kosmos.tracker.next_action import NextAction

caption = Area("fight_page")
phrase = Area("ship_fight_page")

_MODE_OF: dict[type, str] = {
    Shoot: "shoot",
    Steer: "steer",
    Repair: "repair",
    Overclock: "overclock",
    FirstAid: "first_aid",
}


@dataclass(frozen=True)
class Actor:
    """A person, or an AI at one station."""

    hand: Shipmate
    station: str = ""

    @property
    def id(self) -> str:
        return f"{self.hand.id}/{self.station}" if self.hand.is_ai else self.hand.id


@dataclass
class ActorChip:
    id: str
    place: Wordable
    seated: bool
    troubled: bool
    on: bool
    choose: Action


@dataclass
class Turn:
    """Someone acts with an `order` of the ship's, or else `in_person`."""

    actors: Sequence[ActorChip]
    modes: Field | None = None
    stand_in: Action | None = None
    order: ShownForm | None = None
    in_person: NextAction | None = None


def _actors(scene: Engagement) -> list[Actor]:
    if scene.phase != "fighting":
        hands = (hand for craft in scene.crafts.values() for hand in craft.hands)
        side = "foes" if scene.winner == "foes" else "crew"
        able = (h for h in hands if h.side == side or h.player)
        return [Actor(hand, hand.station) for hand in able if hand.standing or hand.slipping]
    hands = (hand for craft in scene.ships(scene.turn) for hand in craft.hands)
    waiting = [Actor(hand, hand.station) for hand in hands if owes_turn(hand)]
    return [*waiting, *(Actor(*seat) for seat in turns.open_seats(scene))]


def _stand_in(scene: Engagement, actor: Actor) -> Actor | None:
    craft = actor.hand.craft
    can = scene.phase == "fighting" and craft.works.has_ai and actor.hand.standing
    return (
        Actor(craft.ai, actor.station) if can and actor.station and not actor.hand.is_ai else None
    )


def view(scene: Engagement, options: Options) -> Turn:
    actors, when = _actors(scene), f"{scene.phase}/{scene.round}/{scene.turn}"
    step = tactic.next_step(scene) if scene.phase == "fighting" else None
    suggested = step.who if step else ""
    if isinstance(step, AtStation):
        suggested = Actor(scene[step.who], step.station).id
    every = {a.id: a for a in (*actors, *filter(None, (_stand_in(scene, a) for a in actors)))}
    picks = Form("actor", options, when)
    actor = every.get(str(picks.draft.get("id"))) or every.get(suggested)
    if actor is None and scene.phase != "fighting":
        actor = _after_the_fight(scene, actors)
    chips = [
        ActorChip(
            each.id,
            _place(scene, each),
            bool(each.station),
            each.hand.shocked or each.hand.slipping,
            actor is not None and (each == actor or _stand_in(scene, each) == actor),
            _choosing(picks, each, each.id, phrase("ai") if each.hand.is_ai else each.hand.name),
        )
        for each in actors
    ]
    if actor is None:
        return Turn(chips)
    usual = _MODE_OF.get(type(step), "") if actor.id == suggested else ""
    picked = picks.draft.get("mode") if picks.draft.get("id") == actor.id else ""
    modes = _modes(scene, actor)
    mode = next((e for e in (picked, usual) if e in modes), "") or _first_thought(
        scene, actor, modes
    )
    turn = Turn(chips, _mode_field(picks, actor, mode, modes))
    if mode not in orders.FORMS:
        return replace(turn, in_person=people.own_action(scene, actor.hand.id, mode, options))
    if mode in ("shoot", "steer") and (stand_in := _stand_in(scene, actor)):
        turn.stand_in = _choosing(picks, stand_in, "stand-in", phrase("stand_in"))
    form = Form("order", options, f"{when}/{actor.id}/{mode}")
    order = orders.FORMS[mode](form, scene, actor.hand, actor.station)
    # Someone who has only moved is still to act, and is offered what suits the new place.
    afresh = Pick({"drafts": {"order": None, "actor": {"mode": None}}})
    return replace(turn, order=replace(order, title=order.title or actor.hand.name, afresh=afresh))


def _choosing(picks: Form, actor: Actor, name: str, label: Wordable) -> Action:
    return Action(name, label, picks.pick({"id": actor.id, "mode": None}))


def _mode_field(picks: Form, actor: Actor, mode: str, modes: list[str]) -> Field | None:
    named = [
        Choice(m, phrase(f"mode_{m}") if m in orders.FORMS else caption(f"mode_{m}")) for m in modes
    ]
    now = picks.pick({"id": actor.id, "mode": mode})
    switch = field_of(now, "drafts.actor.mode", caption("field_mode"), "segments", choices=named)
    return switch if len(modes) > 1 else None


def _place(scene: Engagement, actor: Actor) -> Wordable:
    craft = actor.hand.craft
    place = craft.stations[actor.station].name if actor.station else ships.whereabouts(actor.hand)
    alone = len(scene.ships(craft.side)) == 1
    return place if alone else phrase("aboard", ship=craft.name, place=place)


def _after_the_fight(scene: Engagement, actors: list[Actor]) -> Actor | None:
    """The best medic if anyone needs one, or else whoever can start on a boarding."""
    hurt = any(len(people.modes(scene, each.hand)) > 1 for each in actors)
    linked = any(scene.grappled_with(each.hand.craft) for each in actors)
    skill = "repair" if linked else "medicine" if hurt else "piloting"
    return max(actors, key=lambda each: each.hand.die(skill).sides, default=None)


def _modes(scene: Engagement, actor: Actor) -> list[str]:
    hand, fighting = actor.hand, scene.phase == "fighting"
    if hand.is_ai:
        return ["shoot", "steer"]
    if hand.slipping:
        return ["fight_for_life"]
    if hand.shocked:
        return ["shake_off", "move"]
    own = ["shoot", "steer", "repair", "overclock"] if fighting else ["steer", "repair"]
    return [*own, "breach", *people.modes(scene, hand), "move"]


def _first_thought(scene: Engagement, actor: Actor, modes: list[str]) -> str:
    hand = actor.hand
    craft, fighting = hand.craft, scene.phase == "fighting"
    wanted = {
        "shoot": bool(actor.station),
        "breach": bool(scene.grappled_with(craft)) and not craft.way_in,
        "first_aid": True,
        "heal": bool(hand.die("medicine").sides) or not fighting,
        "steer": bool(actor.station) and any(not e.gone for e in scene.ships(other(hand.side))),
        "repair": bool(craft.ship.damage),
        "overclock": bool(hand.die("repair").sides),
        "check": True,
    }
    return next((mode for mode, holds in wanted.items() if holds and mode in modes), modes[0])
