"""No pack that loads can crash a table, a roll or a tool."""

import json

import pytest

from rules_core.common.games import GAMES
from site_tests.rules.tools.campaign.extremes import changes, made_to_load, use_everything
from site_tests.sweep import sampled

BATCHES = 101


@pytest.mark.parametrize("batch", sampled(range(BATCHES), 1))
@pytest.mark.parametrize("game", GAMES)
def test_a_pack_that_loads_breaks_nothing(game, batch):
    tried = list(changes(game))[batch::BATCHES]
    loading = [document for change in tried if (document := made_to_load(game, change))]
    assert loading
    for document in loading:
        try:
            use_everything(document)
        except Exception as fault:
            fault.add_note(json.dumps(document)[:500])
            raise
