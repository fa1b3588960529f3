"""Every word of the pages, the data and the product's sentences is in a dictionary.

A word that is right but unknown goes into `own_words.txt`.
"""

import re
import tomllib
from functools import cache
from pathlib import Path

import pytest
from pymorphy3 import MorphAnalyzer
from spylls.hunspell import Dictionary

from macros.publish.files import PROJECT
from macros.publish.npm import Package, fetch
from rules_core.common.wording import LANGUAGES

BRITISH = Package(
    "dictionary-en-gb",
    "3.0.0",
    ("index.aff", "index.dic"),
    "2ac991864aba468959af4ca5dd678ac34348b570c216de56c091e14c2d6f07e1",
)
OWN_WORDS = Path(__file__).with_name("own_words.txt")
# Search knows slang and misspellings on purpose.
UNCHECKED = {"also_called.toml"}
# Files full of invented people and ships: their capitalised words are taken for names.
ROSTERS = {"mission.toml", "ready_ship.toml", "scenario.toml", "sector_table.toml", "port.toml"}

WORD = {"en": re.compile(r"\b[A-Za-z]+(?:’[a-z]+)?\b"), "ru": re.compile(r"\b[А-ЯЁа-яё]+\b")}
TWO_ALPHABETS = re.compile(r"\w*(?:[A-Za-z][А-ЯЁа-яё]|[А-ЯЁа-яё][A-Za-z])\w*")
CODE = re.compile(r"```.*?```|`[^`]*`|\]\([^)]*\)|https?://\S+|--[a-z-]+|\bgw-[\w-]+", re.DOTALL)
MACRO = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)
# Of a macro's arguments, wording has a space, a capital or a Russian letter; an id has none.
WORDING = re.compile(r"[ A-ZА-ЯЁа-яё]")
PLACEHOLDER = re.compile(r"\{[#:][^{}]*\}|\{\w+(?::([^{}]*))?\}")


def prose(text):
    def wording(macro):
        return " ".join(filter(WORDING.search, re.findall(r'"([^"]*)"', macro[0])))

    return PLACEHOLDER.sub(r" \1 ", MACRO.sub(wording, CODE.sub(" ", text)))


def translations(value, lang):
    if isinstance(value, dict):
        if isinstance(value.get(lang), str):
            yield value[lang]
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from translations(part, lang)


@cache
def document(path):
    return tomllib.loads(path.read_text("utf-8"))


@cache
def texts(lang):
    found = {page: page.read_text("utf-8") for page in (PROJECT / "docs" / lang).rglob("*.md")}
    for path in (PROJECT / "rules_core").rglob("*.toml"):
        if path.name not in UNCHECKED:
            found[path] = "\n".join(translations(document(path), lang))
        if path.name in ROSTERS:
            found[path] = re.sub(r"\b[A-ZА-ЯЁ]\w+", " ", found[path])
    return {path.relative_to(PROJECT).as_posix(): prose(text) for path, text in found.items()}


@cache
def dictionary(lang):
    if lang == "ru":
        return MorphAnalyzer().word_is_known
    return Dictionary.from_files(str(fetch(BRITISH) / "index")).lookup


@cache
def own_words():
    words = re.sub(r"#.*", "", OWN_WORDS.read_text("utf-8")).split()
    return re.compile("|".join(word.replace("*", ".*") for word in words), re.IGNORECASE)


@cache
def is_right(word, lang):
    word = word.removesuffix("’s").replace("’", "'")
    return len(word) == 1 or own_words().fullmatch(word) or dictionary(lang)(word)


def misspelt(text, lang):
    unknown = {word for word in WORD[lang].findall(text) if not is_right(word, lang)}
    return sorted(unknown | set(TWO_ALPHABETS.findall(text)))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_word_is_spelt_right(lang):
    faults = {name: misspelt(text, lang) for name, text in texts(lang).items()}
    report = "\n".join(f"{name}: {' '.join(words)}" for name, words in faults.items() if words)
    assert not report, f"Correct these, or add them to {OWN_WORDS.name}:\n{report}"


def test_a_slip_is_found_in_prose_in_a_macro_and_in_a_plural():
    page = 'The {{ term("wild_die", "wild dye-rol") }} has no armor. {n:tokn|tokens} `xyzzy`'
    assert misspelt(prose(page), "en") == ["armor", "rol", "tokn"]
    assert misspelt(prose("Вместистительность тр\x6fса"), "ru") == ["Вместистительность", "трoса"]
