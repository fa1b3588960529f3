"""Turns rendered pages into plain data, which `typst/content.typ` lays out.

A node is a string, a list of nodes, or a dict whose `is` names its kind. No text of a page ever
becomes Typst source.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from macros.publish.pdf.chapters import Chapter
from macros.publish.pdf.columns import measure_column
from macros.publish.pdf.drawings import standalone
from macros.publish.pdf.tree import Element
from rules_core.common.wording import Refusal

Node = dict[str, Any]

_WRAPPERS = {
    "p": "paragraph",
    "strong": "strong",
    "em": "emphasis",
    "code": "strong",
    "kbd": "strong",
    "br": "break",
    "blockquote": "quote",
    "blockquote.gw-aloud": "quote",
    "span": "group",
    "div.gw-scroll": "group",
    "button.gw-die": "die",
    "span.gw-note": "note",
    "p.gw-note": "note",
    "span.gw-kicker": "kicker",
    "span.gw-chip": "chip",
    "span.gw-twin": "twin",
}
_LISTS = {"ul": "bullets", "ol": "steps", "ul.gw-items": "items"}
_BOXES = {
    "div.gw-example": "example",
    "div.gw-house-rule": "house-rule",
    "div.admonition": "advice",
    "div.gw-panel": "panel",
    "div.gw-card": "card",
    "div.gw-listing": "listing",
}
_TITLES = {"p.gw-box-title", "p.gw-listing-title", "p.admonition-title"}
_BLOCKS = {"p", "div", "ul", "ol", "dl", "table", "figure", "blockquote", "h1", "h2", "h3", "h4"}
_WEB_ONLY = {"gw-web-only", "gw-tool", "headerlink"}
_SPACES = re.compile(r"[ \t\r\n]+")
# A line may not start with a dash or a closing figure, nor end in a Russian word of one letter.
_TIE = re.compile(r" (?=—|[+−]?\d+$)|(?<=\b[вксоуиаяВКСОУИАЯ]) ")
_APOSTROPHE = re.compile(r"(?<=\w)'")
# No dictionary can hyphenate such a run, and it would spill out of its cell.
_ENDLESS = re.compile(r"\w{25,}")


def anchors(chapters: Iterable[Chapter]) -> set[str]:
    """Every place that a link inside the book can lead to."""
    found = set()
    for chapter in chapters:
        found.add(chapter.address)
        found |= {f"{chapter.address}#{e['id']}" for e in _on_paper(chapter.page) if e["id"]}
    return found


def _on_paper(element: Element) -> Iterable[Element]:
    if _WEB_ONLY.isdisjoint(element.classes):
        yield element
        for child in element.elements:
            yield from _on_paper(child)


class Converter:
    def __init__(self, game: str, chapter: Chapter, places: set[str]) -> None:
        self._game = game
        self._address = chapter.address
        self._page = chapter.page
        self._places = places
        self._readers: dict[str, Callable[[Element], Node]] = {
            **dict.fromkeys(_WRAPPERS, self._wrapper),
            **dict.fromkeys(_LISTS, self._list),
            **dict.fromkeys(_BOXES, self._box),
            **dict.fromkeys(("h1", "h2", "h3", "h4"), self._heading),
            **dict.fromkeys(("a", "a.gw-term"), self._link),
            **dict.fromkeys(("dl", "dl.gw-glossary"), self._definitions),
            **dict.fromkeys(("table", "table.gw-table"), self._table),
            "span.gw-mark": lambda e: {
                "is": "mark",
                "origin": e["data-origin"],
                "word": e["data-word"],
            },
            "div.gw-cards": lambda e: {"is": "cards", "cards": self._content(e)},
            "div.gw-screen": lambda e: {"is": "screen", "panels": self._content(e)},
            "div.gw-tiles": self._tiles,
            "figure.gw-figure": self._figure,
        }

    def page(self) -> list[Any]:
        return self._content(self._page)

    def _content(self, parent: Element) -> list[Any]:
        return self._nodes(parent.children, trim=parent.tag not in ("span", "strong", "em", "a"))

    def _nodes(self, children: Sequence[Element | str], *, trim: bool = True) -> list[Any]:
        def is_edge(place: int) -> bool:
            if not 0 <= place < len(children):
                return trim
            child = children[place]
            return isinstance(child, Element) and (
                child.tag in _BLOCKS or child.name in ("br", "span.gw-note")
            )

        nodes: list[Any] = []
        for place, child in enumerate(children):
            if isinstance(child, str):
                text = _SPACES.sub(" ", child)
                text = text.lstrip(" ") if is_edge(place - 1) else text
                text = text.rstrip(" ") if is_edge(place + 1) else text
                if text:
                    nodes.append(_typographed(text))
            elif not _WEB_ONLY.isdisjoint(child.classes):
                continue
            elif child.name == "div.gw-provenance":
                nodes += self._content(child)
            else:
                if child.name not in self._readers:
                    raise self._unknown(child)
                if child.name == "span.gw-mark" and nodes and isinstance(nodes[-1], str):
                    nodes[-1] = nodes[-1].rstrip(" ")
                node = self._readers[child.name](child) | self._anchor(child)
                nodes.append(node | {"length": len(child.text)} if child.tag in _BLOCKS else node)
        return nodes

    def _unknown(self, element: Element) -> Refusal:
        return Refusal("pdf.unknown_element", element=element.name, page=self._address)

    def _only(self, parent: Element, *tags: str) -> list[Element]:
        for child in parent.elements:
            if child.tag not in tags:
                raise self._unknown(child)
        return [child for child in parent.elements if _WEB_ONLY.isdisjoint(child.classes)]

    def _anchor(self, element: Element) -> Node:
        return {"anchor": f"{self._address}#{element['id']}"} if element["id"] else {}

    def _group(self, element: Element) -> Node:
        return {"is": "group", "body": self._content(element)} | self._anchor(element)

    def _wrapper(self, element: Element) -> Node:
        return self._group(element) | {"is": _WRAPPERS[element.name]}

    def _heading(self, element: Element) -> Node:
        body = self._content(element)
        marks = [node for node in body if isinstance(node, dict) and node["is"] == "mark"]
        title = "".join(
            child if isinstance(child, str) else child.text
            for child in element.children
            if isinstance(child, str) or child.name != "a.headerlink"
        )
        return {
            "is": "heading",
            "level": int(element.tag[1]),
            "title": _typographed(title.strip()),
            "marks": marks,
        }

    def _link(self, element: Element) -> Node:
        target = urlsplit(urljoin(self._address, element["href"]))
        place = unquote(target.path + (f"#{target.fragment}" if target.fragment else ""))
        if target.netloc or place not in self._places:
            return self._group(element)
        return self._group(element) | {"is": "term" if element.classes else "link", "to": place}

    def _list(self, element: Element) -> Node:
        items = self._only(element, "li")
        return {
            "is": _LISTS[element.name],
            "items": [self._group(item) for item in items],
            "start": int(element["start"] or 1),
            "chosen": [bool(item["aria-current"]) for item in items],
        }

    def _box(self, element: Element) -> Node:
        titles = [child for child in element.elements if child.name in _TITLES]
        rest = [c for c in element.children if isinstance(c, str) or c.name not in _TITLES]
        return {
            "is": _BOXES[element.name],
            "title": [node for title in titles for node in self._content(title)],
            "body": self._nodes(rest),
        }

    def _definitions(self, element: Element) -> Node:
        pairs: list[Node] = []
        for child in self._only(element, "dt", "dd"):
            if child.tag == "dt":
                pairs.append({"term": self._group(child), "meanings": [], "length": 0})
            else:
                pairs[-1]["meanings"].append(self._group(child))
                pairs[-1]["length"] += len(child.text)
        return {"is": "definitions", "pairs": pairs}

    def _table(self, element: Element) -> Node:
        sections = {
            part.tag: self._only(part, "tr") for part in self._only(element, "thead", "tbody")
        }
        head, body = (
            [self._only(row, "th", "td") for row in sections.get(tag, [])]
            for tag in ("thead", "tbody")
        )
        columns = [
            measure_column([row[place] for row in head], [row[place] for row in body])
            for place in range(len([*head, *body][0]))
        ]
        return {
            "is": "table",
            "columns": columns,
            "head": [self._group(cell) for row in head for cell in row],
            "rows": [
                {
                    "cells": [self._group(cell) | {"strong": _names_row(cell)} for cell in cells],
                    "length": len(row.text),
                }
                | self._anchor(row)
                for row, cells in zip(sections.get("tbody", []), body, strict=True)
            ],
        }

    def _tiles(self, element: Element) -> Node:
        tiles = []
        for item in self._only(self._only(element, "ul")[0], "li"):
            title, rest = self._nodes(item.children[:1]), self._nodes(item.children[1:])
            link = next((self._link(e) for e in item.walk() if e.tag == "a"), {})
            # A tile is a signpost, and one that points out of the book leads nowhere.
            if not link or "to" in link:
                tiles.append({"title": title, "body": rest, "to": link.get("to")})
        return {"is": "tiles", "tiles": tiles}

    def _figure(self, element: Element) -> Node:
        svg, *captions = self._only(element, "svg", "figcaption")
        drawing = standalone(svg, self._game, self._address)
        return {"is": "figure", "caption": [self._group(each) for each in captions], **drawing}


def _typographed(text: str) -> str:
    text = _APOSTROPHE.sub("’", text)
    return _ENDLESS.sub(lambda run: "\u00ad".join(run[0]), _TIE.sub("\u00a0", text))


def _names_row(cell: Element) -> bool:
    return cell.tag == "th" or "gw-results" in cell.classes
