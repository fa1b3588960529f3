"""Bonuses and penalties. A total is the sum of its lines, so the two cannot disagree."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import Phrase, Text, Wordable


@dataclass(frozen=True)
class Effect:
    """Adds to a skill or a stat while every condition in `when` holds.

    Of the bonuses in one `group` only the best counts; penalties always add up.
    """

    to: Annotated[str, Ref("skill", "stat")]
    add: Annotated[int, Between(-1000, 1000)]
    when: tuple[Annotated[str, Ref("condition")], ...] = ()
    group: str = ""


@dataclass(frozen=True)
class Offer:
    """An effect together with the thing that gives it and the address of its rule."""

    source: Text | Phrase | str
    effect: Effect
    link: str = ""
    group: str = ""
    """The stacking group, where the effect names none of its own."""


@dataclass(frozen=True)
class Line:
    """One line of a sum. A line that did not apply stays visible and says why."""

    source: Text | Phrase | str
    amount: int
    link: str = ""
    why_not: Phrase | None = None


def tally(
    offers: Iterable[Offer],
    target: str,
    *,
    holding: Collection[str] = (),
    conditions: Mapping[str, Entry] | None = None,
    stack_all: bool = False,
) -> tuple[Line, ...]:
    """The lines for `target`, given the ids of the conditions that hold."""
    relevant = [
        (offer, [condition for condition in offer.effect.when if condition not in holding])
        for offer in offers
        if offer.effect.to == target
    ]
    best: dict[str, tuple[int, Offer]] = {}
    for place, (offer, unmet) in enumerate(relevant):
        group = "" if unmet or stack_all else _group(offer)
        if group and (group not in best or offer.effect.add > best[group][1].effect.add):
            best[group] = place, offer

    lines = []
    for place, (offer, unmet) in enumerate(relevant):
        best_place, winner = best.get(_group(offer), (place, offer))
        why_not = None
        if unmet:
            why_not = Phrase("modifiers.only_when", conditions=_names(unmet, conditions or {}))
        elif best_place != place:
            why_not = Phrase("modifiers.outdone", winner=winner.source)
        lines.append(Line(offer.source, offer.effect.add, offer.link, why_not))
    return tuple(lines)


def total(lines: Iterable[Line]) -> int:
    return sum(line.amount for line in lines if line.why_not is None)


def describe(
    effect: Effect, targets: Mapping[str, Entry], conditions: Mapping[str, Entry]
) -> Phrase:
    """The effect in words, such as "Piloting +4 (in a chase)"."""
    (target,) = _names([effect.to], targets)
    if not effect.when:
        return Phrase("modifiers.effect", target=target, amount=effect.add)
    when = _names(effect.when, conditions)
    return Phrase("modifiers.effect_when", target=target, amount=effect.add, conditions=when)


def _group(offer: Offer) -> str:
    return (offer.effect.group or offer.group) if offer.effect.add > 0 else ""


def _names(ids: Iterable[str], entries: Mapping[str, Entry]) -> tuple[Wordable, ...]:
    return tuple(entries[each].name if each in entries else each for each in ids)
