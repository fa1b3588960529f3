"""Our own foes, edges and flaws stay as the book says they are."""

import json

import pytest

from macros.kosmos.simulated import MEASURED
from site_tests.bench import foes, traits

PRINTED = json.loads(MEASURED.read_text("utf-8"))["fights"]


@pytest.mark.parametrize("key", PRINTED)
def test_a_ready_fight_lasts_three_to_five_rounds_as_printed(key):
    """If not, run `python -m site_tests.bench.foes`."""
    printed, printed_error = PRINTED[key]["rounds"]
    rounds, error = foes.rounds(foes.played(foes.simulator(key), runs=60))
    assert 3 <= printed <= 5
    assert rounds == pytest.approx(printed, abs=1.5 * (error + printed_error))


def test_no_edge_or_flaw_is_a_clear_best_or_worst():
    low, high = traits.FAIR
    worths = traits.worths(foes.RULES)
    assert {name: n for name, n in worths.items() if not low <= round(n, 1) <= high} == {}
