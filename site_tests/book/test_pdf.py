"""What `greywing pdf` writes, read back as a PDF viewer would."""

import contextlib
import io
import re
from functools import cache

import pytest
from pypdf import PdfReader

from macros.publish.output import RECORD
from macros.publish.pdf import typesetting
from rules_core.cli import main
from rules_core.common.games import GAMES, load_rules
from rules_core.common.wording import LANGUAGES, Refusal, labels, say

BOOKS = [(game, lang) for game in GAMES for lang in LANGUAGES]
ONE_PAGE = [
    "kosmos-character-sheet",
    "kosmos-ship-sheet",
    "kosmos-screen",
    "sverdlovsk-crew-sheet",
    "sverdlovsk-ship-sheet",
    "sverdlovsk-screen",
]
SITE = ["--base-url", "https://example.org/wing"]
AIDS = {"kosmos": 6, "sverdlovsk": 4}
MARKUP = '#panic("run") $x$ ] *b* <i> \\u{41}'
PACK = f"""
[pack]
id = "frontier"
game = "kosmos"
format = 1
name.en = "Frontier rules"

[constants]
starting_tokens = 37

[skill.xenobiology]
name.en = "Xenobiology"

[gear.field_scanner]
name.en = '{MARKUP}'
text.en = "Finds life 🦑"
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pdf")
    (folder / "pack.toml").write_text(PACK, encoding="utf-8")
    messages = io.StringIO()
    with contextlib.redirect_stderr(messages):
        status = main(["pdf", str(folder / "книги"), "--pack", str(folder / "pack.toml"), *SITE])
    assert status == 0, messages.getvalue()
    return folder / "книги", messages.getvalue()


@pytest.fixture(scope="module")
def pdf(run):
    return cache(lambda name: PdfReader(run[0] / f"{name}.pdf"))


def text(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def letters(words):
    return re.sub(r"\W", "", words)


def chapters(reader):
    """The page on which each top bookmark starts, counted from 0."""
    tops = [mark for mark in reader.outline if not isinstance(mark, list)]
    return {" ".join(m.title.split()): reader.get_destination_page_number(m) for m in tops}


def chapter_text(reader, title):
    starts = chapters(reader)
    end = min(page for page in starts.values() if page > starts[title])
    return text(*reader.pages[starts[title] : end + 1])


def test_every_book_and_sheet_is_written_in_both_languages(run):
    names = [*GAMES, *ONE_PAGE, "sverdlovsk-grid"]
    names += [f"{game}-{kind}" for game in GAMES for kind in ("cards", "aids")]
    names += ["kosmos-adventures", "sverdlovsk-missions"]
    wanted = {f"{name}-{lang}.pdf" for name in names for lang in LANGUAGES}
    assert {file.name for file in run[0].iterdir()} == wanted | {RECORD}


@pytest.mark.parametrize("name", ONE_PAGE)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sheet_or_screen_is_one_page(pdf, name, lang):
    assert len(pdf(f"{name}-{lang}").pages) == 1


def test_only_the_sites_fonts_are_used_and_all_are_embedded(run, pdf):
    used = set()
    for file in run[0].glob("*.pdf"):
        for page in pdf(file.stem).pages:
            for font in page["/Resources"]["/Font"].values():
                face = font.get_object()["/DescendantFonts"][0].get_object()
                assert "/FontFile2" in face["/FontDescriptor"]
                used.add(re.search(r"\+([^-]+)", face["/BaseFont"])[1])
    assert used == {"IBMPlexSans", "Exo2"}


@pytest.mark.parametrize(("game", "lang"), BOOKS)
def test_a_book_credits_its_game_and_says_it_is_unofficial(pdf, game, lang):
    cover, credits = pdf(f"{game}-{lang}").pages[:2]
    assert labels("pdf", lang)["edition"].upper().replace(" ", "") in text(cover).replace(" ", "")
    assert labels("pdf", lang)[f"{game}_credit"][:40] in text(credits)


@pytest.mark.parametrize(("game", "lang"), BOOKS)
def test_the_contents_give_the_page_of_each_chapters_bookmark(pdf, game, lang):
    reader = pdf(f"{game}-{lang}")
    (_, own_page), *rest = chapters(reader).items()
    contents = text(reader.pages[own_page]).replace(" ", "")
    assert len(rest) > 12
    for title, page in rest:
        assert f"{title}{page + 1}".replace(" ", "") in contents


def test_a_cross_reference_names_its_page_and_leads_there(pdf):
    reader = pdf("kosmos-en")
    starts = chapters(reader)
    assert re.search(
        rf"Checks ?\(p\. {starts['Checks'] + 1}\)", chapter_text(reader, "Quick start")
    )
    links = [link.get_object() for page in reader.pages for link in page.get("/Annots", ())]
    assert len(links) > 300
    outward = {link["/A"]["/URI"] for link in links if "/URI" in link.get("/A", {})}
    assert outward == {"https://example.org/wing/kosmos/"}


def test_paper_gives_the_address_of_its_game_and_language(pdf):
    for page in (pdf("sverdlovsk-ru").pages[1], pdf("sverdlovsk-cards-ru").pages[0]):
        assert "example.org/wing/ru/sverdlovsk" in text(page)


def test_an_address_that_is_no_sites_is_refused_before_any_work(tmp_path, capsys):
    assert main(["pdf", str(tmp_path / "out"), "--base-url", "example.org"]) == 2
    assert "example.org" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("lang", "title"), [("en", "Wounds and healing"), ("ru", "Раны и лечение")]
)
def test_the_injury_table_is_whole(pdf, lang, title):
    reader = pdf(f"kosmos-{lang}")
    first = chapters(reader)[title]
    names = [letters(say(each.name, lang)) for each in load_rules("kosmos").injury.values()]
    pages = [letters(text(page)) for page in reader.pages[first : first + 3]]
    assert any(all(name in page for name in names) for page in pages)


def test_the_index_gives_the_defining_page_first(pdf):
    reader = pdf("kosmos-en")
    index = text(*reader.pages[chapters(reader)["Index"] :])
    for word, found in (("Shock", "you are in shock"), ("Vacuum", "spacesuit"), ("Rifle", "Price")):
        page = int(re.search(rf"{word}, ?(\d+)", index)[1])
        assert found in text(reader.pages[page - 1])
    assert "Xenobiology" in index


@pytest.mark.parametrize(("game", "lang"), BOOKS)
def test_each_role_has_one_page(pdf, game, lang):
    assert list(chapters(pdf(f"{game}-aids-{lang}")).values()) == list(range(AIDS[game]))
    assert len(pdf(f"{game}-aids-{lang}").pages) == AIDS[game]


@pytest.mark.parametrize(
    ("game", "kinds"), [("kosmos", ("foe", "gear")), ("sverdlovsk", ("ready_ship", "module"))]
)
def test_there_is_a_card_for_each_entry(pdf, game, kinds):
    cards = letters(text(*pdf(f"{game}-cards-ru").pages))
    rules = load_rules(game)
    names = [say(each.name, "ru") for kind in kinds for each in getattr(rules, kind).values()]
    assert [name for name in names if letters(name) not in cards] == []


def test_a_table_repeats_its_header_on_the_next_page(pdf):
    reader = pdf("kosmos-en")
    first = chapters(reader)["Edges and flaws"]
    assert all("Edge Effect" in text(page) for page in reader.pages[first : first + 2])


def test_diagrams_are_vectors(run, pdf):
    assert not re.search(rb"/Subtype ?/Image", (run[0] / "sverdlovsk-en.pdf").read_bytes())
    assert "Starboard" in chapter_text(pdf("sverdlovsk-en"), "The map and arcs")


def test_a_character_sheet_lists_the_skills_of_the_rules_and_of_a_pack(pdf):
    sheet = text(*pdf("kosmos-character-sheet-ru").pages)
    names = [say(skill.name, "ru") for skill in load_rules("kosmos").skill.values()]
    assert [name for name in [*names, "Xenobiology"] if name not in sheet] == []


def test_a_pack_changes_its_own_games_book_and_screen(pdf):
    assert "You start with 37" in text(*pdf("kosmos-screen-en").pages)
    assert "Frontier rules" in text(pdf("kosmos-en").pages[1])
    assert "Frontier rules" not in text(pdf("sverdlovsk-en").pages[1])


def test_a_packs_text_is_printed_and_never_run(pdf):
    assert MARKUP in chapter_text(pdf("kosmos-en"), "Gear")


def test_a_sign_that_the_fonts_lack_is_reported(run, pdf):
    assert "U+1F991" in run[1]
    assert "Finds life \ufffd" in chapter_text(pdf("kosmos-en"), "Gear")


def test_a_failed_build_leaves_the_previous_files_whole(run, monkeypatch, capsys):
    def fail_midway(folder, packs, site, base_url):
        (folder / "kosmos-en.pdf").write_bytes(b"half a book")
        raise Refusal("pdf.failed", name="kosmos-ru", cause="out of ink")

    before = {file: file.read_bytes() for file in run[0].iterdir()}
    monkeypatch.setattr(typesetting, "write_pages", lambda site, packs: None)
    monkeypatch.setattr(typesetting, "write_pdfs", fail_midway)
    assert main(["pdf", str(run[0])]) == 2
    assert "out of ink" in capsys.readouterr().err
    assert {file: file.read_bytes() for file in run[0].iterdir()} == before
