"""Who may still act, who does a job when nobody is named, and what they roll."""

from collections.abc import Iterable
from typing import NamedTuple

from rules_core.common.modifiers import Line, total
from rules_core.common.wording import Phrase, Refusal
from rules_core.sverdlovsk.battle import stats
from rules_core.sverdlovsk.battle.formulas import Evasion
from rules_core.sverdlovsk.battle.state import Job, Vessel
from rules_core.sverdlovsk.crews.crew import Attribute
from rules_core.sverdlovsk.rules import Rules


class Attempt(NamedTuple):
    """A legal action: whose it is and, if it needs a roll, what goes into that."""

    member: int | None = None
    job: Job = "other"
    modifiers: tuple[Line, ...] = ()
    advantages: tuple[Line, ...] = ()
    difficulty: int | Evasion | None = None

    @property
    def modifier(self) -> int:
        return total(self.modifiers)

    @property
    def net_advantages(self) -> int:
        return total(self.advantages)

    @property
    def actor(self) -> int:
        assert self.member is not None
        return self.member


def has_action(vessel: Vessel, member: int, rules: Rules, job: Job = "other") -> bool:
    hand = vessel.crew[member]
    if hand.captive or not hand.spent:
        return not hand.captive
    if vessel.ship.crew.members[member].role != "engineer" or "other" in hand.spent:
        return False
    reading = rules.house_rules.engineer_actions
    if reading == "all_four":
        return job != "other" and job not in hand.spent
    return reading == "move_plus_one" and hand.spent == ("run",) and job != "run"


def free_hands(vessel: Vessel, rules: Rules, job: Job = "other") -> list[int]:
    """Those on board who can still do this job."""
    return [
        member
        for member, hand in enumerate(vessel.crew)
        if not hand.away and (not hand.spent or has_action(vessel, member, rules, job))
    ]


def in_role(vessel: Vessel, role: str, members: Iterable[int]) -> list[int]:
    return [member for member in members if vessel.ship.crew.members[member].role == role]


def fittest(vessel: Vessel, members: Iterable[int], attribute: Attribute) -> int | None:
    def fitness(member: int) -> int:
        return vessel.ship.crew.members[member].score(attribute) - vessel.crew[member].wounded

    return max(members, key=fitness, default=None)


def spare_hands(vessel: Vessel, rules: Rules, job: Job = "other") -> list[int]:
    """The free hands, less the pilot if the ship has yet to manoeuvre."""
    free = free_hands(vessel, rules, job)
    if vessel.defence is None:
        pilot = fittest(vessel, in_role(vessel, "pilot", free), rules.role["pilot"].attribute)
        return [member for member in free if member != pilot]
    return free


def volunteer(vessel: Vessel, role: str, rules: Rules, job: Job = "other") -> int | None:
    """The fittest free holder of the role, or else the fittest stand-in."""
    able = in_role(vessel, role, free_hands(vessel, rules, job)) or spare_hands(vessel, rules, job)
    return fittest(vessel, able, rules.role[role].attribute)


def choose(vessel: Vessel, named: int | None, role: str, rules: Rules, job: Job = "other") -> int:
    member = volunteer(vessel, role, rules, job) if named is None else named
    if member is None:
        raise Refusal("battle_refusals.nobody_free")
    require_action(vessel, member, rules, job)
    if vessel.crew[member].aboard:
        raise Refusal("battle_refusals.away", member=vessel.member_name(member))
    return member


def require_member(vessel: Vessel, member: int) -> None:
    if member >= len(vessel.crew):
        raise Refusal("battle_refusals.no_such_member", count=len(vessel.crew))


def require_action(vessel: Vessel, member: int, rules: Rules, job: Job = "other") -> None:
    require_member(vessel, member)
    if vessel.crew[member].captive:
        raise Refusal("battle_refusals.captive", member=vessel.member_name(member))
    if not has_action(vessel, member, rules, job):
        raise Refusal("battle_refusals.acted", member=vessel.member_name(member))


def own_modifiers(
    vessel: Vessel, member: int, attribute: Attribute, stat: str, rules: Rules
) -> tuple[Line, ...]:
    score = vessel.ship.crew.members[member].score(attribute)
    line = Line(rules.attribute[attribute].name, score, rules.link("attributes"))
    return line, *stats.lines(vessel, stat, rules, member)


def own_advantages(vessel: Vessel, member: int, stat: str, rules: Rules) -> tuple[Line, ...]:
    lines = stats.lines(vessel, stat, rules, member) if stat else ()
    if not vessel.crew[member].wounded:
        return lines
    return *lines, *reason(
        Phrase("battle.wounded"), -rules.constants.wound_disadvantages, "wounds", rules
    )


def reason(cause: Phrase, amount: int, rule: str, rules: Rules) -> tuple[Line, ...]:
    """The line for a circumstance, if it comes to anything."""
    return (Line(cause, amount, rules.link(rule)),) if amount else ()
