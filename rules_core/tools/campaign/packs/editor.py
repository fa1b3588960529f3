"""One step of the pack editor. The page keeps the draft; only a draft that loads is stored."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.field_names import field_name, heading_above
from rules_core.common.packs import Header
from rules_core.common.schema import Between, decode, encode, unknown
from rules_core.common.shapes import entry_shape, shape_of
from rules_core.common.wording import Lang, Phrase, Refusal, Text, Wordable, say
from rules_core.tools.campaign.pack_list import PackList, Stored, opened, stored
from rules_core.tools.campaign.packs.draft import Draft
from rules_core.tools.campaign.packs.forms import Control, Form, blank, in_plain_words, name_in
from rules_core.tools.controls.actions import Choice

State: TypeAlias = Literal["", "added", "changed", "removed"]

_PAGE = 30
_CONSTANTS = "constants"
_FIRST = ("gear", "edge", "flaw", "foe", "upgrade", "module", "ability", "ship_class", "table")


@dataclass(frozen=True)
class Step:
    do: Literal[
        "look", "form", "put", "remove", "revert", "clear", "constant", "about", "describe"
    ] = "look"
    kind: str = ""
    key: str = ""
    new: bool = False
    """For `form` with a `key`: a copy of that entry."""
    value: Any = None
    search: str = ""
    pages: Annotated[int, Between(1, 1000)] = 1
    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class ConstantRow:
    id: str
    label: Wordable
    heading: Phrase | None
    value: int
    usual: int
    revert: Phrase
    bounds: Between | None


@dataclass
class EntryRow:
    id: str
    name: str
    state: State
    results: tuple[int, int] | None


@dataclass
class EditorView:
    name: Text
    sections: Sequence[Choice]
    kind: str
    faults: Sequence[Phrase]
    draft: str | None
    stored: Sequence[Stored] | None
    constants: Sequence[ConstantRow] | None = None
    entries: Sequence[EntryRow] = ()
    more: bool = False
    clearable: bool = False


@dataclass
class EntryForm:
    control: Control
    values: Mapping[str, object]
    entries: Mapping[str, Sequence[Choice]]
    key: str


def edit(campaign: PackList, body: Mapping[str, Any]) -> EditorView | EntryForm:
    game, key, step = body["game"], body["id"], decode(Step, body.get("step", {}))
    kept = campaign.find(game, key)
    others = [opened(each.text) for each in campaign.active(game) if each.id != key]
    draft = Draft(opened(body.get("draft") or kept.text), others)
    kinds = sorted(
        draft.ruleset.kinds(), key=lambda k: _FIRST.index(k) if k in _FIRST else len(_FIRST)
    )
    step = replace(step, kind=step.kind or kinds[0])
    if step.kind not in (*kinds, _CONSTANTS):
        raise Refusal(
            "schema.at", path="kind", cause=unknown("packs.unknown_section", step.kind, kinds)
        )
    if step.do in ("form", "about"):
        return _form(draft, step, campaign.lang)
    try:
        _apply(draft, step)
    except Refusal as refusal:
        raise refusal.listing(_plain(refusal.details, draft, campaign.lang)) from None
    edited = stored(draft.document)
    after = campaign.put(edited)
    faults = after.faults(game)
    view = EditorView(
        draft.pack.name,
        [Choice(name, _section_name(name, draft)) for name in (*kinds[:1], _CONSTANTS, *kinds[1:])],
        step.kind,
        faults=_plain(faults, draft, campaign.lang) if faults else (),
        draft=edited.text if faults else None,
        stored=None if faults or draft.document == opened(kept.text).document else after.own,
    )
    if step.kind == _CONSTANTS:
        return replace(view, constants=_constants(draft, step, campaign.lang))
    rows, shown = _entries(draft, step, campaign.lang), step.pages * _PAGE
    clearable = bool(draft.rules().merged(step.kind))
    return replace(view, entries=rows[:shown], more=len(rows) > shown, clearable=clearable)


def _plain(faults: tuple[Phrase, ...], draft: Draft, lang: Lang) -> list[Phrase]:
    rules, tables = draft.rules(), dict[str, Any]()
    return [in_plain_words(fault, rules, lang, tables) for fault in faults]


def _apply(draft: Draft, step: Step) -> None:
    if step.do == "put":
        draft.put(step.kind, step.key, step.values, new=step.new)
    elif step.do == "remove":
        draft.remove(step.kind, step.key)
    elif step.do == "revert":
        draft.revert(step.kind, step.key)
    elif step.do == "clear":
        draft.clear(step.kind)
    elif step.do == "constant":
        draft.set_constant(step.key, step.value)
    elif step.do == "describe":
        draft.describe({name: step.values[name] for name in ("name", "text")})


def _section_name(name: str, draft: Draft) -> Phrase:
    what = Phrase("pack_page.constants" if name == _CONSTANTS else f"kinds.{name}")
    count = len(draft.document.get(name, ()))
    return Phrase("pack_page.count", what=what, n=count) if count else what


def _form(draft: Draft, step: Step, lang: Lang) -> EntryForm:
    rules = draft.rules()
    form = Form(rules, lang)
    if step.do == "about":
        shape = shape_of(Header)
        shape = replace(shape, fields=tuple(f for f in shape.fields if f.name in ("name", "text")))
        values = {"name": encode(draft.pack.name), "text": encode(draft.pack.text)}
    else:
        shape = entry_shape(draft.ruleset.kinds()[step.kind].shape)
        values = draft.values(step.kind, rules.merged(step.kind).get(step.key)) or blank(shape)
    control = form.control(shape)
    key = f"{step.kind}_{os.urandom(3).hex()}" if step.new else step.key
    return EntryForm(control, values, form.entries, key)


def _constants(draft: Draft, step: Step, lang: Lang) -> list[ConstantRow]:
    below, own = draft.below.merged(_CONSTANTS), draft.pack.section(_CONSTANTS)
    wanted, rows, heading = step.search.strip().casefold(), [], None
    for each in shape_of(draft.ruleset.sections()[_CONSTANTS].shape).fields:
        label, heading = field_name("Constants", each.name), heading_above(each.name) or heading
        if wanted in f"{say(label, lang)} {each.name}".casefold():
            key, usual, bounds = each.name, below[each.name], each.shape.bounds
            back = Phrase("pack_page.back_to", n=usual)
            rows.append(ConstantRow(key, label, heading, own.get(key, usual), usual, back, bounds))
            heading = None
    return rows


def _entries(draft: Draft, step: Step, lang: Lang) -> list[EntryRow]:
    below, now = draft.below.merged(step.kind), draft.rules().merged(step.kind)
    own, wanted = draft.pack.section(step.kind), step.search.strip().casefold()
    rows = []
    for key, body in {**below, **now}.items():
        name = name_in(body, key, lang)
        if wanted in f"{name} {key}".casefold():
            state: State = "removed" if key not in now else "" if key not in own else "changed"
            span: Any = (
                (body.get("low"), body.get("high")) if isinstance(body, dict) else (None, None)
            )
            results = span if all(type(end) is int for end in span) else None
            rows.append(EntryRow(key, name, state if key in below else "added", results))
    # A random table reads in order of its results; elsewhere the pack's own work comes first.
    rows.sort(key=lambda row: (row.results or (0, 0), not row.state))
    return sorted(rows, key=lambda row: bool(row.results) and row.state == "removed")
