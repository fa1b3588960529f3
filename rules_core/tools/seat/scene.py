"""The scene as a seat sees it: the players' post, laid out for a page, so neither says more."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules_core.common.forum import Bold, Code, Italic, Post, Row, Spoiler
from rules_core.common.wording import Phrase, Wordable


@dataclass
class SceneLine:
    name: Wordable
    facts: Sequence[Phrase]
    leads: bool = False
    """It heads the lines after it, as a ship does its crew."""


@dataclass
class SceneGroup:
    title: Wordable = ""
    lines: list[SceneLine] = field(default_factory=list)
    picture: Sequence[Wordable] = ()


@dataclass
class SceneView:
    headline: Wordable
    groups: Sequence[SceneGroup]


def view(post: Post) -> SceneView:
    """An empty row begins a group, and a row that is only a bold name is its title."""
    heading, *blocks = post
    groups = [SceneGroup()]
    for block in blocks:
        if isinstance(block, Code):
            groups += [SceneGroup(picture=block.lines), SceneGroup()]
        elif isinstance(block, Spoiler):
            groups.append(SceneGroup(lines=[_line(row) for row in block.rows]))
        elif not isinstance(block, Row) or not block.parts:
            groups.append(SceneGroup())
        elif not (line := _line(block)).facts and not groups[-1].lines:
            groups[-1].title = line.name
        else:
            line.leads = isinstance(block.parts[0], Bold) and not groups[-1].title
            groups[-1].lines.append(line)
    first = _line(heading) if isinstance(heading, Row) else SceneLine("", ())
    shown = [each for each in groups if each.title or each.lines or each.picture]
    return SceneView(first.name or Phrase("seats.plain", text=first.facts), shown)


def _line(row: Row) -> SceneLine:
    first = row.parts[0] if row.parts else ""
    named = isinstance(first, Bold) or "—" in row.parts[1:2]
    name = (first.text if isinstance(first, Bold | Italic) else first) if named else ""
    rest = (e.text if isinstance(e, Bold | Italic) else e for e in row.parts[bool(name) :])
    return SceneLine(name, [Phrase("seats.plain", text=e) for e in rest if e and e != "—"])
