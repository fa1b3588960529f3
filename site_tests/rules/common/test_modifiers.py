from rules_core.common.modifiers import Effect, Line, Offer, tally, total
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Phrase, Text, say

KIT = Offer("Kit", Effect("repair", 2), group="tool")
CUTTER = Offer("Cutter", Effect("repair", 4), group="tool")


def test_only_the_best_bonus_of_a_group_counts_and_the_other_says_why():
    lines = tally([KIT, CUTTER], "repair")
    assert total(lines) == 4
    assert "Cutter" in say(lines[0].why_not, "en")


def test_everything_adds_up_when_stacking_is_free():
    assert total(tally([KIT, CUTTER], "repair", stack_all=True)) == 6


def test_penalties_add_up_inside_a_group():
    rust = Offer("Rust", Effect("repair", -1), group="tool")
    assert total(tally([rust, rust, KIT], "repair")) == 0


def test_a_bonus_whose_condition_fails_does_not_outdo_another():
    docked = Offer("Dock", Effect("repair", 6, when=("docked",)), group="tool")
    assert total(tally([KIT, docked], "repair")) == 2
    assert total(tally([KIT, docked], "repair", holding={"docked"})) == 6


def test_a_line_can_be_saved_whatever_names_its_source():
    lines = tuple(Line(source, 2) for source in ("Kit", Text("Kit", "Набор"), Phrase("a.b", n=1)))
    assert decode(tuple[Line, ...], encode(lines)) == lines
