"""The party, awards and the journal, below the page."""

import json
from pathlib import Path

import pytest

from site_tests.driver import Refused, call, uploaded

SAVES = Path(__file__).parents[3] / "saves"


def home(op, lang="en", **body):
    return call("home", {"op": op, **body}, lang)


def sample(kind):
    return json.loads((SAVES / f"{kind}.1.json").read_bytes())


def record(kind, id, **changes):
    return {id: {"kind": kind, "state": sample(kind)["state"] | {"id": id, **changes}}}


RUNA = record("kosmos-character", "runa", name="Runa", wounds=2, tokens=1, experience=40)
SHIP = record("kosmos-ship", "ship", money=10, crew=[])


def test_the_party_shows_its_present_state_and_a_damaged_record_stops_no_other():
    damaged = {"bad": {"kind": "kosmos-character", "state": "{cut"}}
    dead = record("kosmos-character", "oleg", state="dead", avatar="https://example.org/x.png")
    runa, ship, oleg = home("party", game="kosmos", records=RUNA | damaged | SHIP | dead)
    assert (runa["calling"], ship["calling"]) == ("Navigator", "Corvette")
    assert "2" in runa["counts"][0] and "money 10" in ship["counts"]
    assert runa["picture"].startswith("data:image/png") and oleg["picture"] == ""
    assert runa["in_party"] and not oleg["in_party"] and oleg["troubles"]


def test_each_gets_what_their_kind_can_hold():
    amounts = {"experience": 2, "tokens": 1, "money": -4}
    given = home("award", game="kosmos", records=RUNA | SHIP, amounts=amounts)
    runa, ship = (given["records"][id]["state"] for id in ("runa", "ship"))
    assert (runa["experience"], runa["tokens"], runa["wounds"], ship["money"]) == (42, 2, 2, 6)
    [told] = home("tell", logs=[given["events"]])
    assert told[1]["text"] == "Runa: tokens +1, now 2."


def test_a_crew_of_the_other_game_is_shown_and_awarded():
    records = record("sverdlovsk-crew", "crew") | record("sverdlovsk-ship", "ship")
    crew, ship = home("party", "ru", game="sverdlovsk", records=records)
    assert [each["id"] for each in crew["awards"]] == ["experience", "money"]
    assert (ship["calling"], ship["awards"]) == ("Эсминец", [])
    given = home("award", game="sverdlovsk", records=records, amounts={"tokens": 1, "money": 7})
    assert {id: each["state"]["money"] for id, each in given["records"].items()} == {"crew": 7}


def test_if_one_cannot_take_an_award_nobody_does():
    with pytest.raises(Refused, match="Greywing"):
        home("award", game="kosmos", records=RUNA | SHIP, amounts={"tokens": 1, "money": -11})


@pytest.mark.parametrize("whole", [False, True])
def test_a_recap_has_only_what_the_players_may_know(whole):
    def said(text, audience="all", mark=""):
        phrase = {"key": "campaign_home.noted", "args": {"text": text}}
        return {"text": phrase, "audience": audience, "mark": mark}

    scene = [said("Aims"), said("Hit for 9", "gm", "harm"), said("Hit", "players", "harm")]
    chapters = [
        {"title": "Ambush", "events": [*scene, "damaged", said("Over")]},
        {"title": "The traitor's errand", "events": [said("Creeps", "gm")]},
        {"events": home("note", text="The cook did it")},
        {"events": home("note", text="Docked [b]late\n\nNo fuel", shared=True)},
    ]
    spoiler = "\n[spoiler]Aims\nHit\nOver[/spoiler]" if whole else ""
    assert home("recap", heading="Friday", chapters=chapters, whole=whole) == (
        f"[b]Friday[/b]\n\n[b]Ambush[/b]\nHit\nOver{spoiler}\n\nDocked ［b］late\nNo fuel"
    )


def test_a_released_backup_s_saves_get_titles_even_if_damaged():
    saves = [sample("kosmos-ship"), sample("kosmos-ship") | {"state": 1}, {"kind": "chess"}]
    assert call("backups", {"op": "titles", "saves": saves}) == ["Greywing", "Ship", "Damaged"]


def test_a_backup_of_format_2_is_sent_to_the_campaign_page():
    for op in ("restore", "read_file"):
        with pytest.raises(Refused, match="Restore it on the Campaign page"):
            call("saves", {"op": op, **uploaded('{"kind": "backup", "format": 2}')})
