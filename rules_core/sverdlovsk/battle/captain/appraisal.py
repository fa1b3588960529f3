"""What things are worth to the acting ship just now, in points of damage dealt or avoided.

Tactics are judged by their effects alone, so the captain uses a pack's as well as the book's.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules_core.common.modifiers import Effect
from rules_core.sverdlovsk import checks, grid
from rules_core.sverdlovsk.battle import formulas, hands, stats
from rules_core.sverdlovsk.battle.captain import purpose
from rules_core.sverdlovsk.battle.captain.firepower import Firepower, is_armed, nearest
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.entries import Tactic
from rules_core.sverdlovsk.rules import Rules

_LATER = 0.8
_EXTRA_DIE = 3
"""About what a second d20 adds to a roll."""


class _Habits(NamedTuple):
    """How much a captain expects of what is hard to price."""

    stand_in: float
    """Of a gunner's damage: a stand-in aims worse, and the spare gun may not come to bear."""
    hack: float
    """Of its effects, which the foe may fly or reload through."""
    point: float
    """Of what one more point of manoeuvre could do for the guns. Most rolls give enough."""
    scan: float
    """Of the foe's hull. Precise shots and talks both wait for a scan."""


_PLAIN = _Habits(stand_in=0.6, hack=1.0, point=1.0, scan=0.0)
_ACE = _Habits(stand_in=0.3, hack=0.5, point=0.15, scan=1.0)
"""Tuned by simulation. They pay over a long fight, so an ace drops them to run a quarry down."""


class Appraisal:
    def __init__(self, battle: Battle, rules: Rules) -> None:
        self.battle, self.rules, self.vessel = battle, rules, battle.acting
        is_ace = self.vessel.level == "ace"
        self.habits = habits = _ACE if is_ace and not purpose.quarries(battle) else _PLAIN
        self.foe = nearest(self.vessel, battle.enemies(self.vessel), rules)[0]
        ours = Firepower(self.vessel, self.foe, battle.round, rules)
        theirs = Firepower(self.foe, self.vessel, battle.round + 1, rules)
        self.broadside = ours.broadside(ours.gunners + 1, on_a_line=is_ace)
        fired = self.broadside[: max(1, ours.gunners)]
        feared = theirs.broadside(theirs.gunners + 1)[: theirs.gunners + 1]
        self.spare_guns = [gun.damage * habits.stand_in for gun in self.broadside[len(fired) :]]
        self.damage = sum(gun.damage for gun in fired)
        self.chance = fired[0].chance if fired else 0.0

        attack = sum(gun.weapon.mean_damage for gun in fired) / checks.SIDES
        hits = sum(gun.chance for gun in fired)
        defence = sum(gun.weapon.mean_damage for gun in feared) / checks.SIDES
        hits_taken = sum(gun.chance for gun in feared)
        self.away = grid.distance(self.vessel.cell, self.foe.cell, rules.house_rules.diagonals)
        sides = grid.sides_facing(self.vessel.pose, self.foe.cell)
        bears = bool(fired) and fired[0].side in sides
        too_far = any(formulas.out_of_range(gun.weapon, self.away) for gun in fired)
        turn = self.damage * (0.02 if bears else 0.1) if is_armed(self.vessel, rules) else 1.0
        point = habits.point * (turn + (attack / 4 if too_far else 0.0))
        if (course := purpose.course(battle, rules)) and not course.reached(self.vessel.cell):
            point += course.pull / 2

        self.usual = self._weights(attack, hits, defence, hits_taken, point, turn)
        self.hostile = self._weights(defence, hits_taken, attack, hits, 0.2, 0.1)
        self.hostile["recharge"] = 0.2
        if self.foe.defence is not None:
            # The foe has had its turn: its shots are in the air, and there will be no more.
            aimed = [shot for shot in battle.shots if shot.target == self.vessel.number]
            defence = sum(shot.weapon.mean_damage for shot in aimed) / checks.SIDES
            hits_taken = len(aimed) / 2 + sum(h.target == self.vessel.number for h in battle.hits)
        self.now = self._weights(attack, hits, defence, hits_taken, point, turn)
        self.now["range"] = attack / 2 if too_far else 0.0
        self.now["pierce"] = hits / 5 if self.foe.shields else 0.0

    def _weights(
        self, attack: float, hits: float, defence: float, taken: float, point: float, turn: float
    ) -> dict[str, float]:
        step = checks.advantage_bonus(1, self.rules) or _EXTRA_DIE
        manoeuvre = defence + point / self.rules.constants.point_step
        return {
            "attack": attack,
            "attack_advantage": attack * step,
            "damage": hits,
            "defence": defence,
            "armour": taken,
            "manoeuvrability": manoeuvre,
            "manoeuvre_advantage": manoeuvre * step,
            "points": point,
            "turns": turn * 0.6,
        }

    def worth(self, tactic: Tactic) -> float:
        if tactic.next_round:
            return _LATER * _weighed(tactic.effects, self.usual)
        vessel = self.vessel
        wanted = {
            "restore": stats.most_shields(vessel, self.rules) - vessel.shields,
            "heal": sum(hand.wounded for hand in vessel.crew),
        }
        mended = sum(min(each.add, wanted[each.to]) for each in tactic.effects if each.to in wanted)
        return _weighed(tactic.effects, self.now) + mended

    def harm(self, hack: Tactic) -> float:
        return -_LATER * self.habits.hack * _weighed(hack.effects, self.hostile)

    def importance(self, compartment: int) -> float:
        """Of having this module whole for the rest of the battle."""
        part = stats.profile(self.vessel, self.rules).parts[compartment]
        shares = {"engines": 1.0, "core": 0.6, "bridge": 0.6, "generator": 0.4}
        in_use = any(gun.compartment == compartment for gun in self.broadside)
        share = 0.8 if in_use else shares.get(part.module.kind, 0.3)
        return share * max(self.damage, 6.0)

    def worth_at_a_gun(self, role: str) -> float:
        """Of keeping a hand of this role for a spare gun. Engineers are the first to be kept."""
        kept = 0
        if role != "engineer":
            kept = len(
                hands.in_role(self.vessel, "engineer", hands.free_hands(self.vessel, self.rules))
            )
        return self.spare_guns[kept] if kept < len(self.spare_guns) else 0.0


def _weighed(effects: Iterable[Effect], weights: Mapping[str, float]) -> float:
    return sum(each.add * weights.get(each.to, 0.0) for each in effects if not each.when)
