"""The same commands and dice give the same game as in the release."""

import pytest

from site_tests.released.replay import SAVED_TOOLS, TOOLS, departures, differences

RENEW = "If this was meant, run `python -m site_tests.released.replay`."


def summary(reports, advice):
    return "\n".join([f"{len(reports)} differ. {advice}", *reports[:6]])


@pytest.mark.parametrize("tool", TOOLS)
def test_states_events_and_error_keys_are_as_released(tool):
    reports = departures(tool)["facts"]
    assert len(reports) == 0, summary(reports, "These must never change.")


@pytest.mark.parametrize("tool", TOOLS)
def test_wording_is_as_recorded(tool):
    reports = departures(tool)["wording"]
    assert len(reports) == 0, summary(reports, RENEW)


@pytest.mark.parametrize("tool", [*SAVED_TOOLS, "tray"])
def test_posts_are_as_recorded(tool):
    reports = departures(tool)["post"]
    assert len(reports) == 0, summary(reports, RENEW)


def test_only_a_new_field_is_forgiven():
    released = {"wounds": 1, "gear": ["knife"], "skills": {"combat": 8}}
    assert not list(differences(released, {**released, "id": "x7"}))
    for now in (
        {**released, "wounds": True},
        {**released, "gear": ["knife", "vest"]},
        {**released, "skills": {"combat": 8, "repair": 4}},
        {"wounds": 1, "gear": ["knife"]},
    ):
        assert len(list(differences(released, now))) == 1
