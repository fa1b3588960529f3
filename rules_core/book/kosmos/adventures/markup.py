"""Writes the HTML that an adventure is made of, for the build and the browser alike."""

import re
from collections.abc import Iterable
from html import escape
from typing import Any

from rules_core.book.printed import printed_roll
from rules_core.common.wording import Lang, Text, Wordable, fill, say
from rules_core.kosmos.adventures.entries import Adventure
from rules_core.kosmos.rules import Rules

_BLANK_LINE = re.compile(r"\n\s*\n")
_BREAK = re.compile(r"\s*[\n\r]\s*")


class Html(str):
    """Markup that is safe on a page. Every other string is escaped."""


class Pen:
    def __init__(self, adventure: Adventure, rules: Rules, lang: Lang, root: str, prefix: str):
        self.adventure, self.rules, self.lang = adventure, rules, lang
        self.root = root
        """The way from the page to the root of the language's site."""
        self.prefix = prefix
        """Before every id, where several adventures share a page."""
        self._figures = adventure.figures(rules)

    def say(self, words: Wordable) -> str:
        said = say(words, self.lang)
        return fill(said, self._figures, self.lang) if isinstance(words, Text) else said

    def join(self, parts: Iterable[Wordable], between: str = "") -> Html:
        safe = (p if isinstance(p, Html) else escape(_BREAK.sub(" ", self.say(p))) for p in parts)
        return Html(between.join(filter(None, safe)))

    def tag(self, name: str, *parts: Wordable, **attributes: Wordable) -> Html:
        """`name` may carry classes, as in `p.gw-note`. Spaces go between the parts."""
        element, *classes = name.split(".")
        given = {"class": " ".join(classes)} if classes else {}
        given |= {key.replace("_", "-"): value for key, value in attributes.items()}  # type: ignore[misc]
        written = "".join(f' {key}="{self.join([value])}"' for key, value in given.items())
        return Html(f"<{element}{written}>{self.join(parts, ' ')}</{element}>")

    def prose(self, text: Wordable, lead: Wordable = "") -> Html:
        """Paragraphs, the first of which begins with `lead` in bold."""
        first, *rest = _BLANK_LINE.split(self.say(text).strip())
        opening = self.tag("p", lead and self.tag("strong", lead), first)
        return self.join([opening, *(self.tag("p", each) for each in rest)] if first else [])

    def link(self, text: Wordable, address: str) -> Html:
        return self.tag("a", text, href=f"{self.root}kosmos/{address}")

    def entry(self, kind: str, key: str) -> Any:
        """The text still speaks of one that a pack has removed."""
        return getattr(self.rules, kind).get(key) or getattr(Rules(), kind)[key]

    def named(self, kind: str, key: str, text: Wordable = "") -> Html:
        text = text or self.entry(kind, key).name
        there = key in getattr(self.rules, kind)
        return self.link(text, f"compendium/#{kind}-{key}") if there else self.join([text])

    def die(self, roll: str, label: Wordable, shown: str = "", game: str = "kosmos") -> Html:
        printed = printed_roll(shown or roll, "kosmos", self.lang)
        about = {"data_roll": roll, "data_game": game, "data_label": label}
        return self.tag("button.gw-die", printed, type="button", **about)

    def card(self, title: Wordable, note: Wordable, *facts: tuple[Wordable, Wordable]) -> Html:
        lines = (self.tag("dt", name) + self.tag("dd", fact) for name, fact in facts if fact)
        return self.tag(
            "div.gw-card",
            self.tag("p.gw-box-title", title),
            note and self.tag("p.gw-note", note),
            self.tag("dl", *map(Html, lines)),
        )

    def cards(self, cards: Iterable[Html]) -> Html:
        inside = self.join(cards)
        return inside and self.tag("div.gw-listing", self.tag("div.gw-cards", inside))
