"""The character builder and its sheet for play."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from rules_core.common.entries import Entry
from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.common.records import Relabel
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.dice.sources import Dice
from rules_core.kosmos.people import (
    advancement,
    character_commands,
    character_restrictions,
    creation,
)
from rules_core.kosmos.people.avatar import portrait
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.controls.picker import PageOfParts
from rules_core.tools.frame import called_rolls
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos import additions
from rules_core.tools.kosmos.character import (
    called,
    growth,
    holdings,
    in_play,
    invention,
    pickers,
    post,
    rolls,
    steps,
)
from rules_core.tools.kosmos.parts import class_name

_MODES = ("build", "play", "growth")
caption = Area("kosmos_character")


@dataclass
class View:
    """`build` and `growth` come only in their modes; the printed sheet always needs `play`."""

    mode: Field
    name: Field
    notes: Field
    cabin: Field
    portrait: str
    class_name: Wordable
    experience: int
    experience_left: Wordable
    held: holdings.Holdings
    play: in_play.Play
    build: steps.Build | None
    growth: growth.Growth | None
    invent: Mapping[str, Action]
    invention: invention.Form | None


class Tool(SavedTool[Rules, Character]):
    kind = "kosmos-character"
    ruleset = Rules
    state = Character
    command = character_commands.Command
    captions = ("kosmos_character", "kosmos_sheet")
    anew = ("start",)

    def new(self) -> Character:
        return Character()

    def apply(
        self, state: Character, command: Any, dice: Dice
    ) -> tuple[Character, Sequence[Event]]:
        return character_commands.apply(state, command, dice, self.rules, self.lang), ()

    def relabelled(self, whole: Character, relabel: Relabel) -> Character:
        return replace(whole, id=relabel(whole.id))

    def view(self, state: Character) -> View:
        rules, mode, draft = self.rules, self.options.get("mode"), self.options.get("invention")
        if mode not in _MODES:
            mode = "play" if steps.finished(state) else "build"
        modes = [Choice(each, caption(each)) for each in _MODES]
        name, notes = creation.Write("name", state.name), creation.Write("notes", state.notes)
        cabin, label = creation.Write("cabin", state.cabin), Phrase("kosmos_sheet.cabin")
        left = state.experience - advancement.experience_spent(state, rules)
        return View(
            mode=field_of(Pick({"mode": mode}), "mode", caption("mode"), "segments", choices=modes),
            name=field_of(name, "text", caption("name"), "text", id="name"),
            notes=field_of(notes, "text", caption("about"), "lines", id="notes", high=5000),
            cabin=field_of(cabin, "text", label, "lines", id="cabin", high=2000),
            portrait=portrait(state),
            class_name=class_name(state, rules),
            experience=state.experience,
            experience_left=Phrase("builder.plain", value=left),
            held=holdings.view(state, rules),
            play=in_play.view(state, rolls.read_moment(self.options), rules),
            build=steps.view(state, self.options.get("step"), rules) if mode == "build" else None,
            growth=growth.view(state, rules) if mode == "growth" else None,
            invent={kind: invention.beginning(kind) for kind in get_args(invention.Kind)},
            invention=invention.form(state, draft, rules) if draft else None,
        )

    def title(self, state: Character) -> str:
        return state.name.strip()

    def problems(self, state: Character) -> Sequence[Problem]:
        return character_restrictions.problems(state, self.rules)

    def is_barely_begun(self, state: Character) -> bool:
        return not (state.character_class or state.skills or state.edges or state.gear)

    def additions(self, state: Character, entry: Entry) -> Iterable[Action]:
        return additions.to_character(state, entry)

    def post(self, state: Character) -> Post:
        return post.post(state, self.rules)

    def ask_parts(self, state: Character, args: Mapping[str, Any]) -> PageOfParts:
        return pickers.page(state, rolls.read_moment(self.options), args, self.rules)

    def ask_draft_call(self, state: Character, args: Mapping[str, Any]) -> called_rolls.Draft:
        return called.draft(args, self.rules)

    def ask_called(self, state: Character, args: Mapping[str, Any]) -> called.CalledCheck:
        moment = rolls.read_moment(self.options)
        return called.answer(state, called_rolls.read(args), moment, self.rules)

    def ask_invention(self, state: Character, args: Mapping[str, Any]) -> invention.Choices:
        return invention.choices(state, str(args.get("id", "")), self.rules)


answer = Tool.answer
