"""A post for a forum or a chat, composed once and written in the markup of each.

BBCode keeps to [b], [i], [spoiler] and [code], which is all that DM.am's engine knows; `phpbb` is
the same without [spoiler]. The chats get what their message boxes understand when it is pasted.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from rules_core.common.messages import FENCE, fitted
from rules_core.common.wording import Lang, Wordable, say

Markup: TypeAlias = Literal["bbcode", "markdown", "text", "phpbb", "discord", "telegram"]
MARKUPS: tuple[Markup, ...] = get_args(Markup)
LONGEST_MESSAGE = {"discord": 2000, "telegram": 4096}


@dataclass(frozen=True)
class Bold:
    text: Wordable


@dataclass(frozen=True)
class Italic:
    text: Wordable


@dataclass(frozen=True, init=False)
class Row:
    """One line; its parts are joined with spaces. `Row()` is an empty line."""

    parts: tuple["Wordable | Bold | Italic", ...]

    def __init__(self, *parts: "Wordable | Bold | Italic") -> None:
        object.__setattr__(self, "parts", parts)


@dataclass(frozen=True)
class Spoiler:
    rows: Sequence[Row]


@dataclass(frozen=True)
class Code:
    """Lines in a fixed-width font, such as a map."""

    lines: Sequence[Wordable]


@dataclass(frozen=True)
class Address:
    """One of Greywing's own links, on a line of its own. An escape would break it."""

    url: str


Block: TypeAlias = Row | Spoiler | Code | Address
Post: TypeAlias = Sequence[Block]

_EMPHASIS = {
    "bbcode": {Bold: "[b]{}[/b]", Italic: "[i]{}[/i]"},
    "markdown": {Bold: "**{}**", Italic: "*{}*"},
    "text": {Bold: "{}", Italic: "{}"},
    "phpbb": {Bold: "[b]{}[/b]", Italic: "[i]{}[/i]"},
    "discord": {Bold: "**{}**", Italic: "*{}*"},
    "telegram": {Bold: "**{}**", Italic: "__{}__"},
}
# BBCode has no escape, so a bracket becomes its full-width twin.
_BRACKETS = str.maketrans("[]", "［］")
_ASIDE = {"text": "    ", "phpbb": "· ", "discord": "> ", "telegram": "· "}
_UNSEEN = "\u2060"


def write(post: Post, markup: Markup, lang: Lang) -> str:
    blocks = [_block(block, markup, lang) for block in post]
    return "\n".join(blocks).strip()


def posted(post: Post, markup: Markup, lang: Lang) -> str | list[str]:
    """For a chat, the messages that it takes; for anywhere else, one text."""
    text = write(post, markup, lang)
    return fitted(text, LONGEST_MESSAGE[markup]) if markup in LONGEST_MESSAGE else text


def _block(block: Block, markup: Markup, lang: Lang) -> str:
    if isinstance(block, Address):
        return f"\n{block.url}\n" if markup == "markdown" else block.url
    if isinstance(block, Row):
        row = _row(block, markup, lang)
        return f"{row}  " if row and markup == "markdown" else row
    if isinstance(block, Code):
        return _code("\n".join(say(line, lang) for line in block.lines), markup)
    rows = [_block(row, markup, lang) for row in block.rows]
    if not rows:
        return ""
    if markup == "bbcode":
        return "[spoiler]{}[/spoiler]".format("\n".join(rows))
    if markup == "markdown":
        return "".join(f"> {row}\n" for row in rows)
    return "\n".join(_ASIDE[markup] + row for row in rows)


def _row(row: Row, markup: Markup, lang: Lang) -> str:
    pieces = []
    for part in row.parts:
        if isinstance(part, Bold | Italic):
            text = _escape(say(part.text, lang), markup)
            pieces.append(text and _EMPHASIS[markup][type(part)].format(text))
        else:
            pieces.append(_escape(say(part, lang), markup))
    return " ".join(filter(None, pieces))


def _escape(text: str, markup: Markup) -> str:
    text = " ".join(filter(None, (line.strip() for line in text.splitlines())))
    text = _without_mentions(text, markup)
    if markup in ("bbcode", "phpbb"):
        # The forum would turn two hyphens into a dash; a word joiner keeps them apart.
        return re.sub("-(?=-)", f"-{_UNSEEN}", text.translate(_BRACKETS))
    if markup == "telegram":
        # It has no escape, and reads a mark only where it is doubled, ours next to it included.
        return re.sub(r"[*_|~]", rf"{_UNSEEN}\g<0>{_UNSEEN}", text.replace("`", "ˋ"))
    if markup == "discord":
        text = re.sub(r"[\\`*_\[\]#|~<]", r"\\\g<0>", text)
        return re.sub(r"^(\d+(?=\.\s)|(?=[->]))", r"\1\\", text)
    if markup == "markdown":
        text = re.sub(r"&(?=#?\w+;)", "&amp;", text)
        text = re.sub(r"[\\`*_\[\]#|~]", r"\\\g<0>", text).replace("<", "&lt;")
        return re.sub(r"^(\d*)([-+>.)=])(?=\s|$|[-=])|^()(>)", r"\1\\\2\4", text)
    return text


def _without_mentions(text: str, markup: Markup) -> str:
    """Text in any markup may be pasted into a chat."""
    called = r"@(?=\S)" if markup in LONGEST_MESSAGE else "@(?=everyone|here)"
    return re.sub(called, "@\u200b", text)


def _code(text: str, markup: Markup) -> str:
    if markup in ("bbcode", "phpbb"):
        return f"[code]{text.translate(_BRACKETS)}[/code]"
    if markup in LONGEST_MESSAGE:
        return "\n".join([FENCE, _without_mentions(text, markup).replace("`", "ˋ"), FENCE])
    if markup == "markdown":
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"\n{fence}\n{text}\n{fence}\n"
    return text
