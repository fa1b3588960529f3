"""A person in play: the tile, the line in a post, and what the rules don't know of the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from rules_core.common.problems import Problem
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.fight import falling, overrides, roster
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.state import Combatant, Fight
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Pick

caption = Area("fight_page")


@dataclass
class Tag:
    text: Wordable
    tone: Literal["", "warn", "bad"] = ""
    card: str = ""


@dataclass
class Count:
    value: int
    text: Phrase


@dataclass
class Struggle:
    """A dying person's successes and failures; under one house rule, the medic's too."""

    text: Phrase
    needed: int
    fatal: int
    counts: Sequence[tuple[int, int]]


@dataclass
class Tile:
    id: str
    name: Wordable
    state: str
    combat: Wordable
    weapon: Wordable
    wounds: Count
    wound_limit: int
    armour: Count | None
    tokens: Count | None
    struggle: Struggle | None
    tags: Sequence[Tag]
    edit: Action
    tap: Action | None = None
    """Without one, a tap opens the editor."""
    role: Literal["", "actor", "target"] = ""
    done: bool = False
    notes: Sequence[Wordable] = ()
    """A foe's tactic, edges and flaws."""


_own_fields = attrgetter(*Combatant.__dataclass_fields__)
_last_tiles: dict[str, tuple[object, Tile]] = {}


def tile(fighter: Fighter, *, aboard: bool = False) -> Tile:
    """A command leaves most people as they were. Someone `aboard` shows no combat die."""
    made_of = (fighter.rules, aboard, fighter.shared_factors, _own_fields(fighter))
    last = _last_tiles.get(fighter.id)
    if not last or last[0] != made_of:
        last = _last_tiles[fighter.id] = made_of, _tile(fighter, aboard)
    return Tile(**vars(last[1]))


def _tile(fighter: Fighter, aboard: bool) -> Tile:
    rules, track, struggle = fighter.rules, fighter.track, None
    if fighter.state == "dying":
        c, counts = rules.constants, [(track.successes, track.failures)]
        if rules.house_rules.medic == "own_track":
            counts.append((track.medic_successes, track.medic_failures))
        text = falling.track_phrase(fighter)
        struggle = Struggle(text, c.successes_to_stabilise, c.failures_to_die, counts)
    combat = None if aboard else fighter.attempt("combat")
    armour, held = fighter.armour(), tokens(fighter)
    return Tile(
        fighter.id,
        fighter.name,
        "withdrawn" if fighter.withdrawn else fighter.state,
        combat.die.phrase(rules, combat.modifier) if combat else "",
        weapon_in_hand(fighter).name,
        Count(fighter.wounds, wounds(fighter)),
        fighter.wound_limit,
        Count(armour, caption("armour", n=armour)) if armour else None,
        Count(fighter.tokens, held) if held else None,
        struggle,
        tags(fighter),
        Action("edit", caption("edit", name=fighter.name), Pick({"editing": fighter.id})),
    )


def weapon_choices(fighter: Fighter) -> list[Choice]:
    owned = {gear.id: gear.name for _, gear in sheet.weapons(fighter.sheet, fighter.rules)}
    return [*(Choice(*each) for each in owned.items()), Choice("", caption("bare_hands"))]


def weapon_in_hand(fighter: Fighter) -> Choice:
    choices = weapon_choices(fighter)
    return next((each for each in choices if each.id == fighter.weapon), choices[-1])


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
    if fighter.withdrawn:
        how = Phrase(f"morale.tag_{fighter.broke}") if fighter.broke else caption("tag_withdrawn")
        found.append(Tag(how))
    for flag in ("in_cryopod", "holds_back"):
        if getattr(fighter, flag):
            found.append(Tag(caption(f"tag_{flag}")))
    for hurt in fighter.injuries:
        name = name_of(rules.injury, hurt.injury)
        tag = caption("tag_lasting" if hurt.lasting else "tag_temporary", injury=name)
        found.append(Tag(tag, "warn", rules.card_of(rules.injury.get(hurt.injury))))
    found += (
        Tag(roster.factor_name(each, rules), card=rules.card_of(rules.circumstance.get(each)))
        for each in fighter.factors
    )
    if fighter.bonus:
        found.append(Tag(caption("tag_bonus", amount=fighter.bonus)))
    return found


def wounds(fighter: Fighter) -> Phrase:
    return caption("wound_count", wounds=fighter.wounds, limit=fighter.wound_limit)


def tokens(fighter: Fighter) -> Phrase | None:
    holds_any = fighter.player or fighter.tokens
    return caption("token_count", count=fighter.tokens) if holds_any else None


def state(fighter: Fighter) -> list[Wordable]:
    if fighter.state == "dead":
        return [overrides.state_name(fighter)]
    track = falling.track_phrase(fighter) if fighter.state == "dying" else None
    counts = (each for each in (wounds(fighter), tokens(fighter), track) if each)
    return [*(tag.text for tag in tags(fighter)), *counts]


def problems(fight: Fight, rules: Rules) -> list[Problem]:
    found = []
    for each in fight.combatants:
        if ids := list(dict.fromkeys(_unknown_ids(each.sheet, rules))):
            message = caption("unknown_ids", name=each.name, ids=ids)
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
