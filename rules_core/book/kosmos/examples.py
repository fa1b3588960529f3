"""The book's worked examples. Only the dice are given: every result is worked out by the rules."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rules_core.common.events import Event
from rules_core.common.modifiers import total
from rules_core.common.wording import Area, Phrase, Text, Wordable
from rules_core.dice.sources import ExactFaces
from rules_core.kosmos import checks, facts, rerolls
from rules_core.kosmos.checks import Check, Verdict
from rules_core.kosmos.fight import dying
from rules_core.kosmos.fight.harm import armour_lines, harm, mended, scar, wounds_healed
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.entries import row_for
from rules_core.kosmos.people.sheet import ORDINARY, Situation
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_combat, ship_sheet, trade
from rules_core.kosmos.voyage import long_tasks

_word = Area("kosmos_examples")


@dataclass(frozen=True)
class Actor:
    name: Text
    character: Character

    def wounded(self, wounds: int) -> "Actor":
        return replace(self, character=replace(self.character, wounds=wounds))


@dataclass
class Example:
    """Gathers the steps. A conclusion is marked "good"; a roll has its bonuses as details."""

    rules: Rules
    steps: list[Event] = field(default_factory=list)

    def cast(self, key: str) -> Actor:
        person = self.rules.hero.get(key) or self.rules.foe[key]
        return Actor(person.name, person.character())

    def conclude(self, key: str, /, **args: Wordable) -> None:
        self.steps.append(Event(_word(key, **args), mark="good"))

    def roll(self, who: Actor, skill: str, faces: list[int], at: Situation = ORDINARY) -> Check:
        rules = self.rules
        lines = sheet.skill_lines(who.character, skill, rules, at)
        if skill == "combat":
            lines += armour_lines(self.armour(who), rules)
        die = sheet.skill_die(who.character, skill, rules)
        check = checks.roll_check(die, total(lines), ExactFaces(faces), rules)
        told = _word("rolls", name=who.name, skill=rules.skill[skill].name, sum=check.phrase())
        applied = [line for line in lines if line.why_not is None]
        bonuses = (Phrase("modifiers.effect", target=x.source, amount=x.amount) for x in applied)
        self.steps.append(Event(told, tuple(bonuses)))
        return check

    def judge(self, check: Check, difficulty: int) -> Verdict:
        verdict = checks.judge(check, difficulty, self.rules)
        self.conclude("against", difficulty=difficulty, verdict=verdict.phrase())
        return verdict

    def oppose(self, one: Actor, check: Check, other: Actor, answer: Check) -> Verdict:
        verdict = checks.oppose(check, answer, self.rules)
        winner = one if verdict.success else other
        if verdict.outcome == "tie":
            self.conclude("tie")
        elif verdict.margin:
            self.conclude("wins", name=winner.name, margin=abs(verdict.margin))
        else:
            self.conclude("wins_tie", name=winner.name)
        return verdict

    def armour(self, who: Actor) -> int:
        return sheet.stat(who.character, "armour", self.rules)

    def attack(self, one: Actor, faces: list[int], other: Actor, their_faces: list[int]) -> None:
        check = self.roll(one, "combat", faces, self._armed(one, "attacking"))
        answer = self.roll(other, "combat", their_faces, self._armed(other, "defending"))
        verdict = self.oppose(one, check, other, answer)
        if verdict.outcome != "tie":
            loser = other if verdict.success else one
            done = harm(abs(verdict.margin), self.armour(loser), self.rules)
            key = "wounds" if done.wounds else "shock" if done.shock else "unharmed"
            effect = _word(key, name=loser.name, count=done.wounds)
            if self.armour(loser):
                self.conclude("through_armour", armour=self.armour(loser), effect=effect)
            else:
                self.steps.append(Event(effect, mark="good"))

    def _armed(self, who: Actor, condition: str) -> Situation:
        weapon = next((gear.id for _, gear in sheet.weapons(who.character, self.rules)), "")
        return Situation(holding={condition}, weapon=weapon)


def _airlock(scene: Example) -> None:
    check = scene.roll(scene.cast("prokhor"), "repair", [3, 6, 1])
    scene.judge(check, scene.rules.constants.difficulty)


def _untrained(scene: Example) -> None:
    scene.judge(
        scene.roll(scene.cast("runa"), "diplomacy", [4, 3]), scene.rules.constants.difficulty
    )


def _bluff(scene: Example) -> None:
    marta, guard = scene.cast("marta"), scene.cast("port_guard")
    check = scene.roll(marta, "diplomacy", [3, 2], Situation(holding={"lying"}))
    scene.oppose(marta, check, guard, scene.roll(guard, "attention", [3]))


def _reroll(scene: Example) -> None:
    chizh, rules = scene.cast("chizh"), scene.rules
    first = scene.roll(chizh, "piloting", [1, 1])
    scene.judge(first, rules.constants.difficulty)
    left = rerolls.tokens_left(sheet.tokens(chizh.character, rules), rules)
    scene.conclude("rerolls", name=chizh.name, left=left)
    second = scene.roll(chizh, "piloting", [9, 2])
    scene.judge(checks.best(first, second), rules.constants.difficulty)


def _creation(scene: Example) -> None:
    rules, character = scene.rules, scene.cast("prokhor").character
    for skill, sides in character.skills.items():
        die = sheet.skill_die(character, skill, rules).phrase(rules)
        cost = sheet.die_cost(sides, rules)
        scene.steps.append(Event(_word("buys", skill=rules.skill[skill].name, die=die, cost=cost)))
    spent = sheet.points_spent(character, rules)
    scene.conclude("spent", spent=spent, points=rules.constants.skill_points)
    for key, entries in (("edges", sheet.edges), ("flaws", sheet.flaws)):
        names = [entry.name for entry in entries(character, rules)]
        scene.steps.append(Event(_word(key, names=names)))
    things = [gear.name for _, gear in sheet.belongings(character, rules)]
    scene.steps.append(Event(_word("gear", names=things)))
    scene.conclude("load", load=sheet.load(character, rules), most=sheet.capacity(character, rules))


def _attack(scene: Example) -> None:
    scene.attack(scene.cast("runa"), [5], scene.cast("pirate"), [2])


def _backfire(scene: Example) -> None:
    scene.attack(scene.cast("prokhor"), [2], scene.cast("pirate"), [5])


def _fall(scene: Example) -> None:
    rules, c = scene.rules, scene.rules.constants
    runa = scene.cast("runa").wounded(c.wound_limit)
    landed = sum(faces := [2, 3])
    injury = row_for(rules.injury, landed)
    told = _word("table", faces=faces, total=landed, row=injury.name)
    scene.steps.append(Event(told, tuple(facts.effects(injury.effects, rules))))
    check = scene.roll(runa, "endurance", [6, 1], Situation(holding={"toughness"}))
    scene.conclude(f"injury_{scar(scene.judge(check, c.toughness_difficulty))}")


def _dying(scene: Example) -> None:
    rules = scene.rules
    runa, ilyas = scene.cast("runa").wounded(rules.constants.wound_limit), scene.cast("ilyas")
    turns: list[tuple[Actor, dying.Roller, str, str, list[int]]] = [
        (runa, "patient", "endurance", "dying", [2]),
        (ilyas, "medic", "medicine", "first_aid", [3, 2]),
        (runa, "patient", "endurance", "dying", [5]),
        (ilyas, "medic", "medicine", "first_aid", [2, 2]),
    ]
    track = dying.CLEAN_TRACK
    for who, roller, skill, condition, faces in turns:
        check = scene.roll(who, skill, faces, Situation(holding={condition}))
        verdict = checks.judge(check, rules.constants.dying_difficulty, rules)
        track = dying.marked(track, dying.successes(verdict), roller, rules)
        gained, lost = track.successes, track.failures
        if roller == "medic" and rules.house_rules.medic == "own_track":
            gained, lost = track.medic_successes, track.medic_failures
        scene.conclude("count", verdict=verdict.phrase(), successes=gained, failures=lost)
        if (fate := dying.fate(track, rules)) != "dying":
            scene.conclude(fate, name=runa.name)
            return


def _healing(scene: Example) -> None:
    rules, ilyas = scene.rules, scene.cast("ilyas")
    runa = scene.cast("runa").wounded(rules.constants.wound_limit)
    check = scene.roll(
        ilyas, "medicine", [3, 2], Situation(holding={"healing"}, place="medical_bay")
    )
    verdict = scene.judge(check, rules.constants.healing_difficulty)
    healed = wounds_healed(verdict, sheet.stat(ilyas.character, "wounds_healed", rules))
    left = mended(runa.character, healed).wounds
    scene.conclude("healed", healed=runa.character.wounds - left, left=left)


def _salvo(scene: Example) -> None:
    rules = scene.rules
    ours, theirs = rules.ship["greywing"].ship(rules), rules.ship["pirate_raider"].ship(rules)
    runa, pilot = scene.cast("runa"), scene.cast("pirate_captain")
    aiming = Situation(offers=ship_sheet.offers(ours, rules, weapon="octopus"))
    dodging = Situation(holding={"defending"}, offers=ship_sheet.offers(theirs, rules))
    shot = scene.roll(runa, "shooting", [7, 2], aiming)
    verdict = scene.oppose(runa, shot, pilot, scene.roll(pilot, "piloting", [3, 2], dodging))
    if damage := ship_combat.shot_damage(verdict, rules.upgrade["octopus"], rules):
        dice = ExactFaces(faces := [1, 4])
        landed, row = ship_combat.roll_damage(dice, rules)
        told = _word("table", faces=faces, total=landed, row=row.name)
        scene.steps.append(Event(told, tuple(facts.damage_facts(row, rules))))
        struck = ship_combat.take_hit(theirs, row, dice, rules, damage=damage).ship
        left, whole = ship_sheet.strength_left(struck, rules), ship_sheet.strength(struck, rules)
        scene.conclude("strength", left=left, whole=whole)


def _restocking(scene: Example) -> None:
    rules, wanted = scene.rules, 12
    ship, price = rules.ship["greywing"].ship(rules), trade.supplies_price(wanted, rules)
    scene.steps.append(Event(_word("asking", supplies=wanted, price=price)))
    check = scene.roll(scene.cast("marta"), "diplomacy", [6, 2], Situation(holding={"haggling"}))
    paid = trade.haggled(price, scene.judge(check, rules.constants.haggle_difficulty), rules)
    ship = trade.stock(trade.spend(ship, money=paid), wanted, rules)
    scene.conclude("paid", paid=paid, money=ship.money, supplies=ship.supplies)


def _crafting(scene: Example) -> None:
    rules, prokhor = scene.rules, scene.cast("prokhor")
    left = long_tasks.roll_days(ExactFaces([3]), rules)
    scene.steps.append(Event(_word("work", days=left)))
    for day, faces in enumerate(([1, 1], [2, 3], [5, 4], [7, 2]), 1):
        check = scene.roll(prokhor, "repair", faces, Situation(holding={"long_task"}))
        verdict = checks.judge(check, rules.task["blaster"].difficulty, rules)
        left = long_tasks.days_left(left, verdict)
        scene.conclude("day" if left else "done", day=day, verdict=verdict.phrase(), left=left)
        if not left:
            return


EXAMPLES: dict[str, Callable[[Example], None]] = {
    "airlock": _airlock,
    "untrained": _untrained,
    "bluff": _bluff,
    "reroll": _reroll,
    "creation": _creation,
    "attack": _attack,
    "backfire": _backfire,
    "fall": _fall,
    "dying": _dying,
    "healing": _healing,
    "salvo": _salvo,
    "restocking": _restocking,
    "crafting": _crafting,
}


def work_out(example: str, rules: Rules) -> tuple[Event, ...]:
    """Raises a Refusal or a KeyError where a pack has changed the dice or the cast."""
    scene = Example(rules)
    EXAMPLES[example](scene)
    return tuple(scene.steps)
