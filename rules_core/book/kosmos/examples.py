"""The book's worked examples. Only the dice are given: the rules supply every other number.

Each is one phrase, a few paragraphs of Markdown long, in `words/kosmos/examples.toml`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rules_core.common.modifiers import total
from rules_core.common.wording import Area, Phrase, Wordable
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

Figures = dict[str, Wordable]
_story = Area("kosmos_examples")


class AnotherStory(Exception):
    """Under these rules the example does not go the way that its prose tells."""


def _expect(as_told: object) -> None:
    if not as_told:
        raise AnotherStory


def _figures(check: Check, prefix: str = "") -> Figures:
    """What a story may say of a roll. `more` is what an explosion added."""
    figures = {
        "die": check.sides,
        "face": check.skill[0],
        "more": sum(check.skill[1:]),
        "wild": sum(check.wild[:1]),
        "wild_more": sum(check.wild[1:]),
        "bonus": check.modifier,
        "total": check.total,
    }
    return {prefix + name: figure for name, figure in figures.items()}


@dataclass(frozen=True)
class Scene:
    rules: Rules

    def cast(self, key: str) -> Character:
        return (self.rules.hero.get(key) or self.rules.foe[key]).character()

    def badly_hurt(self, key: str) -> Character:
        return replace(self.cast(key), wounds=self.rules.constants.wound_limit)

    def roll(self, who: Character, skill: str, faces: list[int], at: Situation = ORDINARY) -> Check:
        rules = self.rules
        lines = sheet.skill_lines(who, skill, rules, at)
        if skill == "combat":
            lines += armour_lines(sheet.stat(who, "armour", rules), rules)
        die = sheet.skill_die(who, skill, rules)
        return checks.roll_check(die, total(lines), ExactFaces(faces), rules)

    def fight(self, who: Character, face: int, condition: str) -> Check:
        weapon = next((gear.id for _, gear in sheet.weapons(who, self.rules)), "")
        return self.roll(who, "combat", [face], Situation(holding={condition}, weapon=weapon))

    def passed(self, check: Check, difficulty: int) -> tuple[Verdict, Figures]:
        """For a check that the story needs to succeed."""
        verdict = checks.judge(check, difficulty, self.rules)
        _expect(verdict.success)
        return verdict, _figures(check) | {"difficulty": difficulty, "verdict": verdict.phrase()}

    def opposed(self, check: Check, answer: Check) -> tuple[Verdict, Figures]:
        verdict = checks.oppose(check, answer, self.rules)
        lead: Figures = {"margin": abs(verdict.margin), "raises": verdict.raises}
        return verdict, _figures(check) | _figures(answer, "their_") | lead


def _airlock(scene: Scene) -> Phrase:
    check = scene.roll(scene.cast("prokhor"), "repair", [3, 6, 1])
    _, figures = scene.passed(check, scene.rules.constants.difficulty)
    return _story("airlock", kept=sum(check.wild), **figures)


def _untrained(scene: Scene) -> Phrase:
    check = scene.roll(scene.cast("runa"), "diplomacy", [4, 3])
    _, figures = scene.passed(check, scene.rules.constants.difficulty)
    return _story("untrained", thrown=sum(check.skill), **figures)


def _bluff(scene: Scene) -> Phrase:
    check = scene.roll(scene.cast("marta"), "diplomacy", [3, 2], Situation(holding={"lying"}))
    verdict, figures = scene.opposed(check, scene.roll(scene.cast("port_guard"), "attention", [3]))
    _expect(verdict.success and not verdict.margin)
    return _story("bluff", **figures)


def _reroll(scene: Scene) -> Phrase:
    chizh, rules = scene.cast("chizh"), scene.rules
    first, second = (scene.roll(chizh, "piloting", faces) for faces in ([1, 1], [9, 2]))
    _expect(first.critical)
    _, figures = scene.passed(checks.best(first, second), rules.constants.difficulty)
    left = rerolls.tokens_left(sheet.tokens(chizh, rules), rules)
    return _story("reroll", cost=rules.constants.reroll_cost, left=left, **figures)


def _creation(scene: Scene) -> Phrase:
    rules, prokhor = scene.rules, scene.cast("prokhor")
    bought = [
        _story(
            "buys",
            skill=rules.skill[skill].name,
            die=sheet.skill_die(prokhor, skill, rules).phrase(rules),
            cost=sheet.die_cost(sides, rules),
        )
        for skill, sides in prokhor.skills.items()
    ]
    edges, flaws = sheet.edges(prokhor, rules), sheet.flaws(prokhor, rules)
    _expect(len(edges) == 3 and len(flaws) == 1)
    return _story(
        "creation",
        skills=bought,
        spent=sheet.points_spent(prokhor, rules),
        points=rules.constants.skill_points,
        edge=edges[0].name,
        second_edge=edges[1].name,
        gift=edges[2].name,
        flaw=flaws[0].name,
        gear=[_story("packs", gear=gear.name) for _, gear in sheet.belongings(prokhor, rules)],
        load=sheet.load(prokhor, rules),
        most=sheet.capacity(prokhor, rules),
    )


def _attack(scene: Scene) -> Phrase:
    runa, pirate = scene.cast("runa"), scene.cast("pirate")
    verdict, figures = scene.opposed(
        scene.fight(runa, 5, "attacking"), scene.fight(pirate, 2, "defending")
    )
    _expect(verdict.success and not sheet.stat(pirate, "armour", scene.rules))
    return _story("attack", wounds=harm(verdict.margin, 0, scene.rules).wounds, **figures)


def _backfire(scene: Scene) -> Phrase:
    prokhor, pirate = scene.cast("prokhor"), scene.cast("pirate")
    verdict, figures = scene.opposed(
        scene.fight(prokhor, 3, "attacking"), scene.fight(pirate, 5, "defending")
    )
    armour = sheet.stat(prokhor, "armour", scene.rules)
    done = harm(-verdict.margin, armour, scene.rules)
    _expect(verdict.margin < 0 and verdict.raises and done.shock and not done.wounds)
    return _story("backfire", armour=armour, rest=-verdict.margin - armour, **figures)


def _fall(scene: Scene) -> Phrase:
    rules, faces = scene.rules, [2, 3]
    injury = row_for(rules.injury, sum(faces))
    runa = scene.badly_hurt("runa")
    check = scene.roll(runa, "endurance", [6, 1], Situation(holding={"toughness"}))
    verdict, figures = scene.passed(check, rules.constants.toughness_difficulty)
    _expect(scar(verdict) == "temporary")
    return _story(
        "fall",
        first=faces[0],
        second=faces[1],
        row=sum(faces),
        injury=injury.name,
        effects=list(facts.effects(injury.effects, rules)),
        **figures,
    )


def _dying(scene: Scene) -> Phrase:
    rules, runa = scene.rules, scene.badly_hurt("runa")
    difficulty = rules.constants.dying_difficulty
    alone, aided = Situation(holding={"dying"}), Situation(holding={"first_aid"})
    turns: dict[str, tuple[dying.Roller, Check]] = {
        "first_": ("patient", scene.roll(runa, "endurance", [2], alone)),
        "medic_": ("medic", scene.roll(scene.cast("ilyas"), "medicine", [3, 2], aided)),
        "last_": ("patient", scene.roll(runa, "endurance", [5], alone)),
    }
    figures: Figures = {}
    track, fates = dying.CLEAN_TRACK, []
    for prefix, (roller, check) in turns.items():
        verdict = checks.judge(check, difficulty, rules)
        track = dying.marked(track, dying.successes(verdict), roller, rules)
        fates.append(dying.fate(track, rules))
        figures |= _figures(check, prefix)
        figures |= {f"{prefix}verdict": verdict.phrase(), f"{prefix}count": track.successes}
    _expect(fates == ["dying", "dying", "stable"] and track.failures == 1)
    return _story("dying", difficulty=difficulty, **figures)


def _healing(scene: Scene) -> Phrase:
    rules, ilyas, runa = scene.rules, scene.cast("ilyas"), scene.badly_hurt("runa")
    ward = Situation(holding={"healing"}, place="medical_bay")
    check = scene.roll(ilyas, "medicine", [3, 2], ward)
    verdict, figures = scene.passed(check, rules.constants.healing_difficulty)
    left = mended(runa, wounds_healed(verdict, sheet.stat(ilyas, "wounds_healed", rules))).wounds
    _expect(left)
    return _story("healing", healed=runa.wounds - left, left=left, **figures)


def _salvo(scene: Scene) -> Phrase:
    rules = scene.rules
    ours, theirs = rules.ship["greywing"].ship(rules), rules.ship["pirate_raider"].ship(rules)
    aiming = Situation(offers=ship_sheet.offers(ours, rules, weapon="octopus"))
    dodging = Situation(holding={"defending"}, offers=ship_sheet.offers(theirs, rules))
    verdict, figures = scene.opposed(
        scene.roll(scene.cast("runa"), "shooting", [7, 2], aiming),
        scene.roll(scene.cast("pirate_captain"), "piloting", [3, 2], dodging),
    )
    damage = ship_combat.shot_damage(verdict, rules.upgrade["octopus"], rules)
    _expect(damage)
    dice = ExactFaces(faces := [1, 4])
    landed, row = ship_combat.roll_damage(dice, rules)
    struck = ship_combat.take_hit(theirs, row, dice, rules, damage=damage).ship
    return _story(
        "salvo",
        damage=damage,
        first=faces[0],
        second=faces[1],
        row=landed,
        hit=row.name,
        effects=list(facts.damage_facts(row, rules)),
        left=ship_sheet.strength_left(struck, rules),
        whole=ship_sheet.strength(struck, rules),
        **figures,
    )


def _restocking(scene: Scene) -> Phrase:
    rules, wanted = scene.rules, 12
    ship, price = rules.ship["greywing"].ship(rules), trade.supplies_price(wanted, rules)
    check = scene.roll(scene.cast("marta"), "diplomacy", [6, 2], Situation(holding={"haggling"}))
    verdict, figures = scene.passed(check, rules.constants.haggle_difficulty)
    paid = trade.haggled(price, verdict, rules)
    _expect(paid < price)
    ship = trade.stock(trade.spend(ship, money=paid), wanted, rules)
    return _story(
        "restocking",
        wanted=wanted,
        price=price,
        paid=paid,
        money=ship.money,
        supplies=ship.supplies,
        **figures,
    )


def _crafting(scene: Scene) -> Phrase:
    rules, prokhor = scene.rules, scene.cast("prokhor")
    difficulty = rules.task["blaster"].difficulty
    left = [long_tasks.roll_days(ExactFaces([3]), rules)]
    figures: Figures = {}
    for day, faces in {"first_": [1, 1], "second_": [2, 3], "third_": [5, 4]}.items():
        check = scene.roll(prokhor, "repair", faces, Situation(holding={"long_task"}))
        verdict = checks.judge(check, difficulty, rules)
        left.append(long_tasks.days_left(left[-1], verdict))
        figures |= _figures(check, day) | {f"{day}verdict": verdict.phrase()}
    _expect(left[0] == left[1] > left[2] > left[3] == 0)
    return _story("crafting", days=left[0], left=left[2], difficulty=difficulty, **figures)


EXAMPLES: dict[str, Callable[[Scene], Phrase]] = {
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


def work_out(example: str, rules: Rules) -> Phrase:
    """Raises AnotherStory, a Refusal or a KeyError where a pack has changed too much."""
    return EXAMPLES[example](Scene(rules))
