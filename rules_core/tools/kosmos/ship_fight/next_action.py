"""Who acts next and how. By default it is whoever the tactic would pick, doing what it would do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules_core.common.wording import Wordable
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.fight.commands import FirstAid
from rules_core.kosmos.fight.state import other
from rules_core.kosmos.fight.turns import owes_turn
from rules_core.kosmos.ship_fight import tactic, turns
from rules_core.kosmos.ship_fight.commands import AtStation, Overclock, Shoot, Steer
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.aboard.forms import Form
from rules_core.tools.kosmos.fight.controls import Choice, caption
from rules_core.tools.kosmos.ship_fight import orders
from rules_core.tools.kosmos.ship_fight.orders import phrase

NOBODY: dict[str, object] = {"actors": [], "acting": None, "desk": None, "order": None}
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


def view(scene: Engagement, options: Mapping[str, Any]) -> dict[str, object]:
    actors, when = _actors(scene), f"{scene.phase}/{scene.round}/{scene.turn}"
    step = tactic.next_step(scene) if scene.phase == "fighting" else None
    suggested = step.who if step else ""
    if isinstance(step, AtStation):
        suggested = Actor(scene[step.who], step.station).id
    every = {a.id: a for a in (*actors, *filter(None, (_stand_in(scene, a) for a in actors)))}
    picks = Form("actor", options, when).draft
    actor = every.get(str(picks.get("id"))) or every.get(suggested)
    if actor is None and scene.phase != "fighting":
        actor = _after_the_fight(scene, actors)
    chips = [
        {
            "id": each.id,
            "name": phrase("ai") if each.hand.is_ai else each.hand.name,
            "place": _place(scene, each),
            "seated": bool(each.station),
            "troubled": each.hand.shocked or each.hand.slipping,
            "on": actor is not None and (each == actor or _stand_in(scene, each) == actor),
        }
        for each in actors
    ]
    shown = NOBODY | {"actors": chips, "when": when}
    if actor is None:
        return shown
    usual = _MODE_OF.get(type(step), "") if actor.id == suggested else ""
    mode = str(picks.get("mode")) if picks.get("id") == actor.id else ""
    return shown | _acting(scene, actor, (mode, usual), options, when)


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


def _acting(
    scene: Engagement, actor: Actor, wishes: tuple[str, str], options: Mapping[str, Any], when: str
) -> dict[str, object]:
    hand, modes = actor.hand, _modes(scene, actor)
    mode = next((e for e in wishes if e in modes), "") or _first_thought(scene, actor, modes)
    names = [phrase(f"mode_{m}") if m in orders.FORMS else caption(f"mode_{m}") for m in modes]
    stand_in = _stand_in(scene, actor)
    acting = {
        "id": actor.id,
        "mode": mode,
        "modes": [Choice(*each) for each in zip(modes, names, strict=True)],
        "stand_in": stand_in.id if stand_in else "",
    }
    if mode not in orders.FORMS:
        return {"acting": acting, "desk": people.panel(scene, hand.id, mode, options)}
    form = Form("order", options, f"{when}/{actor.id}/{mode}")
    order = orders.FORMS[mode](form, scene, hand, actor.station)
    return {"acting": acting, "order": order | {"title": order["title"] or hand.name}}
