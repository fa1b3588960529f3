"""The `adventure` kind of entry.

In any of its texts a blank line starts a paragraph, and `{name}` stands for one of its `numbers`,
a constant of the game, or the price of an expense.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.packs import check_id
from rules_core.common.schema import Between, Checked, Ref, unknown
from rules_core.common.wording import NO_TEXT, Phrase, Text
from rules_core.kosmos.settings import Amount, Difficulty

COLUMNS = 13
"""The width of a map, in squares."""
Id: TypeAlias = Annotated[str, Checked(check_id)]
# A pack may remove what an adventure mentions, and must still load.
Skill: TypeAlias = Annotated[str, Ref("skill", weak=True)]
Foe: TypeAlias = Annotated[str, Ref("foe", weak=True)]
Tracker: TypeAlias = Literal["fight", "ship_fight", "voyage"]
Procedure: TypeAlias = Literal[
    "check", "haggling", "healing", "vacuum", "ship_repair", "boarding", "long_tasks"
]
_SOME = Between(0, 30)
_NUMBER = re.compile(r"\{(\w+)[:}]")


@dataclass(frozen=True, kw_only=True)
class AdventurePlace:
    id: Id
    name: Text
    text: Text = NO_TEXT
    x: Annotated[int, Between(0, COLUMNS - 1)] = 0
    y: Annotated[int, Between(0, 20)] = 0
    width: Annotated[int, Between(1, COLUMNS)] = 3
    height: Annotated[int, Between(1, 10)] = 2
    leads_to: Annotated[tuple[Id, ...], _SOME] = ()


@dataclass(frozen=True, kw_only=True)
class AdventurePerson:
    name: Text
    text: Text = NO_TEXT
    wants: Text
    says: Text = NO_TEXT
    foe: Foe = ""
    """Whose dice they roll."""


@dataclass(frozen=True, kw_only=True)
class AdventureClue:
    scene: Id
    text: Text


@dataclass(frozen=True, kw_only=True)
class AdventureSecret:
    name: Text
    clues: Annotated[tuple[AdventureClue, ...], Between(1, 30)]


@dataclass(frozen=True, kw_only=True)
class AdventureCheck:
    name: Text
    skills: Annotated[tuple[Skill, ...], Between(1, 4)]
    procedure: Procedure = "check"
    difficulty: Difficulty | None = None
    """Without one, that of the procedure."""
    against: Foe = ""
    against_skill: Skill = ""
    supplies: Amount = 0
    """What a long task uses up."""
    success: Text
    failure: Text = NO_TEXT


@dataclass(frozen=True, kw_only=True)
class AdventureSetup:
    """A way in which a scene opens in a tracker. A voyage starts the scene's long task."""

    id: Id
    name: Text
    text: Text = NO_TEXT
    tracker: Tracker = "fight"
    crew: Annotated[tuple[Annotated[str, Ref("hero", weak=True)], ...], _SOME] = ()
    """Who fights on foot if the campaign has no party. Every ready character, unless given."""
    foes: Annotated[tuple[Foe, ...], _SOME] = ()
    ships: Annotated[tuple[Annotated[str, Ref("ship", weak=True)], ...], Between(0, 10)] = ()
    first: Literal["crew", "foes"] = "crew"
    ambush: bool = False
    goal: Annotated[str, Ref("goal", weak=True)] = ""
    runs: Literal["nobody", "crew", "foes"] = "nobody"
    """Who is trying to get away, in a chase."""
    circumstances: Annotated[tuple[Annotated[str, Ref("circumstance", weak=True)], ...], _SOME] = ()


@dataclass(frozen=True, kw_only=True)
class AdventureScene:
    id: Id
    name: Text
    jumps: Amount = 0
    """Those that it takes to get here."""
    aloud: Text = NO_TEXT
    text: Text = NO_TEXT
    checks: Annotated[tuple[AdventureCheck, ...], _SOME] = ()
    setups: Annotated[tuple[AdventureSetup, ...], _SOME] = ()
    failure: Text = NO_TEXT
    token: Text = NO_TEXT
    """What earns one here."""


@dataclass(frozen=True, kw_only=True)
class AdventureEnding:
    name: Text
    text: Text
    reward: Text = NO_TEXT


@dataclass(frozen=True, kw_only=True)
class Adventure(Entry):
    genre: Text = NO_TEXT
    truth: Text = NO_TEXT
    advice: Text = NO_TEXT
    numbers: Annotated[Mapping[str, Amount], _SOME] = field(default_factory=dict)
    map: Literal["chart", "ship", "station"] = "chart"
    places: Annotated[tuple[AdventurePlace, ...], _SOME] = ()
    people: Annotated[tuple[AdventurePerson, ...], _SOME] = ()
    secrets: Annotated[tuple[AdventureSecret, ...], _SOME] = ()
    scenes: Annotated[tuple[AdventureScene, ...], Between(1, 30)]
    endings: Annotated[tuple[AdventureEnding, ...], _SOME] = ()

    @property
    def setups(self) -> list[AdventureSetup]:
        return [setup for scene in self.scenes for setup in scene.setups]

    def figures(self, rules: Any) -> dict[str, int]:
        """What its texts may name in braces."""
        core = {key: body.get("money", 0) for key, body in rules.core("expense").items()}
        prices = {key: each.money for key, each in rules.expense.items()}
        return {**vars(rules.constants), **core, **prices, **self.numbers}

    def faults(self, rules: Any) -> Iterator[Phrase]:
        for parts in (self.places, self.scenes, self.setups):
            counts = Counter(part.id for part in parts)
            yield from (Phrase("adventure.same_id", name=id) for id, n in counts.items() if n > 1)
        places, scenes = [e.id for e in self.places], [e.id for e in self.scenes]
        for place in self.places:
            if place.x + place.width > COLUMNS:
                yield Phrase("adventure.off_the_map", name=place.id, most=COLUMNS)
            for other in (each for each in place.leads_to if each not in places):
                yield unknown("adventure.unknown_place", other, places)
        for clue in (clue for secret in self.secrets for clue in secret.clues):
            if clue.scene not in scenes:
                yield unknown("adventure.unknown_scene", clue.scene, scenes)
        for check in (check for scene in self.scenes for check in scene.checks):
            if bool(check.against) != bool(check.against_skill):
                yield Phrase("adventure.half_opposed", name=check.name)
        for setup in self.setups:
            needed = {"fight": "foes", "ship_fight": "ships"}.get(setup.tracker)
            given = [key for key in ("foes", "ships") if getattr(setup, key)]
            if given != ([needed] if needed else []):
                yield Phrase("adventure.wrong_opponents", name=setup.id)
            goal = rules.goal.get(setup.goal)
            if goal and (goal.arena == "in_space") != bool(setup.ships):
                yield Phrase(f"morale.only_{goal.arena}", goal=goal.name)
        figures = self.figures(rules)
        named = {name for text in _texts(self) for name in _NUMBER.findall(f"{text.en} {text.ru}")}
        for name in sorted(named - figures.keys()):
            yield unknown("adventure.unknown_number", name, figures)


def _texts(part: object) -> Iterator[Text]:
    if isinstance(part, Text):
        yield part
    elif isinstance(part, tuple):
        for item in part:
            yield from _texts(item)
    elif is_dataclass(part):
        yield from _texts(tuple(getattr(part, each.name) for each in fields(part)))


def difficulty_of(check: AdventureCheck, rules: Any) -> int:
    c = rules.constants
    usual: dict[Procedure, int] = {
        "check": c.difficulty,
        "haggling": c.haggle_difficulty,
        "healing": c.healing_difficulty,
        "vacuum": c.vacuum_difficulty,
        "ship_repair": c.repair_difficulty,
        "boarding": c.breach_difficulty,
        "long_tasks": c.task_difficulty,
    }
    return check.difficulty or usual[check.procedure]
