"""The English and the Russian book differ in wording alone."""

import re
from collections import Counter

import pytest
from jinja2 import Environment, nodes

from macros.publish.files import PROJECT

DOCS = PROJECT / "docs"
FIRST_ARGUMENT_IS_AN_ID = {
    *("const", "field", "name", "describe", "die", "term", "mark"),
    *("table", "house_rule", "tool", "game_card"),
}


def files(lang):
    return sorted(
        path.relative_to(DOCS / lang).as_posix()
        for path in (DOCS / lang).rglob("*")
        if path.is_file()
    )


PAGES = [name for name in files("en") if name.endswith(".md")]


def source(lang, page):
    return (DOCS / lang / page).read_text(encoding="utf-8")


def headings(lang, page):
    """Each heading's level and id."""
    prose = re.sub(r"```.*?```", "", source(lang, page), flags=re.DOTALL)
    return re.findall(r"^(#+) .*?(?:\{:? *#([\w-]+) *\})?$", prose, flags=re.MULTILINE)


def macro_calls(lang, page):
    jinja = Environment(comment_start_string="{##", comment_end_string="##}")
    calls = Counter()
    for call in jinja.parse(source(lang, page)).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name):
            name = call.node.name
            first = call.args[0] if call.args and name in FIRST_ARGUMENT_IS_AN_ID else None
            # What follows # in dice notation is a label, and so is wording.
            calls[name, str(getattr(first, "value", "")).partition("#")[0]] += 1
    return calls


def test_both_languages_have_the_same_files():
    assert files("en") == files("ru")


@pytest.mark.parametrize("page", PAGES)
def test_twins_have_the_same_heading_ids(page):
    english = headings("en", page)
    assert english == headings("ru", page)
    assert all(anchor for level, anchor in english if level != "#"), "a heading has no id"


@pytest.mark.parametrize("page", PAGES)
def test_twins_call_the_same_macros(page):
    assert macro_calls("en", page) == macro_calls("ru", page)


FOR_A_SCREEN = re.compile(r"\b(taps?|click|this page|нажмите|нажатием|этой странице)\b", re.I)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_chapters_are_true_on_paper(lang):
    chapters = [page for page in PAGES if re.fullmatch(r"(kosmos|sverdlovsk)/[^/]+", page)]
    for page in chapters:
        for paragraph in source(lang, page).split("\n\n"):
            assert "gw-web-only" in paragraph or not FOR_A_SCREEN.search(paragraph), page
