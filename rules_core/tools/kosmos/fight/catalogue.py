"""Who can be brought into a fight: ready fights, the book's people, and a quick foe's parts."""

from collections import Counter

from rules_core.common.modifiers import total
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Possession
from rules_core.kosmos.people.entries import Gear
from rules_core.kosmos.ready import Foe, Hero
from rules_core.kosmos.rules import Rules
from rules_core.tools.kosmos.fight.controls import Choice, caption


def encounters(rules: Rules) -> list[object]:
    return [
        {
            "id": each.id,
            "name": each.name,
            "text": rules.describe(each),
            "crew": caption("plain", text=[rules.hero[hero].name for hero in each.crew if hero]),
            "foes": caption("plain", text=_counted(each.foes, rules)),
        }
        for each in rules.encounter.values()
    ]


def _counted(foes: tuple[str, ...], rules: Rules) -> list[Wordable]:
    return [
        caption("several", name=rules.foe[foe].name, count=n) if n > 1 else rules.foe[foe].name
        for foe, n in Counter(filter(None, foes)).items()
    ]


def everything(rules: Rules) -> dict[str, object]:
    gear = rules.gear.values()
    armour = [each for each in gear if any(e.to == "armour" for e in each.effects)]
    return {
        "hero": [_person(each, rules) for each in rules.hero.values()],
        "foe": [_person(each, rules) for each in rules.foe.values()],
        "dice": [Choice(n, Phrase("frame.die", sides=n)) for n in rules.constants.skill_dice],
        "weapons": [
            *(variant for each in gear if each.weapon for variant in _variants(each)),
            Choice(None, caption("bare_hands")),
        ],
        "armour": [
            Choice(None, caption("no_armour")),
            *(Choice(Possession(each.id), each.name) for each in armour),
        ],
    }


def _variants(weapon: Gear) -> list[Choice]:
    """Of a weapon's options, only a non-lethal one changes anything in a fight."""
    gentle = (option for option in weapon.options if option.nonlethal)
    return [
        Choice(Possession(weapon.id), weapon.name),
        *(
            Choice(
                Possession(weapon.id, (o.id,)), caption("variant", gear=weapon.name, kind=o.name)
            )
            for o in gentle
        ),
    ]


def _person(person: Hero | Foe, rules: Rules) -> dict[str, object]:
    character = person.character()
    weapon = next((gear for _, gear in sheet.weapons(character, rules)), None)
    armed = sheet.Situation(weapon=weapon.id if weapon else "")
    bonus = total(sheet.skill_lines(character, "combat", rules, armed))
    facts: list[Wordable] = [sheet.skill_die(character, "combat", rules).phrase(rules, bonus)]
    facts += [weapon.name] if weapon else []
    if armour := sheet.stat(character, "armour", rules):
        facts.append(caption("armour", n=armour))
    threat = person.threat if isinstance(person, Foe) else ""
    return {
        "id": person.id,
        "name": person.name,
        "facts": caption("plain", text=facts),
        "threat": threat,
        "threat_name": caption(f"threat_{threat}") if threat else "",
    }
