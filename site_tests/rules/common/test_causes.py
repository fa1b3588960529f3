"""A file that an editor or a habit has spoilt is refused with the cause."""

import pytest

from rules_core.common.files import parse
from rules_core.common.packs import check_id
from rules_core.common.wording import Refusal


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("name.ru = «Сканер»", "Кавычка « — типографская"),
        ("name.en = “Scanner”", "Кавычка “ — типографская"),
        ('effects = [{ to = "«x»", add = −2 }]', "«−» — типографский минус"),
        ("[gear.сканер]", "В «сканер» есть русские буквы"),
        ("[gear.sсanner]", "В «sсanner» есть русские буквы"),
        ('имя = "Сканер"', "В «имя» есть русские буквы"),
        ("name.ru = Полевой сканер", 'в кавычки: "Полевой сканер"'),
        ("weight = 1,5", "нужна точка"),
        ("one_use = True", "строчными"),
        ('{"name": «Заря»}', "Кавычка « — типографская"),
    ],
)
def test_a_broken_line_is_told_with_its_cause(line, cause):
    with pytest.raises(Refusal) as caught:
        parse(f"{line}\n".encode(), "pack.toml")
    assert caught.value.phrase.key == "files.syntax"
    assert cause in caught.value.say("ru")


def test_a_cyrillic_letter_among_latin_ones_is_pointed_out():
    with pytest.raises(Refusal, match="Its “с” is Cyrillic"):
        check_id("sсanner")
