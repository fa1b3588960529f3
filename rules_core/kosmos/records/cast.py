"""Who and what is in a scene, and how the scene gives them over to their records."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_core.common.copying import changed
from rules_core.common.records import Record, Records, Relabel
from rules_core.common.wording import NO_TEXT, Lang, say
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.state import Vessel
from rules_core.kosmos.fight.state import Combatant, Fight, Pending
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import NOBODY, Character, care_of
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import CrewMember, Hit, Ship

_LONGEST_NAME = 200
_FIRST_TO_HAND = "?"
"""The weapon of someone who owns none. Bare hands, the empty id, are a choice."""


@dataclass(frozen=True)
class Cast:
    """The part of any tracker's state that touches records."""

    fights: tuple[Fight, ...]
    """The scene's own people; during a boarding, those on foot come second."""
    vessels: tuple[Vessel, ...] = ()
    repair: Repair | None = None
    """The one whose roll waits."""

    @property
    def people(self) -> Iterator[Combatant]:
        return (each for fight in self.fights for each in fight.combatants)

    def with_people(self, people: dict[str, Combatant]) -> "Cast":
        """Each in the place of whoever has their id in the scene; the others leave."""
        fights = (
            replace(f, combatants=tuple(people[c.id] for c in f.combatants if c.id in people))
            for f in self.fights
        )
        return replace(self, fights=tuple(fights))

    def without_decision(self) -> "Cast":
        return replace(self, fights=tuple(replace(each, pending=None) for each in self.fights))

    def damage_in_repair(self) -> tuple[Hit, ...]:
        who = self.repair and self.repair.who
        aboard = (each for each in self.vessels if any(post.who == who for post in each.posts))
        return next((each.ship.damage for each in aboard), ())


def relabelled(cast: Cast, relabel: Relabel, rules: Rules, lang: Lang) -> Cast:
    """A copy that was made from a save takes that save's id. No id is had twice."""
    seen: set[str] = set()

    def new_id(old: str, belongs: bool) -> str:
        old = "" if old in seen else old
        seen.add(old)
        return relabel(old) if old or belongs else ""

    vessels = [
        _vessel(v, new_id(v.ship.id or v.source, v.kept), relabel, lang) for v in cast.vessels
    ]
    signed_on = {post.who for each in vessels if each.ship.id for post in each.posts}
    people = {}
    for each in cast.people:
        own_save = each.source.id if each.source and each.source.kind == "kosmos-character" else ""
        id = new_id(each.sheet.id or own_save, each.kept or each.id in signed_on)
        if id and not each.sheet.id:
            each = _recorded(each, rules, lang)
        same = id == each.sheet.id
        people[each.id] = each if same else replace(each, sheet=replace(each.sheet, id=id))
    return replace(cast.with_people(people), vessels=tuple(vessels))


def _vessel(vessel: Vessel, id: str, relabel: Relabel, lang: Lang) -> Vessel:
    ship = vessel.ship
    if id == ship.id:
        return vessel
    crew = (replace(m, character=Character(id=relabel(m.character.id))) for m in ship.crew_by_id())
    name = ship.name if ship.id else say(vessel.name, lang)[:_LONGEST_NAME]
    ship = replace(ship, id=id, name=name, crew=tuple(crew))
    return replace(vessel, ship=ship, kept=False, source="", as_saved=None)


def _recorded(someone: Combatant, rules: Rules, lang: Lang) -> Combatant:
    """They are named, and the book's hero is described, in the reader's language."""
    own = someone.sheet
    if not someone.source:
        name = say(someone.name, lang)[:_LONGEST_NAME]
        own = replace(own, name=name, non_player=not someone.player)
    if hero := rules.hero.get(someone.entry):
        own = replace(own, notes=say(hero.text, lang), cabin=say(hero.cabin, lang))
    return replace(someone, sheet=own, kept=False, source=None, entry="")


def parted(cast: Cast, before: Records, rules: Rules) -> tuple[Cast, Records]:
    records: dict[str, Record] = {}
    people = {each.id: each for each in cast.people}
    for who, each in people.items():
        if id := each.sheet.id:
            records[id] = _character(each, before.get(id), rules)
            weapon = each.weapon if sheet.weapons(each.sheet, rules) else _FIRST_TO_HAND
            bare = changed(each, name=NO_TEXT, sheet=changed(NOBODY, id=id), weapon=weapon)
            people[who] = changed(bare, **care_of(NOBODY))
    vessels = []
    for vessel in cast.vessels:
        if id := vessel.ship.id:
            # One of its crew may be in no scene, having left with another ship.
            records |= {
                e: before[e] for e in vessel.ship.references() - records.keys() if e in before
            }
            ship = records[id] = _ship(vessel, people, records, before.get(id))
            posted = {m.character.id: m.station or m.compartment for m in ship.crew}
            posts = tuple(
                replace(post, posted=posted[people[post.who].sheet.id])
                for post in vessel.posts
                if post.who in people
            )
            vessel = replace(vessel, name=NO_TEXT, ship=Ship(id=id), posts=posts)
        vessels.append(vessel)
    fights = (
        replace(fight, pending=replace(whole.pending, premise=premise(cast, whole, whole.pending)))
        if whole.pending
        else fight
        for fight, whole in zip(cast.with_people(people).fights, cast.fights, strict=True)
    )
    return replace(cast, fights=tuple(fights), vessels=tuple(vessels)), records


def _character(someone: Combatant, stored: Record | None, rules: Rules) -> Character:
    now = changed(someone.sheet, **care_of(someone))
    if not isinstance(stored, Character):
        return now
    # No scene edits the picture or the prose, and a copy made from a save has none.
    return changed(
        now,
        avatar=now.avatar or stored.avatar,
        notes=now.notes or stored.notes,
        cabin=now.cabin or stored.cabin,
        tokens=stored.tokens if now.tokens == sheet.tokens(stored, rules) else now.tokens,
    )


def _ship(
    vessel: Vessel, people: dict[str, Combatant], records: Records, stored: Record | None
) -> Ship:
    """Whoever has come aboard joins the crew, posted where they stand."""
    ship = vessel.ship
    crew = {each.character.id: each for each in ship.crew if each.character.id in records}
    for post in (each for each in vessel.posts if each.who in people):
        listed = people[post.who].sheet
        station = "" if any(m.station == post.station for m in crew.values()) else post.station
        crew.setdefault(listed.id, CrewMember(listed, station, "" if station else post.compartment))
    notes = ship.notes or (stored.notes if isinstance(stored, Ship) else "")
    return replace(ship, crew=tuple(crew.values()), notes=notes)


def premise(cast: Cast, fight: Fight, pending: Pending) -> tuple[str, ...]:
    """What must stay as it is for a waiting decision to make sense."""
    concerned = {pending.who, pending.target, *(roll.who for roll in pending.rolls)}
    found = []
    for each in (each for each in fight.combatants if each.id in concerned):
        count = tuple(vars(each.track).values()) if pending.kind == "last_chance" else ""
        found.append(f"{each.id} {each.sheet.state} {each.in_cryopod} {count}")
    if cast.repair:
        hits = cast.damage_in_repair()[cast.repair.hit :][:1]
        found += (f"{hit.damage} {hit.part}"[:_LONGEST_NAME] for hit in hits)
    return tuple(found)
