"""Measures the missions' odds anew: `python -m macros.sverdlovsk.measure_missions`."""

import json

from macros.sverdlovsk import balance_matches
from macros.sverdlovsk.mission_odds import (
    BATTLES,
    METHOD,
    RESULTS,
    fingerprint,
    first_ending,
    matches,
    results,
)
from rules_core.sverdlovsk.rules import Rules


def main() -> None:
    """A match whose layout, numbers and first battle are as they were keeps its figures."""
    rules, rows = Rules(), []
    stored = results()["matches"] if RESULTS.exists() and results()["battles"] == BATTLES else {}
    for key, battle in matches(rules).items():
        marks = {
            "fingerprint": fingerprint(battle, rules),
            "first": first_ending(key, battle, rules),
        }
        result = stored.get(key, {})
        if not marks.items() <= result.items():
            ends = (balance_matches.play(key, n, battle, rules) for n in range(BATTLES))
            result = {"wins": sum(each.winner == "blue" for each in ends), **marks}
            print(key, result["wins"], flush=True)
        rows.append(f"    {json.dumps(key)}: {json.dumps(result)}")
    head = f'{{\n  "method": {json.dumps(METHOD)},\n  "battles": {BATTLES},\n  "matches": {{\n'
    RESULTS.write_text(head + ",\n".join(rows) + "\n  }\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
