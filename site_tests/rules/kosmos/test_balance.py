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


@pytest.mark.parametrize("kind", ["edge", "flaw"])
def test_no_edge_or_flaw_is_a_clear_best_or_worst(kind):
    """An effect that has not been simulated is a KeyError: run `site_tests.bench.traits`."""
    assert traits.outliers(traits.worths(kind, traits.stored())) == {}


def test_the_stored_worth_of_a_point_is_what_the_engine_gives():
    stored, stored_error = traits.stored()[traits.YARDSTICK]
    saved, error = traits.saving(traits.YARDSTICK, runs=200)
    assert saved == pytest.approx(stored, abs=error + stored_error)
