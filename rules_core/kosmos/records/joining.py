"""A bare scene made whole, whatever other tools have done to its people and ships meanwhile."""

from collections.abc import Iterable
from dataclasses import replace

from rules_core.common.copying import changed
from rules_core.common.records import Records, looked_up
from rules_core.common.remembering import by_identity
from rules_core.common.wording import NO_TEXT, Phrase, Text, in_both_languages
from rules_core.kosmos.aboard.manning import OFF_DUTY
from rules_core.kosmos.aboard.state import Duty, Vessel
from rules_core.kosmos.fight import roster
from rules_core.kosmos.fight.state import MOST_COMBATANTS, Combatant, Fight
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import NOBODY, Character, care_of
from rules_core.kosmos.records.cast import Cast, premise
from rules_core.kosmos.records.ships import person
from rules_core.kosmos.rerolls import HeldRoll
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import CrewMember, Ship

LAPSED = Phrase("kosmos_records.roll_lapsed")


def joined(bare: Cast, records: Records, rules: Rules) -> tuple[Cast, list[Phrase]]:
    """The whole cast, and what the game master should be told of the changes."""
    news, people = [], {}
    for each in bare.people:
        if not each.sheet.id:
            people[each.id] = each
        elif record := person(each.sheet, records):
            people[each.id] = _on_record(each, record, rules)
        else:
            news.append(Phrase("kosmos_records.person_erased"))
    vessels = []
    for vessel in bare.vessels:
        posts = [post for post in vessel.posts if post.who in people]
        if vessel.ship.id:
            vessel = replace(vessel, ship=looked_up(records, vessel.ship.id, Ship))
            for post in posts:
                if people[post.who].sheet.id not in vessel.ship.references():
                    name = people.pop(post.who).sheet.name
                    news.append(Phrase("kosmos_records.left", name=name, ship=vessel.ship.name))
        posts = [post for post in posts if post.who in people]
        pilot = vessel.pilot if vessel.pilot in (vessel.id, *people) else ""
        vessels.append(replace(vessel, posts=tuple(posts), pilot=pilot))
    cast = replace(bare.with_people(people), vessels=tuple(vessels))
    cast = _named(_manned(cast, {each.id for each in bare.people}, records, rules))
    cast = _following_the_repair(cast)
    fights = tuple(_still_waiting(cast, each) for each in cast.fights)
    if any(old.pending and not new.pending for old, new in zip(bare.fights, fights, strict=True)):
        news.append(LAPSED)
    return replace(cast, fights=fights), news


@by_identity
def _on_record(someone: Combatant, record: Character, rules: Rules) -> Combatant:
    up, weapons = record.state == "up", [gear.id for _, gear in sheet.weapons(record, rules)]
    return changed(
        someone,
        sheet=changed(record, **care_of(NOBODY)),
        weapon=someone.weapon if someone.weapon in ("", *weapons) else next(iter(weapons), ""),
        withdrawn=someone.withdrawn and up,
        surprised=someone.surprised and up,
        **care_of(record),
    )


def _duty(who: str, member: CrewMember) -> Duty:
    return Duty(who, member.station, member.compartment or OFF_DUTY)


def _manned(cast: Cast, used_ids: set[str], records: Records, rules: Rules) -> Cast:
    """Those who have signed on come aboard. Outside a fight, a new post is taken up at once."""
    own, *others = cast.fights
    here, vessels, newcomers = {each.sheet.id: each.id for each in cast.people}, [], []
    for vessel in cast.vessels:
        posts = {post.who: post for post in vessel.posts}
        for member in vessel.ship.crew if vessel.ship.id else ():
            if who := here.get(member.character.id):
                moved = who in posts and posts[who].posted != (member.station or member.compartment)
                if moved and own.phase != "fighting":
                    posts[who] = _duty(who, member)
            elif (record := person(member.character, records)) and len(used_ids) < MOST_COMBATANTS:
                who = here[record.id] = roster.unused_id(used_ids)
                used_ids.add(who)
                taken = any(post.station == member.station for post in posts.values())
                posts[who] = _duty(who, replace(member, station="") if taken else member)
                newcomers.append(_newcomer(who, record, vessel, rules))
        vessels.append(replace(vessel, posts=tuple(posts.values())))
    own = replace(own, combatants=(*own.combatants, *newcomers))
    return replace(cast, fights=(own, *others), vessels=tuple(vessels))


def _newcomer(who: str, record: Character, vessel: Vessel, rules: Rules) -> Combatant:
    blank = Combatant(
        id=who,
        name=NO_TEXT,
        side=vessel.side,
        sheet=record,
        player=vessel.side == "crew" and not record.non_player,
        weapon=roster.best_weapon(record, rules),
    )
    return _on_record(blank, record, rules)


def _told_apart(
    wanted: dict[str, str], others: Iterable[Text], nameless: Phrase
) -> dict[str, Text]:
    """The scene numbers namesakes, with a number that is nobody's own. Records are not renamed."""
    own = {key: in_both_languages(name.strip() or nameless) for key, name in wanted.items()}
    given, names = set(others), {}
    for key, name in own.items():
        names[key] = roster.unused_name(name, {*given, *own.values()}) if name in given else name
        given.add(names[key])
    return names


def _named(cast: Cast) -> Cast:
    names = _told_apart(
        {each.id: each.sheet.name for each in cast.people if each.sheet.id},
        (each.name for each in cast.people if not each.sheet.id),
        Phrase("fight.nameless"),
    ) | _told_apart(
        {each.id: each.ship.name for each in cast.vessels if each.ship.id},
        (each.name for each in cast.vessels if not each.ship.id),
        Phrase("aboard.nameless"),
    )
    people = {e.id: changed(e, name=names[e.id]) if e.id in names else e for e in cast.people}
    vessels = tuple(replace(each, name=names.get(each.id, each.name)) for each in cast.vessels)
    return replace(cast.with_people(people), vessels=vessels)


def _following_the_repair(cast: Cast) -> Cast:
    """The damage under repair moves up its list when an earlier one is struck off."""
    own = cast.fights[0]
    if cast.repair and own.pending:
        for hit in (cast.repair.hit, *range(len(cast.damage_in_repair()))):
            moved = replace(cast, repair=replace(cast.repair, hit=hit))
            if premise(moved, own, own.pending) == own.pending.premise:
                return moved
    return cast


def _still_waiting(cast: Cast, fight: Fight) -> Fight:
    pending, names = fight.pending, {each.id: each.name for each in fight.combatants}
    if pending is None:
        return fight
    if pending.premise and pending.premise != premise(cast, fight, pending):
        return replace(fight, pending=None)
    rolls = tuple(_renamed(roll, names.get(roll.who, roll.name)) for roll in pending.rolls)
    return replace(fight, pending=replace(pending, rolls=rolls, premise=()))


def _renamed(roll: HeldRoll, name: Text) -> HeldRoll:
    return replace(
        roll, name=name, label=Phrase(roll.label.key, **{**roll.label.args, "name": name})
    )
