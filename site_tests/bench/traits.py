"""What each edge and flaw is worth in an evening, in points: a point is +1 on one roll.

What it does in a fight on foot is simulated, and what it does to other checks comes from exact
odds. How often each occasion comes up is our estimate, not a record of play. An edge is valued for
whoever is built to use it, and a flaw for whoever leaves every roll they can to a friend.

Run `python -m site_tests.bench.traits`. It simulates only the effects that `traits.json` lacks, so
delete that file after changing the rules of a fight, or the foes that it uses or their edges.
"""

import json
from functools import cache
from math import hypot, sqrt
from pathlib import Path
from statistics import mean, median, stdev

from rules_core.common.packs import open_pack
from rules_core.common.sampling import Z_95
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.check_odds import check_chances
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.fight.commands import AddCharacters, SetOpening
from rules_core.kosmos.people.character import Character, Possession
from rules_core.kosmos.rules import Rules
from site_tests.bench.foes import RULES, line_up, on_foot

MEASURED = Path(__file__).with_suffix(".json")
RUNS = 1600
# As a share of the median of its kind.
FAIR = (2 / 3, 3 / 2)

# A pair who both have the effects meet each of these in turn: foes, who is first, and the ambusher.
FIGHTS = (
    (("pirate", "pirate"), "crew", ""),
    (("pirate", "pirate"), "foes", "c3"),
    (("marine", "dock_thug"), "foes", ""),
    (("pirate_captain", "security_drone"), "crew", ""),
)
COSTS = {"wounds": 1, "fall": 1, "lasting_injury": 1, "death": 3}
DEFEAT = 2
YARDSTICK = "all_skills +1"
# What the simulation plays: the occasions of each skill or stat, with "" for all of them.
IN_FIGHTS = {
    "combat": {"", "attacking", "defending", "wounded"},
    "endurance": {"", "shaking_off", "toughness", "dying"},
    "attention": {"", "ambush"},
    "all_skills": {"", "wounded"},
    "ignored_wounds": {""},
}

# The estimates. One person's rolls in an evening's fights on foot:
FIGHT_ROLLS = 10
# Their other rolls, for anyone and for a specialist. Those that decide a life count three times.
ROLLS = {
    "combat": {"called_shot": (0, 0.5)},
    "endurance": {"": (0.6, 0.6), "hazard": (0.5, 0.5)},
    "attention": {"": (1.5, 1.5), "searching": (0.5, 2)},
    "athletics": {"": (1, 2), "ambush": (0, 1.2)},
    "diplomacy": {
        "": (0.5, 2),
        "officials": (0.5, 1.5),
        "lying": (0.4, 1.5),
        "haggling": (0, 1.5),
        "underworld": (0.1, 1),
    },
    "logistics": {"officials": (0, 1), "haggling": (0, 0.5), "underworld": (0, 0.7)},
    "shooting": {"": (0, 2), "called_shot": (0, 2)},
    "piloting": {"defending": (0, 3), "speed": (0, 2), "ambush": (0, 0.5)},
    "computers": {"": (0, 1.5), "hacking": (0, 1.5)},
    "medicine": {"healing": (0, 1.5), "first_aid": (0, 1.5)},
    "repair": {"ship_repair": (0, 2), "overclocking": (0, 1.3), "long_task": (0, 2)},
    "all_skills": {"": (4, 8), "long_task": (0.5, 2)},
}
# The share of any skill's rolls in which these hold. In a fight, wounds are simulated instead.
SHARES = {"wounded": 0.25, "weightless": 0.1, "planetside": 0.35, "boarding": 0.15}
# A point of a stat, outside fights. Starting tokens come only once.
STATS = {
    "tokens": (1, 1),
    "help": (0.5, 3),
    "capacity": (0.25, 0.25),
    "task_days": (-1, -2.5),
    "wounds_healed": (0, 4),
    "untrained_eased": (2, 4),
    "ignored_wounds": (1, 2),
}
# Bare hands take the place of a weapon: of a baton where guns are barred, of a pistol elsewhere.
WEAPONS_FORGONE = {2: 0.25, 4: 0.75}
# Its gadgets are the game master's to judge.
UNMEASURED = {"inventor"}


def trial_effects(trial):
    """A trial is written as "combat +2 defending, endurance -1"."""
    for to, add, *when in map(str.split, filter(None, trial.split(", "))):
        yield {"to": to, "add": int(add), "when": when}


def simulator(rules, foes, first, ambusher):
    skills = dict.fromkeys(("combat", "endurance", "attention", "medicine"), 6)
    hand = Character(skills=skills, edges=("trial",), gear=(Possession(gear="pistol"),), tokens=1)
    commands = AddCharacters(sheets=(hand, hand)), *line_up((), foes), SetOpening(first, ambusher)
    return on_foot(commands, rules=rules)


@cache
def costs(trial, runs):
    """What each fight cost the pair. Every trial gets the same dice, which steadies differences."""
    edge = {"name": "Trial", "effects": list(trial_effects(trial))}
    pack = {"pack": {"id": "trial", "game": "kosmos", "format": 1}, "edge": {"trial": edge}}
    rules = Rules([open_pack(pack)])
    fights = [simulator(rules, *each) for each in FIGHTS]
    endings = (fights[run % len(fights)].play(SeededDice(run)) for run in range(runs))
    return [
        DEFEAT * (each.winner != "crew") + sum(n * getattr(each, key) for key, n in COSTS.items())
        for each in endings
    ]


def saving(trial, runs=RUNS):
    """The mean cost that it takes off a fight, and the margin of that."""
    saved = [a - b for a, b in zip(costs("", runs), costs(trial, runs), strict=True)]
    return round(mean(saved), 3), round(Z_95 * stdev(saved) / sqrt(runs), 3)


def trials(trait):
    """What to simulate of it, each with the share of fights in which that applies."""
    always, sometimes = [], {}
    for effect in trait.effects:
        (when,) = effect.when or ("",)
        if when in IN_FIGHTS.get(effect.to, ()):
            always.append(f"{effect.to} {effect.add:+} {when}".strip())
        elif when == "bare_handed":
            gains = ((effect.add - bonus, share) for bonus, share in WEAPONS_FORGONE.items())
            sometimes |= {f"{effect.to} {gain:+}": share for gain, share in gains if gain > 0}
        elif when in SHARES and effect.to in IN_FIGHTS:
            sometimes[f"{effect.to} {effect.add:+}"] = SHARES[when]
    return sometimes | ({", ".join(always): 1} if always else {})


@cache
def gain(sides, add):
    """In the chance of success, over the difficulties that the adventures set most."""
    return mean(
        check_chances(SkillDie(sides), add, difficulty, RULES).success
        - check_chances(SkillDie(sides), 0, difficulty, RULES).success
        for difficulty in (4, 6, 8)
    )


def check_worth(effect, specialist):
    if effect.to in STATS:
        return effect.add * STATS[effect.to][specialist]
    rolls = {occasion: counts[specialist] for occasion, counts in ROLLS[effect.to].items()}
    (when,) = effect.when or ("",)
    share = SHARES.get(when, 0) if when else 1
    touched = rolls[when] if when and when in rolls else share * sum(rolls.values())
    return touched * gain(8 if specialist else 6, effect.add) / gain(6, 1)


def traits(kind):
    offered = getattr(RULES, kind).values()
    return [each for each in offered if each.available == "anyone" and each.id not in UNMEASURED]


def worths(kind, measured):
    """What each edge gives or each flaw costs: in fights, with its margin, and in other checks."""
    sign, point = (1 if kind == "edge" else -1), measured[YARDSTICK][0] / FIGHT_ROLLS
    found = {}
    for trait in traits(kind):
        parts = [[share * n / point for n in measured[key]] for key, share in trials(trait).items()]
        found[trait.id] = (
            sign * sum(saved for saved, _ in parts),
            hypot(*(margin for _, margin in parts)),
            sign * sum(check_worth(effect, sign > 0) for effect in trait.effects),
        )
    return found


def outliers(found):
    totals = {key: fights + checks for key, (fights, _, checks) in found.items()}
    low, high = (share * median(totals.values()) for share in FAIR)
    return {key: round(total, 1) for key, total in totals.items() if not low <= total <= high}


def stored():
    return json.loads(MEASURED.read_text("utf-8")) if MEASURED.exists() else {}


def main():
    known = stored()
    wanted = {key for kind in ("edge", "flaw") for each in traits(kind) for key in trials(each)}
    measured = {key: known.get(key) or saving(key) for key in sorted(wanted | {YARDSTICK})}
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in measured.items())
    MEASURED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    for kind in ("edge", "flaw"):
        found = worths(kind, measured)
        print(f"{kind:20} in fights   checks  in all")
        for key, (fights, margin, checks) in found.items():
            print(f"{key:20}{fights:5.1f} ± {margin:.1f}{checks:8.1f}{fights + checks:8.1f}")
        print("Outliers:", outliers(found) or "none")


if __name__ == "__main__":
    main()
