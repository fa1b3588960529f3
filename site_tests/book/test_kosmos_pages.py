"""The chapters of «Про космос и людей» under a group's packs."""

from types import SimpleNamespace

import pytest
from jinja2 import Environment, StrictUndefined
from markdown import markdown

from macros.book import Book
from macros.publish.files import PROJECT
from macros.registry import prepare_page
from rules_core.common.packs import open_pack

CHAPTERS = sorted(path.stem for path in (PROJECT / "docs/en/kosmos").glob("*.md"))
HOSTILE = "<script>alert(1)</script> **bold** [link](x)"


def chapter(name, lang="en", **sections):
    pack = open_pack({"pack": {"id": "test", "game": "kosmos", "format": 1}, **sections})
    text = (PROJECT / "docs" / lang / "kosmos" / f"{name}.md").read_text(encoding="utf-8")
    file = SimpleNamespace(src_uri=f"kosmos/{name}.md")
    page = SimpleNamespace(markdown=text, url=f"kosmos/{name}/", meta={}, file=file)
    jinja = Environment(undefined=StrictUndefined, comment_start_string="{##")
    prepare_page(Book(lang, [pack]), page, jinja)
    return markdown(jinja.from_string(text).render(), extensions=["md_in_html"])


def test_a_changed_number_reaches_the_text_and_the_worked_example():
    html = chapter("checks", constants={"raise_step": 3})
    assert "Every full 3 above the difficulty" in html
    assert "success with 2 raises" in html


def test_an_example_whose_dice_no_longer_fit_says_that_it_uses_the_core_rules():
    assert "follows the core rules" in chapter("checks", constants={"wild_die": 4})
    assert "follows the core rules" not in chapter("checks")


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_survives_a_pack_and_keeps_its_words_as_text(name):
    renamed = {"name": HOSTILE}
    html = chapter(
        name,
        "ru",
        hero={"prokhor": renamed, "ilyas": renamed},
        gear={"vest": renamed},
        compartment={"bridge": renamed},
        switch={"armour": renamed},
        house_rules={"armour": "flat_bonus", "medic": "own_track", "task_days": "plain"},
        remove={"ship": ["greywing"], "task": ["blaster"]},
    )
    assert "<h1>" in html
    assert "<script" not in html and "<strong>bold" not in html and 'href="x"' not in html
