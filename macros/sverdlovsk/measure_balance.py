"""Measures the book's balance tables anew: `python -m macros.sverdlovsk.measure_balance`.

It takes minutes, which is why the book reads a stored result.
"""

import json

from macros.sverdlovsk.balance_matches import BATTLES, RESULTS, fingerprint, matches, measure
from rules_core.sverdlovsk.rules import Rules


def main() -> None:
    rules, rows = Rules(), []
    for key, battle in matches(rules).items():
        rows.append(f"    {json.dumps(key)}: {json.dumps(measure(key, battle, rules))}")
        print(rows[-1].strip(), flush=True)
    head = (
        f'{{\n  "fingerprint": "{fingerprint(rules)}",\n  "battles": {BATTLES},\n  "matches": {{\n'
    )
    RESULTS.write_text(head + ",\n".join(rows) + "\n  }\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
