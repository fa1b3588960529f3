"""No pack that loads can crash a table, a roll or a tool.

A seeded sample of the extremes runs; GREYWING_TEST_EVERYTHING=1 runs them all.
"""

import json
import os
from random import Random

import pytest

from rules_core.common.games import GAMES
from site_tests.rules.tools.campaign.extremes import changes, made_to_load, use_everything

SAMPLE = 8


def cases(game):
    every = list(changes(game))
    return every if os.environ.get("GREYWING_TEST_EVERYTHING") else Random(7).sample(every, SAMPLE)


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_that_loads_breaks_nothing(game):
    tried = cases(game)
    loading = [document for change in tried if (document := made_to_load(game, change))]
    assert len(loading) > len(tried) / 2
    for document in loading:
        try:
            use_everything(document)
        except Exception as fault:
            fault.add_note(json.dumps(document)[:500])
            raise
