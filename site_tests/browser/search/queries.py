"""Ordinary queries and the first results that would be right, as labelled by a model.

Ranking was tuned on the part `tuning` only. Do not tune on `held-out`.
"""

import csv
from pathlib import Path

with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
    QUERIES = list(csv.DictReader(file, delimiter="\t"))

_FIRST = """([query, root]) => {
    const input = document.querySelector("[data-search]");
    input.value = query;
    input.dispatchEvent(new Event("input"));
    return document.querySelector("[data-search-result]")?.href.slice(root.length) ?? "";
}"""


def open_search(page, root):
    page.goto(root)
    page.locator("[data-search]").click()
    page.locator(".gw-search-status").wait_for()


def first_result(page, root, query):
    """Its address from `root`, the home of one language."""
    return page.evaluate(_FIRST, [query, root])


def misses(page, root, lang, part):
    """How many queries the part has, and the wrong first result of each that misses."""
    asked = [each for each in QUERIES if (each["lang"], each["part"]) == (lang, part)]
    found = ((each, first_result(page, root, each["query"])) for each in asked)
    wrong = {
        each["query"]: first
        for each, first in found
        if first not in each["right first results"].split()
    }
    return len(asked), wrong
