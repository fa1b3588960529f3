"""What holds for every page of the built site."""

import gzip
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from rules_core import Rolls, roll
from rules_core.common.games import GAMES, load_rules

CHAPTER_BUDGET = 300_000


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.dice = Counter(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if "id" in attributes and not attributes["id"].startswith("__"):
            self.ids[attributes["id"]] += 1
        self.links += [attributes[name] for name in ("href", "src") if name in attributes]
        if "data-roll" in attributes:
            self.dice.append((attributes["data-roll"], attributes.get("data-game") or None))


@pytest.fixture(scope="module")
def pages(site_folder):
    """By address from the site's root."""
    return {
        "/" + path.relative_to(site_folder).as_posix().removesuffix("index.html"): Page(
            path.read_text(encoding="utf-8")
        )
        for path in site_folder.rglob("index.html")
    }


def leads_somewhere(address, pages, site_folder):
    url = urlsplit(address)
    if url.path in pages:
        # Such as `#mission=…`, which a tool reads.
        is_request = "/tools/" in url.path and "=" in url.fragment
        return is_request or not url.fragment or unquote(url.fragment) in pages[url.path].ids
    return (site_folder / unquote(url.path).lstrip("/")).is_file()


def test_every_internal_link_leads_somewhere(pages, site_folder):
    targets = {
        urljoin(address, link): address
        for address, page in pages.items()
        for link in page.links
        if not urlsplit(link).scheme
    }
    assert "/ru/about/" in targets
    broken = {t: page for t, page in targets.items() if not leads_somewhere(t, pages, site_folder)}
    assert not broken


@pytest.mark.parametrize("root", ["/", "/ru/"])
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_term_and_switch_has_its_place_in_the_book(game, root, pages, site_folder):
    rules = load_rules(game)
    entries = [*rules.rule.values(), *rules.term.values(), *rules.switch.values()]
    addresses = {f"{root}{game}/{entry.page}" for entry in entries}
    assert addresses
    assert not sorted(each for each in addresses if not leads_somewhere(each, pages, site_folder))


def test_no_page_repeats_an_id(pages):
    repeated = [
        (address, name) for address, page in pages.items() for name, n in page.ids.items() if n > 1
    ]
    assert not repeated


def test_twins_have_the_same_anchors(pages):
    for address, page in pages.items():
        if not address.startswith("/ru/"):
            assert page.ids.keys() == pages[f"/ru{address}"].ids.keys(), address


def test_every_die_in_the_book_can_be_rolled(pages):
    dice = {die for page in pages.values() for die in page.dice}
    assert dice
    for expression, game in dice:
        rolled = roll(expression, game=game, seed=1)
        for each in rolled.rolls if isinstance(rolled, Rolls) else [rolled]:
            assert isinstance(each.total, int)


def test_a_chapter_with_its_styles_fonts_and_scripts_is_light(pages, site_folder):
    def weight(path):
        return len(gzip.compress((site_folder / path.lstrip("/")).read_bytes(), 6))

    heaviest = max((f"{address}index.html" for address in pages), key=weight)
    links = pages[heaviest.removesuffix("index.html")].links
    assets = {urljoin(heaviest, link) for link in links if link.endswith((".css", ".js", ".svg"))}
    assert any(asset.endswith("fonts.css") for asset in assets)
    assert weight(heaviest) + sum(map(weight, assets)) < CHAPTER_BUDGET
