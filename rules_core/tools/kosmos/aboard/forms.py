"""Forms for `app/kosmos/forms.js`: each reads the page's draft, and ends in a ready command."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.kosmos import check_odds
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import legal
from rules_core.kosmos.people import sheet
from rules_core.kosmos.rerolls import Attempt
from rules_core.tools.kosmos.fight import panel
from rules_core.tools.kosmos.fight.controls import Choice, caption

T = TypeVar("T")
Look = Literal["select", "segments"]


def word(key: str, /, **args: Wordable) -> Phrase:
    return Phrase(f"aboard_page.{key}", **args)


def button(name: str, label: Wordable, command: object, why_not: Phrase | None = None) -> object:
    return {"id": name, "label": label, "command": command, "why_not": why_not}


def with_die(fleet: Fleet, hand: Shipmate, attempt: Attempt) -> Phrase:
    die = attempt.die.phrase(fleet.rules, attempt.modifier)
    return caption("named_die", name=hand.name, die=die)


def rating(attempt: Attempt) -> float:
    """Good enough to choose a default by; the chances shown are exact."""
    die = attempt.die
    return (die.sides / 2 + die.specialty if die.sides else 0) + attempt.modifier


class Form:
    """Asking for a field's value also lists the field. A draft lapses when `key` changes."""

    def __init__(self, name: str, options: Mapping[str, Any], key: str = "") -> None:
        drafts = options.get("drafts")
        draft = drafts.get(name) if isinstance(drafts, Mapping) else None
        fresh = isinstance(draft, Mapping) and draft.get("key") == key
        self.id, self.key = name, key
        self.draft: Mapping[str, Any] = draft if fresh and draft else {}
        self.fields: list[dict[str, object]] = []
        self.folded = False
        """Fields asked for from now on go under "more"."""
        self.attempts: list[object] = []
        self.chances: list[object] = []
        self.notes: list[Wordable] = []
        self.why_not: Phrase | None = None

    def _add(self, name: str, kind: str, value: object, **more: object) -> None:
        label = more.pop("label", None) or word(f"field_{name}")
        field = {"name": name, "label": label, "kind": kind, "value": value, "folded": self.folded}
        self.fields.append(field | more)

    def choose(
        self,
        name: str,
        choices: Sequence[Choice],
        default: object = None,
        *,
        look: Look = "select",
        resets: Iterable[str] = (),
        always: bool = False,
    ) -> Any:
        """The draft's choice, the default or the first, whichever is open; "" if there is none.

        A lone choice is not shown, unless `always`. A change clears the fields in `resets`.
        """
        if not choices:
            return ""
        free = [each.id for each in choices if not each.why_not] or [choices[0].id]
        value = next((e for e in (self.draft.get(name), default) if e in free), free[0])
        if always or len(choices) > 1:
            self._add(name, look, value, choices=choices, resets=list(resets))
        return value

    def number(
        self, name: str, default: int, low: int, high: int, resets: Iterable[str] = ()
    ) -> int:
        drafted = self.draft.get(name)
        value = max(low, min(high, drafted if type(drafted) is int else default))
        self._add(name, "number", value, min=low, max=high, resets=list(resets))
        return value

    def text(self, name: str, placeholder: Wordable = "") -> str:
        value = str(self.draft.get(name) or "")[:200]
        self._add(name, "text", value, placeholder=placeholder)
        return value

    def tick(self, name: str, default: bool = False, label: Wordable = "") -> bool:
        value = bool(self.draft.get(name, default))
        self._add(name, "check", value, label=label)
        return value

    def helper(self, fleet: Fleet, hand: Shipmate, skill: str) -> str:
        mates = (each for each in hand.craft.hands if each is not hand and each.standing)
        helpers = [Choice(h.id, h.name, legal.give_help(fleet, h, hand, skill)) for h in mates]
        return str(self.choose("helper", [Choice("", caption("no_helper")), *helpers]))

    def aid(self, fleet: Fleet, hand: Shipmate, skill: str) -> dict[str, Any]:
        """The fields of any `Rolled` command: help, one-use gear and a modifier."""
        self.folded = True
        helper = "" if hand.is_ai else self.helper(fleet, hand, skill)
        gear = {
            item.id: item.name
            for _, item in sheet.at_hand(hand.sheet, fleet.rules)
            if item.one_use and any(e.to in (skill, sheet.ALL_SKILLS) for e in item.effects)
        }
        using = tuple(
            key
            for key, name in gear.items()
            if self.tick(f"use_{key}", label=caption("use_up", gear=name))
        )
        modifier = self.number("modifier", 0, -100, 100)
        return {"who": hand.id, "helper": helper, "using": using, "modifier": modifier}

    def tried(self, prepare: Callable[[Any, Any], T], fleet: Fleet, command: object) -> T | None:
        """What the rules make of the command; if they refuse it, the button will say why."""
        try:
            return prepare(fleet, command)
        except Refusal as refusal:
            self.why_not = self.why_not or refusal.phrase
            return None

    def chance(self, name: Wordable, share: float, tone: str = "good") -> None:
        self.figure(name, caption("percent", chance=max(0.0, share)), tone)

    def figure(self, name: Wordable, text: Wordable, tone: str = "good") -> None:
        self.chances.append({"name": name, "text": text, "tone": tone})

    def rolls(self, fleet: Fleet, *attempts: Attempt) -> None:
        self.attempts += (panel.working(fleet, attempt) for attempt in attempts)

    def check(self, fleet: Fleet, attempt: Attempt, difficulty: int) -> check_odds.Chances:
        self.rolls(fleet, attempt)
        self.notes.append(word("difficulty", difficulty=difficulty))
        return check_odds.check_chances(attempt.die, attempt.modifier, difficulty, fleet.rules)

    def view(self, label: Wordable, command: object, title: Wordable = "") -> dict[str, object]:
        shown = ("id", "key", "draft", "fields", "attempts", "chances", "notes")
        submit = button(self.id, label, command, self.why_not)
        return {name: getattr(self, name) for name in shown} | {"title": title, "submit": submit}
