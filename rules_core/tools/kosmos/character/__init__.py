"""The character builder and its sheet for play."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.problems import Problem
from rules_core.dice.sources import Dice
from rules_core.kosmos.people import character_commands, character_restrictions
from rules_core.kosmos.people.avatar import portrait
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos.character import growth, holdings, in_play, pickers, post, rolls, steps
from rules_core.tools.kosmos.parts import class_name


class Tool(SavedTool[Rules, Character]):
    kind = "kosmos-character"
    ruleset = Rules
    state = Character
    command = character_commands.Command
    captions = ("kosmos_character", "kosmos_sheet")

    def new(self) -> Character:
        return Character()

    def apply(
        self, state: Character, command: Any, dice: Dice
    ) -> tuple[Character, Sequence[Event]]:
        return character_commands.apply(state, command, dice, self.rules, self.lang), ()

    def view(self, state: Character) -> object:
        rules = self.rules
        return {
            "name": state.name,
            "portrait": portrait(state),
            "class_name": class_name(state, rules),
            "notes": state.notes,
            "cabin": state.cabin,
            **holdings.view(state, rules),
            "build": steps.view(state, rules),
            "play": in_play.view(state, rolls.read_scene(self.options), rules),
            "growth": growth.view(state, rules),
        }

    def title(self, state: Character) -> str:
        return state.name.strip()

    def problems(self, state: Character) -> Sequence[Problem]:
        return character_restrictions.problems(state, self.rules)

    def post(self, state: Character) -> Post:
        return post.post(state, self.rules)

    def ask_parts(self, state: Character, args: Mapping[str, Any]) -> object:
        return pickers.page(state, args, self.rules)

    def ask_invention(self, state: Character, args: Mapping[str, Any]) -> object:
        return pickers.invention_form(state, str(args.get("id", "")), self.rules)


answer = Tool.answer
