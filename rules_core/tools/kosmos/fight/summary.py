"""A fight in words: everyone's state, the forum post, the title, and what the rules don't know."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules_core.common.forum import Block, Bold, Post, Row
from rules_core.common.problems import Problem
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.fight import falling, overrides, roster
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene, side_name
from rules_core.kosmos.fight.state import SIDES, Fight
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules


@dataclass(frozen=True)
class Tag:
    text: Wordable
    tone: Literal["", "warn", "bad"] = ""


def tags(fighter: Fighter) -> list[Tag]:
    """All that is out of the ordinary about a combatant, wounds and tokens aside."""
    found, rules = [], fighter.rules
    if fighter.state != "up":
        found.append(Tag(overrides.state_name(fighter), "bad"))
    if fighter.state == "dead":
        return found
    for flag in ("shocked", "surprised"):
        if getattr(fighter, flag):
            found.append(Tag(Phrase(f"fight.flag_{flag}"), "warn"))
    for flag in ("withdrawn", "in_cryopod", "holds_back"):
        if getattr(fighter, flag):
            found.append(Tag(Phrase(f"fight_page.tag_{flag}")))
    for hurt in fighter.injuries:
        name = rules.injury[hurt.injury].name if hurt.injury in rules.injury else hurt.injury
        key = "fight_page.tag_lasting" if hurt.lasting else "fight_page.tag_temporary"
        found.append(Tag(Phrase(key, injury=name), "warn"))
    found += (Tag(roster.factor_name(factor, rules)) for factor in fighter.factors)
    if fighter.bonus:
        found.append(Tag(Phrase("fight_page.tag_bonus", amount=fighter.bonus)))
    return found


def wounds(fighter: Fighter) -> Phrase:
    return Phrase("fight_page.wound_count", wounds=fighter.wounds, limit=fighter.wound_limit)


def tokens(fighter: Fighter) -> Phrase | None:
    holds_any = fighter.player or fighter.tokens
    return Phrase("fight_page.token_count", count=fighter.tokens) if holds_any else None


def headline(scene: Scene) -> Phrase:
    if scene.phase == "fighting":
        return Phrase(f"fight_page.turn_{scene.turn}", round=scene.round)
    if scene.phase == "setup":
        return Phrase("fight_page.before")
    return Phrase(f"fight_page.ended_{scene.winner or 'early'}")


def post(scene: Scene) -> Post:
    blocks: list[Block] = [Row(Bold(headline(scene)))]
    if scene.factors:
        blocks.append(Row([roster.factor_name(each, scene.rules) for each in scene.factors]))
    if scene.pending:
        rolls = [
            Phrase("fight_page.post_roll", name=roll.name, total=roll.check.total)
            for roll in scene.pending.rolls
        ]
        waiting = rolls or scene[scene.pending.who].name
        blocks.append(Row(Phrase("fight_page.post_pending", what=waiting)))
    for side in SIDES:
        if scene.on(side):
            blocks += [Row(), Row(Bold(side_name(side)))]
            blocks += (Row(Bold(each.name), "—", state(each)) for each in scene.on(side))
    return blocks


def state(fighter: Fighter) -> list[Wordable]:
    if fighter.state == "dead":
        return [overrides.state_name(fighter)]
    track = falling.track_phrase(fighter) if fighter.state == "dying" else None
    counts = (each for each in (wounds(fighter), tokens(fighter), track) if each)
    return [*(tag.text for tag in tags(fighter)), *counts]


def title(fight: Fight) -> Wordable:
    foes = [each.name for each in fight.combatants if each.side == "foes"]
    return fight.title or (Phrase("fight_page.title", foe=foes[0]) if foes else "")


def problems(fight: Fight, rules: Rules) -> list[Problem]:
    found = []
    for each in fight.combatants:
        if ids := list(dict.fromkeys(_unknown_ids(each.sheet, rules))):
            message = Phrase("fight_page.unknown_ids", name=each.name, ids=ids)
            found.append(Problem("warning", message, rules.link("custom")))
    return found


def _unknown_ids(character: Character, rules: Rules) -> Iterator[str]:
    known = {entry.id for entry in (*sheet.edges(character, rules), *character.custom_flaws)}
    known |= {gear.id for _, gear in sheet.belongings(character, rules)}
    named = (*character.edges, character.unique_edge, *(owned.gear for owned in character.gear))
    yield from (each for each in named if each and each not in known)
    yield from (each for each in character.flaws if each not in known and each not in rules.flaw)
    yield from (hurt.injury for hurt in character.injuries if hurt.injury not in rules.injury)
    yield from (each for each in character.skills if each not in sheet.skills(character, rules))
