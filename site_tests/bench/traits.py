"""What each edge and flaw is worth in an evening: its bonuses times the rolls that they touch.

The counts of rolls are our estimate, not a record of play. An edge is valued for whoever is built
to use it, and a flaw for whoever leaves every roll they can to a friend, since players choose so.
Run alone with `python -m site_tests.bench.traits`.
"""

from rules_core.kosmos.rules import Rules

FAIR = (4, 7)

# Rolls an evening, for anyone and for a specialist. Those that decide a life count three times.
ROLLS = {
    "combat": {"attacking": (3, 3.5), "defending": (3, 3), "called_shot": (0, 0.5)},
    "endurance": {
        "": (0.6, 0.6),
        "shaking_off": (1.2, 1.2),
        "toughness": (0.6, 0.6),
        "dying": (1.5, 1.5),
        "hazard": (0.5, 0.5),
    },
    "attention": {"": (1.5, 1.5), "ambush": (1, 1), "searching": (0.5, 2)},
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
    "all_skills": {"": (14, 18), "long_task": (0.5, 2)},
}
# The share of any skill's rolls in which these hold.
SHARES = {"wounded": 0.25, "weightless": 0.1, "planetside": 0.35, "boarding": 0.15}
# A point of a stat, in points of bonus. Starting tokens come only once.
STATS = {
    "tokens": (1, 1),
    "help": (0.5, 3),
    "capacity": (0.25, 0.25),
    "task_days": (-1, -2.5),
    "wounds_healed": (0, 4),
    "untrained_eased": (2, 4),
    "ignored_wounds": (3.5, 5),
}
# Bare hands take the place of a weapon: of a baton where guns are barred, of a pistol elsewhere.
WEAPONS_FORGONE = {2: 0.25, 4: 0.75}
# Its gadgets are the game master's to judge.
UNMEASURED = {"inventor"}


def effect_worth(effect, specialist):
    if effect.to in STATS:
        return effect.add * STATS[effect.to][specialist]
    rolls = {occasion: counts[specialist] for occasion, counts in ROLLS[effect.to].items()}
    every = sum(rolls.values())
    (when,) = effect.when or (None,)
    if when == "bare_handed":
        return every * sum(max(0, effect.add - b) * part for b, part in WEAPONS_FORGONE.items())
    if when in rolls:
        return effect.add * rolls[when]
    return effect.add * every * (SHARES[when] if when else 1)


def worths(rules):
    """What each edge that anyone may take gives, and what each such flaw costs."""
    return {
        f"{kind}.{each.id}": sign * sum(effect_worth(e, sign > 0) for e in each.effects)
        for kind, sign in (("edge", 1), ("flaw", -1))
        for each in getattr(rules, kind).values()
        if each.available == "anyone" and each.id not in UNMEASURED
    }


if __name__ == "__main__":
    for name, worth in worths(Rules()).items():
        print(f"{name:28}{worth:5.1f}  {'' if FAIR[0] <= round(worth, 1) <= FAIR[1] else 'UNFAIR'}")
