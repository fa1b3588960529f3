"""What the three trackers do alike to stand on the campaign's records."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules_core.common.events import Event
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.wording import Phrase, Refusal
from rules_core.dice.sources import Dice, SeededDice
from rules_core.kosmos.records import cast, joining
from rules_core.kosmos.records.cast import Cast
from rules_core.kosmos.records.ships import KEEPS
from rules_core.kosmos.rules import Rules
from rules_core.tools.frame.definition import S
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.kosmos.tracker import scenes


class Tracker(SavedTool[Rules, S]):
    ruleset = Rules
    keeps = KEEPS
    has_secrets = presents = True
    news: Sequence[Phrase] = ()
    """What `joined` found changed. It is shown at once, and logged with the next command."""

    def cast(self, state: S) -> Cast:
        raise NotImplementedError

    def recast(self, state: S, changed: Cast) -> S:
        raise NotImplementedError

    def play(self, state: S, command: Any, dice: Dice) -> tuple[S, Sequence[Event]]:
        raise NotImplementedError

    def foretell(self, state: S) -> None:
        """A Refusal if the roll that waits could not be settled, as for want of supplies."""

    def apply(self, state: S, command: Any, dice: Dice) -> tuple[S, Sequence[Event]]:
        after, events = self.play(state, command, dice)
        return after, [*(Event(each, mark="override") for each in self.news), *events]

    def ask_scene(self, state: S, args: Mapping[str, Any]) -> scenes.Staged:
        def tried(now: S, command: object) -> S:
            return self.play(now, command, SeededDice(""))[0]

        return scenes.steps_to(self.kind, state, args, tried, self.rules, self.lang)

    def warnings(self) -> list[Problem]:
        return [Problem("warning", each, "campaign/") for each in self.news]

    def relabelled(self, whole: S, relabel: Relabel) -> S:
        return self.recast(whole, cast.relabelled(self.cast(whole), relabel, self.rules, self.lang))

    def parted(self, whole: S, before: Records) -> tuple[S, Records]:
        bare, records = cast.parted(self.cast(whole), before, self.rules)
        return self.recast(whole, bare), records

    def joined(self, bare: S, records: Records) -> S:
        found, self.news = joining.joined(self.cast(bare), records, self.rules)
        whole = self.recast(bare, found)
        try:
            self.foretell(whole)
        except Refusal:
            self.news = [*self.news, joining.LAPSED]
            return self.recast(whole, found.without_decision())
        return whole
