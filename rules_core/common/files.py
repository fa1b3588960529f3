"""Reads what people bring, a pack or a save, as their editors really saved it."""

import codecs
import json
import os
import re
from typing import Any

from rules_core.common.packs import Pack, open_pack
from rules_core.common.wording import Phrase, Refusal

LARGEST_FILE_MB = 5
LARGEST_FILE = LARGEST_FILE_MB * 1024 * 1024
DEEPEST_NESTING = 50
MOST_VALUES = 500_000
"""A real save spends twelve bytes or more on a value, so its size is the limit that it meets."""
_TOML_TABLE_COST = 4

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# An unclosed string runs to its end, so that no text is scanned twice.
_QUOTED_OR_HARD_SPACE = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?|#[^\n]*+|\xa0",
    re.DOTALL,
)
# What word processors and habit put on a line, looked for outside its quoted text.
_CAUSES = {
    "files.curly_quotes": r"([«»“”„‘’])",
    "files.typographic_minus": r"([−–—‑]) *[0-9]",
    "files.cyrillic_key": r"(?:^\[*|[{,.])\s*([\w-]*[а-яёА-ЯЁ][\w-]*)\s*(?:[.=]|\]+$)",
    "files.decimal_comma": r"=\s*(-?[0-9]+,[0-9]+)\s*$",
    "files.capital_flag": r"=\s*(True|False|TRUE|FALSE)\b",
    "files.unquoted": r"=[\s\[]*(?!true\b|false\b)([^\W\d][\w ]{0,40})",
}


def read_pack_file(path: "str | os.PathLike[str]") -> Pack:
    return open_pack(read_file(path), os.path.basename(path))


def read_file(path: "str | os.PathLike[str]") -> dict[str, Any]:
    name = os.fspath(path)
    try:
        with open(path, "rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Refusal("files.missing", file=name) from None
    except (OSError, ValueError):
        key = "files.folder" if os.path.isdir(name) else "files.unreadable"
        raise Refusal(key, file=name) from None
    return parse(content, os.path.basename(name))


def parse(content: bytes, file: str) -> dict[str, Any]:
    """The table in a TOML or JSON file, told apart by content rather than by name."""
    if len(content) > LARGEST_FILE:
        raise Refusal("files.too_large", file=file, limit=LARGEST_FILE_MB)
    text = _text(content, file).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _as_meant(text)
    if not text.strip():
        raise Refusal("files.empty", file=file)
    read = _json if text.lstrip().startswith(("{", "//", "/*")) else _toml
    try:
        document = read(text, file)
    except RecursionError:
        raise _too_deep(file) from None
    _check_values(document, file)
    return document


def _text(content: bytes, file: str) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), "")
    if not encoding and b"\0" in content:
        unmarked_utf16 = content[:2].count(0) == 1
        key = "files.encoding" if unmarked_utf16 else "files.not_text"
        raise Refusal(key, file=file, encoding="UTF-16")
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or error.reason == "unexpected end of data":
            raise Refusal("files.cut_short", file=file) from None
        cyrillic = re.search(b"[\xc0-\xff]{3}", content)
        guess = "Windows-1251 (ANSI)" if cyrillic else "Windows-1252 (ANSI)"
        raise Refusal("files.encoding", file=file, encoding=guess) from None


def _as_meant(text: str) -> str:
    """Undoes what copying from a page or a post adds. Every line keeps its number."""
    if fenced := re.fullmatch(r"(\s*+)```\w*+ *+(\n.*\n)```\s*", text, re.DOTALL):
        text = fenced[1] + fenced[2]
    if "\xa0" not in text:
        return text
    return _QUOTED_OR_HARD_SPACE.sub(lambda found: " " if found[0] == "\xa0" else found[0], text)


def _json(text: str, file: str) -> dict[str, Any]:
    # Counted before parsing: in the browser, a deep recursion kills Python outright.
    marks = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text)
    _bound_values(sum(map(marks.count, ",[{")), file)
    depth = 0
    for bracket in re.findall(r"[][{}]", marks)[: 2 * MOST_VALUES]:
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST_NESTING:
            raise _too_deep(file)
    try:
        document: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        if depth > 0 and error.pos >= text.rstrip().rfind("\n"):
            raise Refusal("files.cut_short", file=file) from None
        raise _syntax(file, "JSON", text, error.lineno) from None
    except ValueError:
        raise Refusal("files.bad_value", file=file) from None
    return document


def _toml(text: str, file: str) -> dict[str, Any]:
    import tomllib

    # A key with thousands of dots would keep the parser busy for minutes.
    key_part = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
    if re.search(rf"(?m)(?:^[ \t]*+\[*+|[{{,])(?:{key_part}\.){{{DEEPEST_NESTING}}}", text):
        raise _too_deep(file)
    marks = _QUOTED_OR_HARD_SPACE.sub("", text)
    tables = marks.count(".") + marks.count("\n[")
    _bound_values(sum(map(marks.count, ",[{=")) + _TOML_TABLE_COST * tables, file)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        twice = re.search("twice|overwrite|Duplicate", str(error))
        raise _syntax(
            file, "TOML", text, line, "files.repeated" if twice else "files.syntax"
        ) from None
    except ValueError:
        raise Refusal("files.bad_value", file=file) from None


def _bound_values(count: int, file: str) -> None:
    """Values are counted unparsed, by the marks that begin them: two bytes can cost a kilobyte."""
    if count > MOST_VALUES:
        raise Refusal("files.too_many_values", file=file, limit=MOST_VALUES)


def _check_values(document: dict[str, Any], file: str) -> None:
    """Lets through only what can be written as JSON again."""
    level: list[Any] = [document]
    for _ in range(DEEPEST_NESTING):
        values = (v for each in level for v in (each.values() if type(each) is dict else each))
        level = [value for value in values if type(value) in (dict, list)]
    if level:
        raise _too_deep(file)
    try:
        json.dumps(document, allow_nan=False, ensure_ascii=False).encode()
    except (TypeError, ValueError):
        raise Refusal("files.bad_value", file=file) from None


def _syntax(file: str, language: str, text: str, line: int, key: str = "files.syntax") -> Refusal:
    written = "".join(text.split("\n")[line - 1 : line]).strip()
    refusal = Refusal(key, file=file, language=language, line=line, text=written[:60])
    bare = _QUOTED_OR_HARD_SPACE.sub('""', written[:1000])
    found = ((cause, re.search(pattern, bare)) for cause, pattern in _CAUSES.items())
    return refusal.listing([Phrase(cause, text=match[1]) for cause, match in found if match][:1])


def _too_deep(file: str) -> Refusal:
    return Refusal("files.too_deep", file=file, limit=DEEPEST_NESTING)
