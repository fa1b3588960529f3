"""A post for a forum or a chat, composed once and written as BBCode, Markdown or plain text.

BBCode keeps to [b], [i], [spoiler] and [code], which is all that DM.am's engine knows.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_core.common.wording import Lang, Wordable, say

Markup: TypeAlias = Literal["bbcode", "markdown", "text"]
MARKUPS: tuple[Markup, ...] = ("bbcode", "markdown", "text")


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


Block: TypeAlias = Row | Spoiler | Code
Post: TypeAlias = Sequence[Block]

_EMPHASIS = {
    "bbcode": {Bold: "[b]{}[/b]", Italic: "[i]{}[/i]"},
    "markdown": {Bold: "**{}**", Italic: "*{}*"},
    "text": {Bold: "{}", Italic: "{}"},
}
# BBCode has no escape, so a bracket becomes its full-width twin.
_BRACKETS = str.maketrans("[]", "［］")


def write(post: Post, markup: Markup, lang: Lang) -> str:
    blocks = [_block(block, markup, lang) for block in post]
    return "\n".join(blocks).strip()


def _block(block: Block, markup: Markup, lang: Lang) -> str:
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
    return "\n".join(f"    {row}" for row in rows)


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
    if markup == "bbcode":
        # The forum would turn two hyphens into a dash; a word joiner keeps them apart.
        return re.sub("-(?=-)", "-\u2060", text.translate(_BRACKETS))
    if markup == "markdown":
        text = re.sub(r"[\\`*_\[\]#|~]", r"\\\g<0>", text)
        text = text.replace("&", "&amp;").replace("<", "&lt;")
        return re.sub(r"^(\d*)([-+>.)=])(?=\s|$|[-=])|^()(>)", r"\1\\\2\4", text)
    return text


def _code(text: str, markup: Markup) -> str:
    if markup == "bbcode":
        return f"[code]{text.translate(_BRACKETS)}[/code]"
    if markup == "markdown":
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"\n{fence}\n{text}\n{fence}\n"
    return text
