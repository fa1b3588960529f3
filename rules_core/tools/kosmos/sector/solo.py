"""The oracle, the prompts and the journal's line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from rules_core.common.wording import Area, Phrase
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world import oracle
from rules_core.kosmos.world.commands import LONGEST_PROSE, AskOracle, Discover, Note, Prompt
from rules_core.kosmos.world.entries import PromptTable
from rules_core.kosmos.world.sector import Sector
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of

caption = Area("sector_page")


@dataclass
class Solo:
    likelihood: Field
    ask: Action
    note: Action
    """What the reader has typed goes into the slot of either."""
    longest: int
    prompts: Sequence[Action]
    discoveries: Sequence[Action]
    """Offered whether or not there is anything to find, so that they give nothing away."""


def view(sector: Sector, options: Mapping[str, Any], rules: Rules) -> Solo:
    chosen = [each for each in oracle.DICE if each == options.get("likelihood")]
    likelihood = chosen[0] if chosen else AskOracle().likelihood
    choices = [
        Choice(
            id, caption("odds", name=Phrase(f"oracle.likelihood_{id}"), die=die.phrase(rules, by))
        )
        for id, (die, by) in oracle.DICE.items()
    ]
    yes = sum(
        p for answer, p in oracle.chances(likelihood, rules).items() if answer.startswith("yes")
    )
    asking, cost = AskOracle("", likelihood), caption("yes_chance", chance=yes)
    found = [Discover("rumour"), Discover("secret"), Discover("route")] if sector.systems else []
    return Solo(
        field_of(
            Pick({"likelihood": likelihood}),
            "likelihood",
            caption("likelihood"),
            "select",
            choices=choices,
        ),
        Action("ask_oracle", caption("ask"), asking, cost=cost, slot=("question",)),
        Action("note", caption("note"), Note(""), slot=("text",)),
        LONGEST_PROSE,
        [
            Action(table, Phrase(f"oracle.prompt_{table}"), Prompt(table))
            for table in get_args(PromptTable)
            if oracle.prompts(table, rules)
        ],
        [Action(f"discover_{each.what}", caption(f"discover_{each.what}"), each) for each in found],
    )
