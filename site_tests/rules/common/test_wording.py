import re
import tomllib
from pathlib import Path

import pytest

from rules_core.common.games import load_rules
from rules_core.common.resources import read_document, read_words
from rules_core.common.wording import Phrase, Refusal, Text, fill, number, percent, plural, say

PACKAGE = Path(__file__).parents[3] / "rules_core"
FILES = [tomllib.loads(file.read_text("utf-8")) for file in PACKAGE.glob("words/*/*.toml")]
AREAS = {area: read_words(area) for file in FILES for area in file}


@pytest.mark.parametrize(
    ("count", "form"),
    [(1, "рана"), (21, "рана"), (2, "раны"), (1.5, "раны"), (5, "ран"), (11, "ран"), (112, "ран")],
)
def test_russian_plurals(count, form):
    assert plural(count, ["рана", "раны", "ран"], "ru") == form


def test_numbers_have_a_true_minus_and_the_language_s_separator():
    assert (number(-2.5, "en"), number(-2.5, "ru"), number(-0.001, "en")) == ("−2.5", "−2,5", "0")


def test_the_possible_is_never_shown_as_impossible_or_certain():
    shown = [percent(chance, "en") for chance in (0, 1e-9, 0.5, 0.99999, 1)]
    assert shown == ["0%", "<0.1%", "50%", ">99.9%", "100%"]


def test_an_argument_that_looks_like_a_placeholder_stays_text():
    assert fill("{a} {b}", {"a": "{b}", "b": 2}, "en") == "{b} 2"


def test_text_in_one_language_serves_both():
    assert say(Text(ru="Заря"), "en") == "Заря"


def test_a_refusal_lists_its_details():
    refusal = Refusal("schema.invalid").listing([Phrase("schema.expected_text")])
    assert str(refusal) == "Some values cannot be used.\n- Text is needed here."


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_fill_a_sentence_from_the_same_arguments(area):
    for key, entry in AREAS[area].items():
        assert set(entry) == {"en", "ru"}, key
        en, ru = (set(re.findall(r"\{(\w+)", entry[lang])) for lang in ("en", "ru"))
        assert en == ru, key
        for lang, wanted in (("en", 2), ("ru", 3)):
            for forms in re.findall(r"\{\w+:([^{}]*\|[^{}]*)\}", entry[lang]):
                assert len(forms.split("|")) == wanted, key


@pytest.mark.parametrize(
    ("name", "said"),
    [
        (Text("Lastochka", "Ласточка"), "по «Ласточке»"),
        ("Моя прелесть", "по кораблю «Моя прелесть»"),
        ("~/{ship}", "по кораблю «~/{ship}»"),
    ],
)
def test_our_names_are_declined_and_any_other_needs_no_case(name, said):
    assert fill("по {ship:dat «~»/кораблю «~»}", {"ship": name}, "ru") == said


@pytest.mark.parametrize("area", AREAS)
def test_a_declined_name_has_a_known_case_and_both_wordings(area):
    for key, entry in AREAS[area].items():
        for style in re.findall(r"\{\w+:([^{}]*~[^{}]*)\}", entry["ru"]):
            assert re.fullmatch(r"(gen|dat|acc|prep|to) [^/]*~[^/]*/[^/]*~[^/]*", style), key


@pytest.mark.parametrize(("game", "kind"), [("sverdlovsk", "module"), ("kosmos", "gear")])
def test_our_modules_and_gear_have_their_cases(game, kind):
    names = {entry.name.ru for entry in getattr(load_rules(game), kind).values()}
    assert names - read_document("common/cases").keys() == set()
