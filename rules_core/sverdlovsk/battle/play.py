"""One command being carried out: the battle so far, the dice, and the events for the log."""

from collections.abc import Iterable

from rules_core.common.copying import changed
from rules_core.common.events import Event, Mark
from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.state import Battle, Breakage, Influence, Turn, Vessel
from rules_core.sverdlovsk.checks import Check, Verdict, is_fumble, roll_check
from rules_core.sverdlovsk.entries import Tactic
from rules_core.sverdlovsk.rules import Rules


class Play:
    def __init__(self, battle: Battle, dice: Dice, rules: Rules) -> None:
        self.battle = battle
        self.dice = dice
        self.rules = rules
        self.events: list[Event] = []
        self.handed_over = 0
        """The ship whose whole turn the automatic captain has been given."""

    @property
    def acting(self) -> Vessel:
        return self.battle.acting

    def put(self, vessel: Vessel) -> None:
        vessels = list(self.battle.vessels)
        vessels[vessel.number - 1] = vessel
        self.put_all(vessels)

    def put_all(self, vessels: Iterable[Vessel]) -> None:
        self.battle = changed(self.battle, vessels=tuple(vessels))

    def set_turn(self, turn: Turn) -> None:
        self.battle = changed(self.battle, turn=turn)

    def tell(self, text: Phrase, details: Iterable[Phrase] = (), mark: Mark = "") -> None:
        """Something that everybody sees."""
        self.events.append(Event(text, tuple(details), mark))

    def confide(
        self,
        about: Vessel,
        text: Phrase,
        details: Iterable[Phrase] = (),
        mark: Mark = "",
        *,
        outwardly: Phrase | None = None,
    ) -> None:
        """Something that gives away a ship's hull, shields or energy.

        Players who have not scanned it get `outwardly` alone, or nothing.
        """
        if about.known_to(self.battle.players):
            self.tell(text, details, mark)
            return
        self.events.append(Event(text, tuple(details), mark, "gm"))
        if outwardly:
            self.events.append(Event(outwardly, (), mark, "players"))

    def report(self, text: Phrase, details: Iterable[Phrase], mark: Mark = "") -> None:
        """A roll of the acting ship: plain to see, but its arithmetic shows where the energy is."""
        self.confide(self.acting, text, details, mark, outwardly=text)

    def by(self, attempt: Attempt, deed: Phrase) -> Phrase:
        """Names the member of the acting ship's crew who makes the attempt."""
        return Phrase(deed.key, member=self.acting.member_name(attempt.actor), **deed.args)

    def roll(self, attempt: Attempt, purpose: Wordable) -> tuple[Check, list[Phrase]]:
        """The acting ship's check, and its arithmetic."""
        self.dice.about(Phrase("battle.dice_for", ship=self.acting.name, purpose=purpose))
        check = roll_check(attempt.modifier, attempt.net_advantages, self.dice, self.rules)
        return check, [*working(attempt.modifiers, attempt.advantages), check.phrase()]

    def mind_fumble(self, check: Check) -> None:
        if is_fumble(check, self.rules):
            self.put(changed(self.acting, fumbled=True))
            self.tell(Phrase("battle.fumble", ship=self.acting.name), mark="harm")

    def break_later(self, target: int, compartment: int | None, *, critical: bool = False) -> None:
        """Damages a module at resolution: the one named, or a random one."""
        breakage = Breakage(
            target=target,
            compartment=compartment,
            threat=self.rules.constants.starting_threat,
            table="critical" if critical else None,
        )
        self.battle = changed(self.battle, breakages=(*self.battle.breakages, breakage))

    def influence(self, vessel: Vessel, kind: str, tactic: Tactic) -> list[Phrase]:
        """Puts a tactic's effects on a ship, and returns them in words."""
        influence = Influence.of(kind, tactic)
        self.put(vessel.with_influence(influence))
        return describe(influence, self.rules)


def describe(influence: Influence, rules: Rules) -> list[Phrase]:
    effects = tuple(map(rules.describe_effect, influence.effects))
    key = "battle.next_round" if influence.waiting else "battle.this_round"
    return [Phrase(key, effects=effects)] if effects else []


def explain(heading: Phrase, lines: Iterable[Line]) -> list[Phrase]:
    parts = [
        Phrase("modifiers.effect", target=line.source, amount=line.amount)
        for line in lines
        if line.amount and line.why_not is None
    ]
    return [Phrase(heading.key, parts=tuple(parts))] if parts else []


def working(modifiers: Iterable[Line], advantages: Iterable[Line]) -> list[Phrase]:
    found = explain(Phrase("battle.modifiers"), modifiers)
    return found + explain(Phrase("battle.advantages"), advantages)


def against(difficulty: int, verdict: Verdict) -> Phrase:
    return Phrase("battle.against", difficulty=difficulty, verdict=verdict.phrase())


def enemy(battle: Battle, number: int) -> Vessel:
    """A ship that the acting one may act against."""
    target = battle.vessel(number)
    if target.team == battle.acting.team:
        raise Refusal("battle_refusals.friend", ship=target.name)
    if target.awaited:
        raise Refusal("battle_refusals.no_such_ship", number=number)
    if not target.active:
        raise Refusal("battle_refusals.out_of_battle", ship=target.name)
    return target
