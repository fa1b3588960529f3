"""The general macros, taken through Jinja and Markdown as a page is."""

import re
from html import unescape
from types import SimpleNamespace

import pytest
from jinja2 import Environment, StrictUndefined
from markdown import markdown
from markupsafe import Markup

from macros.book import Book
from macros.general.provenance import list_marked_passages
from macros.registry import prepare_page
from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.common.games import GAMES, ruleset_type
from rules_core.common.packs import open_pack
from rules_core.common.ruleset import Kind
from rules_core.common.wording import Phrase, Text, say

HOSTILE = [
    "<script>alert(1)</script><img src=x onerror=alert(1)>",
    '" onmouseover="alert(1)',
    "{{ 7 * 7 }} {% raw %} {#id} {: .class }",
    "**bold** _it_ __init__ `code` [link](javascript:alert(1)) ![i](x) a|b \\* &amp;",
    "# heading",
    "1. item",
    "- item",
    "!!! note",
    "first\n\n    second\n</div>",
]


def pack(game="sverdlovsk", **sections):
    return open_pack({"pack": {"id": "test", "game": game, "format": 1}, **sections})


def page_at(path, text):
    file = SimpleNamespace(src_uri=f"{path}.md")
    return SimpleNamespace(markdown=text, url=f"{path}/", meta={}, file=file, title=path)


def render(text, lang="en", packs=(), path="sverdlovsk/rolls", **variables):
    jinja = Environment(undefined=StrictUndefined, comment_start_string="{##")
    prepare_page(Book(lang, packs), page_at(path, text), jinja)
    return markdown(
        jinja.from_string(text).render(variables),
        extensions=["admonition", "attr_list", "md_in_html", "tables", "toc"],
        extension_configs={"toc": {"permalink": "#"}},
    )


def words(html):
    return Markup(html).striptags()


def tags(html):
    return re.findall(r"<(/?\w+)", html)


def faults_table(name="Jam"):
    rows = (
        Row("jam", (cell(name), cell(Item(name, "d6", name, "roller/"))), name, results=(1, 5)),
        Row("fire", (cell("Fire"), cell(-2, name)), origin="added", results=(6, 6)),
    )
    return Listing(name, (name, "Effect"), rows, dice="d6")


@pytest.mark.parametrize(
    ("step", "printed"), [(1, "+1 очко"), (3, "+3 очка"), (5, "+5 очков"), (2, "+2 очка")]
)
def test_a_constant_follows_the_data_with_its_sign_and_plural(step, printed):
    text = '{{ const("advantage_step", "{n:+} {n:очко|очка|очков}") }}'
    html = render(text, "ru", [pack(constants={"advantage_step": step})])
    assert words(html) == printed
    assert 'data-constant="advantage_step"' in html


def test_a_misspelt_constant_stops_the_build():
    with pytest.raises(AttributeError, match="advantage_stpe"):
        render('{{ const("advantage_stpe") }}')


def test_the_text_still_names_an_entry_that_a_pack_removed():
    html = render('{{ name("term.advantage") }}', packs=[pack(remove={"term": ["advantage"]})])
    assert words(html) == "Advantage"


def test_two_starred_dice_do_not_become_italics():
    html = render('{{ die("d8*") }} or {{ die("d6*-2") }}', path="kosmos/checks")
    assert words(html) == "d8* or d6*−2"
    assert 'data-roll="d6*-2" data-game="kosmos"' in unescape(html)


@pytest.mark.parametrize(
    ("game", "printed"), [("kosmos", "2д6 против д8"), ("sverdlovsk", "2к6 против к8")]
)
def test_a_russian_die_has_its_games_letter(game, printed):
    assert words(render('{{ die("2d6 vs d8") }}', "ru", path=f"{game}/rolls")) == printed


@pytest.mark.parametrize("layout", ["table", "cards"])
def test_a_random_table_has_a_plain_die_and_the_range_of_each_row(layout):
    html = render("{{ draw(listing, layout) }}", listing=faults_table(), layout=layout)
    assert 'data-roll="d6" data-game="" data-label="Jam" data-table="table"' in html
    assert re.findall(r'data-low="(\d)" data-high="(\d)"', html) == [("1", "5"), ("6", "6")]
    assert html.count('data-origin="added"') == 1
    assert "−2" in html


def test_a_row_gives_way_to_a_heading_and_to_an_earlier_row():
    text = "## Fires {#fire}\n\n{{ draw(listing) }}\n\n{{ draw(listing) }}"
    ids = re.findall(r' id="([^"]+)"', render(text, listing=faults_table()))
    assert {"fire", "jam", "table-fire"} < set(ids)
    assert len(ids) == len(set(ids))


def test_a_house_rule_shows_the_reading_that_a_pack_chose():
    for packs, reading in [((), "step"), ([pack(house_rules={"advantage": "five"})], "five")]:
        html = render('{{ house_rule("advantage") }}', packs=packs)
        assert re.findall(r'data-reading="(\w+)" aria-current', html) == [reading]


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_has_one_reading_in_force(game):
    for key in ruleset_type(game)().switch:
        html = render("{{ house_rule(key) }}", path=f"{game}/rolls", key=key)
        assert html.count("aria-current") == 1, key


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_entry_has_a_name(game):
    sections = ruleset_type(game).sections()
    keys = [f"kinds.{name}" for name, section in sections.items() if isinstance(section, Kind)]
    assert not [key for key in keys if say(Phrase(key), "ru") == key]


def test_bars_are_in_proportion_and_coordinates_have_no_decimal_comma():
    html = render('{{ bar_chart({"a": 0.125, "b": 0.5}, "Шансы") }}', "ru")
    low, high = map(float, re.findall(r'height="([^"]+)"', html))
    assert high == pytest.approx(4 * low, abs=0.5)
    assert 'aria-label="a: 12,5%; b: 50%"' in html


def test_marked_sections_are_listed_on_the_page_of_sources():
    chapter, sources = page_at("sverdlovsk/rolls", ""), page_at("sverdlovsk/sources", "")
    chapter.content = render(
        '## Theirs {#a}\n\n## Read {{ mark("ruling") }} {#b}\n\n## Ours {#c}\n\n{{ mark("added") }}'
    )
    sources.content = render("{{ provenance() }}", path="sverdlovsk/sources")
    list_marked_passages(Book("en"), [chapter, sources])
    passages = sources.content.partition('id="marked-passages"')[2]
    links = re.findall(r'href="../../sverdlovsk/rolls/#(\w)">(\w+)', unescape(passages))
    assert links == [("b", "Read"), ("c", "Ours")]


@pytest.mark.parametrize("hostile", HOSTILE)
@pytest.mark.parametrize(
    "text",
    [
        '{{ name("term.extra") }}',
        '{{ describe("term.extra") }}',
        "{{ rules().term.extra.name }}",
        '{{ term("extra") }}',
        "{{ glossary() }}",
        '| A |\n| - |\n| {{ name("term.extra") }} |',
        "{% call example(said) %}\n{{ said }}\n\n{{ draw(listing) }}\n{% endcall %}",
        '{{ draw(listing, "cards") }}',
        "{{ line_chart([said], {said: [1]}, said, axis=said) }}",
    ],
)
def test_a_packs_text_stays_text(text, hostile):
    def page_with(said):
        entry = {"name": {"en": said}, "text": {"en": said}}
        packs = [pack(term={"extra": entry})]
        return render(text, packs=packs, said=Text(said), listing=faults_table(said))

    html = page_with(hostile)
    assert sorted(tags(html)) == sorted(tags(page_with("harmless")))
    assert " ".join(hostile.split()) in words(html)
    assert 'onmouseover="' not in html
