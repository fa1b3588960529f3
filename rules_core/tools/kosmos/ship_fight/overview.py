"""The page as a whole: the ships, the course of the fight, and whatever it waits for."""

from collections.abc import Mapping
from typing import Any

from rules_core.common.forum import Block, Bold, Post, Row
from rules_core.common.wording import Lang, Phrase, Wordable
from rules_core.kosmos import check_odds
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Flow
from rules_core.kosmos.fight.scene import side_name
from rules_core.kosmos.fight.state import SIDES
from rules_core.kosmos.ship_fight import stations, turns
from rules_core.kosmos.ship_fight.commands import AddQuickShip, PlayTurn, SetGone, Steer
from rules_core.kosmos.ship_fight.engine import COURSE
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.aboard.forms import Form, button, with_die, word
from rules_core.tools.kosmos.fight.controls import Choice, caption
from rules_core.tools.kosmos.fight.summary import Tag
from rules_core.tools.kosmos.ship_fight import next_action
from rules_core.tools.kosmos.ship_fight.orders import phrase


def view(scene: Engagement, options: Mapping[str, Any], lang: Lang) -> dict[str, object]:
    rules, editing = scene.rules, str(options.get("editing", ""))
    lacks_foes = scene.phase == "setup" and not scene.ships("foes")
    enemies = [each for each in rules.ship.values() if each.side == "enemy"] if lacks_foes else []
    deciding = scene.pending or scene.phase == "setup"
    return {
        "phase": scene.phase,
        "headline": headline(scene),
        "turn": scene.turn if scene.phase == "fighting" else "",
        "ships": [
            ships.card(scene, craft, lang, tags(scene, craft))
            for side in SIDES
            for craft in scene.ships(side)
        ],
        "duels": [ships.ready(rules, each) for each in enemies],
        "opening": _opening(scene) if scene.phase == "setup" and not lacks_foes else None,
        "steps": _steps(scene),
        "boardings": _boardings(scene),
        **(next_action.NOBODY if deciding else next_action.view(scene, options)),
        **people.waiting(scene, COURSE, _held_title(scene)),
        "editor": _editor(scene, editing, options),
    }


def headline(scene: Engagement) -> Phrase:
    if scene.phase == "fighting":
        return caption(f"turn_{scene.turn}", round=scene.round)
    if scene.phase == "setup":
        return caption("before")
    ending = turns.ending(scene)
    return phrase(f"ended_{ending}") if "escaped" in ending else caption(f"ended_{ending}")


def tags(scene: Engagement, craft: Craft) -> list[Tag]:
    rules = scene.rules
    if craft.gone:
        return [Tag(phrase("tag_escaped" if craft.lead else "tag_gone"), "warn")]
    found = [Tag(word("supplies", count=craft.ship.supplies))]
    if flying := stations.pilot(craft):
        dodge = with_die(scene, flying, flying.attempt("piloting", stations.DODGING))
        found.append(Tag(phrase("tag_pilot", pilot=dodge)))
    elif not craft.out:
        found.append(Tag(phrase("tag_no_pilot"), "bad"))
    if craft.lead:
        lead = phrase("tag_lead", lead=craft.lead, needed=rules.constants.chase_lead)
        found.append(Tag(lead, "warn"))
    found += (Tag(phrase("tag_grappled", ship=e.name), "warn") for e in scene.grappled_with(craft))
    bonus = rules.constants.overclock_bonus
    found += (Tag(phrase(f"tag_boost_{e}", bonus=bonus)) for e in craft.boosts)
    if craft.bonus:
        found.append(Tag(caption("tag_bonus", amount=craft.bonus)))
    return found


def _held_title(scene: Engagement) -> Wordable:
    purpose, pending = scene.purpose, scene.pending
    if purpose is None or pending is None:
        return ""
    name = phrase(f"held_{purpose.manoeuvre if isinstance(purpose, Steer) else purpose.do}")
    opposed = pending.rolls[0].opposed
    return name if opposed else word("held", what=name, difficulty=pending.difficulty)


def _opening(scene: Engagement) -> dict[str, object]:
    ambushers = [Choice("", caption("no_ambush"))]
    for craft in scene.in_action(scene.first):
        if sneak := stations.pilot(craft):
            who = with_die(scene, sneak, sneak.attempt("piloting", ("ambush",)))
            ambushers.append(Choice(craft.id, phrase("ambusher", ship=craft.name, pilot=who)))
    surprises = []
    if rolls := turns.ambush_rolls(scene):
        (_, own), *watchers = rolls
        for hand, theirs in watchers:
            chances = check_odds.opposed_chances(
                own.die, own.modifier, theirs.die, theirs.modifier, scene.rules
            )
            surprises.append(phrase("surprise", name=hand.name, chance=chances.success))
    return {
        "first": scene.first,
        "sides": [Choice(side, side_name(side)) for side in SIDES],
        "ambusher": scene.ambusher if rolls else "",
        "ambushers": ambushers,
        "surprises": phrase("surprises", chances=surprises) if surprises else "",
    }


def _steps(scene: Engagement) -> dict[str, object]:
    waits, in_fight = legal.interrupt(scene), legal.in_fight(scene)
    why_not = {
        Flow("start"): turns.why_not_start(scene),
        Flow("end_turn"): in_fight,
        Flow("finish"): in_fight,
        Flow("next_day"): legal.next_day(scene),
        Flow("next_fight"): legal.out_of_fight(scene),
    }
    return {
        "play_turn": button("play_turn", phrase("play_turn"), PlayTurn(), waits or in_fight),
        **{f.step: button(f.step, caption(f.step), f, waits or why) for f, why in why_not.items()},
    }


def _boardings(scene: Engagement) -> list[object]:
    """The boarding that is being played on foot, or else those that could begin."""
    if going := scene.boarding:
        return [{"ship": going.ship, "fight": going.fight, "text": phrase("boarding_goes_on")}]
    return [
        {
            "ship": craft.id,
            "fight": "",
            "text": phrase("airlock_open", ship=craft.name, target=scene.crafts[craft.way_in].name),
        }
        for craft in scene.crafts.values()
        if craft.way_in in scene.crafts
    ]


def _editor(scene: Engagement, editing: str, options: Mapping[str, Any]) -> object:
    if editing in SIDES:
        ready = [ships.ready(scene.rules, each) for each in scene.rules.ship.values()]
        return {"ready": ready, "quick": _quick_ship(scene, editing, options)}
    if editing not in scene.crafts:
        return people.person_editor(scene, editing)
    craft = scene.crafts[editing]
    able = [
        Choice(hand.id, with_die(scene, hand, hand.attempt("piloting", stations.DODGING)))
        for hand in stations.pilots(craft)
    ]
    label = caption("deed_return" if craft.gone else "deed_withdraw")
    return ships.editor(scene, craft, ("supplies", "strength", "lead", "bonus")) | {
        "pilot": craft.pilot if any(each.id == craft.pilot for each in able) else "",
        "pilots": [Choice("", phrase("best_pilot")), *able],
        "gone": button("gone", label, SetGone(craft.id, not craft.gone)),
    }


def _quick_ship(scene: Engagement, side: str, options: Mapping[str, Any]) -> object:
    rules, form = scene.rules, Form("quick", options)
    name = form.text("name")
    hull = form.choose("hull", [Choice(each.id, each.name) for each in rules.hull.values()])
    guns = [Choice(e.id, e.name) for e in rules.upgrade.values() if e.category == "weapon"]
    first = form.choose("weapon", guns)
    others = [each for each in guns if each.id != first]
    second = form.choose("second_weapon", [Choice("", word("none")), *others])
    dice = [Choice(n, Phrase("frame.die", sides=n)) for n in rules.constants.skill_dice]
    command = AddQuickShip(
        name=name,
        hull=hull,
        weapons=tuple(each for each in (first, second) if each),
        sides=form.choose("crew_die", dice, dice[len(dice) // 3].id, look="segments"),
        side="crew" if side == "crew" else "foes",
    )
    return form.view(caption("add"), command)


def post(scene: Engagement) -> Post:
    blocks: list[Block] = [Row(Bold(headline(scene))), *people.post_waiting(scene)]
    for side in SIDES:
        for craft in scene.ships(side):
            blocks += ships.post(craft, [tag.text for tag in tags(scene, craft)])
    return blocks
