"""The view that `app/kosmos/held-rolls.js` draws: rolls that wait to be rerolled or accepted."""

from collections.abc import Mapping, Sequence

from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos import rerolls
from rules_core.kosmos.rerolls import HeldRoll
from rules_core.kosmos.rules import Rules


def held_rolls_view(
    rolls: Sequence[HeldRoll],
    tokens: Mapping[str, int],
    rules: Rules,
    *,
    title: Wordable,
    outcome: Sequence[Wordable],
) -> dict[str, object]:
    """`tokens` is by each roll's `who`; `outcome` says what accepting would do, a line each."""
    return {
        "title": title,
        "outcome": outcome,
        "rolls": [_roll(roll, tokens.get(roll.who, 0), rules) for roll in rolls],
        "words": {
            name: Phrase(f"rerolls.{name}")
            for name in ("accept", "if_accepted", "critical", "set_total", "new_total", "apply")
        },
    }


def _roll(roll: HeldRoll, tokens: int, rules: Rules) -> dict[str, object]:
    check, reward = roll.check, rerolls.reward(roll, rules)
    wild_wins = sum(check.wild) > sum(check.skill)
    dice = [_die(Phrase("frame.die", sides=check.sides), check.skill, kept=not wild_wins)]
    if check.wild:
        dice.append(_die(Phrase("rerolls.wild_die"), check.wild, kept=wild_wins))
    outdone = [each.total for each in roll.outdone]
    return {
        "who": roll.who,
        "label": roll.label,
        "total": check.total,
        "shown_total": Phrase("rerolls.total", total=check.total),
        "dice": dice,
        "modifier": Phrase("rerolls.signed", amount=check.modifier) if check.modifier else "",
        "modifiers": roll.modifiers,
        "critical": check.critical,
        "outdone": Phrase("rerolls.other_throws", totals=outdone) if outdone else "",
        "reroll": Phrase("rerolls.reroll", tokens=tokens) if roll.for_tokens else "",
        "why_no_reroll": rerolls.why_no_reroll(roll, tokens, rules),
        "reward": Phrase("rerolls.pay", count=reward) if reward else "",
    }


def _die(name: Phrase, faces: tuple[int, ...], *, kept: bool) -> dict[str, object]:
    return {"name": name, "faces": faces, "kept": kept}
