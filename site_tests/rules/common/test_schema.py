from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest

from rules_core.common.schema import Between, Reused, decode, encode, encode_sharing
from rules_core.common.wording import Phrase, Refusal, Text


@dataclass(frozen=True)
class Turn:
    degrees: Annotated[int, Between(-45, 45)]
    do: Literal["turn"] = "turn"


@dataclass(frozen=True)
class Wait:
    do: Literal["wait"] = "wait"


@dataclass(frozen=True)
class Plan:
    name: Text
    steps: tuple[Turn | Wait, ...] = ()
    stores: Mapping[str, int] = field(default_factory=dict)
    note: Phrase | None = None


def faults(data):
    with pytest.raises(Refusal) as refused:
        decode(Plan, data)
    return str(refused.value).splitlines()[1:]


def test_a_value_survives_the_round_trip():
    note = Phrase("a.b", who=Text("Dawn", "Заря"), parts=(1, "x", Phrase("c.d")))
    plan = Plan(Text("Run", "Бегство"), (Turn(45), Wait()), {"fuel": 2}, note)
    assert decode(Plan, encode(plan)) == plan


def test_keys_are_read_in_any_case():
    assert decode(Plan, {"Name ": "x"}) == Plan(Text("x", "x"))


def test_every_fault_is_listed_with_its_place():
    assert faults(
        {"nmae": "x", "steps": [{"do": "turn", "degrees": 90}], "stores": {"a": "1"}}
    ) == [
        "- There is no key “nmae”. Did you mean “name”?",
        "- steps[1].degrees: The number must be from −45 to 45.",
        "- stores.a: A whole number is needed here.",
        "- The key “name” is missing.",
    ]


def test_true_is_not_a_number():
    assert faults({"name": "x", "stores": {"a": True}}) == [
        "- stores.a: A whole number is needed here."
    ]


def test_only_a_sharing_encoder_gives_the_data_that_is_kept_and_never_that_of_another():
    shape = Annotated[Plan, Reused]
    for n in range(600):
        plan = decode(shape, {"name": str(n)})
        assert encode_sharing(plan) is encode_sharing(plan)
        encode(plan)["name"] = "spoilt"
        assert encode_sharing((plan, Plan(Text("new")))) == encode((plan, Plan(Text("new"))))


def test_a_reused_part_is_read_once_and_checked_again_when_it_changes():
    shape, data = Annotated[Plan, Reused], encode(Plan(Text("x"), (Turn(45),)))
    first = decode(shape, data)
    assert decode(shape, data) is first
    data["steps"][0]["degrees"] = 90
    with pytest.raises(Refusal, match="from −45 to 45"):
        decode(shape, data)
