"""Ready characters, foes and ships: entries that yield the saved models."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Protocol

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import NO_TEXT, Lang, Phrase, Text, say
from rules_core.kosmos.fight.conduct import GoalId, TacticId
from rules_core.kosmos.people.character import Character, Few, Possession
from rules_core.kosmos.people.entries import EdgeId, FlawId, SkillId, UpgradeId
from rules_core.kosmos.settings import Amount, Die
from rules_core.kosmos.ships.ship import CrewMember, Ship
from rules_core.kosmos.ships.ship_entries import CompartmentId

Threat = Literal["minor", "even", "deadly"]


@dataclass(frozen=True, kw_only=True)
class Person(Entry):
    skills: Annotated[Mapping[SkillId, Die], Few] = field(default_factory=dict)
    specialty: SkillId = ""
    edges: Annotated[tuple[EdgeId, ...], Few] = ()
    flaws: Annotated[tuple[FlawId, ...], Few] = ()
    gear: Annotated[tuple[Possession, ...], Few] = ()

    def character(self, lang: Lang = "en") -> Character:
        return Character(
            name=say(self.name, lang),
            skills=self.skills,
            specialty=self.specialty,
            edges=self.edges,
            flaws=self.flaws,
            gear=self.gear,
        )

    def faults(self, rules: Any) -> Iterator[Phrase]:
        if self.specialty and self.specialty not in self.skills:
            yield Phrase("kosmos.specialty_unlearned", skill=self.specialty)


@dataclass(frozen=True, kw_only=True)
class Hero(Person):
    """A player character, ready to play."""

    character_class: Annotated[str, Ref("character_class")] = ""
    unique_edge: EdgeId = ""
    cabin: Text = NO_TEXT
    upgrade: UpgradeId = ""

    def character(self, lang: Lang = "en") -> Character:
        return replace(
            super().character(lang),
            character_class=self.character_class,
            notes=say(self.text, lang),
            unique_edge=self.unique_edge,
            cabin=say(self.cabin, lang),
            upgrade=self.upgrade,
        )


@dataclass(frozen=True, kw_only=True)
class Foe(Person):
    threat: Threat = "even"
    """How one of them compares with one armed player character."""
    tactic: TacticId = ""

    def character(self, lang: Lang = "en") -> Character:
        return replace(super().character(lang), tokens=0)


class Cast(Protocol):
    """Those from whom a ready ship draws its crew."""

    @property
    def hero(self) -> Mapping[str, Hero]: ...
    @property
    def foe(self) -> Mapping[str, Foe]: ...


@dataclass(frozen=True)
class Posting:
    who: Annotated[str, Ref("hero", "foe")]
    station: str = ""
    compartment: CompartmentId = ""


@dataclass(frozen=True, kw_only=True)
class ReadyShip(Entry):
    side: Literal["crew", "enemy"] = "enemy"
    threat: Threat = "even"
    """How it compares with the Greywing."""
    hull: Annotated[str, Ref("hull")]
    systems: Annotated[tuple[UpgradeId, ...], Few] = ()
    crew: Annotated[tuple[Posting, ...], Between(0, 50)] = ()
    passengers: Amount = 0
    supplies: Amount = 0
    money: Amount = 0
    tactic: Annotated[str, Ref("ship_tactic")] = ""
    goal: GoalId = ""

    def ship(self, rules: Cast, lang: Lang = "en") -> Ship:
        crew = []
        for posting in self.crew:
            person = rules.hero.get(posting.who) or rules.foe[posting.who]
            character = person.character(lang)
            if character.upgrade not in self.systems:
                character = replace(character, upgrade="")
            crew.append(CrewMember(character, posting.station, posting.compartment))
        return Ship(
            name=say(self.name, lang),
            hull=self.hull,
            systems=self.systems,
            bought=self.systems if self.side == "enemy" else (),
            crew=tuple(crew),
            passengers=self.passengers,
            supplies=self.supplies,
            money=self.money,
        )

    def faults(self, rules: Any) -> Iterator[Phrase]:
        if self.hull not in rules.hull:
            yield Phrase("kosmos.unknown_hull", hull=self.hull)
            return
        added = [rules.upgrade[each].station for each in self.systems if each in rules.upgrade]
        known = [station.id for station in (*rules.hull[self.hull].stations, *added) if station]
        for posting in self.crew:
            if not posting.who:
                yield Phrase("schema.missing_key", name="who")
            if posting.station and posting.station not in known:
                yield Phrase("kosmos.unknown_station", station=posting.station, known=known)
