"""How rendered pages become what Typst lays out."""

import io
import json
import re

import pytest
from pypdf import PdfReader

from macros.publish.pdf.chapters import Chapter
from macros.publish.pdf.convert import Converter, anchors
from macros.publish.pdf.palette import colours
from macros.publish.pdf.tree import parse
from macros.publish.pdf.typefaces import printable
from macros.publish.pdf.typesetting import documents, typeset
from rules_core.common.wording import Refusal

FOR_A_SCREEN = re.compile(
    r"\b(tap|click|hover|scroll|this page|the page (will|shows|rolls)"
    r"|нажмите|нажати\w+|щ[её]лкнит\w+|кликн\w+|касанием|коснитесь|наведите курсор"
    r"|эт(ой|а|у)\sстраниц\w)\b",
    re.IGNORECASE,
)


@pytest.fixture(scope="module")
def printed(site_folder):
    return dict(documents(site_folder, ()))


def convert(html, game="kosmos"):
    chapter = Chapter(f"/{game}/checks/", "", parse(html))
    return Converter(game, chapter, anchors([chapter])).page()


def drawing(shapes):
    return f'<figure class="gw-figure"><svg viewBox="0 0 9 9">{shapes}</svg></figure>'


def test_the_fonts_have_every_sign_of_every_document(printed):
    lacking = set()
    printable(json.dumps(printed, ensure_ascii=False), lacking)
    assert not lacking


def test_a_book_has_every_chapter_of_its_game_and_no_tool(printed, site_folder):
    for game in ("kosmos", "sverdlovsk"):
        pages = [page.parent.name for page in (site_folder / "ru" / game).glob("*/index.html")]
        chapters = set(pages) - {"tools", "compendium", "adventures"}
        wanted = {f"/{game}/", *(f"/{game}/{name}/" for name in chapters)}
        assert {each["address"] for each in printed[f"{game}-ru"]["chapters"]} == wanted


@pytest.mark.parametrize("name", ["kosmos-adventures", "sverdlovsk-missions"])
def test_the_adventures_are_a_book_of_their_own(printed, site_folder, name):
    game = name.partition("-")[0]
    pages = {page.parent.name for page in (site_folder / game).glob("adventures/*/index.html")}
    wanted = {f"/{game}/adventures/{page}/" for page in pages - {"writing"}}
    assert {each["address"] for each in printed[f"{name}-en"]["chapters"][1:]} == wanted


def test_no_caption_is_left_as_its_key(printed):
    assert not re.search(r"pdf_(sheets|aids)\.", json.dumps(printed))


def wording(node):
    if isinstance(node, dict):
        return wording([part for key, part in node.items() if key not in ("svg", "to", "anchor")])
    if isinstance(node, list):
        return " ".join(map(wording, node))
    return node if isinstance(node, str) else ""


def test_nothing_on_paper_speaks_of_a_screen(printed):
    found = {
        (name, match[0])
        for name, document in printed.items()
        for part in ("chapters", "chapter", "aids", "decks")
        for match in FOR_A_SCREEN.finditer(wording(document.get(part)))
    }
    assert not found


@pytest.mark.parametrize(("lang", "letters"), [("en", "ABC"), ("ru", "АБВ")])
def test_chapters_are_numbered_and_appendices_lettered(printed, lang, letters):
    numbers = [each["number"] for each in printed[f"kosmos-{lang}"]["chapters"]]
    assert numbers[:3] == ["", "1", "2"]
    assert "".join(filter(str.isalpha, numbers)).startswith(letters)


def test_no_address_is_printed_unless_it_is_known(printed):
    assert {document["site"] for document in printed.values()} == {None}


@pytest.mark.parametrize(
    ("html", "element"),
    [
        ("<p>A <video></video></p>", "video"),
        ('<div class="gw-novelty">A</div>', "div.gw-novelty"),
        ("<table><caption>A</caption></table>", "caption"),
        (drawing('<image href="a.png"/>'), "image"),
        (drawing('<rect class="gw-d-novelty"/>'), "rect.gw-d-novelty"),
    ],
)
def test_an_unknown_element_is_refused_with_its_page(html, element):
    with pytest.raises(Refusal) as refused:
        convert(html)
    assert refused.value.phrase.args == {"element": element, "page": "/kosmos/checks/"}


def test_controls_are_left_out():
    html = '<p class="gw-web-only"><input></p><div class="gw-tool"><gw-saves></gw-saves></div>'
    assert convert(html) == []


@pytest.mark.parametrize(
    ("href", "kind"),
    [
        ("#raises", "link"),
        ("../../kosmos/checks/", "link"),
        ("../tools/fight/", "group"),
        ("../../campaign/", "group"),
        ("https://example.org/kosmos/checks/", "group"),
    ],
)
def test_only_a_link_into_the_book_stays_a_link(href, kind):
    _, link = convert(f'<h2 id="raises">Raises</h2><a href="{href}">there</a>')
    assert (link["is"], link["body"]) == (kind, ["there"])


def test_a_diagram_takes_its_games_colour_from_the_theme():
    accents = {game: colours(game)["accent"] for game in ("kosmos", "sverdlovsk")}
    assert len({*accents.values(), colours("")["accent"]}) == 3
    for game, accent in accents.items():
        [figure] = convert(drawing('<rect class="gw-d-accent"/>'), game)
        assert f'fill="{accent}"' in figure["svg"]


def test_a_diagrams_words_stay_words_and_keep_their_own_size():
    [figure] = convert(drawing('<text class="gw-d-text" font-size="9">&lt;image/&gt;</text>'))
    assert "&lt;image/&gt;" in figure["svg"]
    assert 'font-size="9"' in figure["svg"]


def test_a_screen_too_full_for_one_page_loses_nothing(printed):
    rows = "".join(f"<tr><th>Order{n}x</th><td>An effect</td></tr>" for n in range(400))
    table = f"<table><thead><tr><th>A</th><th>B</th></tr></thead><tbody>{rows}</tbody></table>"
    body = convert(f'<div class="gw-screen"><div class="gw-panel">{table}</div></div>')
    screen = printed["sverdlovsk-screen-en"]
    pdf = typeset("screen", screen | {"chapter": screen["chapter"] | {"body": body}})
    pages = PdfReader(io.BytesIO(pdf)).pages
    assert len(pages) > 1
    assert "Order399x" in pages[-1].extract_text()
