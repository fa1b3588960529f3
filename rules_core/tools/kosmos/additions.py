"""How each of the game's tools takes an entry from the compendium."""

from collections.abc import Iterator

from rules_core.common.entries import Entry
from rules_core.common.wording import Area, Lang
from rules_core.kosmos.aboard.commands import AddReadyShip
from rules_core.kosmos.fight.commands import AddEncounter, AddReady
from rules_core.kosmos.fight.encounters import Encounter
from rules_core.kosmos.people import advancement, creation, upkeep
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.entries import Edge, Flaw, Gear, Injury
from rules_core.kosmos.ready import Foe, Hero, ReadyShip
from rules_core.kosmos.ships import fitting, postings
from rules_core.kosmos.ships.ship_entries import Hull, Upgrade
from rules_core.tools.controls.actions import Action

caption = Area("adding")


def to_character(character: Character, entry: Entry) -> Iterator[Action]:
    match entry:
        case Gear():
            yield Action("add", caption("add"), creation.AddGear(entry.id))
        case Injury():
            yield Action("add", caption("add"), upkeep.Injure(entry.id))
        case Edge() | Flaw():
            yield from _trait(character, entry)


def _trait(character: Character, trait: Edge | Flaw) -> Iterator[Action]:
    edges = (*character.edges, character.unique_edge, *character.advanced("edge"))
    held = trait.id in (character.flaws if isinstance(trait, Flaw) else edges)
    why_not = caption("already_there") if held else None
    why_not = caption("only_for_foes") if trait.available == "foe" else why_not
    if isinstance(trait, Flaw):
        yield Action("add", caption("add"), creation.TakeTrait("flaw", trait.id), why_not)
    elif trait.available == "unique":
        yield Action("add", caption("as_unique"), creation.TakeTrait("unique", trait.id), why_not)
    else:
        yield Action("add", caption("at_creation"), creation.TakeTrait("edge", trait.id), why_not)
        if character.experience:
            earned = advancement.TakeAdvance("edge", trait.id)
            yield Action("earn", caption("for_experience"), earned, why_not)


def to_ship(entry: Entry, lang: Lang) -> Iterator[Action]:
    match entry:
        case Upgrade():
            yield Action("add", caption("install"), fitting.Install(entry.id))
        case Hull():
            yield Action("add", caption("change_hull"), fitting.SetHull(entry.id))
        case Hero():
            yield Action(
                "add", caption("enlist"), postings.Enlist(entry.character(lang), newcomer=True)
            )


def to_fight(entry: Entry) -> Iterator[Action]:
    match entry:
        case Foe():
            yield Action(
                "add", caption("to_foes"), AddReady(kind="foe", entry=entry.id, side="foes")
            )
            yield Action(
                "ally", caption("to_crew"), AddReady(kind="foe", entry=entry.id, side="crew")
            )
        case Hero():
            yield Action(
                "add", caption("to_crew"), AddReady(kind="hero", entry=entry.id, side="crew")
            )
        case Encounter():
            yield Action("add", caption("add"), AddEncounter(entry.id))


def to_ship_fight(entry: Entry) -> Iterator[Action]:
    if isinstance(entry, ReadyShip):
        sides = [
            Action("add", caption("to_foes"), AddReadyShip(entry.id, "foes")),
            Action("ally", caption("to_crew"), AddReadyShip(entry.id, "crew")),
        ]
        yield from sides if entry.side == "enemy" else reversed(sides)
