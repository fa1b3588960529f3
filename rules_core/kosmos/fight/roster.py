"""Who takes part: bringing people into a fight, and out of it."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import count

from rules_core.common.entries import known
from rules_core.common.wording import (
    LANGUAGES,
    NO_TEXT,
    Phrase,
    Refusal,
    Text,
    Wordable,
    in_both_languages,
    require,
    say,
)
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.fight import commands, legal
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import MOST_COMBATANTS, Combatant, Fight, Side, Source
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import NOBODY, Character, care_of
from rules_core.kosmos.ready import Foe
from rules_core.kosmos.rules import Rules

QUICK_SKILLS = ("combat", "endurance", "athletics", "attention")


def set_up(
    crew: Sequence[Character],
    foes: Sequence[Character],
    rules: Rules,
    *,
    first: Side = "crew",
    factors: Sequence[str] = (),
    source: Source | None = None,
    title: Text = NO_TEXT,
) -> Fight:
    """A fight that is ready to start. `source` is the save that the crew's results go back to."""
    scene = Scene(Fight(title=title, first=first, factors=tuple(factors)), ScriptedDice(()), rules)
    for character in crew:
        join(scene, character, "crew", player=True, source=source)
    for character in foes:
        join(scene, replace(character, tokens=character.tokens or 0), "foes", player=False)
    return scene.saved()


def join(
    scene: Scene,
    character: Character,
    side: Side,
    *,
    player: bool,
    name: Text = NO_TEXT,
    source: Source | None = None,
) -> Fighter:
    if len(scene.fighters) >= MOST_COMBATANTS:
        raise Refusal("fight_refusals.too_many", most=MOST_COMBATANTS)
    if here := find(scene, character):
        raise Refusal("fight_refusals.already_here", name=[here.name])
    who = unused_id(scene.fighters)
    wanted = name or character.name.strip() or Phrase("fight.nameless")
    combatant = Combatant(
        id=who,
        name=unused_name(wanted, {each.name for each in scene.fighters.values()}),
        side=side,
        sheet=replace(travelling_light(character), **care_of(NOBODY)),
        player=player,
        source=source,
        weapon=best_weapon(character, scene.rules),
        **care_of(character),
    )
    fighter = scene.fighters[who] = Fighter(combatant, scene.rules, scene.factors)
    if scene.phase == "fighting":
        scene.report("fight.joins", name=fighter.name)
    return fighter


def find(scene: Scene, character: Character) -> Fighter | None:
    """Whoever in the scene stands on this character's record."""
    same = (each for each in scene.fighters.values() if each.sheet.id == character.id)
    return next(same, None) if character.id else None


def unused_id(taken: Container[str]) -> str:
    return next(f"c{n}" for n in count(1) if f"c{n}" not in taken)


def best_weapon(character: Character, rules: Rules) -> str:
    return next((gear.id for _, gear in sheet.weapons(character, rules)), "")


def travelling_light(character: Character) -> Character:
    """A copy travels with every command, so it leaves the picture and the prose behind."""
    return character if character.id else replace(character, avatar="", notes="", cabin="")


def as_foe(character: Character) -> Character:
    """A copy has no tokens. A record has its own, on whichever side."""
    return character if character.id else replace(character, tokens=0)


def unused_name(wanted: Wordable, taken: Container[Text]) -> Text:
    """The second pirate is "Pirate 2"."""
    name = wanted if isinstance(wanted, Text) else in_both_languages(wanted)
    numbered = (Text(*(f"{say(name, lang)} {n}" for lang in LANGUAGES)) for n in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name


def add_characters(scene: Scene, command: commands.AddCharacters) -> None:
    """Nobody is added twice. A program that uses no ids tells people by `source` and name."""
    source = command.source
    present = {f.sheet.name: f for f in scene.fighters.values() if source and f.source == source}
    new = [each for each in command.sheets if each.id or each.name not in present]
    if not new or (present and source and source.kind == "kosmos-character"):
        raise Refusal("fight_refusals.already_here", name=[f.name for f in present.values()])
    _add_absent(scene, new, command.side, source if command.side == "crew" else None)


def _add_absent(
    scene: Scene, people: Sequence[Character], side: Side, source: Source | None = None
) -> None:
    if not people:
        raise Refusal("kosmos_records.nobody_to_add")
    here = []
    for character in people:
        if found := find(scene, character):
            here.append(found.name)
        elif side == "crew":
            join(scene, character, side, player=not character.non_player, source=source)
        else:
            join(scene, as_foe(character), side, player=False)
    if len(here) == len(people):
        raise Refusal("fight_refusals.already_here", name=here)
    if here:
        scene.report("fight_refusals.already_here", name=here)


def add_party(scene: Scene, command: commands.AddParty) -> None:
    _add_absent(scene, [each for each in command.sheets if each.in_party], "crew")


def add_crew(scene: Scene, command: commands.AddCrew) -> None:
    aboard = (member.character for member in command.ship.crew)
    _add_absent(scene, [each for each in aboard if each.state != "dead"], command.side)


def keep(scene: Scene, command: commands.Keep) -> None:
    fighter = scene[command.who]
    if fighter.sheet.id or fighter.kept:
        raise Refusal("kosmos_records.already_kept", name=fighter.name)
    fighter.kept = True
    scene.report("kosmos_records.kept", name=fighter.name)


def add_ready(scene: Scene, command: commands.AddReady) -> None:
    rules, is_hero = scene.rules, command.kind == "hero"
    person = known(rules.hero, command.entry) if is_hero else known(rules.foe, command.entry)
    for _ in range(command.count):
        joined = join(scene, person.character(), command.side, player=is_hero, name=person.name)
        joined.entry = person.id if is_hero else ""
        joined.tactic = person.tactic if isinstance(person, Foe) else ""


def add_quick(scene: Scene, command: commands.AddQuick) -> None:
    for owned in command.gear:
        known(scene.rules.gear, owned.gear)
    character = Character(
        name=command.name,
        skills=dict.fromkeys(QUICK_SKILLS, command.sides),
        specialty="combat" if command.specialty else "",
        gear=command.gear,
        tokens=0,
    )
    for _ in range(command.count):
        join(scene, character, command.side, player=False)


def add_encounter(scene: Scene, command: commands.AddEncounter) -> None:
    """A crew that is already here stays, and meets the encounter's foes."""
    require(legal.out_of_fight(scene))
    encounter = known(scene.rules.encounter, command.encounter)
    for hero in () if scene.on("crew") else encounter.crew:
        add_ready(scene, commands.AddReady(kind="hero", entry=hero, side="crew"))
    for foe in encounter.foes:
        add_ready(scene, commands.AddReady(kind="foe", entry=foe, side="foes"))
    scene.title, scene.first = encounter.name, encounter.first
    scene.goal, scene.goal_won_by = encounter.goal, ""
    aggressors = scene.standing(encounter.first)
    scene.ambusher = aggressors[0].id if encounter.ambush and aggressors else ""
    if encounter.text:
        scene.report("fight.note", text=scene.rules.describe(encounter))


def remove(scene: Scene, command: commands.Remove) -> None:
    fighter = scene[command.who]
    del scene.fighters[fighter.id]
    if scene.ambusher == fighter.id:
        scene.ambusher = ""
    if scene.phase == "fighting":
        scene.report("fight.removed", "override", name=fighter.name)


def rename(scene: Scene, command: commands.Rename) -> None:
    fighter = scene[command.who]
    fighter.name = in_both_languages(command.name.strip() or Phrase("fight.nameless"))
    if fighter.sheet.id:
        fighter.sheet = replace(fighter.sheet, name=command.name)


def set_opening(scene: Scene, command: commands.SetOpening) -> None:
    require(legal.out_of_fight(scene))
    if command.ambusher:
        sneak = scene[command.ambusher]
        require(legal.present(sneak))
        if sneak.side != command.first:
            raise Refusal("fight_refusals.not_an_aggressor", name=sneak.name)
    scene.first, scene.ambusher = command.first, command.ambusher


def factor_name(factor: str, rules: Rules) -> Text:
    for kind in (rules.circumstance, rules.compartment, rules.condition):
        if factor in kind:
            return kind[factor].name
    return Text(factor, factor)


def set_factor(scene: Scene, command: commands.SetFactor) -> None:
    rules, factor = scene.rules, command.factor
    holder = scene[command.who] if command.who else scene
    if command.holds:
        known({**rules.circumstance, **rules.compartment, **rules.condition}, factor)
    kept = tuple(each for each in holder.factors if each != factor)
    holder.factors = (*kept, factor) if command.holds else kept
    for fighter in scene.fighters.values():
        fighter.shared_factors = scene.factors
    key = f"fight.factor_{'on' if command.holds else 'off'}{'' if command.who else '_for_all'}"
    name = scene[command.who].name if command.who else ""
    scene.report(key, name=name, factor=factor_name(factor, rules))


def next_fight(scene: Scene) -> None:
    require(legal.out_of_fight(scene))
    scene.fighters = {fighter.id: fighter for fighter in scene.on("crew")}
    for fighter in scene.fighters.values():
        fighter.withdrawn, fighter.factors, fighter.shared_factors = False, (), ()
    scene.phase, scene.round, scene.winner, scene.ambusher = "setup", 0, "", ""
    scene.title, scene.factors, scene.goal, scene.goal_won_by = NO_TEXT, (), "", ""
    scene.report("fight.next_fight")


def carried_back(saved: Character, after: Character, rules: Rules) -> Character:
    """For programs: their copy of a sheet with what the fight did to it. Twice is as once."""
    left: dict[tuple[str, str], list[int]] = {}
    for owned, gear in sheet.belongings(after, rules):
        if gear.one_use:
            left.setdefault((owned.gear, owned.kept), []).append(owned.count)
    gear_now = []
    for owned in saved.gear:
        counts = left.get((owned.gear, owned.kept))
        gear_now.append(replace(owned, count=min(owned.count, counts.pop(0))) if counts else owned)
    return replace(
        saved,
        wounds=after.wounds,
        shocked=after.shocked,
        injuries=after.injuries,
        state=after.state,
        tokens=after.tokens,
        gear=tuple(gear_now),
    )
