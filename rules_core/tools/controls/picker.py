"""Searches and pages a list of entries for `pickPart` in `app/controls/picker.js`.

Only one page is described, so a list of thousands costs little more than a short one.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any, TypeVar

from rules_core.common.entries import Entry, readable
from rules_core.common.schema import Between, decode
from rules_core.common.wording import Phrase, Wordable
from rules_core.tools.controls.actions import Action, Choice, Command
from rules_core.tools.controls.figures import Difference
from rules_core.tools.controls.notes import about

E = TypeVar("E", bound=Entry)
PAGE_SIZE = 12
SHORTLIST = 16


@dataclass(frozen=True)
class Query:
    search: Annotated[str, Between(0, 200)] = ""
    group: str = ""
    page: Annotated[int, Between(0, 10**6)] = 0


@dataclass(kw_only=True)
class Part:
    """An entry as a builder shows it, in the picker or once chosen."""

    id: str
    name: Wordable
    card: str = ""
    """The card that its name opens: `Ruleset.card_of`."""
    text: Wordable = ""
    tags: Sequence[Wordable] = ()
    """Short chips beside the name: a price, a size, `marks`."""
    facts: Sequence[Wordable] = ()
    changes: Sequence[Difference] = ()
    warnings: Sequence[Wordable] = ()
    """The rules that picking it would break. It can still be picked."""
    why_not: "Wordable | None" = None
    command: Command | None = None
    """What picking it does, if it is on offer."""


@dataclass(kw_only=True)
class Held(Part):
    """A part that is in the build, with what can be done to it."""

    remove: Action | None = None
    edit: Action | None = None


@dataclass
class PageOfParts:
    parts: Sequence[Part]
    groups: Sequence[Choice]
    page: int
    last_page: int
    count: Phrase
    note: Wordable = ""
    """Said once for a list in which nothing is the authors' own."""


def removal(name: Wordable, command: Command, id: str = "remove") -> Action:
    return Action(id, about(Phrase("builder.remove"), name), command)


def marks(entry: Entry, *, among_authors: bool = False) -> list[Phrase]:
    """An addition is marked only among the authors' entries: other lists say it once."""
    if among_authors and entry.origin == "added":
        return [Phrase("book.added")]
    return [Phrase("builder.homebrew")] if entry.origin == "homebrew" else []


def unknown_part(key: str) -> Part:
    return Part(id=key, name=readable(key), tags=[Phrase("builder.unknown")])


def shortlist(entries: Mapping[str, E], chosen: Iterable[str] = ()) -> list[E]:
    """What a page shows without a search: the start of a list, and whatever is chosen from it."""
    keys = dict.fromkeys([*islice(entries, SHORTLIST), *chosen])
    return [entries[key] for key in keys if key in entries]


def page_of_parts(
    entries: Iterable[E],
    args: Mapping[str, Any],
    describe: Callable[[E], Part],
    *,
    groups: Mapping[str, Wordable] | None = None,
    group_of: Callable[[E], str] = lambda entry: "",
    keywords: Callable[[E], str] = lambda entry: "",
) -> PageOfParts:
    """`args` are those of the page's `ask`. A search looks at both languages, names first."""
    query = decode(Query, {key: args[key] for key in ("search", "group", "page") if key in args})
    listed = list(entries)
    origins = {entry.origin for entry in listed} - {"homebrew"}
    found = [entry for entry in listed if not query.group or group_of(entry) == query.group]
    if words := _folded(query.search).split():
        found = [each for each in found if _has(words, _names(each), _texts(each), keywords(each))]
        found.sort(key=lambda entry: not _has(words, _names(entry)))
    last_page = max(0, len(found) - 1) // PAGE_SIZE
    page = min(query.page, last_page)
    start = page * PAGE_SIZE
    shown = found[start : start + PAGE_SIZE]
    count = Phrase("builder.shown", first=start + 1, last=start + len(shown), count=len(found))
    choices = {"": Phrase("builder.all"), **groups} if groups else {}
    return PageOfParts(
        [describe(entry) for entry in shown],
        [Choice(*each) for each in choices.items()],
        page,
        last_page,
        count if found else Phrase("builder.nothing_found"),
        Phrase("builder.all_added") if origins == {"added"} else "",
    )


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


def _names(entry: Entry) -> str:
    return f"{entry.name.en} {entry.name.ru} {entry.id}"


def _texts(entry: Entry) -> str:
    return f"{entry.text.en} {entry.text.ru}"


def _has(words: Sequence[str], *texts: str) -> bool:
    text = _folded(" ".join(texts))
    return all(word in text for word in words)
