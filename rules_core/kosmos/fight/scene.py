"""A fight while a command runs. The rules change it in place; `saved` freezes it again."""

from collections.abc import Sequence
from typing import Self

from rules_core.common.events import Event, Mark
from rules_core.common.wording import Phrase, Refusal, Text, Wordable
from rules_core.dice.sources import Dice
from rules_core.kosmos import rerolls
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.state import Fight, Pending, Phase, Side
from rules_core.kosmos.rerolls import Attempt, HeldRoll
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.working import WorkingCopy

MOST_TOKENS = 1000


class Scene(WorkingCopy):
    time_to_heal = False
    """Whether the day's healing check can be made in mid-fight, as it can below decks."""
    arena = "on_foot"
    bloodied = True
    """Whether anyone may have been wounded since morale was last looked at."""

    def __init__(self, fight: Fight, dice: Dice, rules: Rules) -> None:
        self.dice = dice
        self.rules = rules
        self.events: list[Event] | None = []
        """None in a simulation, which has no use for words."""
        self.fighters = {c.id: Fighter(c, rules, fight.factors) for c in fight.combatants}
        if len(self.fighters) < len(fight.combatants):
            raise Refusal("fight_refusals.repeated_id")
        self.title: Text = fight.title
        self.factors = fight.factors
        self.first: Side = fight.first
        self.ambusher = fight.ambusher
        self.phase: Phase = fight.phase
        self.round = fight.round
        self.turn: Side = fight.turn
        self.winner = fight.winner
        self.pending: Pending | None = fight.pending
        self.morale = fight.morale
        self.foes_play_themselves = fight.foes_play_themselves
        self.playing_turn = fight.playing_turn
        self.goal = fight.goal
        self.goal_won_by = fight.goal_won_by
        self.toll_before = fight.toll_before

    def saved(self) -> Fight:
        return self.frozen_as(Fight, combatants=tuple(f.saved() for f in self.fighters.values()))

    def rehearsal(self, dice: Dice) -> Self:
        """A silent copy to play on, which leaves this one as it is."""
        fighters = {key: fighter.twin() for key, fighter in self.fighters.items()}
        return self.twin(dice=dice, events=None, fighters=fighters)

    def __getitem__(self, who: str) -> Fighter:
        try:
            return self.fighters[who]
        except KeyError:
            raise Refusal("fight_refusals.nobody") from None

    def on(self, side: Side) -> list[Fighter]:
        return [each for each in self.fighters.values() if each.side == side]

    def standing(self, side: Side) -> list[Fighter]:
        return [each for each in self.fighters.values() if each.side == side and each.standing]

    def toll(self) -> int:
        """What the crew has lost, as a goal counts it."""
        return sum(each.state != "up" for each in self.on("crew"))

    def frozen_beside(self, patient: Fighter) -> int:
        return sum(each.in_cryopod for each in self.on(patient.side))

    def cryopods(self, patient: Fighter) -> int | None:
        """How many the patient's ship has. A fight on foot does not know the ship."""
        return None

    def throw(self, fighter: Fighter, attempt: Attempt, *, opposed: bool = False) -> HeldRoll:
        """Others than players deal in tokens only while the game master has given them some."""
        for_tokens = fighter.player or fighter.tokens > 0
        return rerolls.throw(
            fighter.id, attempt, self.dice, self.rules, opposed=opposed, for_tokens=for_tokens
        )

    def report(
        self,
        key: str,
        mark: Mark = "",
        /,
        rolls: Sequence[HeldRoll] = (),
        details: Sequence[Phrase] = (),
        **args: Wordable,
    ) -> None:
        """Logs a sentence with the arithmetic of these rolls."""
        if self.events is not None:
            working = (line for roll in rolls for line in rerolls.arithmetic(roll))
            self.events.append(Event(Phrase(key, **args), (*working, *details), mark))

    def log(self, *events: Event) -> None:
        if self.events is not None:
            self.events += events


def side_name(side: Side) -> Phrase:
    return Phrase(f"fight.side_{side}")
