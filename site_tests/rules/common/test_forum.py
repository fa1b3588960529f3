import html
import re
from random import Random

import markdown
import pytest

from rules_core.common.forum import (
    LONGEST_MESSAGE,
    MARKUPS,
    Address,
    Bold,
    Code,
    Row,
    Spoiler,
    posted,
    write,
)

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


def test_bbcode_for_phpbb_has_no_spoiler():
    post = [Row(Bold("Vera")), Spoiler([Row("7 vs 4")])]
    assert write(post, "phpbb", "en") == "[b]Vera[/b]\n· 7 vs 4"


@pytest.mark.parametrize("markup", MARKUPS)
def test_a_name_pings_nobody_and_a_link_stays_whole(markup):
    url = "https://example.org/my_game/#save2abc"
    text = write([Row(Bold("@everyone & @here"), "R&D"), Address(url)], markup, "en")
    assert "@everyone" not in text and "@here" not in text and "&amp;" not in text
    assert url in text.splitlines()


def test_a_name_adds_no_markup_in_a_chat():
    post = [Row(Bold("*a* <@1>"), "||b|| `c`"), Row("> q"), Code(["```"])]
    assert write(post, "discord", "en").splitlines()[:2] == [
        "**\\*a\\* \\<@\u200b1>** \\|\\|b\\|\\| \\`c\\`",
        "\\> q",
    ]
    assert re.findall(r"\*\*|\|\||`+", write(post, "telegram", "en")) == ["**", "**", "```", "```"]


@pytest.mark.parametrize("markup", LONGEST_MESSAGE)
@pytest.mark.parametrize("seed", range(5))
def test_a_chat_gets_messages_that_fit_and_are_cut_between_lines(markup, seed):
    chance = Random(seed)
    lines = [f"{n} " + "я🚀 " * chance.randrange(40) + "end" for n in range(120)]
    post = [*map(Row, lines[:50]), Code(lines[50:110]), Spoiler([*map(Row, lines[110:])])]
    messages = posted(post, markup, "en")
    assert len(messages) > 1
    for each in messages:
        assert len(each.encode("utf-16-le")) // 2 <= LONGEST_MESSAGE[markup]
        assert each.count("```") % 2 == 0
    sent = [line.lstrip(">· ") for each in messages for line in each.splitlines()]
    assert [line for line in sent if line != "```"] == lines


def test_a_line_longer_than_a_message_loses_nothing():
    words = "🚀" * 1500 + " word" * 900
    messages = posted([Row(words)], "discord", "en")
    assert "".join(messages) == words
    assert all(len(each.encode("utf-16-le")) <= 4000 for each in messages)
