from macros.sverdlovsk import mission_odds
from rules_core.sverdlovsk.rules import Rules

RULES = Rules()
STALE = "Run `python -m macros.sverdlovsk.measure_missions`."


def test_the_printed_odds_are_those_of_today_s_missions_and_captain():
    stored, matches = mission_odds.results()["matches"], mission_odds.matches(RULES)
    assert list(stored) == list(matches), STALE
    for key, battle in matches.items():
        assert stored[key]["fingerprint"] == mission_odds.fingerprint(battle, RULES), STALE
        assert stored[key]["first"] == mission_odds.first_ending(key, battle, RULES), STALE


def test_no_choice_is_hopeless():
    stored = mission_odds.results()
    for mission in RULES.mission.values():
        for approach in mission.approaches:
            assert stored["matches"][f"{mission.id}/{approach.id}"]["wins"] > stored["battles"] / 3
