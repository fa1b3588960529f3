import html
import re

import markdown
import pytest

from rules_core.common.forum import Bold, Code, Row, Spoiler, write

NAMES = [
    "Заря/2 <b>[i]",
    "[/spoiler][b]x",
    "*a* _b_ `c` #d",
    "1. list",
    "- x",
    "> q",
    "&amp;",
    "---",
]


def test_each_markup():
    post = [Row(Bold("Vera"), "hits"), Spoiler([Row("7 vs 4")]), Code(["..A"])]
    assert (
        write(post, "bbcode", "en")
        == "[b]Vera[/b] hits\n[spoiler]7 vs 4[/spoiler]\n[code]..A[/code]"
    )
    assert write(post, "text", "en") == "Vera hits\n    7 vs 4\n..A"
    assert write(post, "markdown", "en") == "**Vera** hits  \n> 7 vs 4  \n\n\n```\n..A\n```"


@pytest.mark.parametrize("name", NAMES)
def test_a_name_adds_no_tag_to_bbcode(name):
    text = write([Row(Bold(name)), Code([name])], "bbcode", "en")
    assert re.findall(r"\[.*?\]", text) == ["[b]", "[/b]", "[code]", "[/code]"]
    assert "--" not in text.splitlines()[0]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_reads_the_same_after_markdown(name):
    page = markdown.markdown(write([Row(name)], "markdown", "en"))
    assert re.findall("<.*?>", page) == ["<p>", "</p>"]
    assert html.unescape(page[3:-4]) == name


def test_backticks_cannot_close_a_code_block():
    assert write([Code(["```"])], "markdown", "en") == "````\n```\n````"
