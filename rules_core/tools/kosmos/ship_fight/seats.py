"""The ship fight by post: a seat is one person aboard, at a station or below decks."""

from collections.abc import Collection
from typing import Any

from rules_core.common.entries import known
from rules_core.common.wording import Area, Wordable
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.aboard import manning
from rules_core.kosmos.aboard.commands import Move, Repair
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.fight import simulation
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import other
from rules_core.kosmos.ship_fight import tactic
from rules_core.kosmos.ship_fight.commands import AtStation, Breach, Overclock, Shoot, Steer
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight
from rules_core.tools.controls.actions import Choice
from rules_core.tools.frame.seats.orders import Intent
from rules_core.tools.frame.seats.seating import Menu, described
from rules_core.tools.kosmos.aboard import people
from rules_core.tools.kosmos.aboard.seats import CrewSeats
from rules_core.tools.kosmos.ship_fight import orders
from rules_core.tools.kosmos.tracker.forms import Form, Options
from rules_core.tools.kosmos.tracker.seats import PERSONAL, mode_of, with_draft

caption = Area("fight_page")
phrase = Area("ship_fight_page")
word = Area("seats")


class Seats(CrewSeats[ShipFight]):
    commands = (*PERSONAL, Repair, Move, Shoot, Steer, Overclock, Breach)

    def new_scene(self, state: ShipFight) -> Scene:
        return self._scene(state, ScriptedDice(()))

    def _scene(self, state: ShipFight, dice: Dice) -> Scene:
        if state.storming:
            return Scene(state.storming.fight, dice, self.rules)
        return Engagement(state, dice, self.rules)

    def after(self, plan: ShipFight, seat: str, intent: Intent) -> ShipFight | None:
        if isinstance(intent.command, Move):
            return self.apply(plan, intent.command, ScriptedDice(()))[0]
        return super().after(plan, seat, intent)

    def menu(self, plan: ShipFight, seat: str, options: Options) -> Menu:
        scene = self.scene(plan)
        if not isinstance(scene, Engagement):
            return self.on_foot(plan, seat, options)
        hand = scene[seat]
        modes = [
            Choice(e, phrase(f"mode_{e}") if e in orders.FORMS else caption(f"mode_{e}"))
            for e in _modes(scene, hand)
        ]
        mode, switch = mode_of(options, modes)
        if mode not in orders.FORMS:
            forms = [people.own_action(scene, seat, mode, options).form]
        else:
            aims = [{"target": each.id} for each in self.targets(plan, seat) if mode == "shoot"]
            drafts = (with_draft(options, "order", mode, aim) for aim in aims or [{}])
            forms = [
                orders.FORMS[mode](Form("order", each, mode), scene, hand, hand.station)
                for each in drafts
            ]
        menu = self.menu_of(plan, seat, forms, switch, ["target"] if mode == "shoot" else [])
        menu.others = self.lesser(plan, seat)
        return menu

    def sentence(self, state: ShipFight, seat: str, command: Any) -> Wordable:
        scene, rules = self.scene(state), self.rules
        if not isinstance(scene, Engagement):
            return super().sentence(state, seat, command)
        used = self.used(scene[seat], command)
        match command:
            case Move():
                return described(
                    word("does_move"), manning.place_name(scene[seat].craft, command.to)
                )
            case Shoot():
                gun = known(rules.upgrade, command.weapon).name
                aim = command.aim and word("aim", place=known(rules.ship_damage, command.aim).name)
                return described(
                    word("does_shoot"), scene.craft(command.target).name, gun, aim, *used
                )
            case Steer():
                return described(phrase(command.manoeuvre), scene.craft(command.target).name, *used)
            case Breach():
                return described(phrase("breach"), scene.craft(command.target).name, *used)
            case Overclock():
                boost = phrase(f"boost_{command.boost}", bonus=rules.constants.overclock_bonus)
                return described(phrase("overclock"), "", boost, *used)
        return super().sentence(state, seat, command)

    def targets(self, state: ShipFight, seat: str) -> list[Choice]:
        scene = self.scene(state)
        if not isinstance(scene, Engagement):
            return super().targets(state, seat)
        return [Choice(each.id, each.name) for each in scene.in_action(other(scene[seat].side))]

    def is_attack(self, command: Any) -> bool:
        return isinstance(command, Shoot) or super().is_attack(command)

    def rank(self, command: Any) -> int:
        """Those below decks go first, so that the stations have the benefit."""
        return 1 if isinstance(command, AtStation) else super().rank(command)

    def tactic(self, state: ShipFight, spoken_for: Collection[str], whim: Dice) -> object:
        if passing := self.holding_back(state, spoken_for):
            return passing
        scene = self._scene(state, whim)
        if isinstance(scene, Engagement):
            return tactic.next_command(scene)
        return simulation.next_command(scene)


def _modes(scene: Engagement, hand: Shipmate) -> list[str]:
    """The likeliest first."""
    if hand.slipping or hand.shocked:
        return ["fight_for_life" if hand.slipping else "shake_off"]
    at_station = ["shoot", "steer"]
    below = ["repair"] * bool(hand.craft.ship.damage) + ["overclock"]
    breach = ["breach"] * bool(scene.grappled_with(hand.craft))
    work = at_station + below if hand.station else below + at_station
    return [*work, *breach, *people.modes(scene, hand), "move"]
