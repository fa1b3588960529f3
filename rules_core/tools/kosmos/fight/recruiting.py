"""Who can be brought into a fight: ready fights, the book's people, saves, or a quick foe."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.modifiers import total
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.fight.commands import (
    AddCharacters,
    AddCrew,
    AddEncounter,
    AddParty,
    AddQuick,
    AddReady,
)
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Side
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Possession
from rules_core.kosmos.ready import Foe, Hero
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Ship
from rules_core.tools.controls.actions import Action, Choice, Field
from rules_core.tools.kosmos.tracker import editor
from rules_core.tools.kosmos.tracker.cards import Card, threat_name
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm

caption = Area("fight_page")


@dataclass
class Recruit:
    id: str
    name: Wordable
    facts: Phrase
    threat: str
    threat_name: Wordable


@dataclass
class GearChoice:
    id: Possession | None
    name: Wordable
    why_not: None = None


@dataclass
class Catalogue:
    hero: Sequence[Recruit]
    foe: Sequence[Recruit]
    dice: Sequence[Choice]
    weapons: Sequence[GearChoice]
    armour: Sequence[GearChoice]


@dataclass
class Muster:
    """The campaign's people. The slots take all its characters, a ship, and a list of one."""

    party: Action | None
    crew: Action
    one: Action


@dataclass
class Recruiting:
    source: Field
    present: Sequence[Wordable]
    saves: Muster | None = None
    people: Sequence[Card] = ()
    quick: ShownForm | None = None


def encounters(rules: Rules) -> list[Card]:
    return [
        Card(
            Action(f"encounter-{each.id}", each.name, AddEncounter(each.id)),
            rules.describe(each),
            caption("plain", text=[rules.hero[hero].name for hero in each.crew if hero]),
            caption("plain", text=_counted(each.foes, rules)),
        )
        for each in rules.encounter.values()
    ]


def _counted(foes: tuple[str, ...], rules: Rules) -> list[Wordable]:
    return [
        caption("several", name=rules.foe[foe].name, count=n) if n > 1 else rules.foe[foe].name
        for foe, n in Counter(filter(None, foes)).items()
    ]


def view(scene: Scene, side: Side, options: Options) -> Recruiting:
    form, known = Form("add-quick", options, side, on_foot=True), catalogue(scene.rules)
    tabs = [Choice(each, caption(f"from_{each}")) for each in ("saves", "hero", "foe", "quick")]
    source = form.choose("source", tabs, "saves" if side == "crew" else "foe", look="segments")
    shown = Recruiting(form.fields.pop(), [each.name for each in scene.on(side)])
    if source == "saves":
        shown.saves = muster(side)
    elif source == "quick":
        shown.quick = _quick(form, side, known)
    else:
        shown.people = [
            Card(
                Action(f"add-{e.id}", e.name, AddReady(kind=source, entry=e.id, side=side)),
                "",
                "",
                e.facts,
                e.threat,
                e.threat_name,
            )
            for e in getattr(known, source)
        ]
    return editor.barred(shown, scene)


def muster(side: Side) -> Muster:
    party = Action("party", caption("whole_party"), AddParty(), slot=("sheets",))
    one = AddCharacters(sheets=(), side=side)
    return Muster(
        party if side == "crew" else None,
        Action("ship-crew", caption("crew_of"), AddCrew(Ship(), side), slot=("ship",)),
        Action("saved-character", caption("saved_character"), one, slot=("sheets",)),
    )


def _quick(form: Form, side: Side, known: Catalogue) -> ShownForm:
    def gear(name: str, offered: Sequence[GearChoice]) -> Possession | None:
        choices = [Choice(place, each.name) for place, each in enumerate(offered)]
        return offered[int(form.choose(name, choices, always=True))].id

    command = AddQuick(
        name=form.text("name"),
        sides=form.choose("die", known.dice, known.dice[:2][-1].id, look="segments", always=True),
        specialty=form.tick("specialty"),
        gear=tuple(filter(None, (gear("weapon", known.weapons), gear("armour", known.armour)))),
        side=side,
        count=form.number("count", 1, 1, 10**6),
    )
    return form.view(caption("add"), command)


def catalogue(rules: Rules) -> Catalogue:
    weapons = []
    for gear in (each for each in rules.gear.values() if each.weapon):
        weapons.append(GearChoice(Possession(gear.id), gear.name))
        # Of a weapon's options, only a non-lethal one changes anything in a fight.
        for option in (each for each in gear.options if each.nonlethal):
            name = caption("variant", gear=gear.name, kind=option.name)
            weapons.append(GearChoice(Possession(gear.id, (option.id,)), name))
    armour = (each for each in rules.gear.values() if any(e.to == "armour" for e in each.effects))
    return Catalogue(
        [_recruit(each, rules) for each in rules.hero.values()],
        [_recruit(each, rules) for each in rules.foe.values()],
        editor.die_choices(rules.constants.skill_dice),
        [*weapons, GearChoice(None, caption("bare_hands"))],
        [
            GearChoice(None, caption("no_armour")),
            *(GearChoice(Possession(e.id), e.name) for e in armour),
        ],
    )


def _recruit(person: Hero | Foe, rules: Rules) -> Recruit:
    character = person.character()
    weapon = next((gear for _, gear in sheet.weapons(character, rules)), None)
    armed = sheet.Situation(weapon=weapon.id if weapon else "")
    bonus = total(sheet.skill_lines(character, "combat", rules, armed))
    facts: list[Wordable] = [sheet.skill_die(character, "combat", rules).phrase(rules, bonus)]
    facts += [weapon.name] if weapon else []
    if armour := sheet.stat(character, "armour", rules):
        facts.append(caption("armour", n=armour))
    threat = person.threat if isinstance(person, Foe) else ""
    return Recruit(
        person.id, person.name, caption("plain", text=facts), threat, threat_name(threat)
    )
