"""An adventure from its first line to its last, as sections under headings."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from rules_core.book.kosmos.adventures.checks import check_card
from rules_core.book.kosmos.adventures.maps import map_of
from rules_core.book.kosmos.adventures.markup import Html, Pen
from rules_core.book.kosmos.adventures.setups import setup_box
from rules_core.common.wording import Area, Lang, Wordable
from rules_core.kosmos.adventures.entries import Adventure, AdventureScene, AdventureSecret
from rules_core.kosmos.rules import Rules

word = Area("adventure")


@dataclass(frozen=True)
class Section:
    level: int
    id: str
    title: str
    html: Html


def sections(
    adventure: Adventure, rules: Rules, lang: Lang, root: str, alone: bool
) -> list[Section]:
    """One that is not `alone` on its page has lower headings, and its own id before every other."""
    pen = Pen(adventure, rules, lang, root, "" if alone else f"{adventure.id}-")
    top = 1 if alone else 2
    opening = pen.join([pen.prose(adventure.text), pen.prose(adventure.advice)])
    parts = (
        Section(top + 1, pen.prefix + key, pen.say(title), html)
        for key, title, html in _parts(pen)
        if html is not None
    )
    return [
        Section(top, "top" if alone else adventure.id, pen.say(adventure.name), opening),
        *parts,
    ]


def own_adventures(rules: Rules, lang: Lang, printed: Container[str]) -> str:
    """Those that packs add or change, but for the `printed`. Links start at the site's root."""
    return "".join(
        pen.tag(f"h{part.level}", part.title, id=part.id) + part.html
        for each in rules.adventure.values()
        if each.origin == "homebrew" and each.id not in printed
        for pen in [Pen(each, rules, lang, "", "")]
        for part in sections(each, rules, lang, "", alone=False)
    )


def _parts(pen: Pen) -> Iterator[tuple[str, Wordable, Html | None]]:
    it = pen.adventure
    yield "truth", word("truth"), pen.prose(it.truth) or None
    yield "people", word("people"), pen.cards(_people(pen)) or None
    yield "places", word("places"), _places(pen) if it.places else None
    for number, scene in enumerate(it.scenes, 1):
        title = word("scene", n=number, name=pen.say(scene.name))
        yield f"scene-{scene.id}", title, _scene(pen, scene)
    yield "clues", word("clues"), pen.join(_secret(pen, each) for each in it.secrets) or None
    endings = (
        pen.prose(e.text, word("lead", name=e.name)) + _reward(pen, e.reward) for e in it.endings
    )
    yield "endings", word("endings"), pen.join(map(Html, endings)) or None


def _reward(pen: Pen, reward: Wordable) -> Html:
    text = pen.tag("li", pen.tag("strong", word("reward")), reward)
    return pen.tag("ul", text) if reward else Html()


def _people(pen: Pen) -> Iterator[Html]:
    for each in pen.adventure.people:
        yield pen.card(
            each.name,
            each.text,
            (word("wants"), each.wants),
            (word("says"), each.says and pen.tag("em", each.says)),
            (word("dice"), each.foe and pen.named("foe", each.foe)),
        )


def _places(pen: Pen) -> Html:
    key = (
        pen.tag("li", pen.tag("strong", word("lead", name=each.name)), each.text)
        for each in pen.adventure.places
    )
    return pen.join([map_of(pen), pen.tag("ol", *key)])


def _scene(pen: Pen, scene: AdventureScene) -> Html:
    cost = scene.jumps * pen.rules.constants.jump_supplies
    way = word("jumps", jumps=scene.jumps, supplies=cost)
    clues = [
        pen.tag("li", clue.text)
        for secret in pen.adventure.secrets
        for clue in secret.clues
        if clue.scene == scene.id
    ]
    found = pen.tag("p", pen.tag("strong", word("clues_here"))), pen.tag("ul", *clues)
    return pen.join(
        [
            pen.tag("p.gw-note", way) if scene.jumps else "",
            pen.tag("blockquote.gw-aloud", pen.prose(scene.aloud)) if scene.aloud else "",
            pen.prose(scene.text),
            *(found if clues else ()),
            pen.cards(check_card(pen, check) for check in scene.checks),
            *(setup_box(pen, setup) for setup in scene.setups),
            pen.prose(scene.failure, word("goes_badly")),
            pen.prose(scene.token, word("token")),
        ]
    )


def _secret(pen: Pen, secret: AdventureSecret) -> Html:
    """Its clues are told in their scenes, so this only points there."""
    names = {scene.id: scene.name for scene in pen.adventure.scenes}
    links = (
        pen.tag("a", names[key], href=f"#{pen.prefix}scene-{key}")
        for key in dict.fromkeys(clue.scene for clue in secret.clues)
    )
    title = pen.tag("strong", word("lead", name=secret.name))
    return pen.tag("p", title, word("found_in"), pen.join(links, " · "))
