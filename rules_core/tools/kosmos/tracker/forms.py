"""An action's form: it reads the page's draft, and ends in a ready command with its odds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from rules_core.common.wording import Area, Phrase, Refusal, Wordable
from rules_core.kosmos import check_odds
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.people import sheet
from rules_core.kosmos.rerolls import Attempt
from rules_core.tools.controls.actions import (
    Action,
    Chance,
    Choice,
    Command,
    Field,
    FieldKind,
    Pick,
    Value,
)

caption = Area("fight_page")

T = TypeVar("T")
Options = Mapping[str, Any]
Tone = Literal["good", "bad"]
aboard = Area("aboard_page")


@dataclass
class WorkingLine:
    text: Phrase
    why_not: Phrase | None
    link: str


@dataclass
class Working:
    """How a roll's modifier comes about."""

    label: Wordable
    die: Wordable
    lines: Sequence[WorkingLine]


@dataclass
class ShownForm:
    title: Wordable
    fields: Sequence[Field]
    folded: Sequence[Field]
    attempts: Sequence[Working]
    notes: Sequence[Wordable]
    submit: Action
    afresh: Pick
    """Clears the draft, once the command has been carried out."""


def with_die(scene: Scene, person: Fighter, attempt: Attempt) -> Phrase:
    die = attempt.die.phrase(scene.rules, attempt.modifier)
    return caption("named_die", name=person.name, die=die)


def percent(name: Wordable, share: float, tone: Tone = "good") -> Chance:
    return Chance(name, caption("percent", chance=max(0.0, share)), tone)


def rating(attempt: Attempt) -> float:
    """Good enough to choose a default by; the chances shown are exact."""
    die = attempt.die
    return (die.sides / 2 + die.specialty if die.sides else 0) + attempt.modifier


class Form:
    """Asking for a field's value also lists the field. A draft lapses when `key` changes."""

    def __init__(self, name: str, options: Options, key: str = "", *, on_foot: bool = False):
        drafts = options.get("drafts")
        draft = drafts.get(name) if isinstance(drafts, Mapping) else None
        self._stored: Options = draft if isinstance(draft, Mapping) else {}
        self.draft = self._stored if self._stored.get("key") == key else {}
        self.id, self.key, self.on_foot = name, key, on_foot
        self.fields: list[Field] = []
        self.more: list[Field] = []
        self.folded = False
        """Fields asked for from now on go under "more"."""
        self.attempts: list[Working] = []
        self.odds: list[Chance] = []
        self.notes: list[Wordable] = []
        self.why_not: Phrase | None = None

    def pick(self, changes: Options, **other_options: object) -> Pick:
        lapsed = {} if self.draft else dict.fromkeys(self._stored)
        return Pick({"drafts": {self.id: {**lapsed, **changes, "key": self.key}}, **other_options})

    def _add(
        self,
        name: str,
        kind: FieldKind,
        value: Value,
        resets: Iterable[str] = (),
        label: Wordable = "",
        **more: Any,
    ) -> None:
        label = label or (caption(f"field_{name}") if self.on_foot else aboard(f"field_{name}"))
        pick, slot = self.pick(dict.fromkeys(resets)), ("options", "drafts", self.id, name)
        shown = self.more if self.folded else self.fields
        shown.append(Field(name, label, kind, value, pick, slot, **more))

    def choose(
        self,
        name: str,
        choices: Sequence[Choice],
        default: object = None,
        *,
        look: FieldKind = "select",
        resets: Iterable[str] = (),
        always: bool = False,
        label: Wordable = "",
    ) -> Any:
        """The draft's choice, the default or the first, whichever is open; "" if there is none.

        A lone choice is not shown, unless `always`. A change clears the fields in `resets`.
        """
        if not choices:
            return ""
        free = [each.id for each in choices if not each.why_not] or [each.id for each in choices]
        value = next((e for e in (self.draft.get(name), default) if e in free), free[0])
        if always or len(choices) > 1:
            self._add(name, look, value, resets, label, choices=choices)
        return value

    def number(
        self, name: str, default: int, low: int, high: int, resets: Iterable[str] = ()
    ) -> int:
        drafted = self.draft.get(name)
        value = max(low, min(high, drafted if type(drafted) is int else default))
        self._add(name, "number", value, resets, low=low, high=high)
        return value

    def text(self, name: str, placeholder: Wordable = "") -> str:
        value = str(self.draft.get(name) or "")[:200]
        self._add(name, "text", value, placeholder=placeholder)
        return value

    def tick(self, name: str, default: bool = False, label: Wordable = "") -> bool:
        value = bool(self.draft.get(name, default))
        self._add(name, "check", value, label=label)
        return value

    def helper(self, scene: Scene, actor: Fighter, skill: str) -> str:
        mates = actor.craft.hands if isinstance(actor, Shipmate) else scene.on(actor.side)
        able = (each for each in mates if each is not actor and each.standing)
        helpers = [Choice(e.id, e.name, legal.give_help(scene, e, actor, skill)) for e in able]
        return str(self.choose("helper", [Choice("", caption("no_helper")), *helpers]))

    def aid(self, scene: Scene, actor: Fighter, skill: str) -> dict[str, Any]:
        """The fields of any `Rolled` command: help, one-use gear and a modifier."""
        self.folded = True
        alone = skill == "endurance" or (isinstance(actor, Shipmate) and actor.is_ai)
        helper = "" if alone else self.helper(scene, actor, skill)
        gear = {
            item.id: item.name
            for _, item in sheet.at_hand(actor.sheet, scene.rules)
            if item.one_use and any(e.to in (skill, sheet.ALL_SKILLS) for e in item.effects)
        }
        using = tuple(
            key
            for key, name in gear.items()
            if self.tick(f"use_{key}", label=caption("use_up", gear=name))
        )
        modifier = self.number("modifier", 0, -100, 100)
        return {"who": actor.id, "helper": helper, "using": using, "modifier": modifier}

    def tried(self, prepare: Callable[[Any, Any], T], scene: Scene, command: object) -> T | None:
        """What the rules make of the command; if they refuse it, the button will say why."""
        try:
            return prepare(scene, command)
        except Refusal as refusal:
            self.why_not = self.why_not or refusal.phrase
            return None

    def chance(self, name: Wordable, share: float, tone: Tone = "good") -> None:
        self.odds.append(percent(name, share, tone))

    def figure(self, name: Wordable, text: Wordable, tone: Tone = "good") -> None:
        self.odds.append(Chance(name, text, tone))

    def rolls(self, scene: Scene, *attempts: Attempt) -> None:
        for attempt in attempts:
            lines = [
                WorkingLine(
                    Phrase("rerolls.modifier", source=e.source, amount=e.amount), e.why_not, e.link
                )
                for e in attempt.lines
            ]
            die = attempt.die.phrase(scene.rules, attempt.modifier)
            self.attempts.append(Working(attempt.label, die, lines))

    def check(self, scene: Scene, attempt: Attempt, difficulty: int) -> check_odds.Chances:
        self.rolls(scene, attempt)
        if not self.on_foot:
            self.notes.append(aboard("difficulty", difficulty=difficulty))
        return check_odds.check_chances(attempt.die, attempt.modifier, difficulty, scene.rules)

    def success(self, scene: Scene, attempt: Attempt, difficulty: int) -> check_odds.Chances:
        chances = self.check(scene, attempt, difficulty)
        self.chance(caption("chance_success"), chances.success)
        return chances

    def view(
        self, label: Wordable, command: Command, title: Wordable = "", keep: str = ""
    ) -> ShownForm:
        """The field `keep` stays as it is when the form starts afresh."""
        submit = Action(self.id, label, command, self.why_not, self.odds)
        filled = (*self._stored, *(each.id for each in (*self.fields, *self.more)))
        afresh = self.pick({name: None for name in filled if name != keep or not self.draft})
        return ShownForm(title, self.fields, self.more, self.attempts, self.notes, submit, afresh)
