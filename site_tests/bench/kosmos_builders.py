"""How the kosmos builders answer as a pack grows, in CPython and through the bridge."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter

from site_tests.driver import Driver
from site_tests.long_pack import long_pack

SIZES = (0, 500, 1000, 2000, 4000)


def milliseconds(run: Callable[[], object], times: int = 5) -> float:
    spans = []
    for _ in range(times):
        start = perf_counter()
        run()
        spans.append(perf_counter() - start)
    return 1000 * median(spans)


def measure(size: int) -> list[float]:
    packs = [long_pack(size)] if size else []
    opening = milliseconds(lambda: Driver("kosmos-character", packs=packs), times=1)
    character, ship = Driver("kosmos-character", packs=packs), Driver("kosmos-ship", packs=packs)
    character.do("start", hero="ayana")
    ship.do("start", ship="greywing")
    steps = [
        partial(character.do, "write", field="name", text="Vega"),
        partial(character.ask, "parts", list="gear", search="repair"),
        partial(ship.do, "write", field="name", text="Vega"),
        partial(ship.ask, "parts", list="system", search="repair"),
    ]
    return [opening, *map(milliseconds, steps)]


if __name__ == "__main__":
    heads = ("entries", "open", "character key", "gear search", "ship key", "system search")
    print(*(f"{head:>14}" for head in heads))
    for size in SIZES:
        print(f"{size:>14}", *(f"{span:>11.0f} ms" for span in measure(size)))
