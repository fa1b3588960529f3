"""The pages of «Свердловск-73», filled in with and without packs."""

import re
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from macros.book import Book
from macros.registry import prepare_page
from rules_core.common.packs import open_pack
from rules_core.common.wording import LANGUAGES
from rules_core.sverdlovsk.rules import Rules

DOCS = Path(__file__).parents[2] / "docs"
PAGES = sorted(path.stem for path in (DOCS / "en" / "sverdlovsk").glob("*.md"))
PAGES += [f"adventures/{path.stem}" for path in DOCS.glob("en/sverdlovsk/adventures/*.md")]
RULES = Rules()
NAME = "<b>{{ 7 * 7 }}*"
PACKS = {
    "other readings": {
        "house_rules": {switch.id: switch.readings[-1].id for switch in RULES.switch.values()}
    },
    "other numbers": {"constants": {"point_step": 1, "move_cost": 3, "critical_from": 2}},
    "no ships": {
        "remove": {
            kind: list(getattr(RULES, kind)) for kind in ("scenario", "ready_ship", "module")
        }
    },
    "odd names": {
        "module": {"bridge": {"name": NAME}},
        "ship_class": {"corvette": {"name": NAME}},
        "ready_ship": {"lastochka": {"name": NAME}},
    },
}


def source(name, lang):
    return (DOCS / lang / "sverdlovsk" / f"{name}.md").read_text(encoding="utf-8")


def book_with(lang="en", **sections):
    header = {"id": "test", "game": "sverdlovsk", "format": 1}
    return Book(lang, [open_pack({"pack": header, **sections})] if sections else [])


def filled(name, book):
    text, jinja = source(name, book.lang), Environment(undefined=StrictUndefined)
    jinja.comment_start_string = "{##"
    file = SimpleNamespace(src_uri=f"sverdlovsk/{name}.md")
    page = SimpleNamespace(markdown=text, url=f"sverdlovsk/{name}/", meta={}, file=file)
    prepare_page(book, page, jinja)
    return jinja.from_string(text).render()


def prose(name, book):
    return Markup(filled(name, book)).striptags()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_ruling_and_addition_is_marked_under_its_own_heading(lang):
    for rule in RULES.rule.values():
        if rule.origin != "source":
            name, anchor = rule.page.split("/#")
            section = source(name, lang).split(f"{{#{anchor}}}")[1].split("\n#")[0]
            assert f'mark("rule.{rule.id}")' in section, rule.id


@pytest.mark.parametrize("pack", PACKS)
def test_every_page_is_written_whatever_a_pack_does(pack):
    book = book_with(**PACKS[pack])
    for name in PAGES:
        page = filled(name, book)
        assert NAME not in page
        assert "sverdlovsk_figures." not in page
        for svg in re.findall(r"<svg.*?</svg>", page):
            assert ElementTree.fromstring(svg).get("aria-label")


def test_the_examples_come_out_as_their_stories_need():
    book = book_with()
    assert "That is 3 points to fly with" in prose("round", book)
    assert re.search(r"is 15\..*\*\*failure\*\*.* 10, .*\*\*success", prose("damage", book))
    assert re.search(r"difficulty 20\..*\*\*failure\*\*.* 10, .*\*\*success", prose("energy", book))


def test_an_example_follows_a_changed_number():
    assert "That is 6 points" in prose("round", book_with(constants={"point_step": 3}))


def test_the_played_round_shows_a_waiting_shot_a_hit_a_miss_and_resolution():
    example = prose("quick-start", book_with())
    beats = ["total of 23", "shot waits", "defence of 21", "for 11 damage", "misses", "her 17"]
    assert re.search(".*".join(beats), example)
    assert "follows the core rules" not in example


def test_the_played_round_says_when_a_pack_would_change_it():
    assert "follows the core rules" in prose("round", book_with(constants={"advantage_step": 3}))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("page", ["quick-start", "round"])
def test_the_played_round_has_all_its_numbers(page, lang):
    assert not re.search(r"\{\w", prose(page, book_with(lang)))
