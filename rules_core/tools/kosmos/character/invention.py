"""The form in which a player makes something up. Its draft is the page's option `invention`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.schema import Between, decode
from rules_core.common.wording import Area, Phrase
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.people import catalogue, character_commands, sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.inventions import LONGEST_DESCRIPTION, Invent
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Field, FieldKind, Pick, field_of
from rules_core.tools.controls.notes import why_refused
from rules_core.tools.kosmos.character.rolls import shown_skills

Kind: TypeAlias = Literal["skill", "edge", "unique", "advance", "flaw", "gear"]
_OWN_STATS = (
    *("all_skills", "armour", "capacity", "tokens", "wound_limit", "ignored_wounds"),
    *("untrained_eased", "help", "task_days", "wounds_healed"),
)
_MOST_CONDITIONS = 100
_MOST_EFFECTS = 6
caption = Area("kosmos_character")


@dataclass(frozen=True)
class _Draft:
    """The effects are in a table, so that a merge patch can change one."""

    invent: Invent
    effects: Annotated[Mapping[str, Effect], Between(0, 20)] = field(default_factory=dict)
    when: Mapping[str, str] = field(default_factory=dict)
    """The condition chosen for an effect, in place of those that it came with."""


@dataclass
class Choices:
    entry: Entry | None
    longest_text: int
    targets: Sequence[Choice]
    conditions: Sequence[Choice]
    sizes: Sequence[Choice]
    weapons: Sequence[Choice]


@dataclass
class Form:
    title: Phrase
    name: Field
    text: Field
    gear: Sequence[Sequence[Field]]
    effects: Sequence[tuple[Sequence[Field], Action]]
    add_effect: Action | None
    keep: Action
    close: Action


def beginning(kind: Kind) -> Action:
    label = caption("invent_skill" if kind == "skill" else "invent")
    return Action(f"invent-{kind}", label, _change(invent={"kind": kind, "name": ""}))


def rewriting(kind: Kind, entry: Entry) -> Pick:
    keys = ("id", "name", "text", "size", "weapon", "one_use", "nonlethal")
    invent = {key: getattr(entry, key) for key in keys if hasattr(entry, key)}
    effects = {str(place): each for place, each in enumerate(getattr(entry, "effects", ()))}
    return _change(invent={**invent, "kind": kind}, effects=effects)


def choices(character: Character, key: str, rules: Rules) -> Choices:
    """For the invention `key`, if one is being edited."""
    entry = next((each for each in catalogue.inventions(character) if each.id == key), None)
    effects: tuple[Effect, ...] = getattr(entry, "effects", ())
    skills = sheet.skills(character, rules)
    shown = shown_skills(character, rules, *(effect.to for effect in effects))
    targets: list[Entry] = [skills[each] for each in shown if each in skills]
    targets += [rules.stat[each] for each in _OWN_STATS if each in rules.stat]
    conditions = list(rules.condition.values())[:_MOST_CONDITIONS]
    return Choices(
        entry,
        LONGEST_DESCRIPTION,
        [Choice(each.id, each.name) for each in targets],
        [Choice("", caption("always")), *(Choice(each.id, each.name) for each in conditions)],
        [Choice(each, caption(f"size_{each}")) for each in ("trifle", "ordinary", "big")],
        [Choice(each, caption(f"weapon_{each or 'no'}")) for each in ("", "melee", "ranged")],
    )


def form(character: Character, option: object, rules: Rules) -> Form:
    draft = decode(_Draft, option)
    invent, offered = draft.invent, choices(character, draft.invent.id, rules)
    effects = dict(draft.effects)
    for key in effects.keys() & draft.when.keys():
        effects[key] = replace(effects[key], when=(draft.when[key],) if draft.when[key] else ())

    def entered(key: str, label: Phrase, kind: FieldKind, **more: Any) -> Field:
        pick = _change(invent={key: getattr(invent, key)})
        return field_of(pick, f"invention.invent.{key}", label, kind, **more)

    gear = [
        entered("size", caption("size"), "select", choices=offered.sizes),
        entered("weapon", caption("weapon"), "select", choices=offered.weapons),
    ]
    ticks = [entered("one_use", caption("one_use"), "check", id="one-use")]
    ticks += [entered("nonlethal", caption("nonlethal"), "check")] if invent.weapon else []
    fresh = Effect(str(offered.targets[0].id), -1 if invent.kind == "flaw" else 1)
    place = str(max((int(key) for key in effects if key.isdecimal()), default=0) + 1)
    add = Action("add-effect", caption("add_effect"), _change(effects={place: fresh}))
    keep = replace(invent, effects=tuple(effects.values()))
    why_not = why_refused(
        lambda: character_commands.apply(character, keep, ScriptedDice(()), rules)
    )
    return Form(
        title=caption(f"invent_{'edge' if invent.kind in ('unique', 'advance') else invent.kind}"),
        name=entered("name", caption("title"), "text", id="title"),
        text=entered("text", caption("description"), "lines", high=offered.longest_text),
        gear=[gear, ticks] if invent.kind == "gear" else [],
        effects=[_effect(key, effect, offered) for key, effect in effects.items()],
        add_effect=add if invent.kind != "skill" and len(effects) < _MOST_EFFECTS else None,
        keep=Action("keep", caption("keep"), keep, why_not),
        close=Action("close", Phrase("frame.close"), Pick({"invention": None})),
    )


def _effect(key: str, effect: Effect, offered: Choices) -> tuple[list[Field], Action]:
    at, when = f"invention.effects.{key}", _change(when={key: next(iter(effect.when), "")})
    to, add = _change(effects={key: {"to": effect.to}}), _change(effects={key: {"add": effect.add}})
    label = caption("effect_when")
    fields = [
        field_of(to, f"{at}.to", caption("effect_target"), "select", choices=offered.targets),
        field_of(add, f"{at}.add", caption("effect_amount"), "number", low=-20, high=20),
        field_of(
            when, f"invention.when.{key}", label, "select", id="when", choices=offered.conditions
        ),
    ]
    remove = _change(effects={key: None}, when={key: None})
    return fields, Action("remove", Phrase("builder.remove"), remove)


def _change(**changes: object) -> Pick:
    return Pick({"invention": changes})
