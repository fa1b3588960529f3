"""Rolls as a reader of the book does, and prints the files of `rules_core` that this took.

It runs in a Python of its own, where nothing has been imported yet.
"""

import json
import os
import random
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

DICE = {
    "kosmos": ("d8*", "d8*+2 vs 6", "d6*+1 vs d6*", "2d6"),
    "sverdlovsk": ("d20", "d20+3 vs 12", "d100", "2d6+1"),
    None: ("d6", "4d6kh3"),
}
# Enough for every outcome to come up.
THROWS = 40


def roll_all() -> None:
    handle = import_module("rules_core.bridge").handle

    def ask(**command: object) -> Any:
        return json.loads(handle(json.dumps({"tool": "tray", "body": {"command": command}})))["ok"]

    for game, expressions in DICE.items():
        for expression in expressions:
            rolls = [ask(do="roll", expression=expression, game=game) for _ in range(THROWS)]
            ask(do="show", records=[roll["record"] for roll in rolls])


def main() -> None:
    # The same dice each time give the same site each time.
    vars(os)["urandom"] = random.Random(0).randbytes
    # Data is looked for under its name in the browser's copy first, and so is seen here by it.
    opened: set[str] = set()
    sys.addaudithook(lambda event, args: opened.add(str(args[0])) if event == "open" else None)
    roll_all()
    imported = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    package = Path(str(sys.modules["rules_core"].__file__)).parent
    ours = (path for path in map(Path, opened | imported) if path.is_relative_to(package))
    print(json.dumps(sorted(path.relative_to(package.parent).as_posix() for path in ours)))


if __name__ == "__main__":
    main()
