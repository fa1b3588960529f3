"""What the build adds to style sheets."""

import re

from macros.publish.files import PROJECT
from macros.publish.older_browsers import for_older_browsers
from rules_core.common.wording import LANGUAGES, labels


def built(css):
    return for_older_browsers({"app/style.css": css.encode()})["app/style.css"].decode()


def test_nested_rules_and_prefixes_suit_older_browsers():
    css = "@media print { p { user-select: none; a > b, i { top: 0 } } }"
    assert built(css).replace("\n", "") == (
        "@media print{p{-webkit-user-select: none;user-select: none;:is(a) > b, i{top: 0 ;}}}"
    )


def test_strings_and_addresses_are_left_alone():
    css = """a{content:"/* } ;";background:url(data:image/png;base64,AA//)}"""
    assert built(f"/* {{ */{css}") == css.replace(")}", ");}\n")


def test_any_use_of_light_dark_gets_a_fallback():
    css = built("a { border: 1px solid light-dark(rgb(0, 0, 0), #fff); top: 0; }")
    assert css.partition("@supports not")[2].endswith(
        "{border:var(--gw-if-light,1px solid rgb(0, 0, 0)) var(--gw-if-dark,1px solid #fff);}\n}\n"
    )


def test_readers_are_told_the_versions_that_the_linter_checks():
    listed = re.findall(r"^([a-z]+) >= (.+)", (PROJECT / ".ci/browserslist").read_text(), re.M)
    assert len(listed) == 3
    for lang in LANGUAGES:
        for name, version in listed:
            assert f"{name.title()} {version}" in labels("shell", lang)["old_browser"]
