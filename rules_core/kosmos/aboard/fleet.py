"""A fight's scene with ships in it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from rules_core.common.modifiers import Line
from rules_core.common.wording import Refusal
from rules_core.dice.sources import Dice
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.aboard.state import Vessel
from rules_core.kosmos.fight import actions
from rules_core.kosmos.fight.commands import Rolled
from rules_core.kosmos.fight.fighter import Fighter, Holding
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Fight, Pending
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet


class Fleet(Scene):
    """A roll of the ship's own waits as a plain check, and `purpose` says what it is for."""

    time_to_heal = True
    arena = "in_space"

    def __init__(
        self, people: Fight, vessels: Sequence[Vessel], purpose: Any, dice: Dice, rules: Rules
    ) -> None:
        super().__init__(replace(people, combatants=()), dice, rules)
        self.purpose = purpose
        self.crafts = {each.id: Craft(each, rules) for each in vessels}
        posts = {post.who: (vessel.id, post) for vessel in vessels for post in vessel.posts}
        ids = [*(each.id for each in vessels), *(each.id for each in people.combatants)]
        unrolled = purpose is not None and not (self.pending and self.pending.rolls)
        if (
            unrolled
            or len(set(ids)) < len(ids)
            or any(c.id not in posts for c in people.combatants)
        ):
            raise Refusal("saves.damaged")
        for combatant in people.combatants:
            ship, post = posts[combatant.id]
            hand = self.fighters[combatant.id] = Shipmate(
                combatant, self.crafts[ship], self.factors
            )
            hand.craft.hands.append(hand)
            hand.put_at(post.station if post.station in hand.craft.stations else post.compartment)
            hand.moved = post.moved

    def rehearsal(self, dice: Dice) -> Self:
        copy = self.twin(dice=dice, events=None)
        copy.crafts = {key: craft.rehearsal() for key, craft in self.crafts.items()}
        copy.fighters = {hand.id: hand for craft in copy.crafts.values() for hand in craft.hands}
        return copy

    def __getitem__(self, who: str) -> Shipmate:
        found = self.fighters.get(who)
        if isinstance(found, Shipmate):
            return found
        if who in self.crafts:
            return self.crafts[who].ai
        raise Refusal("aboard.nobody")

    def craft(self, ship: str) -> Craft:
        if ship not in self.crafts:
            raise Refusal("aboard.no_ship")
        return self.crafts[ship]

    def toll(self) -> int:
        return sum(len(each.ship.damage) for each in self.crafts.values() if each.side == "crew")

    def frozen_beside(self, patient: Fighter) -> int:
        return sum(hand.in_cryopod for hand in self[patient.id].craft.hands)

    def cryopods(self, patient: Fighter) -> int:
        return ship_sheet.cryopods(self[patient.id].craft.ship, self.rules)

    def prepare(
        self,
        command: Rolled,
        skill: str,
        holding: Holding,
        place: str = "",
        gun: str = "",
        extra: tuple[Line, ...] = (),
    ) -> Attempt:
        """The roll as it would be made in `place`, with the ship's `gun` if it is a shot."""
        hand = self[command.who]
        self.require_shipmate(hand, command.helper)
        hand.errand, hand.gun = place, gun
        try:
            return actions.prepare(self, command, skill, holding, extra)
        finally:
            hand.errand = hand.gun = ""

    def require_shipmate(self, hand: Shipmate, who: str) -> None:
        if who and (self[who].craft is not hand.craft or self[who].is_ai):
            raise Refusal("aboard.not_aboard", name=self[who].name)

    def hold(self, purpose: Any, who: str, attempt: Attempt, difficulty: int) -> None:
        actions.hold_check(self, "check", who, attempt, difficulty)
        self.purpose = purpose

    def hold_opposed(self, purpose: Any, *attempts: tuple[Shipmate, Attempt]) -> None:
        rolls = tuple(self.throw(hand, attempt, opposed=True) for hand, attempt in attempts)
        self.pending, self.purpose = Pending("check", rolls[0].who, rolls), purpose
