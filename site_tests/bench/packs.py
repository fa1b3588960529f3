"""How loading and the tools fare as a pack grows, in CPU time of CPython.

Run alone with `python -m site_tests.bench.packs`.
"""

import json
from time import process_time

from rules_core.common.files import parse
from rules_core.common.games import load_rules
from rules_core.common.packs import open_pack
from rules_core.common.toml_text import write_pack
from site_tests.driver import Driver
from site_tests.rules.tools.campaign.campaign import Campaign, pack

SIZES = (500, 1000, 2000, 4000, 8000)
USABLE_WITH = 2000


def large_pack(size, game="kosmos"):
    def entries(count, target, **fields):
        return {
            f"item_{n}": {
                "name": {"en": f"Item {n}", "ru": f"Предмет {n}"},
                "effects": [{"to": target, "add": 1 + n % 3}],
                **fields,
            }
            for n in range(count)
        }

    if game == "sverdlovsk":
        return pack(game, module=entries(size, "shields", kind="support"))
    return pack(
        game,
        gear=entries(size // 2, "repair"),
        edge=entries(size // 4, "combat"),
        upgrade=entries(size // 4, "piloting", category="general"),
    )


def milliseconds(action, *args, **more):
    """The best of three."""
    times = []
    for _ in range(3):
        start = process_time()
        action(*args, **more)
        times.append(process_time() - start)
    return 1000 * min(times)


def load(content):
    return load_rules("kosmos", [open_pack(parse(content, "large.toml"))])


def main():
    print("Entries  Read and check, ms  Per 1,000 entries")
    for size in SIZES:
        taken = milliseconds(load, write_pack(large_pack(size)).encode())
        print(f"{size:7}  {taken:18.0f}  {1000 * taken / size:17.0f}")
    document = large_pack(USABLE_WITH)
    print(f"\nWith {USABLE_WITH} entries ({len(json.dumps(document)) // 1000} KB), ms")
    character, ship = (Driver(f"kosmos-{kind}", packs=[document]) for kind in ("character", "ship"))
    fit = Driver("sverdlovsk-ship", packs=[large_pack(USABLE_WITH, "sverdlovsk")])
    campaign = Campaign(built_in=[document])
    prices = iter(range(100))
    for what, action in {
        "Character, view": character.look,
        "Character, gear picker": lambda: character.ask("parts", list="gear"),
        "Character, edge picker": lambda: character.ask("parts", list="edge"),
        "Ship, view": ship.look,
        "Ship, upgrade picker": lambda: ship.ask("parts", list="system"),
        "Sverdlovsk ship, view": fit.look,
        "Pack editor, search": lambda: campaign.edit(kind="gear", search="item 9"),
        "Pack editor, change an entry": lambda: campaign.change("gear", "vest", price=next(prices)),
    }.items():
        print(f"{what:30} {milliseconds(action):6.0f}")


if __name__ == "__main__":
    main()
