"""An adventure's check as a card: who rolls what, the exact chance, and what follows."""

from collections.abc import Iterator

from rules_core.book.kosmos.adventures.markup import Html, Pen
from rules_core.common.modifiers import total
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos import check_odds
from rules_core.kosmos.adventures.entries import AdventureCheck, difficulty_of
from rules_core.kosmos.checks import UNTRAINED, SkillDie
from rules_core.kosmos.people import sheet
from rules_core.kosmos.ready import Person

word = Area("adventure")


def check_card(pen: Pen, check: AdventureCheck) -> Html:
    rules = pen.rules
    if check.against:
        skill = pen.entry("skill", check.against_skill).name
        terms = word("against", foe=pen.entry("foe", check.against).name, skill=skill)
    else:
        terms = word("difficulty", n=difficulty_of(check, rules))
    notes: list[Wordable] = [terms]
    if rule := rules.rule.get(check.procedure) if check.procedure != "check" else None:
        notes.append(pen.link(rule.name, rule.page))
    if check.supplies:
        notes.append(word("supplies", n=check.supplies))
    rolls = [(pen.entry("skill", key).name, _best(pen, check, key)) for key in check.skills]
    if long := check.procedure == "long_tasks":
        bang = "!" if rules.house_rules.task_days == "exploding" else ""
        days = pen.die(f"d{rules.constants.task_die}{bang}", Phrase("kosmos.days_roll"), game="")
        rolls.insert(0, (word("days"), days))
    card = pen.card(
        check.name,
        pen.join(notes, " · "),
        *rolls,
        (word("done") if long else word("success"), check.success),
        (word("delay") if long else word("failure"), check.failure),
    )
    others = pen.tag("summary", word("other_die")), pen.tag("p", *_every_die(pen, check))
    return Html(f"{card.removesuffix('</div>')}{pen.tag('details.gw-web-only', *others)}</div>")


def _roll_of(pen: Pen, person: Person, skill: str) -> tuple[SkillDie, int]:
    """With the bonuses that always apply."""
    character, rules = person.character(), pen.rules
    lines = sheet.skill_lines(character, skill, rules) if skill in rules.skill else ()
    return sheet.skill_die(character, skill, rules), total(lines)


def _opponent(pen: Pen, check: AdventureCheck) -> tuple[SkillDie, int]:
    foe = pen.rules.foe.get(check.against)
    return _roll_of(pen, foe, check.against_skill) if foe else (UNTRAINED, 0)


def _against(pen: Pen, check: AdventureCheck, own: str) -> str:
    if not check.against:
        return f"{own} vs {difficulty_of(check, pen.rules)}"
    die, bonus = _opponent(pen, check)
    return f"{own} vs {die.notation(pen.rules, bonus)}"


def _best(pen: Pen, check: AdventureCheck, skill: str) -> Html:
    """The roll of the ready character who is likeliest to succeed."""
    rules = pen.rules

    def chance(roll: tuple[SkillDie, int]) -> float:
        if check.against:
            return check_odds.opposed_chances(*roll, *_opponent(pen, check), rules).success
        return check_odds.check_chances(*roll, difficulty_of(check, rules), rules).success

    names: dict[tuple[SkillDie, int], Wordable] = {(UNTRAINED, 0): word("untrained")}
    for hero in rules.hero.values():
        names.setdefault(_roll_of(pen, hero, skill), hero.name)
    best = max(names, key=chance)
    own = best[0].notation(rules, best[1])
    whose = word("whose", name=names[best], chance=chance(best))
    return pen.join([pen.die(_against(pen, check, own), check.name, own), whose], " ")


def _every_die(pen: Pen, check: AdventureCheck) -> Iterator[Html]:
    steps = pen.rules.constants.skill_dice
    for die in (UNTRAINED, *(SkillDie(n, star) for star in (False, True) for n in steps)):
        own = die.notation(pen.rules)
        yield pen.die(_against(pen, check, own), check.name, own)
