"""What every kind of action on the desk is made of: its help, its working and its chances."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos import check_odds
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Rolled
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.people import sheet
from rules_core.kosmos.rerolls import Attempt
from rules_core.tools.kosmos.fight.controls import Button, Choice, caption
from rules_core.tools.kosmos.fight.selection import Plan

C = TypeVar("C", bound=Rolled)


@dataclass(frozen=True)
class Chance:
    name: Wordable
    text: Phrase
    share: float
    tone: Literal["good", "bad"] = "good"


@dataclass
class Panel:
    """One kind of action. `fields` are the particulars that the page lets the reader change."""

    roll: Button
    target: str = ""
    attempts: list[Attempt] = field(default_factory=list)
    chances: list[Chance] = field(default_factory=list)
    bar: list[dict[str, object]] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    fields: dict[str, object] = field(default_factory=dict)
    others: list[Button] = field(default_factory=list)


def working(scene: Scene, attempt: Attempt) -> dict[str, object]:
    lines = [
        {
            "text": Phrase("rerolls.modifier", source=line.source, amount=line.amount),
            "why_not": line.why_not,
            "link": line.link,
        }
        for line in attempt.lines
    ]
    die = attempt.die.phrase(scene.rules, attempt.modifier)
    return {"label": attempt.label, "die": die, "lines": lines}


def named_chance(key: str, share: float, tone: Literal["good", "bad"] = "good") -> Chance:
    return Chance(caption(f"chance_{key}"), caption("percent", chance=share), share, tone)


def aided(scene: Scene, command: C, skill: str, plan: Plan) -> tuple[C, dict[str, object]]:
    """The command with such of the plan's help and gear as is still to be had, and their fields."""
    actor = scene[command.who]
    helpers = [
        Choice(each.id, each.name, legal.give_help(scene, each, actor, skill))
        for each in scene.standing(actor.side)
        if each is not actor and skill != "endurance"
    ]
    helper = next((plan.helper for c in helpers if c.id == plan.helper and not c.why_not), "")
    gear = {
        item.id: item.name
        for _, item in sheet.at_hand(actor.sheet, scene.rules)
        if item.one_use and any(e.to in (skill, sheet.ALL_SKILLS) for e in item.effects)
    }
    using = tuple(each for each in plan.using if each in gear)
    fields: dict[str, object] = {
        "helpers": [Choice("", caption("no_helper")), *helpers] if helpers else [],
        "gear": [Choice(key, caption("use_up", gear=name)) for key, name in gear.items()],
    }
    return replace(command, helper=helper, using=using, modifier=plan.modifier), fields


def success_chances(scene: Scene, attempt: Attempt, difficulty: int) -> list[Chance]:
    chances = check_odds.check_chances(attempt.die, attempt.modifier, difficulty, scene.rules)
    return [named_chance("success", chances.success), named_chance("raise", chances.with_raise)]
