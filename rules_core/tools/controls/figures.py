"""The numbers that a build yields: what a part would change, and two fits side by side."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rules_core.common.wording import Phrase, Wordable
from rules_core.tools.controls.actions import Action, Pick
from rules_core.tools.frame.request import R, Request

_NOISE = 5e-4
_ABSENT = "—"


@dataclass(frozen=True)
class Figure:
    """Figures of two builds are matched by `id`; one that a build lacks counts as zero."""

    id: str
    label: Wordable
    value: float
    style: Literal["plain", "signed", "percent"] = "plain"
    better: Literal[-1, 0, 1] = 1
    """1 if more is better, -1 if less is, 0 if neither."""
    text: "Wordable | None" = None
    """Shown in place of the value, such as "d8" or "4 / 6"."""

    @property
    def shown(self) -> Wordable:
        return Phrase(f"builder.{self.style}", value=self.value) if self.text is None else self.text


@dataclass(frozen=True)
class Difference:
    label: Wordable
    before: Wordable
    after: Wordable
    changed: bool
    trend: Literal["", "better", "worse"]
    trend_name: Wordable
    rises: bool = False


@dataclass
class ShownFigure:
    id: str
    label: Wordable
    text: Wordable


@dataclass
class Comparison:
    """The trends are those of our fit."""

    heads: Sequence[Wordable]
    rows: Sequence[Difference]


@dataclass
class Comparing:
    table: Comparison | None
    pin: Action
    saved: Action
    stop: Action


def comparing(table: Comparison | None, pin: Phrase, saved: Phrase, stop: Phrase) -> Comparing:
    choose, slot = Pick({"rival": None}), ("options", "rival")
    return Comparing(
        table,
        Action("pin", pin, choose, slot=slot),
        Action("compare-saved", saved, choose, slot=slot),
        Action("stop-comparing", stop, choose),
    )


def rival_in(options: Mapping[str, object]) -> object:
    """The id of a ready ship, or a saved state."""
    return unwrapped(options.get("rival"))


def rival_rules(options: Mapping[str, object], ours: R) -> R:
    """A saved ship comes with its own packs. A pinned fit or a ready ship plays by ours."""
    match options.get("rival"):
        case [_, list(packs)]:
            return Request("rival", packs=tuple(packs)).rules(type(ours))
    return ours


def unwrapped(option: object) -> object:
    """The page puts a whole state in a list, which a merge patch does not mix with the last one."""
    return option[0] if isinstance(option, list) and option else option


def fraction(used: int, allowed: int) -> Phrase:
    return Phrase("builder.fraction", used=used, allowed=allowed)


def listed(figures: Iterable[Figure]) -> list[ShownFigure]:
    return [ShownFigure(each.id, each.label, each.shown) for each in figures]


def differences(before: Sequence[Figure], after: Sequence[Figure]) -> list[Difference]:
    """A row for every figure of either build."""
    old, new = {each.id: each for each in before}, {each.id: each for each in after}
    return [_difference(either, old.get(key), new.get(key)) for key, either in (old | new).items()]


def changes(before: Sequence[Figure], after: Sequence[Figure]) -> list[Difference]:
    return [row for row in differences(before, after) if row.changed]


def comparison(
    their_name: Wordable, theirs: Sequence[Figure], our_name: Wordable, ours: Sequence[Figure]
) -> Comparison:
    return Comparison((Phrase("builder.figure"), their_name, our_name), differences(theirs, ours))


def _difference(either: Figure, old: Figure | None, new: Figure | None) -> Difference:
    gain = (new.value if new else 0) - (old.value if old else 0)
    moved = abs(gain) > _NOISE
    trend: Literal["", "better", "worse"] = ""
    if moved and either.better:
        trend = "better" if gain * either.better > 0 else "worse"
    return Difference(
        either.label,
        old.shown if old else _ABSENT,
        new.shown if new else _ABSENT,
        moved or (old and old.text) != (new and new.text),
        trend,
        Phrase(f"builder.{trend}") if trend else "",
        gain > 0,
    )
