"""What a rulebook's index lists. `typst/index.typ` finds the pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from macros.book import Book
from macros.publish.pdf.chapters import Chapter
from macros.publish.pdf.convert import anchors
from rules_core.book.listing import tables_of

_MOST_WORDS = 2
# The tables whose rows are named on a sheet or called for at the table.
_LOOKED_UP = {
    "kosmos": (
        *("skills", "classes", "edges", "unique_edges", "flaws", "foe_traits", "gear", "foes"),
        *("hulls", "weapon_upgrades", "defensive_upgrades", "general_upgrades", "enemy_ships"),
    ),
    "sverdlovsk": (
        *("classes", "attributes", "professions", "systems", "weapons", "support", "abilities"),
        *("orders", "stunts", "terrain", "ready_ships"),
    ),
}


@dataclass
class Headword:
    name: str
    defined: str
    """The place that explains it."""
    cited: list[str]
    """A page that refers to one of these places is listed too."""
    sense: str = ""
    """Tells apart two headwords of one name."""


def index(book: Book, game: str, chapters: Sequence[Chapter]) -> list[dict[str, object]]:
    """The headwords in alphabetical order, each with the letter that it stands under."""
    places = anchors(chapters)
    found = [*_terms(book, game), *_rows(book, game, chapters)]
    words = [each for each in found if each.defined in places]
    uses = Counter(each.name for each in words)
    return [
        asdict(each)
        | {"letter": _order(each)[0].upper(), "sense": each.sense if uses[each.name] > 1 else ""}
        for each in sorted(words, key=_order)
    ]


def _order(word: Headword) -> str:
    return word.name.casefold().replace("ё", "е").lstrip("«“\"' ") or "#"


def _terms(book: Book, game: str) -> Iterator[Headword]:
    """The glossary, the roles, and each other rule that has a section to itself."""
    rules = book.rules(game)
    for term in rules.term.values():
        glossary = f"/{game}/glossary/#term-{term.id}"
        defined = f"/{game}/{term.page}" if term.page else glossary
        yield Headword(book.say(term.name), defined, [defined, glossary])
    covered = {term.page for term in rules.term.values()}
    topics = [(rule, rule.page) for rule in rules.rule.values()]
    if game == "sverdlovsk":
        topics += [(role, f"roles/#{role.id}") for role in rules.role.values()]
    for topic, page in topics:
        section = page.partition("#")[2].replace("-", "_").removesuffix("s")
        name = book.say(topic.name).removeprefix("The ").removeprefix("A ")
        # A longer name is a sentence, which nobody would look for.
        brief = len(name.split()) <= _MOST_WORDS
        if brief and page not in covered and section == topic.id.removesuffix("s"):
            yield Headword(name[:1].upper() + name[1:], f"/{game}/{page}", [f"/{game}/{page}"])


def _rows(book: Book, game: str, chapters: Sequence[Chapter]) -> Iterator[Headword]:
    printed = [
        (chapter.address, element)
        for chapter in chapters
        for element in chapter.page.walk()
        if element["data-listing"] in _LOOKED_UP[game]
    ]
    # A row is defined in the whole table, and failing that in the last excerpt that has it.
    printed.sort(key=lambda each: not each[1]["data-only"])
    places = {
        (listing["data-listing"], row["data-row"]): f"{address}#{row['id']}"
        for address, listing in printed
        for row in listing.walk()
        if row["data-row"]
    }
    tables = tables_of(game)
    for name in _LOOKED_UP[game]:
        table = tables[name](book.rules(game))
        for row in table.rows:
            if place := places.get((name, row.id)):
                title = book.say(row.entry.name if row.entry else row.cells[0][0].text)
                yield Headword(title, place, [place], book.say(table.title).lower())
