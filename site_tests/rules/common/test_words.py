"""Every key that the product asks for has its words, once, and no words lie unused."""

import pytest

from rules_core.common.wording import Phrase, say
from site_tests.rules.common.word_uses import ROOT, Uses, definitions

DEFINED = definitions()


@pytest.fixture(scope="module")
def uses():
    return Uses(DEFINED)


def test_no_key_is_defined_twice():
    assert {key: files for key, files in DEFINED.items() if len(files) > 1} == {}


def test_every_key_that_is_asked_for_has_its_words(uses):
    assert uses.missing() == {}


def test_all_words_are_used_or_may_be_in_a_released_log(uses):
    released = (ROOT / "site_tests/released/logged_keys.txt").read_text("utf-8").split()
    unused = DEFINED.keys() - uses.used() - set(released)
    assert sorted(unused) == []


def test_wording_an_unknown_key_is_noticed_in_any_test(unknown_keys):
    assert say(Phrase("fight.never_written"), "en") == "fight.never_written"
    assert unknown_keys == {"fight.never_written"}
    unknown_keys.clear()
