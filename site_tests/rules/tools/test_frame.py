"""The frame's own rules, on a tool that only adds up dice."""

from dataclasses import dataclass
from typing import Annotated, Literal

import pytest

from rules_core.common.events import Event
from rules_core.common.forum import Row
from rules_core.common.sampling import margin_of_error
from rules_core.common.schema import Between, encode
from rules_core.common.wording import Phrase, Refusal, say
from rules_core.kosmos.rules import Rules
from rules_core.tools.frame.request import Request
from rules_core.tools.frame.simulation import Trial
from rules_core.tools.frame.tool import SavedTool


@dataclass(frozen=True)
class Pile:
    total: Annotated[int, Between(0, 1000)] = 0


@dataclass(frozen=True)
class Throw:
    count: int
    do: Literal["throw"] = "throw"


class Adder(SavedTool):
    kind, ruleset, state, command = "kosmos-fight", Rules, Pile, Throw

    def apply(self, state, command, dice):
        dice.about("the pile")
        total = state.total + sum(dice.roll(100) for _ in range(command.count))
        return Pile(total), [Event(Phrase(str(total)))]

    def view(self, state):
        return state.total

    def post(self, state):
        return [Row("state")]

    def outcomes(self, state):
        return {"high": "High"}

    def trial(self, state, dice):
        return Trial(("high",) if dice.roll(4) == 4 else (), dice.roll(5))


def ask(op, **body):
    return Adder.answer(Request("adder", body={"op": op, "state": {}, **body}))


def throw(count=2, rolls=0, **body):
    return ask("do", command={"count": count}, dice={"seed": "s", "rolls": rolls}, **body)


def test_a_paused_roll_keeps_its_typed_in_mark(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Adder, "apply", lambda self, state, _, dice: (Pile(dice.roll(100)), []))
        paused = throw(faces="17", format=1)
    accepted = ask("do", command={"count": 0}, dice=encode(paused["dice"]), format=1)
    assert [say(line, "en") for line in accepted["told"][0].details] == [
        "Dice typed in by hand: 17."
    ]
    assert accepted["dice"].typed == ()


def test_a_stored_state_is_brought_up_to_date_as_it_is_read(monkeypatch):
    def doubled(save):
        return save | {"state": {"total": 2 * save["state"]["half"]}}

    monkeypatch.setattr("rules_core.tools.kosmos.fight.Tool.migrations", (doubled,))
    assert ask("view", state={"half": 4}, format=1)["view"] == 8
    assert ask("view", state={"total": 4}, format=2)["view"] == 4


def test_the_same_place_in_the_stream_gives_the_same_dice():
    assert throw()["view"] == throw()["view"] != throw(rolls=1)["view"]


def test_only_a_command_that_rolls_moves_the_stream_on():
    moved = [throw(), throw(0), throw(faces="1 2"), throw(faces="1")]
    assert [answer["dice"].rolls for answer in moved] == [1, 0, 0, 1]


def test_typed_dice_are_asked_for_one_by_one_and_noted_in_the_log():
    needs = throw(faces="7", typed_only=True)["needs"]
    assert (say(needs["die"], "ru"), needs["purpose"]) == ("д100", "the pile")
    answer = throw(faces="7, 9", typed_only=True)
    assert answer["view"] == 16
    assert say(answer["told"][0].details, "en") == "Dice typed in by hand: 7, 9."


@pytest.mark.parametrize(
    ("faces", "cause"), [("1 2 3", "Too many"), ("1 101", "cannot show"), ("1 x", "not a die face")]
)
def test_wrong_typed_dice_are_refused(faces, cause):
    with pytest.raises(Refusal, match=cause):
        throw(faces=faces)


def test_a_state_that_could_not_be_opened_again_is_never_returned():
    with pytest.raises(Refusal, match="past a limit") as refused:
        throw(100)
    assert [each.key for each in refused.value.details] == ["schema.range"]


def test_a_post_tells_the_last_round_to_its_audience():
    log = [
        Event(Phrase("one"), mark="round"),
        Event(Phrase("old")),
        Event(Phrase("two"), mark="round"),
        Event(Phrase("secret"), (Phrase("sum"),), audience="gm"),
        Event(Phrase("vague"), audience="players"),
        Event(Phrase("three"), mark="round"),
    ]

    def post(**body):
        return ask("post", log=encode(log), markup="text", **body).split()

    assert post() == ["two", "secret", "sum", "three", "state"]
    assert post(options={"audience": "players"}) == ["two", "vague", "three", "state"]
    assert post(rounds=0)[:2] == ["one", "old"]


def test_a_simulation_resumes_from_its_tally_and_brackets_the_truth():
    def simulate(runs, tally=None):
        answer = {"tally": tally, "done": False}
        while not answer["done"]:
            answer = ask("simulate", runs=runs, tally=encode(answer["tally"]) or {})
        return answer["tally"]

    whole = simulate(400)
    assert simulate(400, simulate(150)) == whole
    assert abs(whole.counts["high"] / 400 - 1 / 4) < margin_of_error(whole.counts["high"], 400)


def test_an_outcome_never_seen_still_has_a_margin():
    assert margin_of_error(0, 100) == pytest.approx(0.037, abs=0.001)
    assert margin_of_error(500, 1000) == pytest.approx(0.031, abs=0.001)
