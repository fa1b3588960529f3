"""Whatever a view offers without a reason against it, the game accepts."""

import random
from pathlib import Path

import pytest

from rules_core.tools.registry import KINDS
from site_tests.driver import Driver, controls_in

SAMPLES = Path(__file__).parents[2] / "saves"
STEPS = 60


def can_be_sent(control):
    return not control.get("why_not") and ("kind" in control or not control["slot"])


def another_value(field, chance):
    if field["choices"]:
        free = [choice["id"] for choice in field["choices"] if not choice["why_not"]]
        return chance.choice(free or [field["value"]])
    return not field["value"] if field["kind"] == "check" else field["value"]


@pytest.mark.parametrize("start", ["blank", "sample"])
@pytest.mark.parametrize("kind", KINDS)
def test_tapping_at_random_is_never_refused(kind, start):
    tool, chance = Driver(kind), random.Random(f"{kind} {start}")
    if start == "sample":
        tool.load((SAMPLES / f"{kind}.1.json").read_bytes())
    for _ in range(STEPS):
        offered = [each for each in controls_in(tool.view) if can_be_sent(each)]
        assert offered, "The view offers nothing to do."
        control = chance.choice(offered)
        if "kind" in control:
            tool.send(control, another_value(control, chance))
        else:
            tool.send(control)
