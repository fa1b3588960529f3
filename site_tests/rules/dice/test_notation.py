import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rules_core
from rules_core.common.schema import decode
from rules_core.common.wording import LANGUAGES, Refusal, say
from rules_core.dice.record import Roll
from rules_core.rolls import roll_wording


def refusal_of(text, game=None):
    with pytest.raises(Refusal) as caught:
        rules_core.roll(text, game=game)
    return caught.value


@pytest.mark.parametrize(
    ("understood", "spellings"),
    [
        ("2d6", ["2D6", "2д6", "2Д6", "2к6", "2К6", " 2\u00a0d\u202f6\t", "\ufeff2d6\r\n"]),
        ("d100", ["d%", "1д%"]),
        ("d8-2", ["d8−2", "d8 – 2", "d8+-2", "-2+d8", "(d8-1)-1", "d8-(1+1)", "d8-1×2"]),
        ("2d6×10", ["2d6*10", "2d6 * 10", "10×2d6", "(2d6)*(10)"]),
        ("(d6+1)×d4×-2", ["-2*(1+d6)*d4"]),
        ("d6!", ["d6!!", "d6 !"]),
        ("4d6kh3", ["4d6k3", "4к6k3", "4д6вл3", "4D6 KH 3", "4d6dl1"]),
        ("2d20kl1", ["2к20вх1", "2d20dh1"]),
        ("{d8!,d6!}kh1+2", ["{ 1d8! , 1d6! } k1 + 2"]),
        ("d8* vs 4", ["d8*", "s8", "S8", "1д8*", "d8!*"]),
        ("d8*-2 vs 4", ["д8*-2", "d8 * − 2", "s8-2"]),
        ("d8×2", ["d8*2", "d8* 2"]),
        ("d8 vs 6", ["d8>=6", "d8 ≥ 6", "d8 TN 6", "d8dc6", "d8 СП 6", "d8 сл 6", "d8 VS 4+2"]),
        ("d8* vs d6+2", ["д8* ПРОТИВ д6+2", "d8*vsd6+2"]),
    ],
)
def test_spellings_of_one_roll_are_understood_alike(understood, spellings):
    for text in [understood, *spellings]:
        assert rules_core.roll(text).expression == understood, text


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("к20+3 корвет", "корвет"),
        ("d20 Выстрел по Т-34", "Выстрел по Т-34"),
        ("d8* dodge", "dodge"),
        ("d8 спасение", "спасение"),
        ("d20+3 к бою", "к бою"),
        ("d8 vs 6 атака 2", "атака 2"),
        ("d8 # To  Hit +2 <b>", "To  Hit +2 <b>"),
        ("d8 #", None),
    ],
)
def test_label_is_kept_as_typed(text, label):
    assert rules_core.roll(text).label == label


@pytest.mark.parametrize(
    ("text", "cause", "place", "suggestion"),
    [
        ("  ", "empty", 2, None),
        ("3q8", "unexpected", 1, "3d8"),
        ("2k6", "unexpected", 1, "2d6"),
        ("4к6к3", "unexpected", 3, "4к6k3"),
        ("4d6d1", "unexpected", 3, "4d6dl1"),
        ("4d6kh", "unexpected", 3, "4d6kh1"),
        ("2d6x10", "unexpected", 3, "2d6×10"),
        ("d8 > 6", "unexpected", 3, "d8 >= 7"),
        ("d8—2", "unexpected", 2, "d8-2"),
        ("d6/2", "unexpected", 2, None),
        ("d6 2", "unexpected", 3, "d6 +2"),
        ("d8+", "missing_operand", 3, "d8"),
        ("d8 vs goblin", "missing_operand", 6, "d8 # vs goblin"),
        ("d٦", "missing_sides", 0, None),
        ("(d6+1", "unclosed", 5, "(d6+1)"),
        ("{d6,d8)", "unclosed", 6, "{d6,d8}"),
        ("d0", "sides", 1, None),
        ("0d6", "no_dice", 0, None),
        ("d1!", "endless", 0, None),
        ("4d6k5", "keep", 4, None),
        ("4d6dl4", "drop", 5, None),
        ("2d8*", "specialty_count", 0, "2x d8*"),
        ("d8*+d4", "specialty_alone", 0, None),
        ("d20*", "specialty_sides", 0, None),
        ("d8>=d6", "rolled_target", 2, "d8 vs d6"),
        ("d6 d6", "doubtful_label", 3, "d6 +d6"),
        ("d8 vz 6", "doubtful_label", 3, "d8 vs 6"),
        ("d20 корвет +3", "doubtful_label", 4, "d20+3 корвет"),
        ("2д6+ СЛ 7", "missing_operand", 5, "2д6 СЛ 7"),
    ],
)
def test_mistake_is_pointed_at_with_a_spelling_that_works(text, cause, place, suggestion):
    mistake = refusal_of(text)
    assert mistake.phrase.key == f"notation.{cause}"
    assert (mistake.place, mistake.suggestion) == (place, suggestion)


def test_mistake_is_explained_in_the_readers_language():
    assert refusal_of("2k6").say("ru").splitlines() == [
        "Непонятно, что здесь означает «k».",
        "- Символ 2: 2▸k6",
        "- Попробуйте: 2d6",
    ]


@pytest.mark.parametrize(
    ("within", "past", "limit"),
    [
        ("d6".ljust(500), "d6".ljust(501), "500"),
        ("(" * 20 + "d6" + ")" * 20, "(" * 21 + "d6" + ")" * 21, "20"),
        ("1000d6", "999999999к6", "1000"),
        ("500d6 vs 500d6", "500d6 vs 501d6", "1000"),
        ("d1000", "d1001", "1000"),
        ("d1000×1000000", "d1000×1000001", "1000000000"),
        ("d6 vs 1000000000", "d6 vs " + "9" * 400, "1000000000"),
    ],
)
def test_limit_is_reachable_and_named_once_passed(within, past, limit):
    assert rules_core.roll(within).total > 0
    assert limit in say(refusal_of(past).phrase, "en")


def test_game_refuses_what_it_cannot_roll():
    assert refusal_of("d8*", "sverdlovsk").phrase.key == "notation.specialty_game"
    assert refusal_of("d1", "kosmos").phrase.key == "notation.endless_in_game"
    assert "kosmos" in str(refusal_of("d6", "cosmos"))


def test_longest_sum_can_be_worded_and_saved():
    roll = rules_core.roll("+".join(["d2"] * 167), game="kosmos")
    assert say(roll_wording.details(roll), "en").count("d2!") == 167
    assert decode(Roll, roll.to_json()) == roll


PIECES = "d д к k kh вх dl s ! * × + - − ( ) { } , % # >= vs СП 0 1 2 6 20 1001 d6 2d4 d8* d20 я İ"
PIECEMEAL = st.lists(st.sampled_from([*PIECES.split(), " ", "\ud800"]), max_size=9).map("".join)
WELL_FORMED = st.recursive(
    st.sampled_from(["d4", "3d6kh2", "d6!", "2", "0", "-d3", "d20"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{}+{}", "{}-({})", "({})*{}", "{{{},{}}}kl1", "{} vs {}"]),
        inner,
        inner,
    ),
    max_leaves=4,
)


@settings(max_examples=600, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
@given(st.text() | PIECEMEAL | WELL_FORMED, st.sampled_from([None, "kosmos", "sverdlovsk"]))
def test_any_string_gives_a_result_or_a_worded_refusal(text, game):
    try:
        roll = rules_core.roll(text, game=game, seed=1)
        roll = roll.get("rolls", [roll])[0]
        words = [roll_wording.result(roll), *roll_wording.details(roll)]
        again = rules_core.roll(roll.expression, game=roll.game, seed=1)
        assert (again.expression, again.own, again.against) == (
            roll.expression,
            roll.own,
            roll.against,
        )
        assert decode(Roll, roll.to_json()) == roll
    except Refusal as refusal:
        assert "roll" not in locals(), refusal
        words = [refusal.phrase, *refusal.details]
    for lang in LANGUAGES:
        said = say(words, lang).encode()
        assert not re.search(rb"(notation|roll|checks)\.\w", said)
