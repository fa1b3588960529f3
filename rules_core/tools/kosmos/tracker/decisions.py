"""What play waits for: rolls that may be rerolled, or a death that a token may put off."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rules_core.common.events import Event
from rules_core.common.forum import Block, Row
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos import rerolls
from rules_core.kosmos.fight import falling
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Accept, HeldRoll, Reroll, SetTotal
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import (
    Action,
    Field,
    Pick,
)
from rules_core.tools.kosmos.tracker import care, deeds
from rules_core.tools.kosmos.tracker.forms import Form, Options, percent

caption = Area("fight_page")

word = Area("rerolls")


@dataclass
class ThrownDie:
    name: Phrase
    faces: tuple[int, ...]
    kept: bool


@dataclass
class ShownRoll:
    who: str
    label: Wordable
    total: int
    shown_total: Phrase
    dice: Sequence[ThrownDie]
    modifier: Wordable
    modifiers: Sequence[Wordable]
    critical: Wordable
    outdone: Wordable
    pay: Field | None
    """Whether the game master pays for a critical failure."""
    reroll: Action | None
    set_total: Action


@dataclass
class HeldRolls:
    title: Wordable
    rolls: Sequence[ShownRoll]
    outcome: Sequence[Wordable]
    accept: Action
    afresh: Pick | None


@dataclass
class LastChance:
    title: Phrase
    text: Phrase
    spend: Action
    accept: Action


def held_rolls(
    scene: Scene, pending: Pending, options: Options, outcome: Iterable[Event], title: Wordable
) -> HeldRolls:
    """`outcome` is what accepting would bring. Without a `title` the roll is a person's own."""
    if not title:
        target = scene[pending.target or pending.who].name
        title = caption(f"held_{pending.kind}", target=target, difficulty=pending.difficulty)
    form = Form("accept", options, f"{scene.round}/{pending.kind}/{pending.who}")
    rolls = [_roll(form, roll, scene[roll.who].tokens, scene.rules) for roll in pending.rolls]
    withheld = tuple(roll.who for roll in rolls if roll.pay and not roll.pay.value)
    shown = form.view(word("accept"), Accept(withheld))
    afresh = shown.afresh if form.fields or form.draft else None
    return HeldRolls(title, rolls, [event.text for event in outcome], shown.submit, afresh)


def _roll(form: Form, roll: HeldRoll, tokens: int, rules: Rules) -> ShownRoll:
    check, reward = roll.check, rerolls.reward(roll, rules)
    wild_wins = sum(check.wild) > sum(check.skill)
    dice = [ThrownDie(Phrase("frame.die", sides=check.sides), check.skill, not wild_wins)]
    if check.wild:
        dice.append(ThrownDie(word("wild_die"), check.wild, wild_wins))
    if reward:
        form.tick(f"pay_{roll.who}", True, word("pay", count=reward))
    outdone, why_not = [e.total for e in roll.outdone], rerolls.why_no_reroll(roll, tokens, rules)
    reroll = Action("reroll", word("reroll", tokens=tokens), Reroll(roll.who), why_not)
    return ShownRoll(
        roll.who,
        roll.label,
        check.total,
        word("total", total=check.total),
        dice,
        word("signed", amount=check.modifier) if check.modifier else "",
        roll.modifiers,
        word("critical") if check.critical else "",
        word("other_throws", totals=outdone) if outdone else "",
        form.fields[-1] if reward else None,
        reroll if roll.for_tokens else None,
        Action("set-total", word("set_total"), SetTotal(roll.who, check.total), slot=("total",)),
    )


def last_chance(scene: Scene, patient: Fighter) -> LastChance:
    odds = [percent(caption("chance_with_tokens"), care.survival(scene, patient, with_tokens=True))]
    return LastChance(
        caption("last_chance", name=patient.name),
        caption("last_chance_text", track=falling.track_phrase(patient)),
        replace(deeds.token_on_death(scene, patient), odds=odds),
        Action("accept", caption("accept_death"), Accept()),
    )


def post(scene: Scene) -> list[Block]:
    if not scene.pending:
        return []
    rolls = [caption("post_roll", name=r.name, total=r.check.total) for r in scene.pending.rolls]
    return [Row(caption("post_pending", what=rolls or scene[scene.pending.who].name))]
