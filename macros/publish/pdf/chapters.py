"""Finds a game's chapters in the built site, in the order of its navigation."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from macros.publish.pdf.tree import Element, parse

# Tools and the manual of a file format are no use on paper.
_NOT_PRINTED = ("tools/", "adventures/writing/")


@dataclass(frozen=True)
class Chapter:
    address: str
    """From the root of its language, such as `/kosmos/checks/`."""
    part: str
    page: Element


def read_chapters(home: Path, game: str) -> list[Chapter]:
    """`home` is the root of one language."""
    start = f"/{game}/"
    front = parse(_html(home, start))
    menu = next(each for each in front.walk() if "md-nav--primary" in each.classes)
    section = next(each for each in menu.walk() if "md-nav__item--active" in each.classes)
    parts = {start: ""} | {urljoin(start, link): part for link, part in _links(section, "")}
    chapters = [
        Chapter(address, part, _article(_html(home, address)))
        for address, part in parts.items()
        if address.startswith(start) and not address.removeprefix(start).startswith(_NOT_PRINTED)
    ]
    return [each for each in chapters if each.page["data-layout"] != "tool"]


def _links(section: Element, part: str) -> Iterator[tuple[str, str]]:
    for item in section.find("ul").elements:
        if "md-nav__item--nested" in item.classes:
            title = item.find("span.md-ellipsis").text.strip()
            for header in item.elements:
                if "md-nav__container" in header.classes:
                    yield header.find("a")["href"], title
            yield from _links(item, title)
        else:
            yield next(each["href"] for each in item.elements if each.tag == "a"), part


def _html(home: Path, address: str) -> str:
    return (home / address.strip("/") / "index.html").read_text(encoding="utf-8")


def _article(html: str) -> Element:
    return parse(html[html.index("<article") : html.rindex("</article>")]).find("div.gw-page")
