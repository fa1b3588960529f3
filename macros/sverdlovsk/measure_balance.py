"""Measures the book's balance tables anew: `python -m macros.sverdlovsk.measure_balance`.

It takes a quarter of an hour, which is why the book reads a stored result. After a change that
only adds data, `--changed` measures just the new matches and those whose first battle differs.
"""

import argparse
import json

from macros.sverdlovsk import balance_matches as measuring
from rules_core.sverdlovsk.rules import Rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--changed", action="store_true")
    rules, rows, stored = Rules(), [], {}
    if parser.parse_args().changed:
        stored = json.loads(measuring.RESULTS.read_text(encoding="utf-8"))["matches"]
    for key, battle in measuring.matches(rules).items():
        result = stored.get(key)
        if not result or result["first"] != measuring.ending(measuring.play(key, 0, battle, rules)):
            result = measuring.measure(key, battle, rules)
            print(key, result, flush=True)
        rows.append(f"    {json.dumps(key)}: {json.dumps(result)}")
    head = f'{{\n  "fingerprint": "{measuring.fingerprint(rules)}",\n'
    head += f'  "battles": {measuring.BATTLES},\n  "matches": {{\n'
    measuring.RESULTS.write_text(head + ",\n".join(rows) + "\n  }\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
